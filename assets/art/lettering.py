"""Numerals and words for cards, narrowed and then shrunk until they fit."""

import pygame
from pygame import SRCALPHA, Surface, Vector2

from assets.fonts import Weight, drawable, font

# Narrowing keeps 0,2479 as tall as 0,3, so that the type does not suggest which is the greater.
_NARROWEST = 0.66
_MEASURING_SIZE = 100


def fitting_size(text: str, size: float, width: float) -> float:
    """The largest type size up to `size` at which the text can be narrowed to this width."""
    natural = font(_MEASURING_SIZE, Weight.BLACK).size(drawable(text))[0] / _MEASURING_SIZE
    return min(size, width / (natural * _NARROWEST)) if natural else size


def lettering(text: str, size: float, width: float, colour: str) -> Surface:
    """One line, at most this wide, with the middle of its digits at the middle of the surface."""
    face = font(round(fitting_size(text, size, width)), Weight.BLACK)
    line = face.render(drawable(text) or " ", True, colour)
    top = max(0, face.get_ascent() - round(0.9 * face.point_size))
    height = min(round(1.15 * face.point_size), line.get_height() - top)
    line = line.subsurface(0, top, line.get_width(), height)
    if line.get_width() <= width:
        return line
    return pygame.transform.smoothscale(line, (max(1, int(width)), height))


def outlined(text: str, size: float, width: float, colour: str, edge: str) -> Surface:
    """Lettering with a thick edge, like a sticker."""
    stamp, reach = lettering(text, size, width, edge), max(1, round(size * 0.05))
    sticker = Surface((stamp.get_width() + 4 * reach, stamp.get_height() + 4 * reach), SRCALPHA)
    middle = Vector2(2 * reach, 2 * reach)
    for angle in range(0, 360, 24):
        sticker.blit(stamp, round(middle + Vector2(reach, 0).rotate(angle)))
    sticker.blit(lettering(text, size, width, colour), middle)
    return sticker


def side_by_side(left: Surface, right: Surface) -> Surface:
    height = max(left.get_height(), right.get_height())
    both = Surface((left.get_width() + right.get_width(), height), SRCALPHA)
    both.blit(left, left.get_rect(midleft=(0, height // 2)))
    both.blit(right, right.get_rect(midright=(both.get_width(), height // 2)))
    return both
