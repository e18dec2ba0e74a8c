"""NumPy and the weights are loaded on a thread, and not within a frame."""

import sys
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import TYPE_CHECKING

from game.task import Task

if TYPE_CHECKING:
    from game.rage.computer.network.engine import Engine

STEP = 0.001  # seconds
BRIEF_TURNS = 0.00005  # seconds that a thread may keep another waiting, while loading


def loaded_engine() -> Task["Engine"]:
    """An import cannot be cut into steps, so a thread does it while the task waits."""
    loading = start_loading()
    while not loading.done():
        wait([loading], STEP)
        yield
    return loading.result()


@cache
def start_loading() -> Future["Engine"]:
    thread = ThreadPoolExecutor(1, "network")
    loading = thread.submit(_load)
    thread.shutdown(wait=False)
    return loading


def _load() -> "Engine":
    # Drawing lets go of the interpreter many times a frame, and must get it back at once.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(BRIEF_TURNS)
    try:
        from game.rage.computer.network.engine import Engine

        return Engine.trained()
    finally:
        sys.setswitchinterval(usual)
