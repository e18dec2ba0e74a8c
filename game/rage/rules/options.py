"""The options that the players agree on, and how long a game with them is likely to take.

A house rule is declared once, as a field of `Rules`. The record, set-up's row and its memory, and
the rules page all follow from `HOUSE_RULES`.
"""

# ruff: noqa: RUF009 (`house_rule` makes a dataclass field)

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from math import ceil
from typing import Any, TypeAlias, TypeVar

from game.refusal import Refusal

FEWEST_SEATS, MOST_SEATS = 2, 8
MOST_CARDS = 10
FULL_DECK, SMALL_DECK, PLAIN_DECK = 112, 110, 96
MOST_HEAD_START = 100  # points
MOST_ROUNDS = 200
FULL_GAME = (10, 9, 8, 7, 6, 5, 4, 3, 2, 1)
SHORT_GAME = (5, 4, 3, 2, 1)

Choice: TypeAlias = bool | int | str
T = TypeVar("T", bound=Choice)


class Bidding(StrEnum):
    OPEN = "open"
    UNEVEN = "uneven"
    HIDDEN = "hidden"
    SECRET = "secret"


class ChangeTrump(StrEnum):
    RANDOM = "random"
    CHOSEN = "chosen"


class NoTrump(StrEnum):
    TRICK = "trick"
    LASTING = "lasting"


def house_rule(*choices: T) -> T:
    """A field of `Rules` that takes one of these values. The first is the default."""
    return field(default=choices[0], metadata={"choices": choices})


@dataclass(frozen=True, slots=True)
class Rules:
    hand_sizes: tuple[int, ...] = FULL_GAME
    deck_size: int = house_rule(FULL_DECK, SMALL_DECK, PLAIN_DECK)
    bidding: Bidding = house_rule(*Bidding)
    sweep: bool = house_rule(False, True)
    teams: tuple[tuple[int, ...], ...] = ()
    first_dealer: int | None = None  # None for the last seat
    change_trump: ChangeTrump = house_rule(*ChangeTrump)
    no_trump: NoTrump = house_rule(*NoTrump)
    head_start: tuple[int, ...] = ()  # the points that each seat begins with, if any does

    def sides(self, seats: int) -> tuple[tuple[int, ...], ...]:
        """Who wins together: the teams, or else each seat alone."""
        return self.teams or tuple((seat,) for seat in range(seats))

    def side_of(self, seat: int) -> tuple[int, ...]:
        return next((team for team in self.teams if seat in team), (seat,))

    def head_start_of(self, seat: int) -> int:
        return self.head_start[seat] if self.head_start else 0

    def dealer(self, round_number: int, seats: int) -> int:
        first = seats - 1 if self.first_dealer is None else self.first_dealer
        return (first + round_number) % seats

    def house_rules(self) -> dict[str, Choice]:
        return {name: getattr(self, name) for name in HOUSE_RULES}

    def with_house_rules(self, chosen: Mapping[str, Any]) -> "Rules":
        return replace(self, **chosen)

    def check(self, seats: int) -> None:
        """Refuse options that make no game for this many seats, naming the option."""
        if not FEWEST_SEATS <= seats <= MOST_SEATS:
            raise _bad("players", f"Rage is for {FEWEST_SEATS} to {MOST_SEATS}, not {seats}")
        if not 1 <= len(self.hand_sizes) <= MOST_ROUNDS:
            raise _bad("rules.hand_sizes", f"expected 1 to {MOST_ROUNDS} rounds")
        if not all(1 <= size <= MOST_CARDS for size in self.hand_sizes):
            raise _bad("rules.hand_sizes", f"each size must be from 1 to {MOST_CARDS}")
        for name, choices in HOUSE_RULES.items():
            if getattr(self, name) not in choices:
                raise _bad(f"rules.{name}", f"expected {' or '.join(map(str, choices))}")
        if self.first_dealer not in (None, *range(seats)):
            raise _bad("rules.first_dealer", f"expected a seat from 0 to {seats - 1}")
        if self.head_start and len(self.head_start) != seats:
            raise _bad("rules.head_start", f"expected points for each of the {seats} seats")
        if not all(0 <= points <= MOST_HEAD_START for points in self.head_start):
            raise _bad("rules.head_start", f"each must be from 0 to {MOST_HEAD_START} points")
        self._check_teams(seats)

    def _check_teams(self, seats: int) -> None:
        sides = self.sides(seats)
        if sorted(seat for side in sides for seat in side) != list(range(seats)):
            raise _bad(
                "rules.teams", f"each seat from 0 to {seats - 1} must be in exactly one team"
            )
        if len({len(side) for side in sides}) > 1:
            raise _bad("rules.teams", "the teams must be of equal size")


HOUSE_RULES: dict[str, tuple[Choice, ...]] = {
    option.name: option.metadata["choices"] for option in fields(Rules) if option.metadata
}

EDITIONS: dict[str, dict[str, Choice]] = {
    "amigo": {"change_trump": ChangeTrump.RANDOM, "no_trump": NoTrump.TRICK},
    "fundex": {"change_trump": ChangeTrump.CHOSEN, "no_trump": NoTrump.LASTING},
}


class Course(StrEnum):
    """How the hand's size runs from round to round."""

    DOWN = "down"
    UP = "up"
    UP_AND_DOWN = "up_and_down"

    def hand_sizes(self, most_cards: int) -> tuple[int, ...]:
        up = tuple(range(1, most_cards + 1))
        down = up[::-1]
        return {Course.DOWN: down, Course.UP: up, Course.UP_AND_DOWN: up + down[1:]}[self]


def teams_seated_apart(seats: int, teams: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(range(first, seats, teams)) for first in range(teams))


def _bad(key: str, problem: str) -> Refusal:
    return Refusal("bad_option", f"{key}: {problem}", key=key)


# How long a game is likely to take. `benchmarks.corners` holds the table's own pace to this.

# These are seconds. A person's times are estimates, and the rest are measured from the table.
PERSONS_BID, PERSONS_CARD, CURTAIN, SCORE_PAD = 8, 4, 3, 6
COMPUTERS_MOVE, EACH_CARD, EACH_TRICK, EACH_ROUND = 0.55, 0.25, 2.2, 5


def likely_minutes(hand_sizes: Sequence[int], people: int, seats: int, curtain: bool) -> int:
    rounds, tricks = len(hand_sizes), sum(hand_sizes)
    choices = tricks - rounds  # a round's last card plays itself
    person = rounds * PERSONS_BID + choices * PERSONS_CARD + curtain * choices * CURTAIN
    computer = (rounds + tricks) * COMPUTERS_MOVE
    table = tricks * (EACH_TRICK + seats * EACH_CARD) + rounds * (EACH_ROUND + SCORE_PAD)
    return ceil((people * person + (seats - people) * computer + table) / 60)
