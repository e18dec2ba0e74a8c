"""A line chart."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from pygame import Rect, Surface

from assets import skins
from assets.theme import Ink
from scenes.engine.layout import around, cut_left, inset
from scenes.engine.page import RIGHT, Page
from scenes.engine.sprites.piece import Role, art

Line = tuple[str, tuple[tuple[float, float], ...]]
"""A colour, and points from (0, 0) at the bottom left to (1, 1) at the top right."""

LABEL_SIZE = 0.7
LINE_WIDTH, DOT_RADIUS, DASH = 3.5, 4.5, 8  # units
MOST_DOTS = 24


def put_chart(
    page: Page, rect: Rect, lines: Sequence[Line], marks: Sequence[tuple[float, str]]
) -> Callable[[float, float], tuple[int, int]]:
    """Each mark is a height and its label. Gives the way from a point to its place on the page."""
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


def _lines(lines: tuple[Line, ...], unit: float, margin: int, size: tuple[int, int]) -> Surface:
    width, height = size[0] - 2 * margin, size[1] - 2 * margin
    svg = ""
    stretches: dict[str, list[str]] = defaultdict(list)  # the colours that run along each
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
    """Lines that run together take turns, so that none hides another."""
    svg, dash = "", DASH * unit
    for path, colours in stretches.items():
        for turn, colour in enumerate(colours[:-1]):
            stroke = f'stroke="{colour}" stroke-width="{LINE_WIDTH * unit}"'
            dashes = f'stroke-dasharray="{dash} {dash * (len(colours) - 1)}"'
            svg += f'<path d="M{path}" {stroke} {dashes} stroke-dashoffset="{dash * turn}"/>'
    return svg
