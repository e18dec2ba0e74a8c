"""How the Duel's table looks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil

from pygame import Rect

from assets import skins
from assets.art import backdrops, cards
from assets.art import duel as pictures
from assets.art.icons import icon
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.duel.rules import CHEST_SIZES, SIDES, DuelBattle, DuelView
from game.krig.learning.guidance import LOOKS
from game.krig.rules.cards import Card, Pair, compare
from scenes.duel.playback import DuelBeat, DuelPlayback, Shown
from scenes.engine.app import App
from scenes.engine.keys import Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, Frame, Page, TextSize
from scenes.engine.piece import Art, Backdrop, Motion, Role, art
from scenes.engine.scene import KeyHint, Scene
from scenes.faces import krig_face
from scenes.krig.planks import put_length, put_lengths
from scenes.staging import put_burst, put_flight, put_upcoming_banners

MOONLIT_DECK = Backdrop(pictures.moonlit_deck, in_look=backdrops.pirate_deck)

# Where things lie on the Duel's table. Each pair holds the bottom side's place, then the top's.

LIFT = 0.09  # of a card's height


class DuelLayout:
    def __init__(self, frame: Frame) -> None:
        gap = self._gap = frame.gap
        room = inset(frame.body, gap)
        wide = not frame.upright
        if wide:
            top, middle, bottom = rows(room, (1, 1.55, 1.08), gap / 2)
            notes, self.cloth, last_battle = columns(middle, (1, 2.05, 1), gap)
        else:
            top, middle, cloth, bottom = rows(room, (1, 1.15, 1.75, 1.05), gap / 2)
            notes, last_battle = columns(middle, 2, gap)
            self.cloth = within(cloth, 2.05)
        self.last_battle = inset(last_battle, 0, gap)
        self.talk, self.notice = cut_top(cut_bottom(notes, gap)[1], notes.h * 0.44, gap / 2)
        seats = [
            columns(row, (1, 0.2, 4.1, 0.55, 1) if wide else (1, 0.1, 4.9, 0.5, 0.95), gap / 2)
            for row in (bottom, top)
        ]
        self.faces, _, self.hands, self.piles, self.hoards = zip(*seats, strict=True)
        inside = frame.within_margins(self.cloth, (24, 20))
        left, chests, right = columns(inside, (1, 1.42, 1), gap / 2)
        self.fields = within(left, CARD_SHAPE), within(right, CARD_SHAPE)
        queue, self.stage = cut_top(chests, chests.height * 0.34)
        self.queue_label, *self.queue = columns(queue, (0.9, 1.1, 1))

    def slots(self, side: int, count: int) -> list[Rect]:
        """The places of a hand's cards, with room to lift each towards the middle."""
        hand = self.hands[side]
        height = hand.height / (1 + LIFT)
        width = min(height * CARD_SHAPE, (hand.width - self._gap * (count - 1)) / count)
        row = around(hand.center, count * width + (count - 1) * self._gap, width / CARD_SHAPE)
        row.y -= round(self.towards_middle(side, row) / 2)
        return [around(place.center, width, row.height) for place in columns(row, count, self._gap)]

    def towards_middle(self, side: int, card: Rect) -> int:
        """How far down a chosen card moves."""
        return round(card.height * LIFT) * (1 if side else -1)


# The middle of the table: the chests, and the two cards that fight for the nearest.

SMALLEST_CHEST = 0.72  # as a share of the largest
GREATER_GROWS, LESSER_SHRINKS = 1.12, 0.86
TIED_SIZE, TIED_STEP, MOST_TIED = 0.38, 0.03, 3  # the cards that wars have left on the table
MOST_COINS_IN_FLIGHT = 10
BURST = 2.3  # the rays behind the winning card, in sizes of the card
TAG_MARGINS = (0.17, 0.1)  # of a tag's height
CHEST_SLIDES = 0.4  # seconds


def put_cloth(page: Page, t: Words, layout: DuelLayout, playback: DuelPlayback) -> None:
    page.put(art(pictures.cloth), layout.cloth, role=Role.DECOR)
    for side in SIDES:
        page.put(art(cards.card_slot), layout.fields[side], role=Role.DECOR)
    winner = playback.battle.winner if playback.battle else None
    if winner is not None and playback.beat is not DuelBeat.COLLECTING and not playback.planks:
        put_burst(page, layout.fields[winner], spread=BURST)
    _put_chests(page, t, layout, playback, is_open=winner is not None)


