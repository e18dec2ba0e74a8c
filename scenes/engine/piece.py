"""A scene describes its screen as pieces: which picture goes where, and how it gets there."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias, TypedDict

from msgspec import Struct
from pygame import Rect, Surface

from assets.fonts import Block
from assets.skins import Patchwork


class Art(NamedTuple):
    """A picture not yet drawn: `paint(*args, size)` draws it when it is first seen."""

    paint: Callable[..., Surface | Patchwork]
    args: tuple[Hashable, ...]

    def painted(self, size: tuple[int, int]) -> Surface | Patchwork:
        return self.paint(*self.args, size)


def art(paint: Callable[..., Surface | Patchwork], *args: Hashable) -> Art:
    return Art(paint, args)


class Backdrop(NamedTuple):
    paint: Callable[[Surface], None]  # This must cover the whole surface.
    # This paints the same backdrop in a look that a player has chosen.
    in_look: Callable[[Surface, Any], None] | None = None


class Motion(Enum):
    """What a piece does when it appears, and when its picture changes."""

    NONE = auto()
    POP = auto()
    FLIP = auto()  # from its last picture, or from its `back`
    SHAKE = auto()
    HOP = auto()


class Role(Enum):
    """What may overlap what. The layout test holds every screen to this."""

    FIGURE = auto()  # overlaps nothing but its own `group`
    GROUND = auto()  # holds later pieces, which lie wholly inside it
    COVER = auto()  # a ground that is laid over earlier pieces on purpose
    DECOR = auto()  # glows, rims and lines, which lie behind or between the others


# A widget's element is made anew when a compared field changes, and is kept otherwise.


@dataclass(frozen=True, slots=True)
class ButtonWidget:
    layer: int = 1  # where buttons overlap, the higher gets the click
    lift: int = field(default=0, compare=False)  # pixels by which it is drawn above its place


class LabelWidget(NamedTuple):
    """The arguments of the piece's `lettering`."""

    text: Block
    colour: str
    align: float


@dataclass(frozen=True, slots=True)
class ScrollBarWidget:
    theme: str
    thumb: float  # its share of the bar
    hidden: int  # lines
    first: int = field(compare=False)  # the first line in sight
    scroll_to: Callable[[int], object] = field(compare=False)


Widget: TypeAlias = ButtonWidget | LabelWidget | ScrollBarWidget


class Piece(Struct):
    art: Art
    rect: Rect
    key: Hashable = None  # a piece that keeps its key glides to its new place
    origin: Rect | None = None  # where a new piece flies in from
    back: Art | None = None
    motion: Motion = Motion.NONE
    delay: float = 0.0  # before it appears
    lag: float = 0.0  # before it glides, to spread much movement over several frames
    seconds: float = 0.28
    role: Role = Role.FIGURE
    group: Hashable = None
    fanned: bool = False  # a card, which hides most of the one before it
    frames: Callable[[float], Art] | None = None  # its picture at each share of `seconds`
    widget: Widget | None = None  # the pygame-gui element that shows the piece

    def paint(self) -> Surface | Patchwork:
        return self.art.painted(self.rect.size)


class PieceOptions(TypedDict, total=False):
    """The optional fields of a piece."""

    key: Hashable
    origin: Rect | None
    back: Art | None
    motion: Motion
    delay: float
    lag: float
    seconds: float
    role: Role
    group: Hashable
    fanned: bool
    frames: Callable[[float], Art] | None
    widget: Widget | None
