"""An answer, with its place in the game."""

from dataclasses import dataclass

from game.krig.learning.answers import Answer, Call


@dataclass(frozen=True, slots=True)
class Reply:
    battle: int  # counted from 0
    side: int
    answer: Answer

    @property
    def call(self) -> Call | None:
        """The answer, unless it is a green card's bounds."""
        return self.answer if isinstance(self.answer, Call) else None
