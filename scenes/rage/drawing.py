"""How the Rage table looks: all that everyone may see."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from pygame import Rect

from assets.art import backdrops, cards, icons, rage_tiles
from assets.art.icons import SUIT_COLOURS
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.rage.moments import BidProgress, Drama, Moment, needed, progress
from game.rage.rules.cards import TOP_RANK, Action, RageCard, Suit, in_order
from game.rage.rules.game import RageView
from game.rage.rules.round import CardPlayed, RoundPhase, Trick
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.piece import Art, Motion, PieceOptions, Role, art
from scenes.faces import rage_face
from scenes.rage.layout import RageLayout
from scenes.rage.looks import Cast, entrance, marked_teams, put_team_mark, table_top, team_of
from scenes.rage.playback import RageBeat, RagePlayback
from scenes.staging import Banner, Tone, put_banner, put_burst

# The cards that are out this round, suit by suit: those played, and those turned up for trump.


def cards_out(view: RageView) -> tuple[RageCard, ...]:
    played = [play.card for trick in (*view.tricks, view.trick) for _, play in trick.played]
    return in_order([*played, *view.turned_up])


def put_card_list(page: Page, t: Words, rect: Rect, view: RageView) -> None:
    """Each number keeps its own column, so that the gaps show what is still to come."""
    space, out = page.px(3), cards_out(view)
    inside = page.plate(around(rect.center, rect.width, min(rect.height, page.px(560))))
    *lines, last = rows(inside, len(Suit) + 1, space)
    for suit, line in zip(Suit, lines, strict=True):
        badge, line = cut_left(line, min(line.height, page.px(44)), 2 * space)
        page.put(art(icons.suit_badge, suit), within(badge))
        ranks = {card.rank for card in out if card.suit is suit}
        for rank, cell in enumerate(columns(line, TOP_RANK + 1, space)):
            page.plate(cell, Ink.TEXT if rank in ranks else Ink.BAR)
            if rank in ranks:
                page.text(str(rank), cell, 1.0, Ink.DARK)
    actions = [card for card in out if not card.suit]
    width = min(last.width, len(actions) * (last.height + space))
    cells = columns(around(last.center, width, last.height), len(actions), space)
    for card, cell in zip(actions, cells, strict=True):
        page.put(art(rage_tiles.tile, card, None), within(cell, (1 + CARD_SHAPE) / 2))


# The table's rim and its two top corners: the round's counts, and trump. Lengths are units.

PADDING, SPACE = 5, 4
LIGHT_STEP, FLIP_SECONDS = 0.04, 0.4
LABEL, VALUE = 0.75, 1.1  # ems


def put_rim(page: Page, trump: Suit) -> None:
    """The light runs round the table."""
    table = table_top(page.window.size)
    places = backdrops.rim_places(table.size)
    for number, place in enumerate(places):
        light = art(backdrops.lit_rim, SUIT_COLOURS[trump], places[0].width, number)
        delay = LIGHT_STEP * (number + 1)
        page.put(light, place.move(table.topleft), delay=delay, role=Role.DECOR)


def put_counts(page: Page, t: Words, rect: Rect, view: RageView, points: list[int]) -> None:
    """The round, the bids against the tricks to be had, and each team's total."""
    page.plate(rect, Ink.BAR)
    inside = inset(rect, page.px(PADDING))
    if teams := marked_teams(view.rules):
        strip, inside = cut_bottom(inside, inside.height * 0.36)
        _put_teams(page, t, strip, [sum(points[seat] for seat in team) for team in teams])
    known = [bid for bid in view.bids if bid is not None]
    bids = sum(known) if len(known) == sum(view.has_bid) else "?"
    counts = (
        ("rage.round", view.round_number + 1, len(view.rules.hand_sizes)),
        ("rage.bids_in_all", bids, view.hand_size),
    )
    for place, (label, part, whole) in zip(columns(inside, 2), counts, strict=True):
        _put_count(page, place, t(label), t("so_many_of", part=part, whole=whole))


def _put_count(page: Page, rect: Rect, label: str, count: str) -> None:
    above, below = rows(rect, (LABEL, VALUE))
    page.text(label, above, LABEL, Ink.DIM)
    page.text(count, below, VALUE, weight=Weight.BLACK)


