"""A try at a day's deal. Everyone sits in seat 0, and meets the same computer players."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import ClassVar, Self

from game.arcade.day.dates import TAG, counter
from game.arcade.day.dealing import RAGE_SEATS, duel_game, rage_game
from game.arcade.day.steady_random import SteadyRandom
from game.krig.duel.match import DuelMatch
from game.krig.modes.parrot import the_parrot
from game.krig.rules.cards import Card
from game.match import Match
from game.players import Level, Player
from game.rage.match import RageMatch, robot
from game.rage.rules.cards import Move
from game.rage.rules.game import RageView
from game.sentence import Sentence, say
from game.task import Task

SEAT = 0
EXPERT = Player(level=Level.EXPERT)


class DayMatch(Match):
    topic: ClassVar[str]  # which of the two games it is
    day: date

    @classmethod
    @abstractmethod
    def dealt(cls, day: date, player: Player) -> Self: ...

    @abstractmethod
    def play_out(self) -> Task[None]:
        """To the end, with the computer in every seat."""

    @classmethod
    def par(cls, day: date) -> Task[int]:
        """The expert's score with the same cards, against the same players."""
        match = cls.dealt(day, EXPERT)
        yield from match.play_out()
        return match.result().scores[SEAT]

    @classmethod
    def counter(cls, day: date) -> str:
        return counter(cls.topic, day)

    @property
    def seed(self) -> int:
        """For the computer players, so that they answer everyone's moves alike."""
        return self.day.toordinal()

    def title(self) -> Sentence:
        year, month, day = self.day.isoformat().split("-")
        return say(f"day.title_of.{self.topic}", year=year, month=month, day=day)

    def progress(self, seat: int) -> Mapping[str, int]:
        return {self.counter(self.day): 1} if seat == SEAT else {}


@dataclass(eq=False)
class DayRage(DayMatch, RageMatch):
    kind, topic, emblem = "day_rage", "rage", "calendar"

    day: date = field(kw_only=True)

    def __post_init__(self) -> None:
        self.tags[TAG] = self.day.isoformat()
        self.hints_allowed = False

    @classmethod
    def dealt(cls, day: date, player: Player) -> Self:
        players = [player]
        while len(players) < RAGE_SEATS:
            players.append(robot(Level.NORMAL, players))
        return cls(players, rage_game(day), day=day)

    @property
    def can_take_back(self) -> bool:
        return False

    def computer_move(self, view: RageView, seed: int) -> Task[Move]:
        return super().computer_move(view, self.seed)

    def play_out(self) -> Task[None]:
        game = self.game
        while not game.finished:
            if not game.under_way:
                game.deal_next(SteadyRandom("every shuffle is settled"))
            game.apply((yield from self.computer_move(game.view(game.round.to_move), self.seed)))
            yield


@dataclass(eq=False)
class DayDuel(DayMatch, DuelMatch):
    kind, topic, emblem = "day_duel", "krig", "calendar"

    day: date = field(kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.tags[TAG] = self.day.isoformat()

    @classmethod
    def dealt(cls, day: date, player: Player) -> Self:
        return cls([player, the_parrot(Level.NORMAL)], duel_game(day), day=day)

    def computer_move(self, seed: int) -> Task[Card]:
        return super().computer_move(self.seed)

    def play_out(self) -> Task[None]:
        while not self.finished:
            self.duel.play((yield from self.computer_move(self.seed)))
            yield


DEALS: tuple[type[DayMatch], ...] = DayDuel, DayRage
