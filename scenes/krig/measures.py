"""How Krig's screens name their lengths."""

from typing import NamedTuple

from scenes.engine.page import Frame


class Length(NamedTuple):
    """Part of it follows the window, and part the text scale too."""

    units: float = 0
    ems: float = 0

    def on(self, frame: Frame) -> float:
        return frame.length(self.units, self.ems)


UPRIGHT = 1.25  # a window narrower than this, by its height, is laid out for its shape


def is_upright(frame: Frame) -> bool:
    return frame.window.width < UPRIGHT * frame.window.height