def _put_teams(page: Page, t: Words, rect: Rect, totals: list[int]) -> None:
    for team, (cell, total) in enumerate(zip(columns(rect, len(totals)), totals, strict=True)):
        words = page.width_of(t.show(total), VALUE) + page.px(SPACE)
        side = min(page.px(24), cell.width * 0.4)
        cell = inset(cell, max(0, cell.width - side - words) / 2, 0)
        mark, number = cut_left(cell, side)
        put_team_mark(page, team, within(mark), ("team", team))
        page.name(t.show(total), number, VALUE, Ink.GOLD)


def put_trump(page: Page, cast: Cast, rect: Rect, view: RageView) -> None:
    t = cast.t
    page.plate(rect, Ink.BAR)
    inside = inset(rect, page.px(PADDING))
    card, facts = cut_left(
        inside, min(inside.height * CARD_SHAPE, inside.width * 0.25), page.px(SPACE)
    )
    face, card = _trump_card(cast, view), within(card, CARD_SHAPE)
    page.put(face, card, key="trump card", motion=Motion.FLIP, back=cast.back, seconds=FLIP_SECONDS)
    if face is cast.back:  # it is yet to be turned up
        page.text(t("rage.trump"), facts, LABEL, Ink.DIM, LEFT)
        return
    lines = [("rage.trump", view.trump)]
    lines += [("rage.suit", view.trick.suit)] if view.trick.suit else []
    for line, (label, suit) in zip(rows(facts, len(lines)), lines, strict=True):
        _put_suit(page, t, line, label, suit)


def _put_suit(page: Page, t: Words, rect: Rect, label: str, suit: Suit | None) -> None:
    words, value = cut_left(rect, rect.width * 0.3, page.px(SPACE) / 2)
    page.text(t(label), words, LABEL, Ink.DIM, LEFT)
    if suit:
        badge, value = cut_left(value, min(value.height, page.px(32)), page.px(SPACE))
        page.put(art(icons.suit_badge, suit), within(badge), key=label, motion=Motion.POP)
    page.text(t.show(suit) if suit else t("rage.no_trump"), value, VALUE, align=LEFT)


def _trump_card(cast: Cast, view: RageView) -> Art:
    """The card that was turned up for trump, or for a chosen trump a card with no number."""
    if not view.trump:
        return rage_face(Action.NO_TRUMP, cast.t) if all(view.has_bid) else cast.back
    if view.turned_up and view.turned_up[-1].suit is view.trump:
        return rage_face(view.turned_up[-1], cast.t)
    return art(cards.suit_blank, view.trump)


# A seat's plate: who sits there, how their bid is going, and their points. Lengths are units.

TEAM_MARK = 26
SMALL, PLAIN = 0.7, 1.0  # ems

# The ground and the words of the pill that says how a bid is going.
PILLS = {
    None: (Ink.BAR, Ink.TEXT),
    BidProgress.NEEDS: (Ink.BAR, Ink.GOLD),
    BidProgress.MET: (Ink.BAR, Ink.SKY),
    BidProgress.MADE: (Ink.GOOD, Ink.DARK),
    BidProgress.BUST: (Ink.ALARM, Ink.TEXT),
}


class Plate(NamedTuple):
    """Everything that a seat's plate shows."""

    seat: int
    name: str
    face: Art
    team: int | None
    deals: bool
    lit: bool
    points: int
    tricks: str  # taken and bid, once the bidding is over
    bonus: int
    bid: str  # how it is going, in words, once it is made
    progress: BidProgress | None

    def key(self, part: str) -> Hashable:
        """A key for one of the plate's pieces, so that the plate glides as a whole."""
        return "seat", self.seat, part


def plate_of(cast: Cast, view: RageView, seat: int, points: int, lit: bool) -> Plate:
    taken, bid, playing = view.taken_by(seat), view.bids[seat], view.tricks or all(view.has_bid)
    return Plate(
        seat,
        cast.names[seat],
        cast.faces[seat],
        team_of(view.rules, seat),
        deals=seat == view.dealer,
        lit=lit,
        points=points,
        tricks=f"{len(taken)}/{'?' if bid is None else bid}" if playing else "",
        bonus=sum(trick.bonus for trick in taken),
        bid=_bid_in_words(cast.t, view, seat) if view.has_bid[seat] else "",
        progress=progress(view, seat),
    )


def _bid_in_words(t: Words, view: RageView, seat: int) -> str:
    if how := progress(view, seat):
        return t(f"plate.{how}", count=needed(view, seat))
    bid = view.bids[seat]
    return t("plate.secret") if bid is None else t("plate.bids", count=bid)


