"""A piece on the stage, on its way to where the scene wants it."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from assets.skins import Parts
from scenes.ui.piece import Motion, Piece


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def _overshooting(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


_stretched = lru_cache(maxsize=3)(pygame.transform.scale)  # a war's card backs fly together


class Sprite:
    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.rect = piece.rect
        self._start = piece.origin or piece.rect
        self._motion = piece.motion
        self._back = piece.back
        self._image: Surface | Parts | None = None
        self._painted = piece.rect.size
        self._hidden_while_waiting = True
        still = piece.origin is None and piece.motion is Motion.NONE and not piece.delay
        self._age = math.inf if still else -piece.delay
        self._place()

    @property
    def moving(self) -> bool:
        return self._age < self.piece.seconds

    def follow(self, piece: Piece) -> bool:
        """Take the scene's latest word on this piece. True if that changes anything."""
        old, self.piece = self.piece, piece
        repainted, moved = piece.art != old.art, piece.rect != old.rect
        if not (repainted or moved):
            return False
        if repainted:
            self._image = None
        self._motion = piece.motion if repainted else Motion.NONE
        self._back = old.art
        self._start = self.rect
        self._hidden_while_waiting = False
        self._age = 0.0 if moved or self.moving or self._motion is not Motion.NONE else math.inf
        self._place()
        return True

    def advance(self, seconds: float) -> bool:
        """True if that changes what it looks like."""
        before = self.rect
        self._age += seconds
        self._place()
        posing = self._motion is not Motion.NONE and self._age > 0
        return posing or self.rect != before or self._painted != self.piece.rect.size

    def _place(self) -> None:
        end, start = self.piece.rect, self._start
        if not self.moving:
            self.rect = end
            return
        share = max(0.0, self._age / self.piece.seconds)
        ends = (*start.center, *start.size), (*end.center, *end.size)
        x, y, width, height = (a + (b - a) * eased(share) for a, b in zip(*ends, strict=True))
        match self._motion:
            case Motion.POP:
                scale = 0.4 + 0.6 * _overshooting(share)
                width, height = width * scale, height * scale
            case Motion.FLIP:
                width *= abs(math.cos(math.pi * share))
            case Motion.SHAKE:
                x += math.sin(share * 6 * math.pi) * (1 - share) * min(end.size) / 9
            case Motion.HOP:
                y -= math.sin(share * math.pi) * end.height / 7
        if self._age < 0 and self._hidden_while_waiting:
            width = height = 0
        self.rect = Rect(0, 0, round(width), round(height))
        self.rect.center = round(x), round(y)

    def draw(self, screen: Surface) -> None:
        picture = self._picture()
        if isinstance(picture, Surface):
            stretch = self.moving and picture.size != self.rect.size
            screen.blit(_stretched(picture, self.rect.size) if stretch else picture, self.rect)
            return
        corner, clip = self.rect.topleft, screen.get_clip()
        for part, place in picture:
            if isinstance(part, Surface):
                screen.blit(part, place.move(corner))
            elif area := clip.clip(place.move(corner)):
                screen.fill(part, area)

    def _picture(self) -> Surface | Parts:
        size = self.piece.rect.size
        if self._motion is Motion.FLIP and self._back and self._age < self.piece.seconds / 2:
            return self._back.paint(*self._back.args, size)
        # A picture on its way to another size is stretched, and painted anew when it is there.
        stretched = self.moving and isinstance(self._image, Surface)
        if self._image is None or not (stretched or self._painted == size):
            self._image, self._painted = self.piece.paint(), size
        return self._image
