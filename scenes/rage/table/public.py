"""The part of the Rage table that everyone sees. It is drawn from a view, never from the game."""

from collections.abc import Sequence

from pygame import Rect

from assets.art import backdrops, cards, icons
from assets.art.palette import SUIT_COLOURS
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.players import Player
from game.rage.rules.cards import Suit, SuitCard
from game.rage.rules.round import Phase
from game.rage.rules.scoring import totals
from game.rage.rules.trick import Trick
from game.rage.rules.view import View
from scenes.common.faces import face_of, name_of, rage_face
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Motion, Role, art
from scenes.rage.looks import table_top, team_letter
from scenes.rage.table.layout import Layout


def _put_rim(page: Page, trump: Suit) -> None:
    """The light runs round the table."""
    table = table_top(page.window.size)
    places = backdrops.rim_places(table.size)
    for number, place in enumerate(places):
        light = art(backdrops.lit_rim, SUIT_COLOURS[trump], places[0].width, number)
        page.put(light, place.move(table.topleft), delay=0.04 * (number + 1), role=Role.DECOR)


def put_table(
    page: Page, t: Words, layout: Layout, players: Sequence[Player], view: View, turn: int | None
) -> None:
    """Everything but the trick, the hand and the prompt. `turn` is the seat to light up."""
    if view.trump:
        _put_rim(page, view.trump)
    _put_counts(page, t, layout, view)
    scores = totals(view.sheet, view.seats)
    for seat, player in enumerate(players):
        _put_seat(page, t, layout.plates[seat], player, seat, view, scores[seat], seat == turn)
    _put_trump(page, t, layout.trump, view)


def put_upcoming(page: Page, layout: Layout) -> None:
    page.glow(layout.played[0], None)
    for suit in Suit:
        _put_rim(page, suit)
        for place in layout.played[0], layout.fan(1)[0]:
            page.put(art(cards.suit_blank, suit), place)


def _put_counts(page: Page, t: Words, layout: Layout, view: View) -> None:
    known = [bid for bid in view.bids if bid is not None]
    bid = sum(known) if len(known) == sum(view.has_bid) else "?"
    counts = (
        (layout.round, "rage.round", view.round_number + 1, len(view.rules.hand_sizes)),
        (layout.bids, "rage.bids_in_all", bid, view.hand_size),
    )
    for place, label, part, whole in counts:
        place = around(place.center, min(place.width, 8 * page.em), place.height * 0.8)
        above, below = rows(page.plate(place, Ink.BAR), (2, 3))
        page.text(t(label), above, 0.8, Ink.DIM)
        page.text(t("so_many_of", part=part, whole=whole), below, 1.25, weight=Weight.BLACK)


def _put_seat(
    page: Page, t: Words, rect: Rect, player: Player, seat: int, view: View, score: int, turn: bool
) -> None:
    unit = page.unit
    inside = page.plate(rect, Ink.PLATE if turn else Ink.PANEL, Ink.GOLD if turn else Ink.EDGE)
    portrait, inside = cut_left(inside.inflate(8 * unit, 0), 68 * unit, 2 * unit)
    page.put(face_of(player, seat), within(portrait))
    if seat == view.dealer:
        tag = cut_bottom(portrait, 21 * unit)[0]
        page.plate(tag, Ink.TEXT, role=Role.COVER, key="dealer")
        page.text(t("rage.dealer"), tag, 0.7, Ink.DARK, key="dealer's word")
    for number, team in enumerate(view.rules.teams):
        if seat in team:
            badge = Rect(portrait.x, portrait.y + unit, 25 * unit, 25 * unit)
            page.plate(badge, Ink.SKY, Ink.DARK, role=Role.COVER)
            page.text(team_letter(number), badge, 0.8, Ink.DARK, weight=Weight.BLACK)

    heading, inside = cut_top(inside, inside.height * 0.36)
    taken = view.taken_by(seat)
    if bonus := sum(trick.bonus for trick in taken):
        corner, heading = cut_right(heading, 40 * unit)
        ink = Ink.GOOD if bonus > 0 else Ink.BAD
        page.text(t.signed(bonus), corner, 0.9, ink, key=("bonus", seat), motion=Motion.POP)
    if turn:
        marker, heading = cut_left(heading, 20 * unit, 2 * unit)
        page.icon("play", marker, key="turn")
    page.name(name_of(player, t), heading, 1, Ink.GOLD if turn else Ink.TEXT, LEFT)

    made = view.bids[seat] == len(taken) and view.phase is not Phase.BIDDING
    facts = (
        ("bid", _bid_shown(view, seat), Ink.GOLD),
        ("tricks", f"{len(taken)}{'✓' * made}", Ink.GOOD if made else Ink.TEXT),
        ("points", t.show(score), Ink.TEXT),
    )
    for place, (label, value, ink) in zip(columns(inside, 3), facts, strict=True):
        above, below = rows(place, (2, 3.1))
        page.text(t(f"rage.{label}"), above, 0.68, Ink.DIM)
        page.text(value, below, 1.2, ink, weight=Weight.BLACK, key=(label, seat), motion=Motion.HOP)