def put_plate(page: Page, t: Words, rect: Rect, plate: Plate) -> None:
    unit = page.unit
    ground, edge = (Ink.PLATE, Ink.GOLD) if plate.lit else (Ink.PANEL, Ink.EDGE)
    page.plate(rect, ground, edge, key=plate.key("plate"))
    portrait, inside = cut_left(inset(rect, page.px(5)), page.px(68), page.px(SPACE) / 2)
    _put_portrait(page, t, portrait, plate)
    heading, line = rows(cut_right(inside, page.px(SPACE))[1], 2)
    _put_heading(page, t, heading, plate)
    _put_bid(page, t, inset(line, 0, unit), plate)


def _put_portrait(page: Page, t: Words, rect: Rect, plate: Plate) -> None:
    page.put(plate.face, within(rect), key=plate.key("face"), motion=Motion.HOP)
    if plate.deals:
        tag = cut_bottom(rect, page.px(21))[0]
        page.plate(tag, Ink.TEXT, role=Role.COVER, key="dealer")
        page.text(t("rage.dealer"), tag, SMALL, Ink.DARK, key="dealer's word")
    if plate.team is not None:
        mark = Rect(rect.topleft, (page.px(TEAM_MARK), page.px(TEAM_MARK)))
        put_team_mark(page, plate.team, mark, plate.key("team"))


def _put_heading(page: Page, t: Words, rect: Rect, plate: Plate) -> None:
    unit, words = page.unit, t("plate.points", points=plate.points)
    width = min(page.px(62), page.width_of(words, PLAIN, Weight.BLACK) + unit)
    total, rect = cut_right(rect, width, page.px(SPACE))
    page.text(words, total, PLAIN, Ink.TEXT, RIGHT, Weight.BLACK, key=plate.key("sum"))
    if plate.lit:
        marker, rect = cut_left(rect, page.px(18), unit)
        page.icon("play", marker, key="turn", role=Role.DECOR)
    ink = Ink.GOLD if plate.lit else Ink.TEXT
    page.name(plate.name, rect, PLAIN, ink, LEFT, key=plate.key("name"))


def _put_bid(page: Page, t: Words, rect: Rect, plate: Plate) -> None:
    if plate.tricks:
        count, rect = cut_right(rect, page.px(44), page.px(SPACE) / 2)
        page.text(plate.tricks, count, PLAIN, key=plate.key("tricks"), motion=Motion.HOP)
    if plate.bonus:
        corner, rect = cut_right(rect, page.px(32), page.px(SPACE) / 2)
        ink = Ink.GOOD if plate.bonus > 0 else Ink.BAD
        page.text(t.signed(plate.bonus), corner, PLAIN, ink, key=plate.key("±"), motion=Motion.POP)
    if not plate.bid:
        page.text(t("plate.no_bid"), rect, SMALL, Ink.DIM, LEFT, key=plate.key("no bid"))
        return
    ground, ink = PILLS[plate.progress]
    page.plate(rect, ground, key=plate.key("pill"))
    inside, key = inset(rect, page.px(SPACE), 0), plate.key("progress")
    page.text(plate.bid, inside, 1.1, ink, weight=Weight.BLACK, key=key, motion=Motion.POP)


# The table's big moments, as pictures: a deal, an action card, a drama and a round's points.

DEAL_STEP, BACKS_DEALT = 0.17, 3  # seconds between the cards that are shown flying to a seat
TOKEN_SECONDS, TOKEN_DELAY = 0.4, 0.2
TABLE_BANNER = 0.75  # scales
POINTS_STEP = 0.08

BANNERS = {
    Drama.MET: (Tone.GRAND, "target"),
    Drama.BUST: (Tone.BAD, "cross"),
    Drama.STOLE: (Tone.GRAND, "hand"),
}


def put_deal(page: Page, cast: Cast, layout: RageLayout, view: RageView) -> None:
    """Card backs fly from the middle to every seat."""
    middle = around(layout.felt.center, *layout.played[0].size)
    for seat in range(view.seats):
        for card in range(min(view.hand_size, BACKS_DEALT)):
            key, delay = ("deal", seat, card), (card + seat / view.seats) * DEAL_STEP
            pocket = layout.pocket(seat)
            page.put(cast.back, pocket, key=key, origin=middle, delay=delay, role=Role.DECOR)


