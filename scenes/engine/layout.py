"""Cutting rectangles into smaller ones."""

from collections.abc import Sequence

from pygame import Rect

CARD_SHAPE = 5 / 7
TALL = 0.7  # height to width


def columns(rect: Rect, shares: int | Sequence[float], gap: float = 0) -> list[Rect]:
    """Cut a rectangle into so many equal columns, or into columns with these proportions."""
    return [Rect(x, rect.y, w, rect.height) for x, w in _spans(rect.x, rect.width, shares, gap)]


def rows(rect: Rect, shares: int | Sequence[float], gap: float = 0) -> list[Rect]:
    return [Rect(rect.x, y, rect.width, h) for y, h in _spans(rect.y, rect.height, shares, gap)]


def halves(rect: Rect, gap: float) -> list[Rect]:
    """Room for two lists: side by side, or one above the other if the space is tall."""
    tall = rect.height > rect.width * TALL
    return rows(rect, 2, 2 * gap) if tall else columns(rect, 2, 2 * gap)


def _spans(start: int, length: int, shares: int | Sequence[float], gap: float) -> list[list[int]]:
    parts = [1.0] * shares if isinstance(shares, int) else shares
    each = (length - gap * (len(parts) - 1)) / (sum(parts) or 1)
    spans, place = [], float(start)
    for part in parts:
        spans.append([round(place), int(part * each)])
        place += part * each + gap
    return spans


def cut_top(rect: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    """Cut a strip off the top, and return the strip and the rest.

    The other three edges work alike.
    """
    cut = round(height + gap)
    rest = Rect(rect.x, rect.y + cut, rect.width, rect.height - cut)
    return Rect(rect.x, rect.y, rect.width, height), rest


def cut_bottom(rect: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    rest, strip = cut_top(rect, rect.height - round(height + gap), round(gap))
    return strip, rest


def cut_left(rect: Rect, width: float, gap: float = 0) -> tuple[Rect, Rect]:
    cut = round(width + gap)
    rest = Rect(rect.x + cut, rect.y, rect.width - cut, rect.height)
    return Rect(rect.x, rect.y, width, rect.height), rest


def cut_right(rect: Rect, width: float, gap: float = 0) -> tuple[Rect, Rect]:
    rest, strip = cut_left(rect, rect.width - round(width + gap), round(gap))
    return strip, rest


def inset(rect: Rect, across: float, down: float | None = None) -> Rect:
    return rect.inflate(-2 * round(across), -2 * round(across if down is None else down))


def around(centre: Sequence[float], width: float, height: float) -> Rect:
    return Rect(round(centre[0] - width / 2), round(centre[1] - height / 2), width, height)


def within(rect: Rect, shape: float = 1) -> Rect:
    """The largest rectangle of this width to height in the middle of `rect`."""
    width = min(rect.width, rect.height * shape)
    return around(rect.center, width, width / shape).clamp(rect)
