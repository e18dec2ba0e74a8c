"""Keeps drawn pictures, up to a budget of memory, so that each is drawn once for each size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")

_SMALLEST_WINDOW = 1600 * 900  # in pixels; a smaller one gets the budget of this


class _PictureCache:
    """A decorator that caches a drawing function. Callers must not draw on what it returns."""

    def __init__(self, windows: float) -> None:
        """It holds so many windows' worth of pixels."""
        self._windows = windows
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        # One that has been pushed out is not drawn again while a sprite still holds it.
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
