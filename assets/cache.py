"""Keeps drawn pictures, up to a budget of memory, so that each is drawn once for each size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")


class _Pictures:
    def __init__(self) -> None:
        self.budget = 12_000_000
        self.used = 0
        self.kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def keep(self, key: Hashable, surface: Surface) -> None:
        self.kept[key] = surface
        self.used += _bytes(surface)
        while self.used > self.budget:
            self.used -= _bytes(self.kept.popitem(last=False)[1])


_pictures = _Pictures()


def picture(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Cache a drawing function by its arguments. Callers must not draw on what it returns."""

    @wraps(draw)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        surface = _pictures.kept.get(key)
        if surface is None:
            surface = draw(*args, **kwargs)
            _pictures.keep(key, surface)
        else:
            _pictures.kept.move_to_end(key)
        return surface

    return cached


def start_afresh(window: tuple[int, int]) -> None:
    """Forget every picture, and allow one and a half windows' worth of new ones."""
    _pictures.kept.clear()
    _pictures.used = 0
    _pictures.budget = max(8_000_000, 6 * window[0] * window[1])


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height()
