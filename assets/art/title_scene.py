"""The sky and the ground of the title screen, where the sunset sea turns into a neon night."""

from random import Random

import pygame
from pygame import Color, Rect, Surface, Vector2

from assets.art.painting import neon, put, scenery, wash
from assets.art.palette import SUIT_COLOURS, SUIT_SHAPES
from assets.art.svg_files import drawing

_HORIZON = 0.64
_SUN = 0.3
_SIGNS = ((0.84, 0.17), (0.945, 0.15), (0.895, 0.29), (0.79, 0.36), (0.965, 0.37), (0.745, 0.52))
_GRID_ROWS = 9


def paint_sky(scene: Surface, unit: float) -> None:
    w, h = scene.get_size()
    wash(scene, Rect(0, 0, w, round(h * _HORIZON)), "scenery/title_sky")
    _scatter_stars(scene)
    put(scene, scenery("sun", unit * 0.32, unit * 0.16), _SUN, _HORIZON)
    cloud = scenery("cloud", unit * 0.34, unit * 0.068)
    for x, y in ((0.05, 0.15), (0.23, 0.4), (0.02, 0.5)):
        put(scene, cloud, x, y)
    put(scene, scenery("gulls", unit * 0.14, unit * 0.07), 0.17, 0.26)
    put(scene, scenery("skyline", unit * 0.7, unit * 0.2), 1 - unit * 0.35 / w, _HORIZON)
    side = round(unit * 0.1)
    for (suit, shape), (x, y) in zip(SUIT_SHAPES.items(), _SIGNS, strict=True):
        sign = drawing("suits/neon", (side, side), pose=shape, colour=neon(SUIT_COLOURS[suit]))
        put(scene, sign, x, y)


def paint_ground(scene: Surface) -> None:
    w, h = scene.get_size()
    horizon = round(h * _HORIZON)
    ground = Rect(0, horizon, w, h - horizon)
    wash(scene, ground, "scenery/title_sea")
    put(scene, scenery("glitter", h * 0.26, h * 0.26), _SUN, _HORIZON + 0.26)
    _scatter_ripples(scene)
    _draw_grid(scene, ground)


def _scatter_stars(scene: Surface) -> None:
    (w, h), chance = scene.get_size(), Random(7)
    for _ in range(110):
        x, y = chance.uniform(0.3, 1), chance.uniform(0, 0.5)
        star = Vector2(x * w, y * h)
        colour = _tinted(scene, star, "#ffffff", (x - y) * chance.uniform(0.4, 1.2))
        pygame.draw.aacircle(scene, colour, star, max(1, h * chance.uniform(0.0008, 0.0024)))


def _scatter_ripples(scene: Surface) -> None:
    h, chance = scene.get_height(), Random(5)
    for row in range(1, 8):
        near = (row / 7) ** 1.7
        ripple = scenery("ripple", h * (0.04 + 0.12 * near), h * (0.005 + 0.02 * near))
        for column in range(6):
            x = (column + row % 2 / 2 + chance.uniform(-0.2, 0.2)) * 0.09
            ripple.set_alpha(round(250 - 400 * abs(x)))
            put(scene, ripple, x, _HORIZON + 0.01 + 0.32 * near + chance.uniform(0, 0.02))


def _draw_grid(scene: Surface, ground: Rect) -> None:
    w, h = scene.get_size()

    def crossing(column: int, row: int) -> Vector2:
        near = (row / _GRID_ROWS) ** 2
        x = w * 0.75 + column * h * (0.04 + 0.14 * near)
        return Vector2(x, ground.top + near * ground.height)

    # Every colour is chosen before any line is drawn, so that no line is tinted by another.
    lines = []
    for row in range(_GRID_ROWS):
        for column in range(-16, 16):
            start = crossing(column, row)
            for end in (crossing(column + 1, row), crossing(column, row + 1)):
                middle = start.lerp(end, 0.5)
                glow = (middle.x / w - 0.5) * 2.2
                if glow > 0 and min(start.x, end.x) < w:
                    lines.append((_tinted(scene, middle, "#ff4fc3", glow), start, end))
    for colour, start, end in lines:
        pygame.draw.aaline(scene, colour, start, end, max(1, round(h / 480)))


def _tinted(scene: Surface, point: Vector2, colour: str, share: float) -> Color:
    """The scene's own colour at a point, moved towards another: a cheap transparency."""
    x = min(max(int(point.x), 0), scene.get_width() - 1)
    y = min(max(int(point.y), 0), scene.get_height() - 1)
    return scene.get_at((x, y)).lerp(colour, min(max(share, 0), 1))
