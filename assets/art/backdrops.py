"""The places where the games are played, and the colours of the tables that players can choose.

Each place is painted straight onto the surface that it is given. Props are sized by the window's
height, so that a wider window shows more and stretches nothing.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import pygame
from pygame import BLEND_RGB_MULT, BLEND_RGBA_MIN, SRCALPHA, Color, Rect, Surface, Vector2

from assets.art.icons import SUIT_COLOURS, SUIT_SHAPES
from assets.art.svg_files import Shade, drawing
from assets.painting import Size, picture

# The colours of each table that a player can choose: Krig's deck and Rage's cloth.


class TableLook(NamedTuple):
    sky: tuple[str, str, str]  # from the top down, as is the sea
    sea: tuple[str, str, str]
    planks: tuple[str, str, str]
    cloth: str


USUAL_TABLE = TableLook(
    ("#4a2f7d", "#c9527a", "#ffb066"),
    ("#5a6fb0", "#1d5488", "#143c66"),
    ("#8d5530", "#965d35", "#854e2c"),
    "#1a2052",
)
TABLES = {
    "": USUAL_TABLE,
    "lagoon": TableLook(
        ("#2f8fe0", "#7fd0f5", "#e0f8f0"),
        ("#6fe8d8", "#1fb0b0", "#128090"),
        ("#b98f58", "#c49a62", "#ae844e"),
        "#0a4a48",
    ),
    "midnight": TableLook(
        ("#0a0820", "#24164e", "#5a2c84"),
        ("#34307a", "#161a48", "#0c1030"),
        ("#43305e", "#4b3768", "#3b2a54"),
        "#2c1044",
    ),
    "frost": TableLook(
        ("#14305a", "#3fc1a0", "#d8f4ff"),
        ("#d0ecfa", "#6aa8d0", "#3a74a4"),
        ("#6f93b0", "#7a9ebb", "#6588a5"),
        "#24567a",
    ),
    "royal": TableLook(
        ("#8a2a4a", "#f07a3a", "#ffe070"),
        ("#e0a050", "#8a4a60", "#4a2a58"),
        ("#8a2430", "#962c36", "#7e1e2a"),
        "#58101e",
    ),
}


# Quick ways to cover a large surface, where rasterising an SVG of that size would be slow.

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
    """The surface without alpha.

    A plain `convert` takes the window's format, which has alpha on a Mac.
    """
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
    """A picture for the background, which a very large scene draws at half size and enlarges."""
    if scene.height <= _SHARP_UP_TO:
        return draw(size)
    return pygame.transform.smoothscale(draw((size[0] // 2, size[1] // 2)), size)


def put(surface: Surface, piece: Surface, x: float, y: float) -> None:
    """Stand a piece with the middle of its foot at these shares of the width and the height."""
    foot = (round(x * surface.get_width()), round(y * surface.get_height()))
    surface.blit(piece, piece.get_rect(midbottom=foot))


_TABLE_CORNER, _WEAVE = 0.18, 0.12  # as shares of the table's height
_RIM_DEPTH = 0.6  # how far the rim's light and shadow reach in, as a share of the corner


def pirate_deck(deck: Surface, look: TableLook = USUAL_TABLE) -> None:
    w, h = size = deck.size
    horizon, rail, floor = round(h * 0.085), round(h * 0.1), round(h * 0.16)
    gradient(deck, Rect(0, 0, w, horizon), look.sky)
    put(deck, scenery("low_sun", h * 0.3, h * 0.085), 0.3, 0.085)
    cloud = scenery("cloud", h * 0.2, h * 0.04)
    for x, y in ((0.08, 0.05), (0.41, 0.07), (0.6, 0.045), (0.9, 0.06)):
        put(deck, cloud, x, y)
    gradient(deck, Rect(0, horizon, w, floor - horizon), look.sea)
    put(deck, scenery("glitter", h * 0.1, h * 0.07), 0.3, 0.155)
    put(deck, scenery("gulls", h * 0.06, h * 0.03), 0.82, 0.06)
    put(deck, scenery("far_island", h * 0.18, h * 0.06), 0.74, 0.088)
    planks = Rect(0, floor, w, h - floor)
    lay_planks(deck, planks, look)
    shade(deck, planks, "#1e0c12", 150, "lrtb")
    railing = scenery("rail", h * 0.24, h * 0.08)
    tile(deck, Rect(0, rail, w, railing.get_height()), railing)
    deck.blit(prop := scenery("barrel", h * 0.22, h * 0.22), prop.get_rect(bottomleft=(0, h)))
    deck.blit(prop := scenery("chest", h * 0.22, h * 0.22), prop.get_rect(bottomright=size))


def arcade(room: Surface) -> None:
    w, h = room.size
    wall = round(h * 0.27)
    gradient(room, Rect(0, 0, w, wall), ("#0b0820", "#1d1142"))
    floor = Rect(0, wall, w, h - wall)
    patch, row = (round(h * 0.2), round(h * 0.2)), (round(h * 0.48), round(h * 0.3))
    tile(room, floor, opaque(soft(room, partial(drawing, "scenery/carpet", stretch=True), patch)))
    shade(room, floor, "#05030f", 200, "lrtb")
    machines = soft(room, partial(drawing, "scenery/machines", stretch=True), row)
    tile(room, Rect(0, 0, w, machines.get_height()), machines)


def arcade_table(table: Surface, look: TableLook = USUAL_TABLE) -> None:
    """The surface keeps its old pixels outside the table's round corners."""
    places = rim_places(table.size)
    side = places[0].width
    floor = {number: table.subsurface(places[number]).copy() for number in (0, 2, 4, 6)}
    weave = round(table.height * _WEAVE)
    cloth = drawing("scenery/cloth", (weave, weave), colour=look.cloth, stretch=True)
    tile(table, table.get_rect(), opaque(cloth))
    shade(table, table.get_rect(), "#070820", 150, "lrtb")
    for number, place in enumerate(places):
        table.blit(_rim_part("table_rim", "#000000", side, number, place.size), place)
        if number in floor:
            corner = table.subsurface(place).convert_alpha()
            cut = _rim_part("table_cut", "#000000", side, number, place.size)
            corner.blit(cut, special_flags=BLEND_RGBA_MIN)
            table.blits(((floor[number], place), (corner, place)))


