"""A scene describes its screen as pieces: which picture goes where, and how it gets there."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import NamedTuple, TypedDict

from msgspec import Struct
from pygame import Rect, Surface

from assets.art.backdrops import TableLook
from assets.skins import Parts


class Art(NamedTuple):
    """A picture not yet drawn: `paint(*args, size)` draws it when it is first seen."""

    paint: Callable[..., Surface | Parts]
    args: tuple[Hashable, ...]

    def painted(self, size: tuple[int, int]) -> Surface | Parts:
        return self.paint(*self.args, size)


def art(paint: Callable[..., Surface | Parts], *args: Hashable) -> Art:
    return Art(paint, args)


class Backdrop(NamedTuple):
    paint: Callable[[Surface], None]  # covers all of it
    in_look: Callable[[Surface, TableLook], None] | None = None  # for a table that players choose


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
    widget: Hashable = None  # then pygame-gui shows the piece, and `art` says how it looks

    def paint(self) -> Surface | Parts:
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
    widget: Hashable