def put_action(page: Page, t: Words, layout: RageLayout, event: CardPlayed) -> None:
    """A token leaves the card for where it acts: the trick, or the panel that shows trump."""
    play, side = event.play, page.px(96)
    look, card = entrance(play.card), layout.played[event.seat]
    token = around(card.center, side, side)
    end = (
        around(layout.trump.center, side, side)
        if play.card.power.on_trump
        else token.move(0, -side * 0.25)
    )
    picture = art(icons.suit_badge, play.named) if play.named else art(icons.action, play.card)
    how = PieceOptions(key="token", role=Role.DECOR, seconds=TOKEN_SECONDS, delay=TOKEN_DELAY)
    how.update({"origin": token, "motion": look.motion})
    if look.banner:
        put_burst(page, end.clamp(page.body))
    page.put(picture, end.clamp(page.body), **how)
    if look.banner:
        banner = Banner(t(look.banner, suit=play.named), icon="crown")
        put_banner(page, layout.prompt.center, banner, TABLE_BANNER)


def put_drama(page: Page, cast: Cast, layout: RageLayout, moment: Moment) -> None:
    """Announce a drama.

    A theft is told in the prompt's place, since its cards still have to be read.
    """
    banner = Banner(cast.t(f"drama.{moment.drama}"), *BANNERS[moment.drama])
    if moment.drama is Drama.STOLE:
        put_banner(page, layout.prompt.center, banner, TABLE_BANNER)
        return
    spot = layout.played[moment.seat]
    face = Rect(spot.topleft, (spot.width, spot.width))
    page.put(cast.faces[moment.seat], face, role=Role.DECOR, motion=banner.tone.value[1])
    put_banner(page, (spot.centerx, (face.bottom + spot.bottom) / 2), banner, 0.6)


def put_points(page: Page, t: Words, layout: RageLayout, view: RageView) -> None:
    """What the round gave each seat, where its cards lay."""
    for seat, score in enumerate(view.sheet[-1]):
        sign = within(layout.played[seat], 1.45)
        how = PieceOptions(motion=Motion.POP, delay=seat * POINTS_STEP)
        if score.exact:
            put_burst(page, sign)
        ground, ink = (Ink.GOOD, Ink.DARK) if score.exact else (Ink.ALARM, Ink.TEXT)
        page.plate(sign, ground, Ink.TEXT, delay=seat * POINTS_STEP)
        page.text(t.signed(score.points), sign, 1.7, ink, weight=Weight.BLACK, **how)


# The felt: the trick with each card's owner, or the bids while there is bidding.

FLIGHT, COLLECTION, MARK_DELAY = 0.28, 0.32, 0.2  # seconds


def put_empty_places(page: Page, cast: Cast, layout: RageLayout) -> None:
    for seat, place in layout.played.items():
        _put_slot(page, cast, place, seat)


def put_bid_chips(page: Page, cast: Cast, layout: RageLayout, view: RageView) -> None:
    """Each bid lies on the table where its seat's cards will."""
    for seat, place in layout.played.items():
        if not view.has_bid[seat]:
            _put_slot(page, cast, place, seat)
            continue
        chip, bid = within(inset(place, place.width * (1 / 12))), view.bids[seat]
        page.icon("chip", chip, role=Role.GROUND, motion=Motion.POP)
        number = "?" if bid is None else str(bid)
        page.text(number, chip, 2, Ink.DARK, weight=Weight.BLACK, motion=Motion.POP)


def put_trick(
    page: Page,
    cast: Cast,
    layout: RageLayout,
    trick: Trick,
    key: Hashable,
    flight: Rect | None = None,
) -> None:
    """`key` tells one trick's sprites from another's. The latest card comes from `flight`."""
    plays = dict(trick.played)
    for seat, place in layout.played.items():
        if seat not in plays:
            _put_slot(page, cast, place, seat)
    if not plays:
        return
    taker, leader, latest = trick.winning.seat, trick.played[0].seat, trick.played[-1].seat
    page.glow(layout.played[taker], "winning", delay=MARK_DELAY)
    for seat, play in plays.items():
        origin = flight if flight and seat == latest else layout.pocket(seat)
        face, card = rage_face(play.card, cast.t, play.named), layout.played[seat]
        page.put(face, card, key=(key, seat), origin=origin, seconds=FLIGHT, group="trick")
    for seat in plays:
        page.put(cast.faces[seat], _face_on(layout.played[seat]), **_mark((key, seat, "face")))
    page.icon("crown", _crown_on(layout.played[taker]), **_mark("crown"))
    _put_lead_tag(page, cast.t("rage.led"), layout.played[leader], key)


