"""From the rectangles that have changed to the areas that are drawn again."""

from collections.abc import Iterable

from pygame import Rect


def apart(rects: Iterable[Rect]) -> list[Rect]:
    """Few areas that cover all the rectangles and do not overlap, so no pixel is drawn twice."""
    areas: list[Rect] = []
    left = _joined(rects)[::-1]
    while left:
        rect = left.pop()
        hit = rect.collidelist(areas)
        if hit < 0:
            areas.append(rect)
        else:
            left += _around(rect, rect.clip(areas[hit]))
    return areas


def without(areas: Iterable[Rect], hole: Rect) -> list[Rect]:
    return [
        part
        for area in areas
        for part in (_around(area, area.clip(hole)) if area.colliderect(hole) else [area])
    ]


def _joined(rects: Iterable[Rect]) -> list[Rect]:
    """Two become one where that adds little."""
    areas: list[Rect] = []
    for rect in sorted(filter(None, rects), key=_pixels, reverse=True):
        for number in rect.collidelistall(areas):
            area = areas[number]
            added = _pixels(rect.union(area)) - _pixels(area)
            if added <= 1.2 * (_pixels(rect) - _pixels(rect.clip(area))) + _pixels(rect) / 8:
                area.union_ip(rect)
                break
        else:
            areas.append(rect.copy())
    return areas


def _around(rect: Rect, hole: Rect) -> list[Rect]:
    sides = (
        Rect(rect.x, rect.y, rect.width, hole.top - rect.top),
        Rect(rect.x, hole.bottom, rect.width, rect.bottom - hole.bottom),
        Rect(rect.x, hole.y, hole.left - rect.left, hole.height),
        Rect(hole.right, hole.y, rect.right - hole.right, hole.height),
    )
    return [side for side in sides if side]


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height
