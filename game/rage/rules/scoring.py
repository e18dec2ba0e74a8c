"""Points for a round, and the standings of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rage.rules.options import Rules
from game.rage.rules.trick import Trick

EXACT, MISSED = 10, -5


@dataclass(frozen=True, slots=True)
class Score:
    """One seat's line for one round."""

    bid: int
    tricks: int
    bonus: int  # the +5 and -5 cards taken
    points: int

    @property
    def exact(self) -> bool:
        return self.bid == self.tricks


@dataclass(frozen=True, slots=True)
class Standing:
    """A team, or a seat playing alone."""

    seats: tuple[int, ...]
    points: int
    exact_bids: int
    place: int  # from 1, and shared by those level on both counts


def points_for(bid: int, tricks: int, bonus: int, hand_size: int, rules: Rules) -> int:
    """What one seat scores for a round. Nothing else in the project counts points."""
    each = 2 if rules.sweep and tricks == hand_size >= 2 else 1
    return each * tricks + (EXACT if tricks == bid else MISSED) + bonus


def score_round(bids: Sequence[int], tricks: Sequence[Trick], rules: Rules) -> tuple[Score, ...]:
    takers = [trick.winning.seat for trick in tricks]

    def score(seat: int, bid: int) -> Score:
        taken = [trick for trick, taker in zip(tricks, takers, strict=True) if taker == seat]
        bonus = sum(trick.bonus for trick in taken)
        points = points_for(bid, len(taken), bonus, len(tricks), rules)
        return Score(bid, len(taken), bonus, points)

    return tuple(score(seat, bid) for seat, bid in enumerate(bids))


def totals(sheet: Sequence[Sequence[Score]], seats: int) -> list[int]:
    return [sum(line[seat].points for line in sheet) for seat in range(seats)]


def standings(sheet: Sequence[Sequence[Score]], sides: Sequence[tuple[int, ...]]) -> list[Standing]:
    """Rank the sides by points, and then by exact bids, the best first."""

    def merit(side: tuple[int, ...]) -> tuple[int, int]:
        scores = [line[seat] for line in sheet for seat in side]
        return sum(score.points for score in scores), sum(score.exact for score in scores)

    merits = {side: merit(side) for side in sides}
    return [
        Standing(side, *merits[side], 1 + sum(other > merits[side] for other in merits.values()))
        for side in sorted(sides, key=merits.__getitem__, reverse=True)
    ]
