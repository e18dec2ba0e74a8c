"""What the game remembers about one player."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from msgspec import Struct

from game.krig.learning.answers import Answer


class AskBounds(StrEnum):
    UNTIL_MASTERED = "until_mastered"
    ALWAYS = "always"
    NEVER = "never"


class Noted(Struct, frozen=True, gc=False):
    day: date
    answer: Answer


@dataclass(slots=True)
class Profile:
    name: str
    aligned_columns: bool = False
    ask_bounds: AskBounds = AskBounds.UNTIL_MASTERED
    islands: dict[str, int] = field(default_factory=dict)  # the best stars won on each, 1 to 3
    answers: list[Noted] = field(default_factory=list)  # oldest first
