"""The places where the game is played. Each is painted in place, since memory for a second
surface of the window's size would be held for good.

Props are sized by the window's height, so that a wider window shows more and stretches nothing.
"""

import math
from functools import partial
from random import Random

import pygame
from pygame import BLEND_RGB_MULT, BLEND_RGBA_MIN, Color, Rect, Surface, Vector2

from assets.art.painting import gradient, neon, opaque, put, scenery, shade, soft, tile, wash
from assets.art.svg_files import Shade, Size, drawing
from assets.art.tables import USUAL_TABLE, TableLook
from assets.art.title_scene import paint_ground, paint_sky
from assets.cache import picture
from assets.rasteriser import head_start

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
    """What was there before stays beyond its round corners."""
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
    """For one of the `rim_places`, of a table whose corners have this side."""
    return _rim_part("table_neon", neon(colour), side, number, size)


def title(scene: Surface) -> None:
    w, h = scene.size
    unit = min(h, w * 0.56)  # props give way to the menu in a narrow window
    ship = partial(scenery, "ship", unit * 0.48, unit * 0.54)
    cabinet = partial(scenery, "cabinet", unit * 0.34, unit * 0.527)
    with head_start(ship, cabinet):
        paint_sky(scene, unit)
        paint_ground(scene)
        put(scene, ship(), unit * 0.255 / w, 0.86)
        put(scene, cabinet(), 1 - unit * 0.22 / w, 0.95)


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
    """All eight are made from a picture of the top left corner."""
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
