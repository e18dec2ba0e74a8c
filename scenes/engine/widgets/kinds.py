"""Widgets as data. A piece that has one of these is shown by pygame-gui."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import Struct

from assets.fonts import Block


@dataclass(frozen=True, slots=True)
class ButtonLook:
    """A button is made anew when a compared field changes, and is told of the others."""

    theme: str
    unit: float
    style: str = ""  # an object id in the theme file
    caption: Block | None = None  # of one line
    indent: int = 0  # of the caption
    focused: bool = field(default=False, compare=False)
    lift: int = field(default=0, compare=False)  # by which its piece has been raised
    height: int = 1  # where buttons overlap, the higher gets the click


class LabelLook(Struct, frozen=True):
    text: Block
    colour: str
    align: float


@dataclass(frozen=True, slots=True)
class ScrollBarLook:
    theme: str
    thumb: float  # its share of the bar
    hidden: int  # lines
    first: int = field(compare=False)  # the first line in sight
    scroll_to: Callable[[int], object] = field(compare=False)


class Caption(Struct, frozen=True):
    """Marks the text that its button draws. The piece is there for the layout's tests."""
