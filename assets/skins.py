"""How panels, buttons, key caps and simple shapes look."""

from io import BytesIO
from typing import TypeAlias

import pygame
from pygame import Color, Rect, Surface

from assets.cache import picture

Size: TypeAlias = tuple[int, int]
Parts: TypeAlias = list[tuple[Surface | Color, Rect]]
"""A large picture as small surfaces and plain fills, which saves memory and blending."""


@picture
def shape(svg: str, size: Size) -> Surface:
    """SVG elements, in pixels, drawn with smooth edges."""
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
    return pygame.image.load(BytesIO(f"{head}{svg}</svg>".encode()), "shape.svg").convert_alpha()


def box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    place = f'x="{x}" y="{y}" width="{max(0, width)}" height="{max(0, height)}"'
    return f'<rect {place} rx="{max(0, radius)}" fill="{fill}"/>'


def mixed(colour: str, other: str, share: float) -> str:
    return "#{:02X}{:02X}{:02X}".format(*Color(colour).lerp(other, share)[:3])


def fill(colour: str, size: Size) -> Parts:
    return [(Color(colour), Rect((0, 0), size))]


def panel(colour: str, edge: str, unit: float, size: Size) -> Parts:
    """A framed board with a stud in each corner."""
    corner = max(1, min(round(26 * unit), size[0] // 2 - 1, size[1] // 2 - 1))
    side = 2 * corner + 2
    rings = (0, "#05060F"), (1.5, edge), (4.5, mixed(edge, "#000000", 0.55)), (6.5, colour)
    svg = "".join(
        box(d * unit, d * unit, side - 2 * d * unit, side - 2 * d * unit, (22 - d) * unit, ring)
        for d, ring in rings
    )
    studs = 14 * unit, side - 14 * unit
    for x in studs:
        for y in studs:
            svg += f'<circle cx="{x}" cy="{y}" r="{2.6 * unit}" fill="{edge}"/>'
    template = shape(svg, (side, side))
    # The frame's nine parts: where each is cut from the template, and where it goes.
    cuts = (0, corner), (corner, 2), (corner + 2, corner)
    across, down = ([(0, corner), (corner, n - 2 * corner), (n - corner, corner)] for n in size)
    parts: Parts = []
    for row, (y, height) in enumerate(down):
        for column, (x, width) in enumerate(across):
            place = Rect(x, y, width, height)
            cut = cuts[column][0], cuts[row][0], cuts[column][1], cuts[row][1]
            if row == column == 1:
                parts.append((Color(colour), place))
            else:
                parts.append((pygame.transform.scale(template.subsurface(cut), place.size), place))
    return parts


@picture
def plate(colour: str, edge: str, line: float, radius: float, size: Size) -> Surface:
    """A flat, rounded label with an outline `line` pixels wide."""
    radius = min(radius, size[0] / 2, size[1] / 2)
    width, height = min(size[0], 2 * round(radius) + 4), size[1]
    svg = box(0, 0, width, height, radius, edge)
    svg += box(line, line, width - 2 * line, height - 2 * line, radius - line, colour)
    return _widened(shape(svg, (width, height)), size[0])


@picture
def button(colour: str, edge: str, unit: float, size: Size) -> Surface:
    """A raised key with a lit top and a lip below."""
    radius = min(13 * unit, size[1] / 4, size[0] / 2)
    width, height = min(size[0], 2 * round(radius) + 6), size[1]
    line, lip = 2 * unit, min(4 * unit, height / 10)
    inner = width - 2 * line, height - 2 * line
    svg = (
        f'<linearGradient id="lit" x1="0" y1="0" x2="0" y2="{height}"'
        f' gradientUnits="userSpaceOnUse"><stop stop-color="{mixed(colour, "#FFFFFF", 0.16)}"/>'
        f'<stop offset="0.55" stop-color="{colour}"/></linearGradient>'
        + box(0, 0, width, height, radius, edge)
        + box(line, line, *inner, radius - line, mixed(colour, "#000000", 0.32))
        + box(line, line, inner[0], inner[1] - lip, radius - line, "url(#lit)")
    )
    return _widened(shape(svg, (width, height)), size[0])


def _widened(narrow: Surface, width: int) -> Surface:
    """Stretch the middle column: far quicker than rasterising a wide shape."""
    have, height = narrow.get_size()
    if have >= width:
        return narrow
    half = have // 2
    wide = pygame.transform.scale(narrow.subsurface(half, 0, 1, height), (width, height))
    for x, cut in (0, Rect(0, 0, half, height)), (width - half, Rect(have - half, 0, half, height)):
        wide.fill(0, (x, 0, half, height))
        wide.blit(narrow, (x, 0), cut)
    return wide


@picture
def arrow(degrees: int, colour: str, size: Size) -> Surface:
    """A rounded triangle that points right, turned clockwise."""
    place = f"translate({size[0] / 2} {size[1] / 2}) scale({min(size) / 20}) rotate({degrees})"
    paint = f'fill="{colour}" stroke="{colour}" stroke-width="3" stroke-linejoin="round"'
    return shape(f'<path transform="{place}" d="M-4-6L5 0L-4 6Z" {paint}/>', size)
