"""Keeps a sprite for each piece, moves them, and redraws only what has changed."""

import math
from collections.abc import Hashable, Sequence
from itertools import zip_longest

from pygame import Rect, Surface

from scenes.engine.sprites.areas import apart
from scenes.engine.sprites.confetti import Confetti
from scenes.engine.sprites.piece import Backdrop, Piece
from scenes.engine.sprites.sprite import Sprite, eased

WIPE_SECONDS = 0.26
SLATS = 8


class Stage:
    def __init__(self, size: tuple[int, int]) -> None:
        self.window = Rect((0, 0), size)
        self.sprites: dict[Hashable, Sprite] = {}
        self.confetti: Confetti | None = None
        self._moving: list[Sprite] = []
        self._scenery: tuple[Backdrop, bool] | None = None
        self._backdrop = Surface(size)
        self._painted = False
        self._dirty = [self.window]
        self._wiped = 1.0

    @property
    def wiping(self) -> bool:
        return self._wiped < 1

    def clear(self, wipe: bool) -> None:
        """Make way for another scene. A wipe draws it over the old picture, slat by slat."""
        self.sprites, self._moving = {}, []
        self.confetti = None
        self._wiped = 0.0 if wipe else 1.0
        self.redraw()

    def throw_confetti(self) -> None:
        self.confetti = Confetti(self.window)

    def redraw(self) -> None:
        self._dirty = [self.window]

    def show(self, backdrop: Backdrop | None, dimmed: bool, pieces: Sequence[Piece]) -> None:
        if backdrop and self._scenery != (backdrop, dimmed):
            self._scenery, self._painted = (backdrop, dimmed), False
            self.redraw()
        old, self.sprites = self.sprites, {}
        for piece in pieces:
            key = (piece.art, *piece.rect) if piece.key is None else piece.key
            sprite = old.pop(key, None)
            if sprite is None:
                sprite = Sprite(piece)
                self._dirty.append(sprite.rect)
            else:
                before = sprite.rect
                if sprite.follow(piece):
                    self._dirty += before, sprite.rect
            self.sprites[key] = sprite
        self._dirty += (sprite.rect for sprite in old.values())
        self._moving = [sprite for sprite in self.sprites.values() if sprite.moving]

    def advance(self, seconds: float) -> None:
        for sprite in self._moving:
            before = sprite.rect
            if sprite.advance(seconds):
                self._dirty += before, sprite.rect
        self._moving = [sprite for sprite in self._moving if sprite.moving]
        if self.wiping:
            before_wipe, self._wiped = self._wiped, min(1.0, self._wiped + seconds / WIPE_SECONDS)
            self._dirty += self._slats(before_wipe, self._wiped)
        if self.confetti:
            self._dirty += self.confetti.rects
            self.confetti.advance(min(seconds, 0.1))
            self._dirty += self.confetti.rects
            if self.confetti.fallen:
                self.confetti = None

    def settle(self) -> None:
        """End every motion at once."""
        self.advance(math.inf)

    def draw(self, screen: Surface) -> list[Rect]:
        """Draw what has changed, and say where."""
        if not self._dirty:
            return []
        areas = apart(rect.clip(self.window) for rect in self._dirty)
        if self.wiping:
            # The first frame asks for the whole window, but only what is wiped may be drawn.
            slats = self._slats(0, self._wiped)
            areas = [area.clip(slat) for area in areas for slat in slats if area.colliderect(slat)]
        self._dirty = []
        backdrop = self._painted_backdrop()
        sprites = list(self.sprites.values())
        screen.blits([(backdrop, area, area) for area in areas])
        for sprite, above in zip_longest(sprites, sprites[1:]):
            rect = _uncovered(sprite, above)
            if hits := rect.collidelistall(areas):
                sprite.draw(screen, [rect.clip(areas[number]) for number in hits])
        if self.confetti:
            self.confetti.draw(screen)
        return areas

    def _slats(self, start: float, end: float) -> list[Rect]:
        width = math.ceil(self.window.width / SLATS)
        left, right = int(width * eased(start)), math.ceil(width * eased(end))
        return [Rect(n * width + left, 0, right - left, self.window.height) for n in range(SLATS)]

    def _painted_backdrop(self) -> Surface:
        if self._scenery and not self._painted:
            backdrop, dimmed = self._scenery
            backdrop.paint(self._backdrop)
            if dimmed:
                _dim(self._backdrop)
            self._painted = True
        return self._backdrop


def _uncovered(sprite: Sprite, above: Sprite | None) -> Rect:
    """Of a card in a fan, only the strip up to the next card's rounded corner need be drawn."""
    rect = sprite.rect
    if above and above.piece.fanned and sprite.piece.fanned:
        over = above.rect
        if (over.top, over.size) == (rect.top, rect.size) and over.left >= rect.left:
            return rect.clip(rect.left, rect.top, over.left - rect.left + rect.width // 7, rect.h)
    return rect


def _dim(backdrop: Surface) -> None:
    veil = Surface((backdrop.get_width(), 64))
    veil.set_alpha(200)
    backdrop.blits([(veil, (0, y)) for y in range(0, backdrop.get_height(), 64)])
