"""The pictures of big moments: rays, sparks, ribbons, speech bubbles and the podium."""

import pygame
from pygame import Surface, Vector2

from assets import skins
from assets.art.svg_files import drawing
from assets.painting import Size, picture, quick_picture

_RAYS_DRAWN_AT = 256  # pixels; soft rays bear stretching, and a large gradient is slow to draw
_RIBBON_SHAPE = 7  # its usual width, in heights


@picture
def rays(colour: str, size: Size) -> Surface:
    side = min(*size, _RAYS_DRAWN_AT)
    return pygame.transform.smoothscale(drawing("staging/rays", (side, side), colour=colour), size)


@picture
def spark(colour: str, size: Size) -> Surface:
    return drawing("staging/spark", size, colour=colour)


@quick_picture
def ribbon(colour: str, size: Size) -> Surface:
    """A ribbon's width follows its words, so one drawing for each height is stretched."""
    return pygame.transform.smoothscale(_ribbon(colour, size[1]), size)


@picture
def _ribbon(colour: str, height: int) -> Surface:
    return drawing("staging/ribbon", (height * _RIBBON_SHAPE, height), colour=colour, stretch=True)


@quick_picture
def bubble(paper: str, edge: str, margin: int, tip: tuple[int, int], size: Size) -> Surface:
    """A rounded box `margin` inside the picture, with a tail out to `tip` on the picture's edge."""
    width, height = size[0] - 2 * margin, size[1] - 2 * margin
    root = Vector2(
        pygame.math.clamp(tip[0], 2.5 * margin, size[0] - 2.5 * margin),
        pygame.math.clamp(tip[1], 2.5 * margin, size[1] - 2.5 * margin),
    )
    across = (tip - root).rotate(90).normalize() * margin * 1.2
    corners = " ".join(f"{x},{y}" for x, y in (root + across, tip, root - across))
    outline = f'<polygon points="{corners}"/>'
    outline += f'<rect x="{margin}" y="{margin}" width="{width}" height="{height}" rx="{margin}"/>'
    stroke = f'stroke="{edge}" stroke-width="{margin / 2.5}" stroke-linejoin="round"'
    return skins.shape(f'<g {stroke}>{outline}</g><g fill="{paper}">{outline}</g>', size)


METALS = "#ffc94a", "#cfd8ec", "#e9a570"  # gold, silver and bronze
OUTLINE = "#2a1626"


@picture
def podium_block(place: int, slab: int, size: Size) -> Surface:
    """A pedestal in its place's metal, under a slab `slab` pixels thick."""
    metal = METALS[min(place, len(METALS)) - 1]
    light, dark = skins.mixed(metal, "#ffffff", 0.55), skins.mixed(metal, "#5a2a10", 0.3)
    (width, height), line, ledge = size, slab / 6, slab / 2
    body = width - 2 * ledge
    return skins.shape(
        f'<linearGradient id="metal" x1="{ledge}" x2="{width - ledge}" y1="0" y2="0"'
        f' gradientUnits="userSpaceOnUse"><stop stop-color="{dark}"/>'
        f'<stop offset="0.14" stop-color="{metal}"/><stop offset="0.34" stop-color="{light}"/>'
        f'<stop offset="0.8" stop-color="{metal}"/><stop offset="1" stop-color="{dark}"/>'
        "</linearGradient>"
        + skins.box(ledge - line, slab / 2, body + 2 * line, height - slab / 2, ledge, OUTLINE)
        + skins.box(ledge, slab, body, height - slab - line, ledge - line, "url(#metal)")
        + skins.box(ledge, slab, body, ledge, 0, dark)
        + skins.box(0, 0, width, slab, ledge, OUTLINE)
        + skins.box(line, line, width - 2 * line, slab - 2 * line, ledge - line, light),
        size,
    )
