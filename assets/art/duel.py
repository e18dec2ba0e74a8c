"""The Duel's and the Raid's pictures: the deck by night, chests, coins and the port."""

from random import Random

import pygame
from pygame import SRCALPHA, Rect, Surface

from assets.art.backdrops import gradient, lay_planks, put, scenery, shade, tile
from assets.art.svg_files import drawing
from assets.painting import Size, picture, quick_picture

CHEST_SHAPE = 200 / 180
IRON, SILVER, GOLD = "#7b839c", "#c5d2ea", "#f5b52e"
CHEST_COLOURS = {  # of the wood and of its bands, by the coins inside
    1: ("#c98f4e", IRON),
    2: ("#3f8f52", IRON),
    3: ("#2f6fd0", SILVER),
    4: ("#8a3fd0", GOLD),
    5: ("#f0a81e", "#fff0b0"),
}
SIDE_COLOURS = "#f5b52e", "#ff7a59"

# A stack has ten coins, so that a hoard reads as tens and ones. At most eight stacks are drawn.
STACK, STACKS = 10, 8
COIN_SHAPE, COIN_RISE = 60 / 36, 0.26  # the rise is a share of a coin's height

NIGHT_SKY, NIGHT_SEA = ("#0d0c30", "#2a1f66", "#7a3f8c"), ("#3a4a9c", "#12306a", "#0b1e48")
DUSK_SKY, DUSK_SEA = ("#4a2f7d", "#c9527a", "#ffb066"), ("#5a6fb0", "#1d5488")
STARS = 90
# As shares of the window's height.
HORIZON, RAIL, FLOOR = 0.17, 0.22, 0.3
QUAY_SHORE, QUAY = 0.24, 0.3


@picture
def chest(coins: int, is_open: bool, size: Size) -> Surface:
    (wood, metal), pose = CHEST_COLOURS[coins], "open" if is_open else "shut"
    box = drawing("duel/chest", size, pose=pose, colour=wood)
    box.blit(drawing("duel/bands", size, pose=pose, colour=metal))
    if not is_open:
        box.blit(drawing("duel/jewels", size, pose=str(coins)))
    return box


@quick_picture
def hoard(coins: int, size: Size) -> Surface:
    """Stacks of ten, in two rows. What is beyond the last stack is not drawn."""
    heap, in_a_row = Surface(size, SRCALPHA), STACKS // 2
    tallest = 1 + COIN_RISE * (STACK - 1) + 0.6  # in coins, with the step up to the back row
    width = min(size[0] / (in_a_row + 0.5), size[1] / tallest * COIN_SHAPE)
    coin = _flat_coin((round(width), round(width / COIN_SHAPE)))
    stacks = min(-(-coins // STACK), in_a_row + 0.5)
    left = (size[0] - width * stacks) / 2
    for stack in (*range(in_a_row, STACKS), *range(in_a_row)):
        behind, column = divmod(stack, in_a_row)
        foot = size[1] - coin.height * (1 + 0.6 * behind)
        for level in range(min(STACK, coins - stack * STACK)):
            x, y = left + width * (column + behind / 2), foot - level * COIN_RISE * coin.height
            heap.blit(coin, (x + (level % 3 - 1) * width / 50, y))
    return heap


@picture
def _flat_coin(size: Size) -> Surface:
    return drawing("duel/flat_coin", size)


@picture
def cloth(size: Size) -> Surface:
    return drawing("duel/cloth", size, stretch=True)


@picture
def porthole(side: int, size: Size) -> Surface:
    return drawing("duel/porthole", size, colour=SIDE_COLOURS[side])


@picture
def treasure(name: str, size: Size) -> Surface:
    """A treasure by its id, or a tool by its kind."""
    return drawing(f"raid/{name}", size)


@picture
def ship(name: str, size: Size) -> Surface:
    return drawing(f"raid/ships/{name}", size)


@picture
def awning(colour: str, size: Size) -> Surface:
    return drawing("raid/awning", size, colour=colour, stretch=True)


def moonlit_deck(deck: Surface) -> None:
    w, h = deck.size
    horizon, rail, floor = (round(h * share) for share in (HORIZON, RAIL, FLOOR))
    gradient(deck, Rect(0, 0, w, horizon), NIGHT_SKY)
    chance = Random(5)
    for _ in range(STARS):
        place = chance.uniform(0, w), horizon * chance.random() ** 1.5
        pygame.draw.aacircle(deck, "#fff6d8", place, h * chance.uniform(0.0008, 0.002))
    put(deck, drawing("duel/moon", (round(h * 0.2), round(h * 0.2))), 0.2, HORIZON + 0.035)
    gradient(deck, Rect(0, horizon, w, floor - horizon), NIGHT_SEA)
    put(deck, scenery("glitter", h * 0.12, h * 0.1), 0.2, HORIZON + 0.1)
    put(deck, scenery("far_island", h * 0.2, h * 0.066), 0.78, HORIZON + 0.003)
    _lay_floor(deck, floor, "#0d0824", 215)
    railing = scenery("rail", h * 0.3, h * 0.1)
    tile(deck, Rect(0, rail, w, railing.height), railing)
    lanterns = drawing("duel/lanterns", (round(h * 0.32), round(h * 0.12)))
    tile(deck, Rect(0, 0, w, lanterns.height), lanterns)


def quay(port: Surface) -> None:
    w, h = port.size
    shore, floor = round(h * QUAY_SHORE), round(h * QUAY)
    gradient(port, Rect(0, 0, w, shore), DUSK_SKY)
    town = drawing("raid/harbour", (round(h * 0.5), round(h * 0.2)), stretch=True)
    tile(port, Rect(0, shore - town.height, w, town.height), town)
    gradient(port, Rect(0, shore, w, floor - shore), DUSK_SEA)
    _lay_floor(port, floor, "#1e0c12", 150)


def _lay_floor(scene: Surface, top: int, shadow: str, darkness: int) -> None:
    planks = Rect(0, top, scene.width, scene.height - top)
    lay_planks(scene, planks)
    shade(scene, planks, shadow, darkness, "lrtb")
