"""The answers in the card game, and what they earn."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from game.krig.learning.answers import Answer, Call

# An answer, with its place in the game.


@dataclass(frozen=True, slots=True)
class Reply:
    battle: int  # counted from 0
    side: int
    answer: Answer

    @property
    def call(self) -> Call | None:
        """The answer, unless it is a green card's bounds."""
        return self.answer if isinstance(self.answer, Call) else None


# What answers earn. It follows from the replies, so no record stores it.


class Measure(StrEnum):
    """What a game can be won by."""

    CARDS = "cards"
    STARS = "stars"  # what records call the points of a game in which each side answers
    POINTS = "points"

    @property
    def word(self) -> str:
        """Its name and its icon on screen, where stars are only the lasting reward."""
        return "cards" if self is Measure.CARDS else "points"


@dataclass(slots=True)
class Score:
    """One side's points, without any head start. The cards are counted by the game."""

    by_member: Counter[int] = field(default_factory=Counter)  # a side of one is member 0
    streak: int = 0  # right answers in a row
    best_streak: int = 0
    right: int = 0
    answers: int = 0

    @property
    def earned(self) -> int:
        return self.by_member.total()

    def count(self, right: bool) -> None:
        self.answers += 1
        self.right += right
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)


@dataclass(frozen=True, slots=True)
class Award:
    """The points that a side just earned."""

    side: int
    amount: int
    streak: int = 0  # set where a run of right answers made it larger, and is worth a cheer
