"""Points for a round, and the standings of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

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


def score_round(bids: Sequence[int], tricks: Sequence[Trick], sweep: bool) -> tuple[Score, ...]:
    takers = [trick.winning.seat for trick in tricks]

    def score(seat: int, bid: int) -> Score:
        taken = [trick for trick, taker in zip(tricks, takers, strict=True) if taker == seat]
        each = 2 if sweep and len(taken) == len(tricks) >= 2 else 1
        bonus = sum(trick.bonus for trick in taken)
        points = each * len(taken) + (EXACT if len(taken) == bid else MISSED) + bonus
        return Score(bid, len(taken), bonus, points)

    return tuple(score(seat, bid) for seat, bid in enumerate(bids))


def totals(sheet: Sequence[Sequence[Score]], seats: int) -> list[int]:
    return [sum(line[seat].points for line in sheet) for seat in range(seats)]


def standings(sheet: Sequence[Sequence[Score]], sides: Sequence[tuple[int, ...]]) -> list[Standing]:
    """Best first: most points, then most exact bids."""

    def merit(side: tuple[int, ...]) -> tuple[int, int]:
        scores = [line[seat] for line in sheet for seat in side]
        return sum(score.points for score in scores), sum(score.exact for score in scores)

    merits = {side: merit(side) for side in sides}
    return [
        Standing(side, *merits[side], 1 + sum(other > merits[side] for other in merits.values()))
        for side in sorted(sides, key=merits.__getitem__, reverse=True)
    ]
