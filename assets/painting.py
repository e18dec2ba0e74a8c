"""How pictures are painted without holding up a frame: a cache, a rasteriser and a paint queue.

The cache keeps each picture, up to a budget of memory. A large SVG drawing takes longer than a
frame and cannot be cut into steps, so it is rasterised on a thread if its picture can wait. SDL
lets go of the interpreter meanwhile, and the thread gets only text, so it shares no surface or
font. The queue spreads the pictures that can wait over several frames.
"""

import math
import os
import sys
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import wraps
from io import BytesIO
from typing import Generic, ParamSpec, Protocol, TypeAlias, TypeVar
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

P = ParamSpec("P")
Size: TypeAlias = tuple[int, int]

_SMALLEST_WINDOW = 1600 * 900  # A window with fewer pixels gets the same budget as this one.


class _PictureCache:
    """A decorator that caches a drawing function. Callers must not draw on what it returns."""

    def __init__(self, windows: float) -> None:
        """The cache holds so many windows' worth of pixels."""
        self._windows = windows
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        # A picture that has been pushed out is not drawn again while a sprite still holds it.
        self._in_use: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self.clear(0)

    def clear(self, window_pixels: int) -> None:
        self._kept.clear()
        self._in_use.clear()
        self._room = self._windows * max(window_pixels, _SMALLEST_WINDOW)

    def __call__(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            surface = self._kept.get(key)
            if surface is None:
                self._keep(key, surface := self._in_use.get(key) or draw(*args, **kwargs))
            else:
                self._kept.move_to_end(key)
            return surface

        return cached

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self._kept[key] = self._in_use[key] = surface
        self._room -= surface.width * surface.height
        while self._room < 0:
            _, oldest = self._kept.popitem(last=False)
            self._room += oldest.width * oldest.height


# Two caches, or the stream of new texts and card faces would push out what is slow to draw.
picture = _PictureCache(1.75)
quick_picture = _PictureCache(0.5)


def start_afresh(window: tuple[int, int]) -> None:
    for cache in picture, quick_picture:
        cache.clear(window[0] * window[1])


LARGE = 128 * 128  # pixels, which take about a millisecond


def _lower_priority() -> None:
    """Lower the thread's priority. Outside Linux, `nice` would slow the whole process."""
    if sys.platform == "linux":
        os.nice(10)


_thread = ThreadPoolExecutor(1, "rasteriser", _lower_priority)
_jobs: WeakValueDictionary[str, Future[Surface]] = WeakValueDictionary()  # by their SVG text
_can_wait = ContextVar("can_wait", default=False)


class _NotReadyError(Exception):
    def __init__(self, job: Future[Surface]) -> None:
        self.job = job


class DeferredPainting:
    """Paints one picture over as many frames as its large drawings take."""

    def __init__(self) -> None:
        self._jobs: list[Future[Surface]] = []

    def attempt(self, paint: Callable[[], object]) -> bool:
        """Try to paint, and return whether `paint` finished.

        It is broken off at a drawing that is not ready.
        """
        if self._jobs and not self._jobs[-1].done():
            return False
        before = _can_wait.set(True)
        try:
            paint()
        except _NotReadyError as wait:
            self._jobs.append(wait.job)
            return False
        finally:
            _can_wait.reset(before)
        self._jobs.clear()
        return True


def rasterised(svg: str, size: tuple[int, int]) -> Surface:
    """Draw SVG text on a new surface. `size` must be the size that the text gives."""
    job = _jobs.get(svg)
    if job and job.done():
        return job.result().convert_alpha()
    if _can_wait.get() and size[0] * size[1] > LARGE:
        job = _jobs[svg] = job or _thread.submit(_load, svg)
        raise _NotReadyError(job)
    return _load(svg).convert_alpha()


def _load(svg: str) -> Surface:
    return pygame.image.load(BytesIO(svg.encode()), "drawing.svg")


class Paintable(Protocol):
    def alive(self) -> bool: ...
    def paint(self) -> None: ...


S = TypeVar("S", bound=Paintable)


class PaintQueue(Generic[S]):
    """The sprites that need painting. Those that can wait are spread over frames."""

    def __init__(self) -> None:
        self._due: list[S] = []
        self._waiting: dict[S, DeferredPainting] = {}
        self._put_off = False  # whether the last frame had no time for a waiting sprite

    @property
    def busy(self) -> bool:
        return bool(self._due or self._waiting)

    def add(self, sprite: S, may_wait: bool) -> None:
        if may_wait:
            self._waiting.setdefault(sprite, DeferredPainting())
        else:
            self._due.append(sprite)

    def hurry(self) -> None:
        """Let no sprite wait any longer."""
        self._due += self._waiting
        self._waiting.clear()

    def paint(self, until: float) -> Iterator[S]:
        """Paint the sprites that are due, and yield each one."""
        if until == math.inf:
            self.hurry()
        due, self._due = self._due, []
        for sprite in (sprite for sprite in dict.fromkeys(due) if sprite.alive()):
            sprite.paint()
            yield sprite
        # Even a machine that is always late paints one sprite in every other frame.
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
