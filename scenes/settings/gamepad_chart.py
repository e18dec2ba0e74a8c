"""A gamepad's picture, what its buttons do, and whose pads are plugged in."""

from collections.abc import Sequence

from pygame import Rect

from assets.theme import Ink
from assets.words import Words
from scenes.engine.input.gamepads import CAPS
from scenes.engine.input.keys import SIDES
from scenes.engine.layout import columns, cut_bottom, cut_left, inset, rows
from scenes.engine.page import LEFT, Page

DIRECTIONS = "←↑↓→"


def put_gamepad_chart(page: Page, t: Words, rect: Rect, plugged_in: Sequence[int]) -> None:
    """`plugged_in` has the side of each pad."""
    strip, chart = cut_bottom(rect, page.px(ems=3.2), page.gap)
    left, picture, right = columns(chart, (3, 2.4, 3), page.gap)
    page.icon("gamepad", picture)
    uses = [(cap, t(f"pad.{intent.name.lower()}")) for intent, cap in CAPS.items()]
    uses.insert(0, (DIRECTIONS, t("pad.directions")))
    half = (len(uses) + 1) // 2
    for column, part in (left, uses[:half]), (right, uses[half:]):
        spare = max(0.0, column.height - page.px(ems=half * 2.6))
        for line, (cap, use) in zip(rows(inset(column, 0, spare / 2), half), part, strict=False):
            key, words = cut_left(line, page.px(ems=3.4), page.gap)
            page.cap(cap, inset(key, 0, max(1, (key.height - page.px(ems=1.7)) / 2)), 0.85)
            page.text(use, words, align=LEFT)
    for side, place in zip(SIDES, columns(strip, len(SIDES), page.gap), strict=True):
        _put_side(page, t, place, side, plugged_in.count(side))


def _put_side(page: Page, t: Words, rect: Rect, side: int, pads: int) -> None:
    inside = page.plate(rect, Ink.BAR, Ink.GOOD if pads else Ink.EDGE)
    if pads:
        badge, inside = cut_left(inside, inside.height, page.gap)
        page.icon("gamepad", badge)
    has = t("pad.plugged_in", count=pads) if pads else t("pad.none")
    page.text(f"{t(f'pad.side_{side}')}:\n{has}", inside, ink=Ink.TEXT if pads else Ink.DIM)
