"""A hand in its tray. Cards never overlap, so no number is ever half shown. Lengths are units."""

from collections.abc import Hashable, Sequence
from functools import partial
from math import ceil

from pygame import Rect, Surface

from assets.art import rage_tiles
from assets.cache import quick_picture
from assets.theme import Ink
from assets.words import Words
from game.rage.rules.round import Phase
from scenes.common.faces import rage_face
from scenes.engine.layout import CARD_SHAPE, around, inset, rows
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, Motion, Role, art
from scenes.rage.table.private.turn import DIGITS, Held, Turn

SPACE, HALO = 3, 4
LIFT = 0.07  # of a row's height
LEDGE = 24  # the ledge under a whole card bears its key
NARROWEST_FACE = 72  # a narrower card is drawn as a tile
WIDEST_TILE = 0.95  # width to height
MARK = 0.48  # of a card's width
LIFT_SECONDS, CARD_STEP = 0.15, 1 / 60


def card_places(room: Rect, count: int, unit: float, ledge: float = 0) -> list[Rect]:
    """In one row or two, whichever gives the larger cards. Each has room to rise."""
    space = SPACE * unit

    def size(lines: int) -> tuple[float, float]:
        height = room.height / lines * (1 - LIFT) - space
        width = min(room.width / ceil(count / lines) - space, 190 * unit)
        if (whole := min(width, (height - ledge) * CARD_SHAPE)) >= NARROWEST_FACE * unit:
            return whole, whole / CARD_SHAPE
        width = min(width, height * WIDEST_TILE, WIDEST_TILE * NARROWEST_FACE * unit)
        return width, min(height, width / 0.48)

    if not count:
        return []
    lines = max((1, 2), key=lambda lines: size(lines)[0])
    (width, height), in_line = size(lines), ceil(count / lines)
    ledge = ledge if _is_whole(width, unit) else 0
    line_height = min(room.height / lines, (height + ledge + space) / (1 - LIFT))
    block = around(room.center, room.width, lines * line_height)
    places: list[Rect] = []
    for number, line in enumerate(rows(block, lines)):
        cards = min(in_line, count - number * in_line)
        y = line.centery + (line.height * LIFT - ledge) / 2
        steps = (place - (cards - 1) / 2 for place in range(cards))
        places += (around((line.centerx + n * (width + space), y), width, height) for n in steps)
    return places


def _is_whole(width: float, unit: float) -> bool:
    return width >= int(NARROWEST_FACE * unit)


def put_hand(
    page: Page, t: Words, room: Rect, seat: int, hand: Sequence[Held], turn: Turn | None, rack: bool
) -> None:
    """In its owner's turn, cards that may not be played lie in shade.

    The chosen card rises, and so do those that the coach's bid counts on. In a `rack`, each card
    that may be played bears its key.
    """
    if not hand:
        return
    unit = page.unit
    room = inset(room, page.px(HALO), 0) if rack else room
    places = _centred(card_places(room, len(hand), unit, page.px(LEDGE) * rack), room, page.window)
    whole = _is_whole(places[0].width, unit)
    playing = turn if turn and turn.view.phase is Phase.PLAYING and not turn.naming else None
    if rack:
        _put_rack(page, places, whole, lit=turn is not None)
    keys = {}
    for number, (held, place) in enumerate(zip(hand, places, strict=True)):
        face = rage_face(held.card, t) if whole else art(rage_tiles.tile, held.card, None)
        chosen = turn is not None and turn.naming == held
        if playing and playing.may_play(held.card):
            chosen = page.control(held, place, partial(playing.pick, held, place))
            keys[DIGITS[number]] = place
        elif playing:
            page.control(None, place, partial(playing.pick, held))
            face = art(_shaded, face)
        counted = turn is not None and held.card in turn.counted
        if chosen or counted:
            place = place.move(0, -place.height * LIFT)
            _put_halo(page, place, "chosen" if chosen else None)
        key = "hand", seat, held
        page.put(face, place, key=key, delay=number * CARD_STEP, seconds=LIFT_SECONDS, group="hand")
        if counted and whole:
            mark = Rect(0, place.y, place.width * MARK, place.width * MARK)
            page.icon("bulb", mark.move_to(right=place.right), motion=Motion.POP, group="hand")
    for digit, place in keys.items() if rack else ():
        _put_key(page, digit, place, whole)


def _centred(places: list[Rect], room: Rect, window: Rect) -> list[Rect]:
    """A hand that lies across the table's middle is centred on it, as far as its room allows."""
    if not places or not room.left < window.centerx < room.right:
        return places
    hand = places[0].unionall(places)
    shift = hand.move_to(centerx=window.centerx).clamp(room).x - hand.x
    return [place.move(shift, 0) for place in places]


def _put_halo(page: Page, card: Rect, key: Hashable) -> None:
    """White, since gold is lost on a yellow or an orange card."""
    outline = card.inflate(page.px(2 * HALO), page.px(2 * HALO))
    light = art(rage_tiles.halo, page.theme[Ink.TEXT])
    page.put(light, outline, key=key, role=Role.DECOR, seconds=LIFT_SECONDS)


def _put_rack(page: Page, places: Sequence[Rect], whole: bool, lit: bool) -> None:
    rack = places[0].unionall(places).inflate(page.px(2 * HALO), page.px(2 * HALO))
    rack.height += round(page.px(LEDGE)) if whole else 0
    page.plate(rack, Ink.PLATE, Ink.GOLD if lit else Ink.EDGE, role=Role.DECOR)


def _put_key(page: Page, digit: str, card: Rect, whole: bool) -> None:
    """On the ledge under a whole card, and on the corner that a tile's shape leaves free."""
    cap = Rect(0, 0, page.px(26), page.px(LEDGE))
    if whole:
        cap.midtop = card.centerx, card.bottom + round(page.unit)
    else:
        cap = cap.scale_by(0.9)
        cap.bottomright = card.move(page.px(SPACE), page.px(SPACE)).bottomright
    page.cap(digit, cap, 0.7, Role.COVER)


@quick_picture
def _shaded(face: Art, size: tuple[int, int]) -> Surface:
    surface = face.paint(*face.args, size)
    assert isinstance(surface, Surface)
    return rage_tiles.shaded(surface)