def put_invitation(page: Page, field: Rect, face: Art) -> None:
    """Shows whose card is to lie here."""
    page.put(face, within(field).scale_by(0.6), motion=Motion.POP, role=Role.DECOR)


def put_cards(page: Page, t: Words, layout: DuelLayout, playback: DuelPlayback) -> None:
    """Call this after the hands are put, so that a card in flight passes over them."""
    winner = playback.battle.winner if playback.battle else None
    for side in SIDES:
        _put_cards(page, t, layout, playback, side, winner)


def put_coins_in_flight(page: Page, layout: DuelLayout, playback: DuelPlayback) -> None:
    battle = playback.battle
    if battle and battle.winner is not None and playback.beat is DuelBeat.PAYING:
        side = page.px(44)
        end = around(layout.hoards[battle.winner].center, side, side)
        coins = min(battle.paid, MOST_COINS_IN_FLIGHT)
        put_flight(page, art(icon, "coin"), layout.stage, end, coins, "paying")


def put_upcoming_cloth(page: Page, t: Words, layout: DuelLayout, view: DuelView) -> None:
    put_burst(page, layout.fields[0], spread=BURST)
    put_upcoming_banners(page)
    # Faces of one colour and size share a blank card, which is the slow part to draw.
    for card in {
        card.colour: card for card in (*view.undrawn, *view.other_hand, *view.hand)
    }.values():
        for scale in 1, GREATER_GROWS, LESSER_SHRINKS, TIED_SIZE:
            page.put(krig_face(card, t), layout.fields[0].scale_by(scale))
    for coins in CHEST_SIZES:
        for is_open in False, True:
            page.put(art(pictures.chest, coins, is_open), _chest_in(layout.stage, coins))
        page.put(art(pictures.chest, coins, False), _chest_in(layout.queue[0], coins))


def _put_chests(
    page: Page, t: Words, layout: DuelLayout, playback: DuelPlayback, is_open: bool
) -> None:
    view = playback.view
    places = [layout.stage, *layout.queue]
    # A war leaves its chest beside the next one. The stage has room for the latest two.
    for corner, (battle, coins) in zip((0.1, 0.9), reversed(playback.pot_chests), strict=False):
        place = within(layout.stage.scale_by(0.42), pictures.CHEST_SHAPE)
        place.midbottom = layout.stage.x + corner * layout.stage.width, layout.stage.bottom
        chest = art(pictures.chest, coins, is_open)
        page.put(chest, place, key=("chest", battle), role=Role.DECOR)
    for ahead, coins in reversed(list(enumerate(view.chests))):
        place = _chest_in(places[ahead], coins)
        page.put(
            art(pictures.chest, coins, is_open and not ahead),
            place,
            key=("chest", view.fought + ahead),
            motion=Motion.POP if ahead else Motion.HOP,
            role=Role.DECOR,
            seconds=CHEST_SLIDES,
        )
    if len(view.chests) > 1 and not playback.battle:
        page.text(t("duel.next"), layout.queue_label, TextSize.TINY / page.text_scale)
    for ahead, coins in enumerate(view.chests):
        tag = around(
            places[ahead].center, *(page.px(n) for n in ((62, 32) if ahead else (104, 48)))
        )
        tag.bottom = places[ahead].bottom + page.gap // 3
        at_stake = coins if ahead else view.stake
        put_price_tag(page, tag, t.show(at_stake), alarm=bool(view.pot) and not ahead)


def put_price_tag(page: Page, tag: Rect, words: str, alarm: bool = False) -> None:
    """A coin and a number, as large as the tag allows."""
    page.plate(tag, Ink.ALARM if alarm else Ink.BAR, Ink.GOLD if alarm else Ink.EDGE)
    inside = inset(tag, *(tag.height * margin for margin in TAG_MARGINS))
    coin, number = cut_left(inside, inside.height)
    page.icon("coin", coin)
    size = tag.height * 0.62 / page.em
    page.text(words, number, size, Ink.TEXT if alarm else Ink.GOLD, weight=Weight.BLACK)


