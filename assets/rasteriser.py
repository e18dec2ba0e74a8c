"""Turns SVG into pixels: at once, or on a thread for a picture that can wait.

A large drawing takes longer than a frame and cannot be cut into steps. SDL lets go of the
interpreter meanwhile, and the thread is given nothing but text, so it shares no surface or font.
"""

import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from io import BytesIO
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

LARGE = 128 * 128  # pixels, which take about a millisecond


def _give_way() -> None:
    """To the frames, when no other core is free. Elsewhere this would slow the whole process."""
    if sys.platform == "linux":
        os.nice(10)


_thread = ThreadPoolExecutor(1, "rasteriser", _give_way)
_jobs: WeakValueDictionary[str, Future[Surface]] = WeakValueDictionary()  # a painting holds each
_can_wait = ContextVar("can_wait", default=False)


class _NotReadyError(Exception):
    def __init__(self, job: Future[Surface]) -> None:
        self.job = job


class DeferredPainting:
    """Paints one picture over as many frames as its large drawings take."""

    def __init__(self) -> None:
        self._jobs: list[Future[Surface]] = []

    def attempt(self, paint: Callable[[], object]) -> bool:
        """True if `paint` ran to its end. It is broken off at a drawing that is not ready."""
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


@contextmanager
def head_start(*paints: Callable[[], object]) -> Iterator[None]:
    """The thread begins on their large drawings, which may then be ready when the block asks."""
    paintings = [DeferredPainting() for _ in paints]
    for painting, paint in zip(paintings, paints, strict=True):
        painting.attempt(paint)
    yield


def rasterised(svg: str, size: tuple[int, int]) -> Surface:
    """A new surface. `size` is the one that the text itself gives."""
    job = _jobs.get(svg)
    if job and job.done():
        return job.result().convert_alpha()
    if _can_wait.get() and size[0] * size[1] > LARGE:
        job = _jobs[svg] = job or _thread.submit(_load, svg)
        raise _NotReadyError(job)
    return _load(svg).convert_alpha()


def _load(svg: str) -> Surface:
    return pygame.image.load(BytesIO(svg.encode()), "drawing.svg")
