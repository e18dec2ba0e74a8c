"""What the game remembers about one person, for both games."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from msgspec import Struct

from game.krig.learning.answers import Answer
from game.players import UNNAMED, Player

ISLAND = "island."  # followed by an island's id, it names the counter of that island's stars
RAGE_LESSON = "rage"  # the name of Rage's lesson among a profile's lessons


class AskBounds(StrEnum):
    UNTIL_MASTERED = "until_mastered"
    ALWAYS = "always"
    NEVER = "never"


class Noted(Struct, frozen=True, gc=False):
    day: date
    answer: Answer


@dataclass(slots=True)
class Profile:
    name: str = ""
    id: str = ""
    face: str = ""
    number: int = 0  # the seat, from 1, that set-up gives this person by default
    unnamed: bool = False  # shown as "Player {number}", in the current language
    aligned_columns: bool = False
    ask_bounds: AskBounds = AskBounds.UNTIL_MASTERED
    lessons: set[str] = field(default_factory=set)  # the lessons taken
    looks: dict[str, str] = field(default_factory=dict)  # such as the chosen card back
    progress: dict[str, int] = field(default_factory=dict)  # see game/progress.py
    credited: bool = True  # False until games stored by formats 1 and 2 have given their badges
    answers: list[Noted] = field(default_factory=list)  # Krig's, oldest first

    @property
    def player(self) -> Player:
        if self.unnamed:
            return Player(self.name, None, self.id, self.face, UNNAMED, self.number)
        return Player(self.name, None, self.id, self.face)

    @property
    def islands(self) -> Mapping[str, int]:
        """The best stars on each island that has any."""
        return {
            counter.removeprefix(ISLAND): stars
            for counter, stars in self.progress.items()
            if counter.startswith(ISLAND) and stars
        }

    def reach(self, progress: Mapping[str, int]) -> bool:
        """Raise each counter to at least its value. Says whether any rose."""
        risen = {name: n for name, n in progress.items() if n > self.progress.get(name, 0)}
        self.progress.update(risen)
        return bool(risen)