def _chest_in(place: Rect, coins: int) -> Rect:
    """A chest is as large as it is rich, and stands just above its tag."""
    growth = (coins - CHEST_SIZES[0]) / (CHEST_SIZES[-1] - CHEST_SIZES[0])
    room = Rect(place.topleft, (place.width, place.height * 0.88))
    chest = within(room, pictures.CHEST_SHAPE).scale_by(
        SMALLEST_CHEST + (1 - SMALLEST_CHEST) * growth
    )
    chest.bottom = room.bottom
    return chest


def _put_cards(
    page: Page, t: Words, layout: DuelLayout, playback: DuelPlayback, side: int, winner: int | None
) -> None:
    field = layout.fields[side]
    # A war's cards lie face down, since a number on a small card would seem a small number.
    back = page.card_back or art(cards.krig_back)
    places: list[tuple[Shown, Art, Rect]] = []
    for number, shown in enumerate(playback.tied[side][-MOST_TIED:]):
        place = field.scale_by(TIED_SIZE)
        inwards = -1 if side else 1
        place.centerx = field.centerx + inwards * round(field.width * 0.7)
        place.top = layout.stage.top + page.gap // 2  # clear of the next chests' tags
        places.append((shown, back, place.move(0, number * TIED_STEP * field.height)))
    if laid := playback.laid[side]:
        scale = 1.0
        # Size must follow the numbers, also where a Raid's rule lets the lesser card win.
        if (
            winner is not None
            and playback.battle
            and compare(*playback.battle.cards).winner == winner
        ):
            scale = GREATER_GROWS if side == winner else LESSER_SHRINKS
        places.append((laid, krig_face(laid.card, t), field.scale_by(scale)))
    for shown, face, place in places:
        if winner is not None and playback.beat is DuelBeat.COLLECTING:
            place = around(layout.faces[winner].center, *field.scale_by(TIED_SIZE).size)
        page.put(face, place, key=("card", shown.number), role=Role.DECOR)


def put_card_lengths(page: Page, places: Mapping[Shown, Rect], led: Card | None) -> None:
    """A strip at the foot of each card. All have one size and one scale, on cards of any size."""
    among = [shown.card for shown in places]
    width = min(place.width for place in places.values())
    for shown, place in places.items():
        strip = around(place.center, width, width / 3.4).move_to(bottom=place.bottom)
        key = "length", shown.number
        put_length(page, strip, shown.card, among, led, key=key, role=Role.DECOR, seconds=LIFTING)


def put_look_button(
    page: Page, field: Rect, cap: str, looks: int, look: Callable[[], object]
) -> None:
    """The button that asks for the lengths, with a plank for each look that is left."""
    button = inset(cut_bottom(field, field.height * 0.26)[0], page.px(2))
    page.control(None, button, look)
    inside, _ = page.button_face(button, False, lit=True)
    key, planks = cut_left(inside.inflate(page.px(8), 0), inside.width * 0.3, page.gap / 4)
    page.cap(cap, within(key), TextSize.TINY / page.text_scale)
    for place in columns(planks, LOOKS)[:looks]:
        page.icon("planks", place)


# The two boards beside the cloth: what to do now, and how the last battle went.

# Lengths, in units.
CAPS_HEIGHT = 32
CAP_WIDTH = 34

KeyCaps = Sequence[tuple[Sequence[str], str]]  # some caps, and what they do


def put_notice(page: Page, place: Rect, heading: str, words: str, keys: KeyCaps) -> None:
    inside = _put_board(page, place, lit=bool(keys))
    top, inside = cut_top(inside, page.px(28))
    page.text(heading, top, TextSize.TINY, Ink.DIM)
    if keys:
        strip, inside = cut_bottom(inside, page.px(CAPS_HEIGHT) + page.gap / 3)
        strip.height -= page.gap // 3
        shares = [len(caps) + 2.2 for caps, _ in keys]
        for (caps, does), part in zip(keys, columns(strip, shares), strict=True):
            _put_caps(page, part, caps, does)
    page.text(words, inside, TextSize.LEAD)


