"""Keyboard and gamepad focus, which pygame-gui lacks: the control that an arrow leads to."""

from collections.abc import Hashable, Sequence
from typing import Protocol

from pygame import Vector2

from scenes.engine.input.keys import Intent
from scenes.engine.page import Control

STEPS = {Intent.UP: -1, Intent.LEFT: -1, Intent.DOWN: 1, Intent.RIGHT: 1}
SIDEWAYS = Intent.LEFT, Intent.RIGHT
LEVEL = 4  # pixels within which two controls count as being in line


class Focused(Protocol):
    """A scene, as far as a list or the mouse needs to know it."""

    focus: Hashable

    def focus_on(self, key: Hashable) -> None: ...


def following(start: Control, controls: Sequence[Control], way: Intent) -> Control:
    """The next or the previous one, in the order in which they were put on the page."""
    return controls[(controls.index(start) + STEPS[way]) % len(controls)]


def nearest(start: Control, controls: Sequence[Control], way: Intent) -> Control:
    """The nearest one that way. Left and right stay in their row."""
    row = [c for c in controls if c.rect and start.rect and c.rect.top == start.rect.top]
    if way in SIDEWAYS and len(row) > 1:
        return following(start, row, way)
    ahead = []
    for number, control in enumerate(controls):
        if start.rect and control.rect:
            x, y = Vector2(control.rect.center) - start.rect.center
            if (x if way in SIDEWAYS else y) * STEPS[way] > LEVEL:
                # Rows come first: the nearest row, and then the nearest in it.
                ahead.append((abs(y) // LEVEL, abs(x) // LEVEL, number))
    return controls[min(ahead)[2]] if ahead else following(start, controls, way)
