"""Hands back to the system the memory of pictures and screens that are gone.

Pictures of every size come and go, and the GNU C library would keep the holes that they leave:
some 20 MB at 1080p.
"""

import ctypes
import gc
import sys

from assets.fonts import font

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h
LARGEST_THRIFTY_WINDOW = 1920 * 1200  # pixels; in a larger one, fresh memory takes too much time
THRIFTY, LAVISH = 96 * 1024, 8 * 1024 * 1024  # bytes


def suit(window: tuple[int, int]) -> None:
    """Have a block above a certain size handed back as soon as it is freed."""
    large = THRIFTY if window[0] * window[1] <= LARGEST_THRIFTY_WINDOW else LAVISH
    _call("mallopt", M_MMAP_THRESHOLD, large)
    _call("mallopt", M_TRIM_THRESHOLD, 4 * large)


def tidy_up() -> None:
    """It takes some milliseconds, so it is for a change of screens."""
    font.cache_clear()  # each keeps every letter that it has drawn
    gc.collect()
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
