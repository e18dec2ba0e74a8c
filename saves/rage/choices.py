"""What Rage's set-up remembers. A person is an id, and "" is the seat's default."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.players import Level
from game.rage.rules.options import Bidding
from saves.text import Name


class RageSeat(Struct, forbid_unknown_fields=True):
    player: Name = ""
    level: Level | None = None  # none for a person


def _first_seats() -> list[RageSeat]:
    levels = None, Level.EASY, Level.NORMAL, Level.NORMAL
    return [RageSeat(level=level) for level in levels]


class RageChoices(Struct):
    seats: Annotated[list[RageSeat], Meta(min_length=2, max_length=8)] = field(
        default_factory=_first_seats
    )
    teams: Annotated[int, Meta(ge=0, le=4)] = 0  # how many; 0 is each for themselves
    short: bool = False
    deck_size: Literal[112, 110] = 112
    bidding: Bidding = Bidding.OPEN
    sweep: bool = False
    open_hands: bool = False
    hints: bool = True
