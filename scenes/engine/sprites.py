"""The sprites of the stage: a piece on its way to where the scene wants it, and confetti."""

import math
from collections.abc import Sequence
from random import Random

import pygame
from pygame import Color, Rect, Surface, Vector2
from pygame.sprite import Sprite

from assets.skins import Patchwork
from scenes.engine.piece import Motion, Piece

OVERSHOOT = 1.7
POP_FROM = 0.4  # of its full size
SHAKES = 3
SHAPE_TOLERANCE = 0.02  # for the rounding to whole pixels
SMALLEST_SOLID = 100  # A board with a side of fewer pixels hides too little to save any drawing.


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def _overshooting(share: float) -> float:
    return 1 + (OVERSHOOT + 1) * (share - 1) ** 3 + OVERSHOOT * (share - 1) ** 2


def _same_shape(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return math.isclose(one[0] * other[1], other[0] * one[1], rel_tol=SHAPE_TOLERANCE)


def _solid_part(painting: Surface | Patchwork) -> Rect | None:
    """The opaque middle of a board, which is the first of its parts."""
    if isinstance(painting, Surface):
        return None
    part, place = painting[0]
    return place if isinstance(part, Color) and min(place.size) >= SMALLEST_SOLID else None


class StageSprite(Sprite):
    """Anything on the stage. While it is `moving`, `update` lists the areas that it changes."""

    rect: Rect = Rect()  # pygame's own `rect` property may be None.
    fanned = False
    slow = False  # slow sprites that appear together are spread over frames
    solid: Rect | None = None  # the part that hides all behind it, measured from its own corner

    def __init__(self, rect: Rect) -> None:
        super().__init__()
        self.rect = rect

    @property
    def moving(self) -> bool:
        return False

    @property
    def stretched(self) -> bool:
        """Whether the sprite shows a painting of another size, and should be painted again."""
        return False

    @property
    def outdated(self) -> bool:
        """Whether the painting shows another picture, or is in parts that cannot be stretched."""
        return False

    @property
    def posing(self) -> bool:
        """Whether a flip, a pop or the like would hide that a new picture comes a frame late."""
        return False

    def show(self, piece: Piece) -> bool:
        """Show this piece from now on. True if the sprite must be drawn again at once."""
        return False

    def paint(self) -> None:
        """Do the slow work that must come before the sprite is drawn."""

    def draw(self, screen: Surface, areas: Sequence[Rect]) -> None:
        """Draw the parts of the sprite that lie within these areas."""


class PieceSprite(StageSprite):
    """A card, a character, a text or any other picture."""

    def __init__(self, piece: Piece) -> None:
        super().__init__(piece.rect)
        self.piece = piece
        self.fanned = piece.fanned
        self._start = piece.origin or piece.rect
        self._motion = piece.motion
        self._painting: Surface | Patchwork | None = None
        self._back: Surface | Patchwork | None = None  # shown for the first half of a flip
        # These are the picture and the size that were last painted.
        self._shown, self._painted = piece.art, piece.rect.size
        self._hidden_while_waiting = True
        still = piece.motion is Motion.NONE and not (piece.origin or piece.delay or piece.frames)
        self._age = math.inf if still else -piece.delay
        self._place()

    @property
    def moving(self) -> bool:
        return self._age < self.piece.seconds

    @property
    def stretched(self) -> bool:
        return isinstance(self._painting, Surface) and self._painted != self.piece.rect.size

    @property
    def outdated(self) -> bool:
        fits = self.stretched or self._painted == self.piece.rect.size
        return self._shown != self.piece.art or not fits

    @property
    def posing(self) -> bool:
        return self._motion is not Motion.NONE and isinstance(self._painting, Surface)

    def show(self, piece: Piece) -> bool:
        old, self.piece, self.fanned = self.piece, piece, piece.fanned
        repainted, moved = piece.art != old.art, piece.rect != old.rect
        if not (repainted or moved):
            return False
        self._motion = piece.motion if repainted else Motion.NONE
        self._back = self._painting if self._motion is Motion.FLIP else None
        self.solid = None if self._back else self.solid
        self._start = self.rect
        self._hidden_while_waiting = False
        still = not (moved or self.moving or piece.frames) and self._motion is Motion.NONE
        self._age = math.inf if still else -piece.lag
        self._place()
        return self.rect != self._start

    def update(self, seconds: float, changed: list[Rect]) -> None:
        before = self.rect
        self._age += seconds
        self._place()
        if self.piece.frames and self._painting:
            self.paint()
            changed.append(self.rect)
        changing = self._motion is not Motion.NONE or self._painted != self.piece.rect.size
        if self.rect != before or (changing and self._age > 0):
            changed += before, self.rect

    def _place(self) -> None:
        end, start = self.piece.rect, self._start
        if not self.moving:
            self.rect = end
            return
        share = max(0.0, self._age / self.piece.seconds)
        x, y = Vector2(start.center).lerp(end.center, eased(share))
        grown = min(1, share / 0.4) if end.width > start.width else share
        width, height = Vector2(start.size).lerp(end.size, eased(grown))
        match self._motion:
            case Motion.POP:
                scale = POP_FROM + (1 - POP_FROM) * _overshooting(share)
                width, height = width * scale, height * scale
            case Motion.FLIP:
                width *= abs(math.cos(math.pi * share))
            case Motion.SHAKE:
                x += math.sin(share * SHAKES * math.tau) * (1 - share) * min(end.size) * (1 / 9)
            case Motion.HOP:
                y -= math.sin(share * math.pi) * end.height * (1 / 7)
        if self._age < 0 and self._hidden_while_waiting:
            width = height = 0
        self.rect = Rect(0, 0, round(width), round(height))
        self.rect.center = round(x), round(y)

    def draw(self, screen: Surface, areas: Sequence[Rect]) -> None:
        turning = self._motion is Motion.FLIP and self._age < self.piece.seconds / 2
        picture, corner = (turning and self._back) or self._painting or [], self.rect.topleft
        if isinstance(picture, Surface):
            if picture.size != self.rect.size and (self.moving or self.stretched):
                picture = pygame.transform.scale(picture, self.rect.size)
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
        piece, size = self.piece, self.piece.rect.size
        if self._painting is None:
            self._back = piece.back.painted(size) if piece.back and self.moving else None
        elif self.moving and self.stretched and _same_shape(self._painted, size):
            size = self._painted  # the old size is cached, and is stretched until the piece arrives
        now = piece.frames(self._age / piece.seconds) if piece.frames and self.moving else piece.art
        self._painting, self._painted, self._shown = now.painted(size), size, piece.art
        self.solid = None if self._back else _solid_part(self._painting)


CONFETTI_COLOURS = "#FFE94D", "#F59B23", "#FF5A68", "#B98AF0", "#3FE0B8", "#5AB4FF"
FLAKES = 90
FALL_SPEEDS = 0.35, 0.6  # window heights a second
LONGEST_STEP = 0.1  # seconds, so that confetti outlasts a skipped animation


class Flake(StageSprite):
    """A scrap of the paper that flutters down after a win."""

    def __init__(self, window: Rect, random: Random) -> None:
        super().__init__(Rect(0, 0, 0, 0))
        self._window = window
        self._colour = random.choice(CONFETTI_COLOURS)
        self._across, self._down = random.random(), -random.uniform(0, 0.9)
        self._speed, self._turns = random.uniform(*FALL_SPEEDS), random.random()

    @property
    def moving(self) -> bool:
        return True

    def update(self, seconds: float, changed: list[Rect]) -> None:
        fallen = min(seconds, LONGEST_STEP) * self._speed
        self._down += fallen
        self._turns += 2 * fallen
        width, height = self._window.size
        side, angle = height * (1 / 55), self._turns * math.tau
        x = self._across * width + math.sin(angle / 2) * side * 2
        changed.append(self.rect)
        self.rect = Rect(x, self._down * height, side * 0.7, 2 + side * abs(math.cos(angle)))
        changed.append(self.rect)
        if self.rect.top > height:
            self.kill()

    def draw(self, screen: Surface, areas: Sequence[Rect]) -> None:
        for area in areas:
            screen.fill(self._colour, area)


def confetti(window: Rect) -> list[Flake]:
    random = Random()
    return [Flake(window, random) for _ in range(FLAKES)]