def _put_trump(page: Page, t: Words, rect: Rect, view: View) -> None:
    inside = page.plate(around(rect.center, rect.width, min(rect.height, 170 * page.unit)))
    stock, facts = cut_left(inside, inside.width * 0.37, page.gap / 2)
    card = within(stock, CARD_SHAPE)
    turned = (c for c in reversed(view.turned_up) if isinstance(c, SuitCard))
    shown = next((c for c in turned if c.suit is view.trump), None)
    back = art(cards.rage_back)
    face = rage_face(shown, t) if shown else back
    page.put(face, card, key="turned_up", motion=Motion.FLIP, back=back, seconds=0.4)
    suits = ("trump", view.trump, "rage.no_trump"), ("suit", view.trick.suit, "rage.no_suit")
    for place, (label, suit, none) in zip(rows(facts, 2), suits, strict=True):
        above, below = rows(inset(place, 0, 4 * page.unit), (2, 3))
        page.text(t(f"rage.{label}"), above, 0.8, Ink.DIM, LEFT)
        if suit:
            badge, below = cut_left(below, min(below.height, 38 * page.unit), 4 * page.unit)
            page.put(art(icons.suit_badge, suit), within(badge), key=label, motion=Motion.POP)
        page.text(t.show(suit) if suit else t(none), below, 1, Ink.TEXT, LEFT)


def put_bid_chips(page: Page, layout: Layout, view: View) -> None:
    """While the others bid, each bid lies on the table where its seat's cards will."""
    for seat, place in enumerate(layout.played):
        if view.has_bid[seat]:
            chip = within(inset(place, place.width / 12))
            page.icon("chip", chip, role=Role.GROUND, motion=Motion.POP)
            bid = _bid_shown(view, seat)
            page.text(bid, chip, 2, Ink.DARK, weight=Weight.BLACK, motion=Motion.POP)
        else:
            page.put(art(cards.card_slot), place, role=Role.DECOR)


def _bid_shown(view: View, seat: int) -> str:
    bid = view.bids[seat]
    return str(bid) if bid is not None else "?" if view.has_bid[seat] else "–"


def put_trick(
    page: Page,
    t: Words,
    layout: Layout,
    trick: Trick,
    number: object,
    from_hand: Rect | None = None,
    collected: bool = False,
) -> None:
    """`number` tells one trick's sprites from another's. The latest card may fly from the hand."""
    for seat, place in enumerate(layout.played):
        if collected or all(seat != played.seat for played in trick.played):
            page.put(art(cards.card_slot), place, role=Role.DECOR)
    if not trick.played:
        return
    taker = trick.winning.seat
    if not collected:
        page.glow(layout.played[taker], "winning", delay=0.2)
    for seat, play in trick.played:
        page.put(
            rage_face(play.card, t, play.named),
            layout.pocket(taker) if collected else layout.played[seat],
            key=("played", number, seat),
            origin=from_hand or layout.pocket(seat),
            seconds=0.32 if collected else 0.28,
            role=Role.DECOR if collected else Role.FIGURE,
            group="trick",
        )
    if not collected:
        card = layout.played[taker]
        side = card.width * 0.42
        crown = around((card.right - side * 0.3, card.top + side * 0.42), side, side)
        page.icon("crown", crown, key="crown", motion=Motion.POP, delay=0.2, group="trick")
