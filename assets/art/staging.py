"""The pictures of big moments: rays, sparks, ribbons and speech bubbles."""

import pygame
from pygame import Surface, Vector2

from assets import skins
from assets.art.svg_files import Size, drawing
from assets.cache import picture, quick_picture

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
    """Its width follows its words, so one drawing for each height is stretched."""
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
