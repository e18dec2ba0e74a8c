"""A game of Krig with its players, their answers and the clock."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.krig.learning.answers import Answer
from game.krig.rules.game import Game


class Mode(StrEnum):
    THINK = "think"
    CLASSIC = "classic"
    QUICK_DRAW = "quick_draw"
    VOYAGE = "voyage"


@dataclass(frozen=True, slots=True)
class Team:
    """One side: a person, a team whose members take turns, or the parrot or a pirate."""

    name: str
    members: tuple[str, ...] = ()  # empty for a side of one
    computer: bool = False

    def answering(self, battle: int) -> str:
        """Whose turn it is to answer in this battle, counted from 0."""
        return self.members[battle % len(self.members)] if self.members else self.name


@dataclass(frozen=True, slots=True)
class Reply:
    battle: int  # counted from 0
    side: int
    answer: Answer


@dataclass(slots=True)
class KrigMatch:
    teams: tuple[Team, Team]
    game: Game
    mode: Mode = Mode.THINK
    island: str | None = None  # on a Voyage
    replies: list[Reply] = field(default_factory=list)  # in the order given
    seconds: float = 0.0  # on the game's clock
