"""What the results add up to: each player's wins and bids, and Quick draw's high scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from heapq import nlargest
from typing import NamedTuple

from game.task import Task
from saves.summary import Result

HIGH_SCORES = 10


@dataclass(slots=True)
class Career:
    name: str
    games: int = 0
    wins: int = 0  # a shared win counts, and a draw in Krig does not
    exact: int = 0
    over: int = 0
    under: int = 0


class HighScore(NamedTuple):
    points: int
    name: str
    battles: int
    time: datetime


class Tally(NamedTuple):
    careers: list[Career]  # most wins first
    high_scores: list[HighScore]


def tally(results: Sequence[Result]) -> Task[Tally]:
    """People only. Each member of a Krig team has the team's result."""
    careers: dict[str, Career] = {}
    best: list[HighScore] = []
    for number, result in enumerate(results):
        drawn = result.game == "krig" and len(result.winners) > 1
        for seat, entrant in enumerate(result.players):
            if entrant.computer:
                continue
            if entrant.points:
                score = HighScore(entrant.points, entrant.name, result.battles, result.time)
                best = nlargest(HIGH_SCORES, [*best, score])
            for name in entrant.members or (entrant.name,):
                career = careers.setdefault(name, Career(name))
                career.games += 1
                career.wins += seat in result.winners and not drawn
                career.exact += entrant.exact
                career.over += entrant.over
                career.under += entrant.under
        if number % 100 == 0:
            yield
    return Tally(sorted(careers.values(), key=lambda c: (-c.wins, c.games, c.name)), best)
