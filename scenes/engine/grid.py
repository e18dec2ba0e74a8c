"""A table of names and numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from assets.theme import Ink
from scenes.engine.layout import columns, cut_left, cut_top, inset, within
from scenes.engine.page import LEFT, Page
from scenes.engine.reuse import reusable
from scenes.engine.sprites.piece import Art, Role

HEADING_HEIGHT = 16, 0.9  # units and ems
CELL_GAP, LINE_GAP, PADDING, PICTURE_INDENT, NAME_INDENT = 4, 3, 2, 6, 16  # units
TALLEST_LINE, ROOMY_LINE = 3.6, 2.6  # ems
HEADING_SIZE, ROOMY_SIZE, TIGHT_SIZE = 0.8, 1.3, 1.05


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
    top, rest = cut_top(rect, page.length(*HEADING_HEIGHT))
    for place, heading in zip(
        columns(top, shares, CELL_GAP * page.unit)[1:], headings, strict=True
    ):
        page.text(heading, place, HEADING_SIZE, Ink.DIM)
    step = min(TALLEST_LINE * page.em, rest.height / max(1, len(lines)))
    size = ROOMY_SIZE if step > ROOMY_LINE * page.em else TIGHT_SIZE
    for number, line in enumerate(lines):
        strip = Rect(rest.x, rest.y + number * step, rest.width, step - LINE_GAP * page.unit)
        _put_line(page, strip, line, shares, size)


@reusable
def _put_line(page: Page, strip: Rect, line: Line, shares: Sequence[float], size: float) -> None:
    page.plate(strip, Ink.PLATE, Ink.GOLD if line.lit else Ink.EDGE, role=Role.GROUND)
    name, *cells = columns(inset(strip, 0, PADDING * page.unit), shares, CELL_GAP * page.unit)
    name = inset(name, (PICTURE_INDENT if line.picture else NAME_INDENT) * page.unit, 0)
    if line.picture:
        portrait, name = cut_left(name, min(name.height, name.width / 4), page.gap / 2)
        page.put(line.picture, within(portrait))
    ink = Ink.GOLD if line.lit else Ink.TEXT
    page.name(line.name, name, size, ink, LEFT)
    for place, cell in zip(cells, line.cells, strict=True):
        page.text(cell, inset(place, PADDING * page.unit, 0), size, ink)
