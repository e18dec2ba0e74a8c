"""A table of names and numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from assets.theme import Ink
from scenes.engine.layout import columns, cut_left, cut_top, inset, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Art, Role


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
    top, rest = cut_top(rect, 16 * page.unit + 0.9 * page.em)
    for place, heading in zip(columns(top, shares, 4 * page.unit)[1:], headings, strict=True):
        page.text(heading, place, 0.8, Ink.DIM)
    step = min(3.6 * page.em, rest.height / max(1, len(lines)))
    size = 1.3 if step > 2.6 * page.em else 1.05
    for number, line in enumerate(lines):
        strip = Rect(rest.x, rest.y + number * step, rest.width, step - 3 * page.unit)
        page.plate(strip, Ink.PLATE, Ink.GOLD if line.lit else Ink.EDGE, role=Role.GROUND)
        name, *cells = columns(inset(strip, 0, 2 * page.unit), shares, 4 * page.unit)
        name = inset(name, (6 if line.picture else 16) * page.unit, 0)
        if line.picture:
            portrait, name = cut_left(name, min(name.height, name.width / 4), page.gap / 2)
            page.put(line.picture, within(portrait))
        ink = Ink.GOLD if line.lit else Ink.TEXT
        page.name(line.name, name, size, ink, LEFT)
        for place, cell in zip(cells, line.cells, strict=True):
            page.text(cell, inset(place, 2 * page.unit, 0), size, ink)
