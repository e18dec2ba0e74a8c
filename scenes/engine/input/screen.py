"""What a scene tells the input layer about the screen that it now shows."""

from collections.abc import Hashable
from enum import Enum, auto

from msgspec import Struct

from scenes.engine.input.keys import Intent

REST = 0.5  # seconds
SHORT_REST = 0.2  # longer than the gap in a double press, shorter than that between two meant ones

SIDEWAYS = frozenset({Intent.LEFT, Intent.RIGHT})
ARROWS = SIDEWAYS | {Intent.UP, Intent.DOWN}
NO_STEERING: frozenset[Intent] = frozenset()


class Typing(Enum):
    NOTHING = auto()
    NUMBER = auto()  # a key that types a digit or a decimal mark does so, whatever it is bound to
    TEXT = auto()  # every key that types goes to the text


class Screen(Struct, frozen=True):
    """Two screens are the same if a press means the same on both."""

    name: Hashable = None
    steering: frozenset[Intent] = ARROWS  # these only move a selection, so they are never held back
    typing: Typing = Typing.NOTHING
    rest: float = REST  # how long a key from the screen before must rest, to act on this one


MENU = Screen("menu", rest=SHORT_REST)
"""A wrong choice costs only a step back, so a quick player may run through."""

HURRYING = Screen("hurrying", rest=0)
"""No press can cost anything here, so all get through."""

WAITING = Screen("waiting")
"""It is the other side's turn at the keys. This side's own keys do nothing."""
