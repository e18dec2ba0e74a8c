"""Scores that count their way to a new value."""

from collections.abc import Iterable, Sequence

from assets.sound import Effect
from scenes.engine.script import Script
from scenes.scene import Scene

MOST_STEPS = 14
STEP_SECONDS = 0.05
HIGHEST_NOTE = 7


class RollingScores:
    """The numbers to show for now: `scores[seat]`. They run behind the game, as a playback does."""

    def __init__(self, scene: Scene, values: Iterable[int]) -> None:
        self._scene = scene
        self.shown = list(values)

    def __getitem__(self, place: int) -> int:
        return self.shown[place]

    def roll_to(self, values: Sequence[int], effect: Effect = Effect.COUNT) -> Script:
        """For `yield from` in a script. All arrive together, to ticks that rise in pitch."""
        changes = [(old, new - old) for old, new in zip(self.shown, values, strict=True)]
        steps = min(MOST_STEPS, max(abs(change) for _, change in changes))
        if self._scene.app.store.settings.reduced_motion:
            steps = min(steps, 1)
        for step in range(1, steps + 1):
            self.shown = [old + round(change * step / steps) for old, change in changes]
            self._scene.sound(effect, HIGHEST_NOTE * step // MOST_STEPS)
            yield STEP_SECONDS
