"""A piece on the stage, on its way to where the scene wants it."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2
from pygame.sprite import Sprite

from assets.skins import Parts
from scenes.engine.sprites.piece import Motion, Piece

OVERSHOOT = 1.7
POP_FROM = 0.4  # of its full size
SHAKES, SHAKE_REACH = 3, 1 / 9  # and how far, in shares of its size
HOP_HEIGHT = 1 / 7
SHAPE_TOLERANCE = 0.02  # for the rounding to whole pixels
GROWS_IN = 0.4  # of its time; a stretched picture costs several times a plain one


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def _overshooting(share: float) -> float:
    return 1 + (OVERSHOOT + 1) * (share - 1) ** 3 + OVERSHOOT * (share - 1) ** 2


def _same_shape(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return math.isclose(one[0] * other[1], other[0] * one[1], rel_tol=SHAPE_TOLERANCE)


@lru_cache(maxsize=1)
def _sheet(side: int) -> Surface:
    return Surface((side, side), pygame.SRCALPHA)


def _stretched(picture: Surface, size: tuple[int, int], screen: Surface) -> Surface:
    """Good until the next call. Asking for fresh memory in every frame would cost far more."""
    sheet = _sheet(screen.height * 2 // 3)
    if max(size) > sheet.width or picture.get_masks() != sheet.get_masks():
        return pygame.transform.scale(picture, size)
    return pygame.transform.scale(picture, size, sheet.subsurface((0, 0), size))


class StageSprite(Sprite):
    """Whatever stands on the stage. While it is `moving`, `update` adds where it has changed."""

    rect: Rect
    fanned = False
    slow = False  # to make, so that many at once are spread over frames

    def __init__(self, rect: Rect) -> None:
        super().__init__()
        self.rect = rect

    @property
    def moving(self) -> bool:
        return False

    @property
    def stretched(self) -> bool:
        """It shows a painting of another size, and should be painted again."""
        return False

    def follow(self, piece: Piece) -> bool:
        """Take the scene's latest word on its piece. True if that changes what it looks like."""
        return False

    def paint(self) -> None:
        """Do the slow work that must come before it is first drawn."""

    def draw(self, screen: Surface, areas: Sequence[Rect]) -> None:
        """Only within these areas."""


class PieceSprite(StageSprite):
    """A card, a character, a text or any other picture."""

    def __init__(self, piece: Piece) -> None:
        super().__init__(piece.rect)
        self.piece = piece
        self.fanned = piece.fanned
        self._start = piece.origin or piece.rect
        self._motion = piece.motion
        self._back = piece.back
        self._painting: Surface | Parts | None = None
        self._painted = piece.rect.size
        self._hidden_while_waiting = True
        still = piece.origin is None and piece.motion is Motion.NONE and not piece.delay
        self._age = math.inf if still else -piece.delay
        self._place()

    @property
    def moving(self) -> bool:
        return self._age < self.piece.seconds

    @property
    def stretched(self) -> bool:
        return isinstance(self._painting, Surface) and self._painted != self.piece.rect.size

    def follow(self, piece: Piece) -> bool:
        old, self.piece, self.fanned = self.piece, piece, piece.fanned
        repainted, moved = piece.art != old.art, piece.rect != old.rect
        if not (repainted or moved):
            return False
        if repainted:
            self._painting = None
        self._motion = piece.motion if repainted else Motion.NONE
        self._back = old.art
        self._start = self.rect
        self._hidden_while_waiting = False
        still = not (moved or self.moving) and self._motion is Motion.NONE
        self._age = math.inf if still else -piece.lag
        self._place()
        return repainted or self.rect != self._start

    def update(self, seconds: float, changed: list[Rect]) -> None:
        before = self.rect
        self._age += seconds
        self._place()
        posing = self._motion is not Motion.NONE or self._painted != self.piece.rect.size
        if self.rect != before or (posing and self._age > 0):
            changed += before, self.rect

    def _place(self) -> None:
        end, start = self.piece.rect, self._start
        if not self.moving:
            self.rect = end
            return
        share = max(0.0, self._age / self.piece.seconds)
        x, y = Vector2(start.center).lerp(end.center, eased(share))
        grown = min(1, share / GROWS_IN) if end.width > start.width else share
        width, height = Vector2(start.size).lerp(end.size, eased(grown))
        match self._motion:
            case Motion.POP:
                scale = POP_FROM + (1 - POP_FROM) * _overshooting(share)
                width, height = width * scale, height * scale
            case Motion.FLIP:
                width *= abs(math.cos(math.pi * share))
            case Motion.SHAKE:
                x += math.sin(share * SHAKES * math.tau) * (1 - share) * min(end.size) * SHAKE_REACH
            case Motion.HOP:
                y -= math.sin(share * math.pi) * end.height * HOP_HEIGHT
        if self._age < 0 and self._hidden_while_waiting:
            width = height = 0
        self.rect = Rect(0, 0, round(width), round(height))
        self.rect.center = round(x), round(y)

    def draw(self, screen: Surface, areas: Sequence[Rect]) -> None:
        """Only within these areas."""
        picture, corner = self._picture(), self.rect.topleft
        if isinstance(picture, Surface):
            if (self.moving or self.stretched) and picture.size != self.rect.size:
                picture = _stretched(picture, self.rect.size, screen)
            picture = [(picture, picture.get_rect())]
        for part, place in picture:
            place = place.move(corner)
            for number in place.collidelistall(areas):
                area = place.clip(areas[number])
                if isinstance(part, Surface):
                    screen.blit(part, area, area.move(-place.x, -place.y))
                else:
                    screen.fill(part, area)

    def paint(self) -> None:
        self._painting, self._painted = self.piece.paint(), self.piece.rect.size

    def _picture(self) -> Surface | Parts:
        size = self.piece.rect.size
        if self._motion is Motion.FLIP and self._back and self._age < self.piece.seconds / 2:
            return self._back.paint(*self._back.args, size)
        if self._painting is None and self.moving and _same_shape(self._painted, size):
            # Its parts are cached in the old size, and it is stretched until it arrives anyway.
            self._painting = self.piece.art.paint(*self.piece.art.args, self._painted)
        if self._painting is None or not (self.stretched or self._painted == size):
            self._painting, self._painted = self.piece.paint(), size
        return self._painting
