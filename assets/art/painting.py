"""Quick ways to cover a large surface, where rasterising an SVG of that size would be slow."""

from collections.abc import Callable, Sequence

import pygame
from pygame import SRCALPHA, Color, Rect, Surface

from assets.art.svg_files import Shade, Size, drawing

_WASH_SIZE = (96, 48)
_SHADE_TILE = 32
_SHARP_UP_TO = 1600  # pixels of a scene's height


def gradient(surface: Surface, area: Rect, colours: Sequence[str]) -> None:
    """Evenly spaced colours from the top of the area to its bottom."""
    stops = [Color(colour) for colour in colours]
    for row in range(area.height):
        stop, share = divmod(row * (len(stops) - 1) / area.height, 1)
        colour = stops[int(stop)].lerp(stops[int(stop) + 1], share)
        surface.fill(colour, (area.left, area.top + row, area.width, 1))


def opaque(picture: Surface) -> Surface:
    """A plain `convert` takes the window's format, which has alpha on a Mac."""
    return picture.convert(Surface((1, 1), 0, 32))


def wash(surface: Surface, area: Rect, name: str) -> None:
    """A picture with no edges, drawn small and stretched over the area."""
    small = drawing(name, _WASH_SIZE, stretch=True).convert(surface)
    pygame.transform.smoothscale(small, area.size, surface.subsurface(area))


def tile(surface: Surface, area: Rect, piece: Surface) -> None:
    surface.set_clip(area)
    for top in range(area.top, area.bottom, piece.get_height()):
        for left in range(area.left, area.right, piece.get_width()):
            surface.blit(piece, (left, top))
    surface.set_clip(None)


def shade(surface: Surface, area: Rect, colour: str, strength: int, sides: str) -> None:
    """Fade a colour in towards some sides of the area: any of l, r, t and b."""
    depth = max(1, min(area.size) // 4)
    ramp = Surface((depth, _SHADE_TILE), SRCALPHA)
    tint = Color(colour)
    for x in range(depth):
        tint.a = round(strength * (1 - x / depth) ** 2)
        ramp.fill(tint, (x, 0, 1, _SHADE_TILE))
    strips = {
        "l": (0, Rect(area.left, area.top, depth, area.height)),
        "b": (90, Rect(area.left, area.bottom - depth, area.width, depth)),
        "r": (180, Rect(area.right - depth, area.top, depth, area.height)),
        "t": (270, Rect(area.left, area.top, area.width, depth)),
    }
    for side in sides:
        angle, strip = strips[side]
        tile(surface, strip, pygame.transform.rotate(ramp, angle))


def neon(colour: Shade) -> Shade:
    """The colour at full brightness: as they are, the red and purple suits are too dark to glow."""
    red, green, blue, _ = Color(colour)
    gain = 255 / max(red, green, blue, 1)
    return round(red * gain), round(green * gain), round(blue * gain)


def scenery(name: str, width: float, height: float) -> Surface:
    return drawing(f"scenery/{name}", (round(width), round(height)), stretch=True)


def soft(scene: Surface, draw: Callable[[Size], Surface], size: Size) -> Surface:
    """For what lies in the background. In a very large scene it is drawn at half its size."""
    if scene.height <= _SHARP_UP_TO:
        return draw(size)
    return pygame.transform.smoothscale(draw((size[0] // 2, size[1] // 2)), size)


def put(surface: Surface, piece: Surface, x: float, y: float) -> None:
    """Stand a piece with the middle of its foot at these shares of the width and the height."""
    foot = (round(x * surface.get_width()), round(y * surface.get_height()))
    surface.blit(piece, piece.get_rect(midbottom=foot))
