"""How Krig's screens name their lengths."""

from typing import NamedTuple

from scenes.engine.page import Frame


class Length(NamedTuple):
    """Part of it follows the window, and part the text scale too."""

    units: float = 0
    ems: float = 0

    def on(self, frame: Frame) -> float:
        return frame.length(self.units, self.ems)


class Type:
    """Sizes of text, in ems."""

    TINY = 0.8
    SMALL = 0.9
    BODY = 1.0
    LEAD = 1.1
    LARGE = 1.3
    FIGURE = 1.5
    HUGE = 1.8


UPRIGHT = 1.25  # a window narrower than this, by its height, is laid out for its shape


def is_upright(frame: Frame) -> bool:
    return frame.window.width < UPRIGHT * frame.window.height
