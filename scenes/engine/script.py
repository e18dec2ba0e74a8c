"""Runs a scene's animation, which is a generator of waits."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

Script: TypeAlias = Iterator[float]
"""Changes what the scene shows, step by step, and yields the seconds to wait after each."""


class SoundOnlyWait(float):
    """The wait after a step that only made a sound, and so needs no new picture."""


class ScriptRunner:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.script: Script | None = None
        self.skipping = False
        self._changed = changed
        self._wait = 0.0

    def start(self, script: Script) -> None:
        self.script = script
        self._take_step()

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self.script and self._wait <= 0:
            self._take_step()

    def skip(self, wanted: Callable[[], bool]) -> None:
        """Take the steps at once, until the script ends, starts another, or is not wanted."""
        script, self.skipping = self.script, True
        while script and self.script is script and wanted():
            self._take_step()
        self.skipping = False

    def _take_step(self) -> None:
        script = self.script
        wait = next(script, None) if script else None
        if self.script is script:  # unless the step started another script
            self.script, self._wait = (None, 0.0) if wait is None else (script, wait)
        if not isinstance(wait, SoundOnlyWait):
            self._changed()
