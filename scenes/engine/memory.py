"""Hands back to the system the memory of pictures and screens that are gone.

Pictures of every size come and go, and the GNU C library would keep the holes that they leave:
some 20 MB at 1080p.
"""

import ctypes
import gc
import sys

M_MMAP_THRESHOLD = -3  # from malloc.h
LARGE_BLOCK = 128 * 1024  # bytes


def keep_large_blocks_apart() -> None:
    """Each is then handed back as soon as it is freed."""
    _call("mallopt", M_MMAP_THRESHOLD, LARGE_BLOCK)


def tidy_up() -> None:
    """It takes some milliseconds, so it is for a change of screens."""
    gc.collect()
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
