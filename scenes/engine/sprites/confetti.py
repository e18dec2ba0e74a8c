"""Paper that flutters down after a win."""

import math
from random import Random

from pygame import Rect, Surface

COLOURS = "#FFE94D", "#F59B23", "#FF5A68", "#B98AF0", "#3FE0B8", "#5AB4FF"
FLAKES = 90


class Confetti:
    def __init__(self, window: Rect) -> None:
        random = Random()
        self._window = window
        self._age = 0.0
        self._flakes = [
            (random.random(), random.uniform(-0.9, 0), random.uniform(0.35, 0.6), random.random())
            for _ in range(FLAKES)
        ]
        self.rects: list[Rect] = []

    @property
    def fallen(self) -> bool:
        return bool(self.rects) and all(rect.top > self._window.bottom for rect in self.rects)

    def advance(self, seconds: float) -> None:
        self._age += seconds
        width, height = self._window.size
        side = height / 55
        self.rects = []
        for x, y, speed, turn in self._flakes:
            angle = (self._age * speed * 2 + turn) * math.tau
            across = x * width + math.sin(angle / 2) * side * 2
            down = (y + self._age * speed) * height
            self.rects.append(Rect(across, down, side * 0.7, 2 + side * abs(math.cos(angle))))

    def draw(self, screen: Surface) -> None:
        for number, rect in enumerate(self.rects):
            screen.fill(COLOURS[number % len(COLOURS)], rect.clip(self._window))
