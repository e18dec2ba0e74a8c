"""The sprites that need painting. Those that can wait are spread over frames."""

import math
import time
from collections.abc import Iterator

from assets.rasteriser import DeferredPainting
from scenes.engine.sprites.sprite import StageSprite


class PaintQueue:
    def __init__(self) -> None:
        self._due: list[StageSprite] = []
        self._waiting: dict[StageSprite, DeferredPainting] = {}
        self._put_off = False  # whether the last frame had no time for any that wait

    @property
    def busy(self) -> bool:
        return bool(self._due or self._waiting)

    def add(self, sprite: StageSprite, may_wait: bool) -> None:
        if may_wait:
            self._waiting.setdefault(sprite, DeferredPainting())
        else:
            self._due.append(sprite)

    def hurry(self) -> None:
        """Let none wait any longer."""
        self._due += self._waiting
        self._waiting.clear()

    def paint(self, until: float) -> Iterator[StageSprite]:
        """Yields each sprite that it has painted."""
        if until == math.inf:
            self.hurry()
        due, self._due = self._due, []
        for sprite in filter(StageSprite.alive, dict.fromkeys(due)):
            sprite.paint()
            yield sprite
        # Even a machine that is always late paints one in every other frame.
        owed, self._put_off = self._put_off, bool(self._waiting)
        for sprite, painting in list(self._waiting.items()):
            if time.perf_counter() > until and not owed:
                break
            self._put_off = False
            if not sprite.alive():
                del self._waiting[sprite]
            elif painting.attempt(sprite.paint):
                del self._waiting[sprite]
                owed = False
                yield sprite