def put_last_battle(
    page: Page,
    t: Words,
    place: Rect,
    battles: Sequence[DuelBattle],
    cap: str,
    explain: Callable[[], object],
) -> None:
    inside = _put_board(page, place)
    if not battles:
        put_chest_and_words(page, inside, t("duel.what_wins"))
        return
    battle = battles[-1]
    heading, verdict, line, key = rows(inside, (1, 1.7, 3.6, 1.15), page.gap / 4)
    page.text(t("duel.battle", number=len(battles)), heading, TextSize.TINY, Ink.DIM)
    if not any(card.is_parrot for card in battle.cards):
        page.text(
            comparison(battle.cards, t), verdict, TextSize.FIGURE, Ink.GOLD, weight=Weight.BLACK
        )
    else:
        line = line.union(verdict)
    put_lengths(page, t, line, battle.cards)
    why = t("duel.why")
    width = min(key.width, page.px(CAP_WIDTH) + page.gap + page.width_of(why, TextSize.TINY))
    _put_caps(page, around(key.center, width, min(key.height, page.px(CAPS_HEIGHT))), [cap], why)
    page.control(None, place, explain)


def put_chest_and_words(page: Page, rect: Rect, words: str, ink: Ink = Ink.TEXT) -> None:
    picture, below = rows(inset(rect, 0, page.gap / 2), 2)
    page.put(art(pictures.chest, CHEST_SIZES[-1], True), within(picture, pictures.CHEST_SHAPE))
    page.text(words, below, TextSize.LEAD, ink)


def comparison(cards: Pair, t: Words) -> str:
    """The battle as in "0,8 > 0,63". Green cards at war are not equal, so they get no sign."""
    winner = compare(*cards).winner
    if winner is not None:
        return f"{t.show(cards[winner])} > {t.show(cards[1 - winner])}"
    if any(card.green for card in cards):
        return t("duel.war")
    return " = ".join(map(t.show, cards))


def _put_board(page: Page, place: Rect, lit: bool = False) -> Rect:
    edge = page.theme[Ink.GOLD if lit else Ink.EDGE]
    frame = art(skins.panel, page.theme[Ink.PANEL], edge, page.unit * 0.85)
    page.put(frame, place, role=Role.GROUND)
    return page.within_margins(place, (14, 7))


def _put_caps(page: Page, place: Rect, caps: Sequence[str], does: str) -> None:
    for label in caps:
        width = max(
            page.px(CAP_WIDTH), page.width_of(label, TextSize.TINY / page.text_scale) + page.gap
        )
        cap, place = cut_left(place, min(width, place.width * 0.33), page.gap / 4)
        page.cap(label, cap, TextSize.TINY / page.text_scale)
    page.text(does, place, TextSize.TINY, Ink.DIM, LEFT)


# Each side's part of the table: who they are, their open hand, and their hoard.

STREAK_SHOWN = 3  # battles won running
# In seconds.
DEALING_GAP = 0.09  # from one card to the next
LIFTING, DRAWING, CROWN_FLIES = 0.15, 0.4, 0.5
# In units.
PILE_TAG = 44, 28
TOTAL = 150, 58
STREAK_TAG = 76, 36