def put_collection(page: Page, cast: Cast, layout: RageLayout, trick: Trick, key: Hashable) -> None:
    """The cards slide to whoever took them."""
    put_empty_places(page, cast, layout)
    pocket = layout.pocket(trick.winning.seat)
    for seat, play in trick.played:
        face = rage_face(play.card, cast.t, play.named)
        page.put(face, pocket, key=(key, seat), seconds=COLLECTION, role=Role.DECOR)


def _mark(key: Hashable) -> PieceOptions:
    """Put a mark on a card, which appears once the card has landed."""
    return PieceOptions(key=key, motion=Motion.POP, delay=MARK_DELAY, group="trick")


def _face_on(card: Rect) -> Rect:
    side, inwards = card.width * 0.44, card.width * 0.1
    return around((card.right - inwards, card.top + card.width * 0.36), side, side)


def _crown_on(card: Rect) -> Rect:
    """Where the crown lies: on the head of the card's player."""
    face, side = _face_on(card), card.width * 0.38
    return around((face.centerx, face.top - side * (1 / 2 - 0.3)), side, side)


def _put_slot(page: Page, cast: Cast, place: Rect, seat: int) -> None:
    page.put(art(cards.card_slot), place, role=Role.DECOR)
    face = around(place.center, *_face_on(place).size)
    page.put(cast.faces[seat], face, role=Role.DECOR)


def _put_lead_tag(page: Page, word: str, card: Rect, key: Hashable) -> None:
    width = max(card.width * 0.72, page.px(56))
    tag = around(card.midbottom, width, page.px(20))
    tag.top = card.bottom - round(tag.height * 0.3)  # clear of an action card's word
    page.plate(tag, Ink.TEXT, role=Role.COVER, key=(key, "lead"), delay=MARK_DELAY)
    page.text(word, tag, 0.7, Ink.DARK, key=(key, "led"), delay=MARK_DELAY)


# All that is public, put together.


def at_the_last_trick(view: RageView) -> RageView:
    """The view with the last trick on the table again, and with that trick's own suit and trump."""
    return replace(view, trick=view.tricks[-1], turned_up=())


def put_surroundings(
    page: Page, cast: Cast, layout: RageLayout, view: RageView, shown: RagePlayback
) -> None:
    if view.trump:
        put_rim(page, view.trump)
    # The deal is put first, so that the backs slide in under plates and hands.
    if shown.beat is RageBeat.DEALING:
        put_deal(page, cast, layout, view)
    put_counts(page, cast.t, layout.counts, view, shown.points.shown)
    put_trump(page, cast, layout.trump, view)
    for seat in range(view.seats):
        plate = plate_of(cast, view, seat, shown.points[seat], lit=seat == shown.lit)
        put_plate(page, cast.t, layout.plates[seat], plate)


def put_felt(
    page: Page, cast: Cast, layout: RageLayout, view: RageView, shown: RagePlayback
) -> None:
    trick = "trick", view.round_number, len(view.tricks)
    if shown.beat is RageBeat.DEALING:
        return
    if shown.beat is RageBeat.SCORING:
        put_points(page, cast.t, layout, view)
    elif shown.beat is RageBeat.COLLECTING:
        put_collection(page, cast, layout, view.trick, trick)
    elif view.phase is RoundPhase.BIDDING:
        put_bid_chips(page, cast, layout, view)
    elif shown.beat is not RageBeat.LUCK:
        if shown.moment:
            put_burst(page, layout.played[shown.moment.seat])
        put_trick(page, cast, layout, view.trick, trick, shown.flight)


def put_moment(page: Page, cast: Cast, layout: RageLayout, shown: RagePlayback) -> None:
    """What lies over everything else."""
    if shown.action:
        put_action(page, cast.t, layout, shown.action)
    if shown.moment:
        put_drama(page, cast, layout, shown.moment)


def put_upcoming(page: Page, cast: Cast, layout: RageLayout) -> None:
    put_empty_places(page, cast, layout)
    page.glow(layout.played[0], None)
    for suit in Suit:
        put_rim(page, suit)
        page.put(art(cards.suit_blank, suit), layout.played[0])
    for action in Action:
        page.put(art(cards.rage_face, action, " ", None), layout.played[0])
