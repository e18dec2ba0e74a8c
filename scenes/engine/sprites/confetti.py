"""Paper that flutters down after a win."""

import math
from collections.abc import Sequence
from random import Random

from pygame import Rect, Surface

from scenes.engine.sprites.sprite import StageSprite

COLOURS = "#FFE94D", "#F59B23", "#FF5A68", "#B98AF0", "#3FE0B8", "#5AB4FF"
FLAKES = 90
# In shares of the window's height.
SPEEDS = 0.35, 0.6  # a second
LONGEST_STEP = 0.1  # seconds, so that confetti outlasts a skipped animation


class Flake(StageSprite):
    def __init__(self, window: Rect, random: Random) -> None:
        super().__init__(Rect(0, 0, 0, 0))
        self._window = window
        self._colour = random.choice(COLOURS)
        self._across, self._down = random.random(), -random.uniform(0, 0.9)
        self._speed, self._turns = random.uniform(*SPEEDS), random.random()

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
