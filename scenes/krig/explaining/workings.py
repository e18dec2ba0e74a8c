"""Draws how yellow cards are worked out: fraction bars, and sums in columns."""

from collections.abc import Sequence

from pygame import Rect, Surface

from assets import skins
from assets.art.krig_faces import column_sum
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.columns import Bar, ColumnSum
from scenes.engine.layout import around, cut_left, cut_right, inset, rows
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.sprites.piece import art
from scenes.krig.explaining.inks import NEUTRAL, ink_of

LABEL_SHARE = 0.16
SUM_WIDTH = 170
PIECE_GAP, WHOLE_GAP, PIECE_CORNER = 3, 12, 5


def put_bars(page: Page, t: Words, rect: Rect, bars: Sequence[Bar]) -> None:
    """Equally long, so that the eye can compare what is shaded."""
    height = len(bars) * (page.px(74) + page.gap)
    rect = around(rect.center, min(rect.width, page.px(900)), min(rect.height, height))
    for bar, strip in zip(bars, rows(rect, len(bars), page.gap), strict=True):
        whole, numerator, denominator = bar.parts
        label, strip = cut_left(strip, LABEL_SHARE * rect.width, page.gap)
        count, strip = cut_right(strip, LABEL_SHARE * rect.width, page.gap)
        ink = ink_of(bar.card)
        page.name(t.show(bar.card), label, 1.7, ink, RIGHT)
        colours = page.theme[ink], page.theme[Ink.PLATE]
        page.put(art(_pieces, numerator, denominator, bar.wholes, *colours, page.unit), strip)
        if whole or bar.parts != bar.card.parts:
            pieces = f"= {f'{whole} + ' if whole else ''}{numerator}/{denominator}"
            page.name(pieces, count, 1.2, NEUTRAL, LEFT)


def put_column_sum(page: Page, t: Words, rect: Rect, sum_: ColumnSum) -> None:
    terms = tuple(map(t.show, sum_.terms))
    height = min(rect.height, page.px((len(terms) + 1.5) * 40))
    inside = page.plate(around(rect.center, rect.width, height), Ink.BAR)
    picture = art(column_sum, terms, t.show(sum_.total), t.comma, page.theme[ink_of(sum_.card)])
    page.put(picture, inset(inside, page.unit))


def _pieces(
    shaded: int, each: int, wholes: int, colour: str, empty: str, unit: float, size: skins.Size
) -> Surface:
    """So many wholes, cut into `each` pieces."""
    width, height = size
    whole = (width - (wholes - 1) * WHOLE_GAP * unit) / wholes
    step = whole / each
    gap = min(PIECE_GAP * unit, step / 4)
    svg = ""
    for piece in range(each * wholes):
        left = piece * step + piece // each * WHOLE_GAP * unit + gap / 2
        fill = colour if piece < shaded else empty
        svg += skins.box(left, 0, step - gap, height, PIECE_CORNER * unit, fill)
    return skins.shape(svg, size)
