"""A hand in its tray. Cards never overlap, so no number is ever half shown. Lengths are units."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import Rect, Surface

from assets.art import rage_tiles
from assets.cache import quick_picture
from assets.theme import Ink
from assets.words import Words
from game.rage.rules.cards import Card
from game.rage.rules.round import Phase
from scenes.common.faces import rage_face
from scenes.engine.layout import CARD_SHAPE, around, cut_bottom, rows
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, Motion, Role, art
from scenes.rage.table.private.turn import DIGITS, Held, Turn

SPACE, HALO, LEDGE = 3, 4, 14
LIFT = 0.07  # of a row's height
CAP_WIDTH, CAP_HEIGHT, CAP_SIZE = 26, 24, 0.7
NARROWEST_FACE = 72  # a narrower card is drawn as a tile
NARROWEST_TILE, WIDEST_TILE = 0.48, 0.95  # width to height
WIDEST_CARD = 190
MARK = 0.5  # of a card's width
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
    whole = place.width >= int(NARROWEST_FACE * unit)
    return rage_face(card, t) if whole else art(rage_tiles.tile, card, None)


def put_hand(
    page: Page, t: Words, room: Rect, seat: int, hand: Sequence[Held], turn: Turn | None, caps: bool
) -> None:
    """In its owner's turn, cards that may not be played lie in shade, and the chosen one rises."""
    unit = page.unit
    playing = turn if turn and turn.view.phase is Phase.PLAYING and not turn.naming else None
    places = card_places(room, len(hand), unit, CAP_HEIGHT * unit * caps)
    if caps:
        for foot in {place.bottom for place in places}:
            _put_rack(page, room, foot)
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
        if raised:
            place = place.move(0, -place.height * LIFT)
            light = art(rage_tiles.halo, page.theme[Ink.GOLD])
            outline = place.inflate(2 * HALO * unit, 2 * HALO * unit)
            page.put(light, outline, key="chosen card", role=Role.DECOR, seconds=LIFT_SECONDS)
        key = "hand", seat, held
        page.put(face, place, key=key, delay=number * CARD_STEP, seconds=LIFT_SECONDS, group="hand")
        if turn and held.copy < turn.counted.count(held.card):
            side = place.width * MARK
            mark = cut_bottom(Rect(place.right - side, place.y, side, place.height), side)[0]
            page.icon("star", mark, motion=Motion.POP, group="hand")


def _put_rack(page: Page, room: Rect, foot: int) -> None:
    """The ledge that a row of cards stands on, which bears their keys."""
    ledge = Rect(
        room.x, foot - LEDGE * page.unit, room.width, (LEDGE + CAP_HEIGHT + SPACE) * page.unit
    )
    page.plate(ledge, Ink.PLATE, role=Role.DECOR)


@quick_picture
def _shaded(face: Art, size: tuple[int, int]) -> Surface:
    surface = face.paint(*face.args, size)
    assert isinstance(surface, Surface)
    return rage_tiles.shaded(surface)
