"""Many cards side by side, as large as they fit."""

from math import ceil

from pygame import Rect

from scenes.engine.layout import CARD_SHAPE, around, columns, rows


def card_places(room: Rect, count: int, gap: float) -> list[Rect]:
    """In even rows, each of them centred."""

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
