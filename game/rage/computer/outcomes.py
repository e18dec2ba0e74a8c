"""How a move turned out on guessed deals. Moves share their deals, so the luck cancels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from game.rage.rules.cards import RageCard

HUNDREDTHS = (
    100  # A reward is counted in whole hundredths of a point, so that it is exact on any machine.
)


@dataclass(slots=True)
class Outcomes:
    """Each list has a number for each deal."""

    reward: list[int] = field(default_factory=list)  # in hundredths, with the game's standing
    points: list[int] = field(default_factory=list)  # of the seat's side
    exact: list[int] = field(default_factory=list)  # whether the seat made its bid
    tricks: list[int] = field(default_factory=list)  # how many it took in the round
    takes: list[int] = field(default_factory=list)  # whether it took the trick under way
    winners: Counter[RageCard] = field(default_factory=Counter)  # how often each card took a trick

    def share_won_by(self, card: RageCard) -> float:
        """How many tricks the card took in a deal, on average."""
        return self.winners[card] / max(len(self.exact), 1)


class Gap(NamedTuple):
    mean: float
    error: float  # the standard error


def mean(numbers: Sequence[int]) -> float:
    return sum(numbers) / max(len(numbers), 1)


def gap(one: Sequence[int], other: Sequence[int], surprise: int = 0) -> Gap:
    """How far one is ahead, deal by deal.

    The error allows for one more deal on which they differ by `surprise`, since a few deals can
    easily miss a rare disaster.
    """
    gaps = [first - second for first, second in zip(one, other, strict=True)]
    deals, total = max(len(gaps), 1), sum(gaps)
    squares = sum(gap * gap for gap in gaps) - total * total / deals
    return Gap(total / deals, sqrt(max(squares, 0) + surprise * surprise) / deals)
