"""A hand in its tray. Cards never overlap, so no number is ever half shown. Lengths are units."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import groupby
from math import ceil

from pygame import Rect, Surface

from assets.art import rage_tiles
from assets.cache import quick_picture
from assets.theme import Ink
from assets.words import Words
from game.rage.rules.cards import Card
from game.rage.rules.round import Phase
from scenes.common.faces import rage_face
from scenes.engine.layout import CARD_SHAPE, around, inset, rows
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, Motion, Role, art
from scenes.rage.table.private.turn import DIGITS, Held, Turn

SPACE, HALO = 3, 4
LIFT = 0.07  # of a row's height
CAP_WIDTH, CAP_HEIGHT, CAP_SIZE = 26, 24, 0.7
NARROWEST_FACE = 72  # a narrower card is drawn as a tile
NARROWEST_TILE, WIDEST_TILE = 0.48, 0.95  # width to height
WIDEST_CARD = 190
MARK = 0.48  # of a card's width
LIFT_SECONDS, CARD_STEP = 0.15, 1 / 60


def card_places(room: Rect, count: int, unit: float, cap_height: float = 0) -> list[Rect]:
    """In one row or two, whichever gives the larger cards. Each has room to rise."""

    def size(lines: int) -> tuple[float, float]:
        height = room.height / lines * (1 - LIFT) - cap_height - SPACE * unit
        width = min(room.width / ceil(count / lines) - SPACE * unit, WIDEST_CARD * unit)
        if (whole := min(width, height * CARD_SHAPE)) >= NARROWEST_FACE * unit:
            return whole, whole / CARD_SHAPE
        width = min(width, height * WIDEST_TILE, WIDEST_TILE * NARROWEST_FACE * unit)
        return width, min(height, width / NARROWEST_TILE)

    if not count:
        return []
    lines = max((1, 2), key=lambda lines: size(lines)[0])
    (width, height), in_line = size(lines), ceil(count / lines)
    step = width + SPACE * unit
    places: list[Rect] = []
    for number, line in enumerate(rows(room, lines)):
        cards = min(in_line, count - number * in_line)
        y = line.centery + (line.height * LIFT - cap_height) / 2
        across = (line.centerx + (place - (cards - 1) / 2) * step for place in range(cards))
        places += (around((x, y), width, height) for x in across)
    return places


def picture_of(card: Card, place: Rect, t: Words, unit: float) -> Art:
    return rage_face(card, t) if _is_whole(place, unit) else art(rage_tiles.tile, card, None)


def _is_whole(place: Rect, unit: float) -> bool:
    return place.width >= int(NARROWEST_FACE * unit)


def put_hand(
    page: Page, t: Words, room: Rect, seat: int, hand: Sequence[Held], turn: Turn | None, caps: bool
) -> None:
    """In its owner's turn, cards that may not be played lie in shade.

    The chosen card rises, and so do those that the coach's bid counts on.
    """
    unit = page.unit
    playing = turn if turn and turn.view.phase is Phase.PLAYING and not turn.naming else None
    places = card_places(room, len(hand), unit, CAP_HEIGHT * unit * caps)
    places = _centred(places, inset(room, HALO * unit, 0), page.window)
    if caps:
        for _, row in groupby(places, key=lambda place: place.bottom):
            _put_rack(page, list(row), lit=turn is not None)
    for number, (held, place) in enumerate(zip(hand, places, strict=True)):
        face, raised = (
            picture_of(held.card, place, t, unit),
            turn is not None and turn.naming == held,
        )
        if playing:
            legal = playing.may_play(held.card)
            raised = page.control(
                held if legal else None, place, partial(playing.pick, held, place)
            )
            face = face if legal else art(_shaded, face)
            if caps and legal:
                cap = around(place.midbottom, CAP_WIDTH * unit, CAP_HEIGHT * unit)
                page.cap(DIGITS[number], cap.move(0, cap.height / 2 + unit), CAP_SIZE)
        counted = turn is not None and held.card in turn.counted
        if raised or counted:
            place = place.move(0, -place.height * LIFT)
            _put_halo(page, place, Ink.GOLD if raised else Ink.TEXT, "chosen" if raised else None)
        key = "hand", seat, held
        page.put(face, place, key=key, delay=number * CARD_STEP, seconds=LIFT_SECONDS, group="hand")
        if counted and _is_whole(place, unit):
            mark = Rect(0, place.y, place.width * MARK, place.width * MARK)
            page.icon("bulb", mark.move_to(right=place.right), motion=Motion.POP, group="hand")


def _centred(places: list[Rect], room: Rect, window: Rect) -> list[Rect]:
    """A hand that lies across the table's middle is centred on it, as far as its room allows."""
    if not places or not room.left < window.centerx < room.right:
        return places
    hand = places[0].unionall(places)
    shift = hand.move_to(centerx=window.centerx).clamp(room).x - hand.x
    return [place.move(shift, 0) for place in places]


def _put_halo(page: Page, card: Rect, ink: Ink, key: Hashable) -> None:
    outline = card.inflate(2 * HALO * page.unit, 2 * HALO * page.unit)
    light = art(rage_tiles.halo, page.theme[ink])
    page.put(light, outline, key=key, role=Role.DECOR, seconds=LIFT_SECONDS)


def _put_rack(page: Page, row: Sequence[Rect], lit: bool) -> None:
    """What a row of cards stands in. Its ledge bears their keys."""
    rack = row[0].union(row[-1]).inflate(2 * HALO * page.unit, 2 * HALO * page.unit)
    rack.height += round(CAP_HEIGHT * page.unit)
    page.plate(rack, Ink.PLATE, Ink.GOLD if lit else Ink.EDGE, role=Role.DECOR)


@quick_picture
def _shaded(face: Art, size: tuple[int, int]) -> Surface:
    surface = face.paint(*face.args, size)
    assert isinstance(surface, Surface)
    return rage_tiles.shaded(surface)
