"""What Rage's set-up remembers. A person is an id, and "" is the seat's default."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct, defstruct, field

from game.players import Level
from game.rage.rules.options import (
    FEWEST_SEATS,
    HOUSE_RULES,
    MOST_CARDS,
    MOST_SEATS,
    Choice,
    Course,
)
from game.rage.sorting import Sorting
from saves.text import Name


class Sharing(StrEnum):
    """How several people want to share the screen. One that does not suit them is the curtain."""

    CORNERS = auto()
    TOGETHER = auto()
    CURTAIN = auto()
    OPEN = auto()


class RageSeat(Struct, forbid_unknown_fields=True):
    player: Name = ""
    level: Level | None = None  # none for a person


def _first_seats() -> list[RageSeat]:
    levels = None, Level.EASY, Level.NORMAL, Level.NORMAL
    return [RageSeat(level=level) for level in levels]


class _Choices(Struct):
    seats: Annotated[list[RageSeat], Meta(min_length=FEWEST_SEATS, max_length=MOST_SEATS)] = field(
        default_factory=_first_seats
    )
    sharing: Sharing = Sharing.CORNERS
    teams: Annotated[int, Meta(ge=0, le=MOST_SEATS // 2)] = 0  # how many; 0 is each alone
    most_cards: Annotated[int, Meta(ge=1, le=MOST_CARDS)] = MOST_CARDS
    course: Course = Course.DOWN
    hints: bool = True
    card_list: bool = True
    sorting: Sorting = Sorting.SUIT

    def house_rules(self) -> dict[str, Choice]:
        return {name: getattr(self, name) for name in HOUSE_RULES}


def _kind(choices: tuple[Choice, ...]) -> Any:
    """The type that takes just these values."""
    return Literal[choices] if type(choices[0]) is int else type(choices[0])


# Each house rule is one more field, under its own name.
if TYPE_CHECKING:
    RageChoices = _Choices
else:
    _fields = [(name, _kind(choices), choices[0]) for name, choices in HOUSE_RULES.items()]
    RageChoices = defstruct("RageChoices", _fields, bases=(_Choices,), module=__name__)
