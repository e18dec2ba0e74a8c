"""What every match offers, so that the table, saving and Scores know no game by name."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from enum import StrEnum, auto
from random import Random
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.players import Level, Player
from game.sentence import Sentence
from game.task import Task


class Mark(StrEnum):
    """What sets a game apart. Its text is `mark.NAME`, and game/progress.py says what it costs."""

    HEAD_START = auto()
    OWN_DECK = auto()  # the cards came from a deck file, or from a record written elsewhere
    HELPED = auto()  # a hint, or a move taken back. It applies to the result's `helped`.
    STOPPED = auto()  # finished before its agreed end
    COUNTED = auto()  # the same, in a game whose score could only have grown
    CUT_SHORT = auto()  # a game of Rage that ended after an earlier round than was agreed
    SAME_CARDS = auto()  # the players may have known the cards
    STAND_IN = auto()  # it applies only to the result's `stand_ins`


def marks_where(conditions: Mapping[Mark, object]) -> tuple[str, ...]:
    return tuple(mark.value for mark, holds in conditions.items() if holds)


class Result(Struct, frozen=True, omit_defaults=True, gc=False):
    """How a match ended. `scores` and `stats` are by seat."""

    measure: str  # what the scores count. Its text is `measure.NAME`, with a {count}.
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    drawn: bool = False  # the winners are level, and it counts as nobody's win
    teams: tuple[tuple[int, ...], ...] = ()  # seats whose scores are added up
    stats: tuple[dict[str, int], ...] = ()  # named counts, for Scores and the badges
    marks: tuple[str, ...] = ()
    board: str = ""  # the high-score board that the scores go on. Its text is `board.NAME`.
    board_stat: str = ""  # the stat that the board ranks, if not the scores. It is a measure too.
    solo: bool = False  # only the people's scores mean anything
    stand_ins: tuple[int, ...] = ()  # seats that both a person and the computer have played
    helped: tuple[int, ...] = ()  # seats whose side had help

    def marks_of(self, seat: int) -> list[str]:
        """A mark that names no seats applies to them all."""
        seats: dict[str, Sequence[int]] = {Mark.STAND_IN: self.stand_ins, Mark.HELPED: self.helped}
        return [mark for mark in self.marks if seat in (seats.get(mark) or [seat])]

    def stat(self, seat: int, name: str) -> int:
        return self.stats[seat].get(name, 0) if self.stats else 0

    def merit(self, seats: Sequence[int]) -> tuple[bool, int]:
        """What places a side: the winners come first, and then the higher score."""
        return seats[0] in self.winners, sum(self.scores[seat] for seat in seats)


@dataclass(eq=False)
class Match(ABC):
    kind: ClassVar[str]  # names its record and its table
    emblem: ClassVar[str]  # the face that stands for it in lists

    players: list[Player]  # by seat
    _: KW_ONLY
    marks: set[str] = field(default_factory=set)
    tags: dict[str, str] = field(default_factory=dict)  # what it is part of, such as a day's deal
    id: str = field(default="", init=False)  # given by the store

    @classmethod
    def tagged(cls, plain: "Match", tag: str) -> "Match":
        """The same match as this kind, for a kind that a record's tag sets apart."""
        raise NotImplementedError

    def arguments(self) -> dict[str, Any]:
        """The arguments that this match was made with, from which another kind can be made."""
        return {each.name: getattr(self, each.name) for each in fields(self) if each.init}

    # Playing.

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """The seat that the game waits for, or the first of them if there are several.

        It is None at the end, and while the next move is nobody's choice, as a deal is.
        """

    @property
    def computer_to_move(self) -> bool:
        return self.to_move is not None and self.players[self.to_move].computer

    @abstractmethod
    def legal_moves(self) -> Sequence[Any]: ...

    @abstractmethod
    def play(self, move: Any, random: Random | None = None) -> Sequence[Any]:
        """Make a move, and return what happened as events. A move that shuffles needs `random`.

        An illegal move raises `IllegalMove`, and changes nothing.
        """

    @abstractmethod
    def computer_move(self, seed: int) -> Task[Any]:
        """The move of the computer player whose turn it is. It sees only that seat's view."""

    @property
    def may_stop(self) -> bool:
        """Whether the players may end the match where it stands, and count."""
        return False

    def stop(self) -> None:
        raise NotImplementedError

    # How it stands.

    @property
    @abstractmethod
    def begun(self) -> bool:
        """Whether anything has been played. Until then the match is not worth keeping."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @abstractmethod
    def winners(self) -> list[int]:
        """The winning seats, as `replay` prints them. Empty until the end."""

    @abstractmethod
    def title(self) -> Sentence:
        """What is being played. Its details are whole numbers, text or sentences."""

    @abstractmethod
    def stage(self) -> Sentence:
        """How far it has come, with details of the same kinds."""

    @abstractmethod
    def outcome(self) -> Result:
        """The result, with the marks that follow from this kind of match's own keys."""

    def result(self) -> Result:
        """The result of a match that is `settled`. It follows from the record alone."""
        outcome = self.outcome()
        return replace(outcome, marks=tuple(sorted(map(str, {*outcome.marks, *self.marks}))))

    @property
    def settled(self) -> bool:
        """Whether there is a result to credit. A run of several games has one after each."""
        return self.finished

    @abstractmethod
    def position(self) -> dict[str, Any]:
        """What `replay` prints beside `finished` and `winners`."""

    def hint(self, level: Level, seed: int) -> Task[str | None]:
        """A computer player's move for the seat to move, spelt as in a record."""
        yield
        return None

    def answers(self) -> Sequence[tuple[int, int, Any]]:
        """The Krig answers that count towards people's skills, in the order given.

        Each comes as (seat, turn, answer), and goes to `players[seat].answering(turn)`.
        """
        return ()

    def duels_of(self, seat: int, member: int) -> Sequence[Any]:
        """A `PlayedDuel` for each Duel in the match, of `players[seat].people[member]`."""
        return ()

    def progress(self, seat: int) -> Mapping[str, int]:
        """The counters that the people in this seat have reached, for their profiles."""
        return {}

    @property
    def star_feat(self) -> str:
        """The name of its stat among the `STAR_FEATS`, or empty if the match gives no stars that
        way.
        """
        return ""

    @property
    def may_be_stacked(self) -> bool:
        """Whether its record holds cards that whoever wrote it could have put in order."""
        return True

    @property
    def tried_counter(self) -> str:
        """Where everyone gets the same cards, the counter that says who has seen them."""
        return ""
