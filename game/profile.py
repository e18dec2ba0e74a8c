"""What the game remembers about one person, for both games."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from heapq import merge
from operator import attrgetter, itemgetter

from msgspec import Struct

from game.krig.learning.answers import Answer, Observation, PlayedDuel
from game.players import UNNAMED, Player

ISLAND = "island."  # followed by an island's id, it names the counter of that island's stars
RAGE_LESSON = "rage"  # the name of Rage's lesson among a profile's lessons
LATEST_ANSWERS = 1000  # only the charts and the export look further back


class AskBounds(StrEnum):
    UNTIL_MASTERED = "until_mastered"
    ALWAYS = "always"
    NEVER = "never"


class HelpStep(StrEnum):
    """How much a person sees of the cards' lengths. Its text is `report.VALUE`."""

    SHOWN = "shown"
    ON_ASKING = "on_asking"
    NONE = "none"


class Noted(Struct, frozen=True, gc=False):
    day: date
    answer: Answer
    time: float = 0  # in seconds, near enough to put it in order among the Duels


@dataclass(slots=True)
class Profile:
    name: str = ""
    id: str = ""
    face: str = ""
    number: int = 0  # the seat, from 1, that set-up gives this person by default
    unnamed: bool = False  # shown as "Player {number}", in the current language
    aligned_columns: bool = False
    ask_bounds: AskBounds = AskBounds.UNTIL_MASTERED
    lengths: HelpStep | None = None  # overrules the step that the game would choose
    lessons: set[str] = field(default_factory=set)  # the lessons taken
    looks: dict[str, str] = field(default_factory=dict)  # such as the chosen card back
    progress: dict[str, int] = field(default_factory=dict)  # see game/progress.py
    # This is False until the games that formats 1 and 2 stored have given their badges.
    credited: bool = True
    answers: list[Noted] = field(default_factory=list)  # Krig's, oldest first
    # By the id of their match. They are read from the stored games, and are not stored again.
    duels: dict[str, list[PlayedDuel]] = field(default_factory=dict)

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

    def latest_duels(self) -> list[PlayedDuel]:
        """Newest first."""
        duels = (duel for match in self.duels.values() for duel in match)
        return sorted(duels, key=attrgetter("time"))[::-1]

    def history(self) -> Iterator[Observation]:
        """The answers and the moves in Duels, newest first."""
        answers = ((noted.time, noted.answer) for noted in self.answers[-LATEST_ANSWERS:][::-1])
        moves = ((duel.time, move) for duel in self.latest_duels() for move in duel.moves[::-1])
        return map(itemgetter(1), merge(answers, moves, key=itemgetter(0), reverse=True))

    def reach(self, progress: Mapping[str, int]) -> bool:
        """Raise each counter to at least its value, and return whether any rose."""
        # A bool passes for an int here, but would be written as `true`, and then refused as damage.
        risen = {name: int(n) for name, n in progress.items() if n > self.progress.get(name, 0)}
        self.progress.update(risen)
        return bool(risen)
