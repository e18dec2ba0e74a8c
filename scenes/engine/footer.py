"""The bar at the foot of every screen: the keys that work now, and any standing warning."""

from collections.abc import Callable, Sequence

from pygame import Rect

from assets.theme import Ink
from scenes.engine.layout import cut_left, cut_right, inset
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Role

TEXT_SIZE, SHRINK_STEP = 0.85, 0.04  # ems


def put_footer(
    page: Page, keys: Sequence[tuple[str, str, Callable[[], object]]], warning: str, muted: bool
) -> None:
    """Each key is its cap, what it does, and what a click on it calls."""
    page.fill(page.footer, Ink.BAR, Role.COVER)
    bar = inset(page.footer, page.gap, page.px(4))
    if muted:
        corner, bar = cut_right(bar, bar.height, page.gap)
        page.icon("mute", corner)
    if warning:
        corner, bar = cut_right(bar, page.px(190), page.gap)
        badge, words = cut_left(page.plate(corner, Ink.ALARM), page.px(24))
        page.icon("warning", badge)
        page.text(warning, words, TEXT_SIZE)

    def widths(size: float) -> list[tuple[int, int]]:
        pad = round(page.px(ems=size) * 0.8)
        return [
            (max(page.width_of(cap, size) + pad, 2 * pad), page.width_of(does, size) + 2)
            for cap, does, _ in keys
        ]

    size = TEXT_SIZE
    while True:
        measured = widths(size)
        total = sum(map(sum, measured)) + 2 * page.gap * len(keys)
        if total <= bar.width or size <= 0.3:
            break
        size -= SHRINK_STEP
    x = bar.centerx - total // 2
    for (cap, does, click), (cap_width, width) in zip(keys, measured, strict=True):
        place = Rect(x, bar.y, cap_width + page.gap // 2 + width, bar.height)
        _put_key(page, place, cap, cap_width, does, size)
        page.control(None, place, click)
        x = place.right + 3 * page.gap // 2


def _put_key(page: Page, place: Rect, cap: str, cap_width: int, does: str, size: float) -> None:
    key, words = cut_left(place, cap_width, page.gap // 2)
    page.cap(cap, key, size)
    page.text(does, words, size, Ink.DIM, LEFT)
