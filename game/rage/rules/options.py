"""The options that the players agree on."""

from dataclasses import dataclass
from enum import StrEnum

from game.refusal import Refusal

FEWEST_SEATS, MOST_SEATS = 2, 8
MOST_ROUNDS = 200
FULL_GAME = (10, 9, 8, 7, 6, 5, 4, 3, 2, 1)
SHORT_GAME = (5, 4, 3, 2, 1)


class Bidding(StrEnum):
    OPEN = "open"
    UNEVEN = "uneven"
    HIDDEN = "hidden"
    SECRET = "secret"


@dataclass(frozen=True, slots=True)
class Rules:
    hand_sizes: tuple[int, ...] = FULL_GAME
    deck_size: int = 112
    bidding: Bidding = Bidding.OPEN
    sweep: bool = False
    teams: tuple[tuple[int, ...], ...] = ()

    def sides(self, seats: int) -> tuple[tuple[int, ...], ...]:
        """Who wins together: the teams, or else each seat alone."""
        return self.teams or tuple((seat,) for seat in range(seats))

    def check(self, seats: int) -> None:
        """Refuse options that make no game for this many seats, naming the option."""
        if not FEWEST_SEATS <= seats <= MOST_SEATS:
            raise _bad("players", f"Rage is for {FEWEST_SEATS} to {MOST_SEATS}, not {seats}")
        if not 1 <= len(self.hand_sizes) <= MOST_ROUNDS:
            raise _bad("rules.hand_sizes", f"expected 1 to {MOST_ROUNDS} rounds")
        if not all(1 <= size <= 10 for size in self.hand_sizes):
            raise _bad("rules.hand_sizes", "each size must be from 1 to 10")
        if self.deck_size not in (110, 112):
            raise _bad("rules.deck_size", "expected 112 or 110")
        sides = self.sides(seats)
        if sorted(seat for side in sides for seat in side) != list(range(seats)):
            raise _bad(
                "rules.teams", f"each seat from 0 to {seats - 1} must be in exactly one team"
            )
        if len({len(side) for side in sides}) > 1:
            raise _bad("rules.teams", "the teams must be of equal size")


def teams_seated_apart(seats: int, teams: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(range(first, seats, teams)) for first in range(teams))


def _bad(key: str, problem: str) -> Refusal:
    return Refusal("bad_option", f"{key}: {problem}", key=key)
