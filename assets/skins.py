"""How panels, buttons, key caps and simple shapes look."""

from itertools import groupby
from typing import TypeAlias

import pygame
from pygame import Color, Rect, Surface

from assets.painting import Size, picture, quick_picture, rasterised

Patchwork: TypeAlias = list[tuple[Surface | Color, Rect]]
"""A large picture as small surfaces and plain fills, which saves memory and blending."""

LIP = 4  # units: the side of a button that shows below its face


def shape(svg: str, size: Size) -> Surface:
    """SVG elements, in pixels, drawn with smooth edges."""
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
    return rasterised(f"{head}{svg}</svg>", size)


_small_shape = picture(shape)


def box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    place = f'x="{x}" y="{y}" width="{max(0, width)}" height="{max(0, height)}"'
    return f'<rect {place} rx="{max(0, radius)}" fill="{fill}"/>'


def mixed(colour: str, other: str, share: float) -> str:
    return "#{:02X}{:02X}{:02X}".format(*Color(colour).lerp(other, share)[:3])


def fill(colour: str, size: Size) -> Patchwork:
    return [(Color(colour), Rect((0, 0), size))]


def panel(colour: str, edge: str, unit: float, size: Size) -> Patchwork:
    """A framed board with a stud in each corner."""
    corner = _corner(26 * unit, size)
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
    return _framed(_small_shape(svg, (side, side)), size)


def plate(colour: str, edge: str, line: float, radius: float, size: Size) -> Patchwork:
    """A flat, rounded label with an outline `line` pixels wide."""
    corner = _corner(radius, size)
    side, line = 2 * corner + 2, round(line)
    svg = box(0, 0, side, side, corner, edge)
    svg += box(line, line, side - 2 * line, side - 2 * line, corner - line, colour)
    return _framed(_small_shape(svg, (side, side)), size)


def _corner(wanted: float, size: Size) -> int:
    return max(1, min(round(wanted), size[0] // 2, size[1] // 2))


def _framed(template: Surface, size: Size) -> Patchwork:
    """A small square's four corners, with its edges and its middle drawn out between them."""
    corner, (width, height) = template.width // 2 - 1, size
    middle = template.get_at((corner, corner))
    parts: Patchwork = [(middle, Rect(corner, 0, width - 2 * corner, height))]
    parts += [(middle, Rect(x, corner, corner, height - 2 * corner)) for x in (0, width - corner)]
    depth = 0
    for colour, run in groupby(template.get_at((corner, y)) for y in range(corner)):
        thick = len(list(run))
        if colour != middle:
            for y in depth, height - depth - thick:
                parts.append((colour, Rect(corner, y, width - 2 * corner, thick)))
            for x in depth, width - depth - thick:
                parts.append((colour, Rect(x, corner, thick, height - 2 * corner)))
        depth += thick
    for cut_x, x in (0, 0), (corner + 2, width - corner):
        for cut_y, y in (0, 0), (corner + 2, height - corner):
            piece = template.subsurface(cut_x, cut_y, corner, corner)
            parts.append((piece, Rect(x, y, corner, corner)))
    return parts


@picture
def dot(colour: str, edge: str, size: Size) -> Surface:
    x, y, radius = size[0] / 2, size[1] / 2, min(size) / 2
    discs = (radius, edge), (radius * 0.8, colour)
    return shape("".join(f'<circle cx="{x}" cy="{y}" r="{r}" fill="{c}"/>' for r, c in discs), size)


@quick_picture
def button(colour: str, edge: str, unit: float, size: Size) -> Surface:
    """A raised key with a lit top and a lip below."""
    radius = min(13 * unit, size[1] / 4, size[0] / 2)
    width, height = min(size[0], 2 * round(radius) + 6), size[1]
    line, lip = 2 * unit, min(LIP * unit, height / 10)
    inner = width - 2 * line, height - 2 * line
    svg = (
        f'<linearGradient id="lit" x1="0" y1="0" x2="0" y2="{height}"'
        f' gradientUnits="userSpaceOnUse"><stop stop-color="{mixed(colour, "#FFFFFF", 0.16)}"/>'
        f'<stop offset="0.55" stop-color="{colour}"/></linearGradient>'
        + box(0, 0, width, height, radius, edge)
        + box(line, line, *inner, radius - line, mixed(colour, "#000000", 0.32))
        + box(line, line, inner[0], inner[1] - lip, radius - line, "url(#lit)")
    )
    return _widened(_small_shape(svg, (width, height)), size[0])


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


@picture
def arrow_button(degrees: int, colour: str, unit: float, size: Size) -> Surface:
    """An arrow on a clear ground, level with the face of the `button` that it lies on."""
    ground, side = Surface(size, pygame.SRCALPHA), round(22 * unit)
    mark = arrow(degrees, colour, (side, side))
    ground.blit(mark, mark.get_rect(center=(size[0] // 2, (size[1] - LIP * unit / 2) // 2)))
    return ground