def rim_places(size: Size) -> list[Rect]:
    """The corners and edges of an `arcade_table`, clockwise from its top left corner."""
    w, h = size
    side = max(1, min(round(h * _TABLE_CORNER), w // 2))
    depth = max(1, round(side * _RIM_DEPTH))
    wide, tall = max(0, w - 2 * side), max(0, h - 2 * side)
    return [
        Rect(0, 0, side, side),
        Rect(side, 0, wide, depth),
        Rect(w - side, 0, side, side),
        Rect(w - depth, side, depth, tall),
        Rect(w - side, h - side, side, side),
        Rect(side, h - depth, wide, depth),
        Rect(0, h - side, side, side),
        Rect(0, side, depth, tall),
    ]


def lit_rim(colour: Shade, side: int, number: int, size: Size) -> Surface:
    """The glow for one of the `rim_places`. `side` is the size of the table's corners."""
    return _rim_part("table_neon", neon(colour), side, number, size)


def title(scene: Surface) -> None:
    w, h = scene.size
    unit = min(h, w * 0.56)  # The props shrink in a narrow window, to leave room for the menu.
    paint_sky(scene, unit)
    paint_ground(scene)
    put(scene, scenery("ship", unit * 0.48, unit * 0.54), unit * 0.255 / w, 0.86)
    put(scene, scenery("cabinet", unit * 0.34, unit * 0.527), 1 - unit * 0.22 / w, 0.95)


def sea_chart(chart: Surface) -> None:
    w, h = chart.size
    wash(chart, chart.get_rect(), "scenery/chart_paper")
    rose = Vector2(w - h * 0.16, h * 0.84)
    for point in range(32):
        pygame.draw.aaline(chart, "#a4bfa4", rose, rose + Vector2(w + h, 0).rotate(point * 11.25))
    waves, chance = scenery("chart_waves", h * 0.08, h * 0.032), Random(4)
    columns = max(1, round(5 * w / h))
    for row in range(6):
        # The top row starts late, to leave the serpent some open water.
        for column in range(row % 2 if row else 2, columns, 2):
            x, y = column + chance.uniform(0.3, 0.7), row + chance.uniform(0.6, 0.8)
            put(chart, waves, x / columns, y / 6)
    shade(chart, chart.get_rect(), "#a8702c", 105, "lrtb")
    put(chart, scenery("compass", h * 0.24, h * 0.24), rose.x / w, 0.96)
    put(chart, scenery("serpent", h * 0.17, h * 0.102), h * 0.125 / w, 0.17)
    _draw_chart_border(chart)


@picture
def curtain(size: Size) -> Surface:
    cloth = Surface(size, 0, 32)
    w, h = size
    band = max(1, h // 180)
    folds = Surface((w, band), 0, 32)
    deep, lit = Color("#3c0618"), Color("#c4223c")
    for x in range(w):
        along = (x - w / 2) / h
        fold = abs(math.sin(along * 27 + 0.9 * math.sin(along * 11))) ** 0.8
        spotlight = 0.35 + 0.65 * math.sin(math.pi * x / w)
        folds.fill(deep.lerp(lit, (0.2 + 0.8 * fold) * spotlight), (x, 0, 1, band))
    for top in range(0, h, band):
        light = round(130 + 125 * math.sin(math.pi * (top / h) * 0.85))
        cloth.blit(folds, (0, top))
        cloth.fill((light, light, light), (0, top, w, band), BLEND_RGB_MULT)
    swags = max(1, round(w / h * 3))
    swag = scenery("swag", math.ceil(w / swags), h * 0.2)
    tile(cloth, Rect(0, 0, w, swag.get_height()), swag)
    hem = scenery("hem", h * 0.05, h * 0.05)
    tile(cloth, Rect(0, h - hem.get_height(), w, hem.get_height()), hem)
    return cloth


def lay_planks(deck: Surface, area: Rect, look: TableLook = USUAL_TABLE) -> None:
    length, width = max(2, round(area.height * 0.8)), math.ceil(area.height / 10)
    plank = partial(drawing, "scenery/plank", stretch=True)
    planks = [
        opaque(soft(deck, partial(plank, pose=grain, colour=wood), (length, width)))
        for grain, wood in zip(("knot", "long", "wavy"), look.planks, strict=True)
    ]
    chance = Random(3)
    for row, top in enumerate(range(area.top, area.bottom, width)):
        for left in range(-round(length * (row * 0.38 % 1)), area.right, length):
            deck.blit(chance.choice(planks), (left, top))


def _rim_part(name: str, colour: Shade, side: int, number: int, size: Size) -> Surface:
    """All eight parts of the rim are made from a picture of the top left corner."""
    part = _corner(name, colour, side)
    if number % 2:
        across = number in (1, 5)
        part = part.subsurface((side - 1, 0, 1, size[1]) if across else (0, side - 1, size[0], 1))
    part = pygame.transform.flip(part, number in (2, 3, 4), number in (4, 5, 6))
    return pygame.transform.scale(part, size)


@picture
def _corner(name: str, colour: Shade, side: int) -> Surface:
    return drawing(f"scenery/{name}", (side, side), colour=colour)


def _draw_chart_border(chart: Surface) -> None:
    whole, h = chart.get_rect(), chart.get_height()
    margin, band = round(h * 0.016), max(1, round(h * 0.012))
    frame = whole.inflate(-2 * margin, -2 * margin)
    pygame.draw.rect(chart, "#c79c5a", whole, margin + 1)
    pygame.draw.rect(chart, "#5e3c20", frame, band)
    dash, inset = band * 5, max(1, band // 5)
    for left in range(frame.left + dash, frame.right - dash, 2 * dash):
        for top in (frame.top, frame.bottom - band):
            chart.fill("#f3e2b4", (left, top + inset, dash, band - 2 * inset))
    for top in range(frame.top + dash, frame.bottom - dash, 2 * dash):
        for left in (frame.left, frame.right - band):
            chart.fill("#f3e2b4", (left + inset, top, band - 2 * inset, dash))


# The sky and the ground of the title screen, where the sunset sea turns into a neon night.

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
