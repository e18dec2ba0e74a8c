"""A page of big picture buttons, each with a name under it: people, or faces."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import Rect

from assets.art import icons
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from scenes.engine.layout import around, columns, cut_bottom, inset, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, art

MOST_ACROSS, MOST_DOWN = 6, 2


class Tile(NamedTuple):
    key: Hashable
    picture: Art
    choose: Callable[[], object]
    name: str = ""
    note: str = ""
    lit: bool = False


class Tiles:
    """Remembers which page is shown. If there are several, the last tile turns to the next."""

    def __init__(self, across: int = MOST_ACROSS, down: int = MOST_DOWN) -> None:
        self._across, self._down = across, down
        self._page: int | None = None

    def put(self, page: Page, t: Words, rect: Rect, tiles: Sequence[Tile]) -> None:
        tiles = self._shown(tiles, page.focus, t)
        down = ceil(len(tiles) / self._across)
        across = ceil(len(tiles) / down)
        shape = 0.86 if any(tile.name for tile in tiles) else 1
        largest, gap = page.px(210), page.gap
        width = min(largest, (rect.width + gap) / across - gap)
        height = min(width / shape, (rect.height + gap) / down - gap)
        width = min(width, height / shape)
        block = around(rect.center, rect.width, down * (height + gap) - gap)
        for row in range(down):
            line = tiles[row * across : (row + 1) * across]
            middle = block.centerx, block.y + row * (height + gap) + height / 2
            strip = around(middle, len(line) * (width + gap) - gap, height)
            for tile, place in zip(line, columns(strip, len(line), gap), strict=True):
                _put_tile(page, tile, place, with_note=any(tile.note for tile in tiles))

    def _shown(self, tiles: Sequence[Tile], focus: Hashable, t: Words) -> Sequence[Tile]:
        room = self._across * self._down - 1
        if len(tiles) <= room + 1:
            return tiles
        keys, pages = [tile.key for tile in tiles], ceil(len(tiles) / room)
        if focus in keys:
            self._page = keys.index(focus) // room
        shown = (self._page or 0) % pages
        turn, where = partial(setattr, self, "_page", shown + 1), f"{shown + 1} / {pages}"
        more = Tile("more", art(icons.icon, "people"), turn, t("players.more"), where)
        return [*tiles[shown * room : (shown + 1) * room], more]


def _put_tile(page: Page, tile: Tile, rect: Rect, *, with_note: bool) -> None:
    focused = page.control(tile.key, rect, tile.choose)
    inside, ink = page.button_face(rect, focused, tile.lit)
    if with_note:
        note, inside = cut_bottom(inside, page.px(ems=1.1))
        page.text(tile.note, note, 0.8, ink if focused else Ink.SKY, weight=Weight.REGULAR)
    if tile.name:
        name, inside = cut_bottom(inside, page.px(ems=1.4))
        page.name(tile.name, name, 1, ink)
    page.put(tile.picture, within(inset(inside, 0, page.px(6))))
