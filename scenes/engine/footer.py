"""The bar at the foot of every screen: the keys that work now, and any standing warning."""

from collections.abc import Callable, Sequence

from pygame import Rect

from assets.theme import Ink
from scenes.engine.layout import cut_left, cut_right, inset
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Role


def put_footer(
    page: Page, keys: Sequence[tuple[str, str, Callable[[], object]]], warning: str, muted: bool
) -> None:
    """Each key is its cap, what it does, and what a click on it calls."""
    page.fill(page.footer, Ink.BAR, Role.COVER)
    bar = inset(page.footer, page.gap, 4 * page.unit)
    if muted:
        corner, bar = cut_right(bar, bar.height, page.gap)
        page.icon("mute", corner)
    if warning:
        corner, bar = cut_right(bar, 190 * page.unit, page.gap)
        badge, words = cut_left(page.plate(corner, Ink.ALARM), 24 * page.unit)
        page.icon("warning", badge)
        page.text(warning, words, 0.85)

    def widths(size: float) -> list[tuple[int, int]]:
        pad = round(size * page.em * 0.8)
        return [
            (max(page.width_of(cap, size) + pad, 2 * pad), page.width_of(does, size) + 2)
            for cap, does, _ in keys
        ]

    def total(size: float) -> int:
        return sum(map(sum, widths(size))) + 2 * page.gap * len(keys)

    size = 0.85
    while total(size) > bar.width and size > 0.3:
        size -= 0.04
    x = bar.centerx - total(size) // 2
    for (cap, does, click), (cap_width, width) in zip(keys, widths(size), strict=True):
        place = Rect(x, bar.y, cap_width + page.gap // 2 + width, bar.height)
        key, words = cut_left(place, cap_width, page.gap // 2)
        page.cap(cap, key, size)
        page.text(does, words, size, Ink.DIM, LEFT)
        page.control(None, place, click)
        x = place.right + 3 * page.gap // 2
