"""Full games of Rage between one player and a table of others, and the figures that they give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple, TypeAlias

from game.players import Level
from game.rage.computer import choose
from game.rage.rules.cards import Move
from game.rage.rules.game import Game, shuffled_deck
from game.rage.rules.options import Rules
from game.rage.rules.view import View
from game.task import finish

Strategy: TypeAlias = Callable[[View, int], Move]


def computer(level: Level) -> Strategy:
    return lambda view, seed: finish(choose(view, level, seed))


class Estimate(NamedTuple):
    mean: float
    margin: float  # half of the 95% confidence interval

    def __format__(self, spec: str) -> str:
        return f"{self.mean:{spec}} ± {self.margin:{spec}}"


def estimate(samples: Sequence[float]) -> Estimate:
    freedom = len(samples) - 1
    student = 1.96 + 2.37 / freedom + 2.82 / freedom**2 + 2.56 / freedom**3  # Student's t, nearly
    return Estimate(fmean(samples), student * stdev(samples) / sqrt(len(samples)))


@dataclass
class Results:
    """One figure for each set of deals. Games on the same deals are not independent samples."""

    wins: list[float] = field(default_factory=list)
    exact: list[float] = field(default_factory=list)
    points: list[float] = field(default_factory=list)
    others_points: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # for each move that was not forced

    def add(self, games: Sequence[Game]) -> None:
        """Count a set of games, in the nth of which the player had seat n."""
        lines = [(line, seat) for seat, game in enumerate(games) for line in game.sheet]
        winners = [game.winners() for game in games]
        self.wins.append(fmean((seat in won) / len(won) for seat, won in enumerate(winners)))
        self.exact.append(fmean(line[seat].exact for line, seat in lines))
        self.points.append(fmean(line[seat].points for line, seat in lines))
        others = (score for line, seat in lines for score in line[:seat] + line[seat + 1 :])
        self.others_points.append(fmean(score.points for score in others))


def play_match(player: Strategy, others: Strategy, seats: int, sets: int, seed: int) -> Results:
    """Play each set of ten deals once with the player in each seat."""
    results = Results()

    def timed(view: View, move_seed: int) -> Move:
        start = process_time()
        move = player(view, move_seed)
        if len(view.legal_moves) > 1:
            results.seconds.append(process_time() - start)
        return move

    for number in range(sets):
        tables = [[timed if s == seat else others for s in range(seats)] for seat in range(seats)]
        results.add([play_game(table, f"{seed}/{number}") for table in tables])
    return results


def play_game(table: Sequence[Strategy], seed: str) -> Game:
    game = Game(len(table), Rules())
    shuffles, thoughts = Random(f"{seed}/deals"), Random(f"{seed}/moves")
    while not game.finished:
        game.deal(shuffled_deck(game.rules, shuffles))
        while game.under_way:
            seat = game.round.to_move
            game.apply(table[seat](game.view(seat), thoughts.getrandbits(32)))
    return game
