"""A table of names and numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from assets.theme import Ink
from scenes.engine.layout import columns, cut_left, cut_top, inset, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Art, Role

CELL_GAP, PADDING = 4, 2  # units


class Line(NamedTuple):
    picture: Art | None
    name: str
    cells: Sequence[str]
    lit: bool = False


def put_grid(
    page: Page, rect: Rect, headings: Sequence[str], lines: Sequence[Line], name_share: float = 2.6
) -> None:
    """A heading for each cell of a line. The names' column is `name_share` cells wide."""
    shares = (name_share, *(1 for _ in headings))
    top, rest = cut_top(rect, page.px(16, ems=0.9))
    for place, heading in zip(columns(top, shares, page.px(CELL_GAP))[1:], headings, strict=True):
        page.text(heading, place, 0.8, Ink.DIM)
    step = min(page.px(ems=3.6), rest.height / max(1, len(lines)))
    size = 1.3 if step > page.px(ems=2.6) else 1.05
    for number, line in enumerate(lines):
        strip = Rect(rest.x, rest.y + number * step, rest.width, step - page.px(3))
        _put_line(page, strip, line, shares, size)


def _put_line(page: Page, strip: Rect, line: Line, shares: Sequence[float], size: float) -> None:
    page.plate(strip, Ink.PLATE, Ink.GOLD if line.lit else Ink.EDGE, role=Role.GROUND)
    name, *cells = columns(inset(strip, 0, page.px(PADDING)), shares, page.px(CELL_GAP))
    name = inset(name, page.px(6 if line.picture else 16), 0)
    if line.picture:
        portrait, name = cut_left(name, min(name.height, name.width / 4), page.gap / 2)
        page.put(line.picture, within(portrait))
    ink = Ink.GOLD if line.lit else Ink.TEXT
    page.name(line.name, name, size, ink, LEFT)
    for place, cell in zip(cells, line.cells, strict=True):
        page.text(cell, inset(place, page.px(PADDING), 0), size, ink)
