"""The day's deal: one Duel and one short game of Rage for each date, the same everywhere."""

import re
from abc import abstractmethod
from collections.abc import Mapping, MutableSequence
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256
from itertools import count
from random import Random
from typing import Any, ClassVar, NoReturn, Self

from game.krig.duel.dealing import fair_deal
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Duel
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Card, Number
from game.match import Match
from game.players import Level, Player
from game.progress import DAY, day_counter
from game.rage.match import RageMatch, robot
from game.rage.rules.cards import Move
from game.rage.rules.game import RageGame, shuffled_deck
from game.rage.rules.options import SHORT_GAME, Rules
from game.refusal import Refusal, quoted
from game.sentence import Sentence, say
from game.task import Task


def parse_day(text: str) -> date:
    try:
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text.strip()):
            return date.fromisoformat(text.strip())
    except ValueError:
        raise Refusal("bad_day", f"the calendar has no day {quoted(text)}") from None
    raise Refusal("bad_day", f"expected a date such as 2027-01-31, not {quoted(text)}")


class SteadyRandom(Random):
    """Chance that is the same on every machine, and in every version of Python.

    Python may change how `shuffle`, `choice` and `randrange` draw, so they are written out.
    Every other way to draw ends in `random` or `getrandbits`, and is refused.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self._digests = (sha256(f"{name} {draw}".encode()).digest() for draw in count())

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        numbers = range(start) if stop is None else range(start, stop, step)
        return numbers[int.from_bytes(next(self._digests), "big") % len(numbers)]

    def choice(self, seq: Any) -> Any:
        return seq[self.randrange(len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for place in reversed(range(1, len(x))):
            other = self.randrange(place + 1)
            x[place], x[other] = x[other], x[place]

    def random(self) -> NoReturn:
        raise NotImplementedError("draw with randrange, choice or shuffle")

    def getrandbits(self, k: int, /) -> NoReturn:
        self.random()


# The cards of a date. A change here changes every day's deal, those already played too.

RAGE_SEATS = 4
# The Duel has its own maker of cards, since the teaching decks are tuned from time to time.
PAIRS = 13
# The whole deck shares one of these whole parts, so that the decimals decide.
WHOLES = 0, 0, 0, 1, 2, 7


def rage_game(day: date) -> RageGame:
    """The day's game of Rage, with its first round dealt and the later shuffles settled."""
    random = SteadyRandom(f"rage {day.isoformat()}")
    rules = Rules(SHORT_GAME, first_dealer=random.randrange(RAGE_SEATS))
    game = RageGame(RAGE_SEATS, rules, [shuffled_deck(rules, random) for _ in rules.hand_sizes])
    game.deal_next(random)
    return game


def duel_game(day: date) -> Duel:
    random = SteadyRandom(f"krig {day.isoformat()}")
    whole = random.choice(WHOLES)
    cards: list[Number] = []
    while len(cards) < 2 * PAIRS:
        pair = _pair(len(cards) // 2, whole, random)
        if not any(card.value == other.value for card in pair for other in cards):
            cards += pair
    return Duel(fair_deal(cards, random))


def _pair(number: int, whole: int, random: SteadyRandom) -> tuple[Number, Number]:
    """A short card, and a longer one near it. The longer is the greater as often as not."""
    tenths = 10 * whole + random.randrange(1, 10)
    hundredths = 10 * tenths + random.randrange(1, 10)
    digit, short = random.randrange(1, 10), Number(tenths, 1)
    if number == 0:
        return short, Number(10 * tenths, 2)  # 0,8 and 0,80: a war
    kinds = (
        (short, Number(10 * tenths - digit, 2)),  # 0,8 and 0,73
        (short, Number(hundredths, 2)),  # 0,8 and 0,83
        (Number(hundredths, 2), Number(10 * hundredths - digit, 3)),  # 0,83 and 0,826
        (Number(hundredths, 2), Number(10 * hundredths + digit, 3)),  # 0,83 and 0,834
    )
    return kinds[number % len(kinds)]


# A try at a day's deal. Everyone sits in seat 0, and meets the same computer players.

SEAT = 0
EXPERT = Player(level=Level.EXPERT)


@dataclass(eq=False)
class DayMatch(Match):
    topic: ClassVar[str]  # which of the two games it is
    day: date = field(kw_only=True)

    @classmethod
    @abstractmethod
    def dealt(cls, day: date, player: Player) -> Self: ...

    @classmethod
    def tagged(cls, plain: Match, tag: str) -> Match:
        return cls(**plain.arguments(), day=parse_day(tag))

    def play_out(self) -> Task[None]:
        """Play to the end, with the computer in every seat."""
        while not self.finished:
            if self.computer_to_move:
                self.play((yield from self.computer_move(self.seed)))
            else:
                self.play(self.legal_moves()[0], SteadyRandom("every shuffle is settled"))
            yield

    @property
    def may_stop(self) -> bool:
        return False

    @classmethod
    def par(cls, day: date) -> Task[int]:
        """The expert's score with the same cards, against the same players."""
        match = cls.dealt(day, EXPERT)
        yield from match.play_out()
        return match.result().scores[SEAT]

    @classmethod
    def counter(cls, day: date) -> str:
        return day_counter(cls.topic, day)

    @property
    def tried_counter(self) -> str:
        return self.counter(self.day)

    @property
    def seed(self) -> int:
        """The computer players use this seed, so that they answer everyone's moves alike."""
        return self.day.toordinal()

    def title(self) -> Sentence:
        year, month, day = self.day.isoformat().split("-")
        return say(f"day.title_of.{self.topic}", year=year, month=month, day=day)

    def progress(self, seat: int) -> Mapping[str, int]:
        return {self.tried_counter: 1} if seat == SEAT else {}


@dataclass(eq=False)
class DayRage(DayMatch, RageMatch):
    kind, topic, emblem = "day_rage", "rage", "calendar"
    may_change_seats = allows_take_backs = False

    def __post_init__(self) -> None:
        self.tags[DAY] = self.day.isoformat()
        self.no_hints = frozenset(range(len(self.players)))

    @classmethod
    def dealt(cls, day: date, player: Player) -> Self:
        players = [player]
        while len(players) < RAGE_SEATS:
            players.append(robot(Level.NORMAL, players))
        return cls(players, rage_game(day), day=day)

    @property
    def may_be_stacked(self) -> bool:
        return _terms(self.game) != _terms(rage_game(self.day))

    def computer_move(self, seed: int) -> Task[Move]:
        return super().computer_move(self.seed)


def _terms(game: RageGame) -> tuple[object, ...]:
    return game.seats, game.rules, *(round_.deck for round_ in game.rounds), *game.shuffles


@dataclass(eq=False)
class DayDuel(DayMatch, DuelMatch):
    kind, topic, emblem = "day_duel", "krig", "calendar"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.tags[DAY] = self.day.isoformat()

    @classmethod
    def dealt(cls, day: date, player: Player) -> Self:
        return cls([player, the_parrot(Level.NORMAL)], duel_game(day), day=day)

    @property
    def dealt_by_the_game(self) -> bool:
        return self.duel.deal == duel_game(self.day).deal

    @property
    def may_be_stacked(self) -> bool:
        return not self.dealt_by_the_game

    def terms(self, side: int) -> None:
        """None, since the day's deal is the same for everyone and the next Duel does not follow
        from it.
        """

    def computer_move(self, seed: int) -> Task[Card]:
        return super().computer_move(self.seed)


DEALS: tuple[type[DayMatch], ...] = DayDuel, DayRage
