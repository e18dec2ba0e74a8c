"""A gamepad's stick, read as four buttons."""

from scenes.engine.input.keys import Intent

WAYS = (Intent.LEFT, Intent.RIGHT), (Intent.UP, Intent.DOWN)  # by axis, and then by sign
PUSHED, LET_GO = 0.67, 0.3  # of a full tilt; the gap stops a wobbling stick from pressing twice
REBOUND = 0.15  # seconds for which a stick that is let go may swing past the middle


class Stick:
    def __init__(self) -> None:
        self.pushed: Intent | None = None
        self._tilts = [0.0, 0.0]
        self._let_go: Intent | None = None  # the way that it is springing back from
        self._springing = 0.0

    def tilt(self, axis: int, tilt: float) -> None:
        self._tilts[axis] = tilt
        self._follow()

    def advance(self, seconds: float) -> None:
        """A push the other way that outlasts the rebound was meant, and counts now."""
        self._springing -= seconds
        self._follow()

    def _follow(self) -> None:
        if self.pushed and self._towards(self.pushed) < LET_GO:
            self.pushed, self._let_go, self._springing = None, self.pushed, REBOUND
        way = max((way for ways in WAYS for way in ways), key=self._towards)
        rebounding = self._springing > 0 and way is not self._let_go
        if not self.pushed and self._towards(way) > PUSHED and not rebounding:
            self.pushed = way

    def _towards(self, way: Intent) -> float:
        axis = int(way in WAYS[1])
        return self._tilts[axis] if way is WAYS[axis][1] else -self._tilts[axis]
