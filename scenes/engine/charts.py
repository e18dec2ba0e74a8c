"""Tables and line charts of names and numbers."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Surface

from assets import skins
from assets.theme import Ink
from scenes.engine.layout import around, columns, cut_left, cut_top, inset, within
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.piece import Art, Role, art

# A table of names and numbers.

CELL_GAP, PADDING = 4, 2  # units


class GridLine(NamedTuple):
    picture: Art | None
    name: str
    cells: Sequence[str]
    lit: bool = False


def put_grid(
    page: Page,
    rect: Rect,
    headings: Sequence[str],
    lines: Sequence[GridLine],
    name_share: float = 2.6,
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


def _put_line(
    page: Page, strip: Rect, line: GridLine, shares: Sequence[float], size: float
) -> None:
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


# A line chart.

ChartLine = tuple[str, tuple[tuple[float, float], ...]]
"""A colour, and points from (0, 0) at the bottom left to (1, 1) at the top right."""

LABEL_SIZE = 0.7
LINE_WIDTH, DOT_RADIUS, DASH = 3.5, 4.5, 8  # units
MOST_DOTS = 24


def put_chart(
    page: Page, rect: Rect, lines: Sequence[ChartLine], marks: Sequence[tuple[float, str]]
) -> Callable[[float, float], tuple[int, int]]:
    """Draw a chart, and return a function from a point to its place on the page.

    Each mark is a height and its label.
    """
    width = max(page.width_of(label, LABEL_SIZE) for _, label in marks) + 2
    axis, plot = cut_left(rect, width, page.gap / 2)
    margin = round(page.px(10))
    field = inset(plot, margin)

    def place(x: float, y: float) -> tuple[int, int]:
        return round(field.x + x * field.width), round(field.bottom - y * field.height)

    for height, label in marks:
        y = place(0, height)[1]
        page.fill(Rect(field.x, y, field.width, max(1, page.unit)), Ink.EDGE)
        page.text(label, around((axis.centerx, y), width, 2 * margin), LABEL_SIZE, Ink.DIM, RIGHT)
    page.put(art(_lines, tuple(lines), page.unit, margin), plot, role=Role.DECOR)
    return place


def _lines(
    lines: tuple[ChartLine, ...], unit: float, margin: int, size: tuple[int, int]
) -> Surface:
    width, height = size[0] - 2 * margin, size[1] - 2 * margin
    svg = ""
    # This lists the colours that run along each stretch.
    stretches: dict[str, list[str]] = defaultdict(list)
    for colour, points in lines:
        places = [(margin + x * width, margin + (1 - y) * height) for x, y in points]
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in places)
        stroke = f'stroke="{colour}" stroke-width="{LINE_WIDTH * unit}" stroke-linejoin="round"'
        svg += f'<polyline points="{path}" fill="none" {stroke}/>'
        for stretch in pairwise(path.split()):
            stretches[" ".join(stretch)].append(colour)
        for x, y in places if len(places) <= MOST_DOTS else ():
            svg += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{DOT_RADIUS * unit}" fill="{colour}"/>'
    return skins.shape(svg + _shared(stretches, unit), size)


def _shared(stretches: Mapping[str, Sequence[str]], unit: float) -> str:
    """Dashes for a stretch that several lines share, so that none hides another."""
    svg, dash = "", DASH * unit
    for path, colours in stretches.items():
        for turn, colour in enumerate(colours[:-1]):
            stroke = f'stroke="{colour}" stroke-width="{LINE_WIDTH * unit}"'
            dashes = f'stroke-dasharray="{dash} {dash * (len(colours) - 1)}"'
            svg += f'<path d="M{path}" {stroke} {dashes} stroke-dashoffset="{dash * turn}"/>'
    return svg