def put_face(page: Page, place: Rect, side: int, face: Art, name: str, to_move: bool) -> Rect:
    """Put a side's face and name, and return the face's place."""
    label, room = cut_bottom(place, page.px(38))
    frame = within(room.inflate(0, page.gap).move(0, page.gap // 2))
    page.put(art(pictures.porthole, side), frame, role=Role.DECOR)
    portrait = frame.scale_by(0.8)
    page.put(face, portrait, key=("face", side), motion=Motion.HOP, role=Role.DECOR)
    inside = page.plate(
        label, Ink.GOLD if to_move else Ink.PANEL, Ink.TEXT if to_move else Ink.EDGE
    )
    page.name(name, inside, TextSize.LEAD, Ink.DARK if to_move else Ink.TEXT)
    return portrait


def put_hoard(page: Page, t: Words, place: Rect, side: int, playback: DuelPlayback) -> None:
    coins = playback.coins[side]
    foot, heap = cut_bottom(place, page.px(TOTAL[1]))
    total = around(foot.center, min(foot.width, page.px(TOTAL[0])), foot.height)
    page.put(art(pictures.hoard, coins), heap.move(0, page.gap // 2), role=Role.DECOR)
    put_price_tag(page, total, t.show(coins))
    if coins > playback.coins[1 - side]:
        crown = around(total.topleft, *[page.px(46)] * 2).clamp(place)
        page.icon("crown", crown, key="crown", role=Role.DECOR, seconds=CROWN_FLIES)
    if (streak := playback.streak(side)) >= STREAK_SHOWN:
        tag = Rect(0, 0, *(page.px(length) for length in STREAK_TAG))
        tag.topright = heap.topright
        flame, number = columns(page.plate(tag, Ink.ALARM), 2)
        page.icon("flame", flame)
        page.text(t.show(streak), number, TextSize.BODY / page.text_scale, weight=Weight.BLACK)


def put_upcoming_seats(page: Page, layout: DuelLayout, playback: DuelPlayback) -> None:
    for side, slots in enumerate(playback.slots):
        place = layout.slots(side, len(slots))[0]
        page.glow(place, None)
        page.put(art(cards.card_slot), place)


def put_hand(
    page: Page,
    t: Words,
    layout: DuelLayout,
    side: int,
    playback: DuelPlayback,
    chosen: int | None,
    play: Callable[[int], object] | None,
) -> dict[Shown, Rect]:
    """The chosen card is lifted, and with `play` any can be clicked. Returns the cards' places."""
    held = {}
    slots = playback.slots[side]
    places = layout.slots(side, len(slots))
    pile = within(layout.piles[side], CARD_SHAPE).scale_by(0.8)
    _put_pile(page, t, pile, playback.undrawn[side])
    for slot, (shown, place) in enumerate(zip(slots, places, strict=True)):
        if shown is None:
            page.put(art(cards.card_slot), place, role=Role.DECOR)
            continue
        lifted = place.move(0, layout.towards_middle(side, place))
        if play:
            page.control((side, slot), place.union(lifted), partial(play, slot))
        if slot == chosen and play:
            page.glow(lifted, ("glow", side))
        held[shown] = lifted if slot == chosen else place
        page.put(
            krig_face(shown.card, t),
            held[shown],
            key=("card", shown.number),
            origin=pile,
            back=page.card_back or art(cards.krig_back),
            motion=Motion.FLIP,
            delay=slot * DEALING_GAP if playback.dealing else 0,
            seconds=LIFTING if slot == chosen else DRAWING,
        )
    return held


def _put_pile(page: Page, t: Words, place: Rect, count: int) -> None:
    if count:
        page.put(page.card_back or art(cards.krig_back), place, role=Role.DECOR)
        tag = around(place.midbottom, *(page.px(length) for length in PILE_TAG))
        tag.y -= page.gap // 2
        page.plate(tag, Ink.BAR)
        page.text(t.show(count), tag, TextSize.TINY / page.text_scale)


# Many cards side by side, as large as they fit, and a screen that shows some.

MOST_SHOWN = 60


class CardSheet(Scene):
    def __init__(self, app: App, title: str, note: str, cards: Sequence[Card]) -> None:
        super().__init__(app)
        self._title, self._note, self._cards = title, note, cards[:MOST_SHOWN]

    def compose(self, page: Page) -> None:
        note, room = cut_top(page.board(self._title), page.px(ems=1.6), page.gap)
        page.as_label(page.text(self._note, note))
        places = card_places(room, len(self._cards), page.gap / 3)
        for card, place in zip(self._cards, places, strict=True):
            page.put(krig_face(card, self.t), place)
        page.control(None, room, self.close)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.BACK, self.t("do.back"))]

    def on(self, press: Press) -> None:
        self.close()


def card_places(room: Rect, count: int, gap: float) -> list[Rect]:
    """Where the cards lie: in even rows, each of them centred."""

    def width_in(lines: int) -> float:
        across = ceil(count / lines)
        return min(
            (room.width + gap) / across - gap, ((room.height + gap) / lines - gap) * CARD_SHAPE
        )

    if not count:
        return []
    lines = max(range(1, count + 1), key=width_in)
    width, across = width_in(lines), ceil(count / lines)
    block = around(room.center, room.width, lines * (width / CARD_SHAPE + gap) - gap)
    places = []
    for line, strip in enumerate(rows(block, lines, gap)):
        here = min(across, count - line * across)
        places += columns(around(strip.center, here * (width + gap) - gap, strip.height), here, gap)
    return places
