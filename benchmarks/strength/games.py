"""Full games of Rage between one player and a table of others, and the figures that they give."""

import json
from collections.abc import Callable, Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple, TypeAlias

from benchmarks.strength.former import former_normal
from benchmarks.strength.held_out import held_out
from game.players import Level
from game.rage.computer.levels import choose
from game.rage.rules.cards import Move
from game.rage.rules.game import RageGame, RageView
from game.rage.rules.options import Bidding, ChangeTrump, NoTrump, Rules, teams_seated_apart
from game.task import finish

Strategy: TypeAlias = Callable[[RageView, int], Move]


def computer(level: Level) -> Strategy:
    return lambda view, seed: finish(choose(view, level, seed))


class Matchup(NamedTuple):
    seats: int = 4
    rules: Rules = Rules()
    open_hands: bool = False  # for the player's team


_TEAMS = Rules(teams=teams_seated_apart(4, 2))
MATCHUPS = {
    "4 seats": Matchup(),
    **{f"{seats} seats": Matchup(seats) for seats in (2, 3, 6, 8)},
    "teams": Matchup(rules=_TEAMS),
    "open hands": Matchup(rules=_TEAMS, open_hands=True),
    "uneven bids": Matchup(rules=Rules(bidding=Bidding.UNEVEN)),
    "hidden bids": Matchup(rules=Rules(bidding=Bidding.HIDDEN)),
    "secret bids": Matchup(rules=Rules(bidding=Bidding.SECRET)),
    "sweep": Matchup(rules=Rules(sweep=True)),
    "110 cards": Matchup(rules=Rules(deck_size=110)),
    "chosen trump": Matchup(rules=Rules(change_trump=ChangeTrump.CHOSEN)),
    "lasting no trump": Matchup(rules=Rules(no_trump=NoTrump.LASTING)),
}


class Estimate(NamedTuple):
    mean: float
    margin: float  # half of the 95% confidence interval

    def __format__(self, spec: str) -> str:
        return f"{self.mean:{spec}} ± {self.margin:{spec.lstrip('+')}}"


def estimate(samples: Sequence[float]) -> Estimate:
    freedom = len(samples) - 1
    student = 1.96 + 2.37 / freedom + 2.82 / freedom**2 + 2.56 / freedom**3  # Student's t, nearly
    return Estimate(fmean(samples), student * stdev(samples) / sqrt(len(samples)))


class GameFigures(NamedTuple):
    """One game, for the player's side."""

    win: float  # a shared win is shared out
    exact: float
    points: float  # for a seat and a round
    others_points: float
    seconds: float  # for each move that was not forced
    longest: float


def play_game(
    player: Strategy, others: Strategy, setup: Matchup, number: int, seed: int
) -> GameFigures:
    """Each game has deals of its own, whoever plays it, and the player moves on one seat."""
    side = setup.rules.side_of(number % setup.seats)
    game, seconds = RageGame(setup.seats, setup.rules), []
    shuffles, thoughts = Random(f"{seed}/{number}/deals"), Random(f"{seed}/{number}/moves")
    while not game.finished:
        game.deal_next(shuffles)
        while game.under_way:
            seat = game.round.to_move
            view = game.view(seat, side if setup.open_hands and seat in side else ())
            start = process_time()
            move = (player if seat in side else others)(view, thoughts.getrandbits(32))
            if seat in side and len(view.legal_moves) > 1:
                seconds.append(process_time() - start)
            game.apply(move)
    own = [line[seat] for line in game.sheet for seat in side]
    rest = [score for line in game.sheet for seat, score in enumerate(line) if seat not in side]
    return GameFigures(
        win=sum(seat in side for seat in game.winners()) / len(game.winners()),
        exact=fmean(score.exact for score in own),
        points=fmean(score.points for score in own),
        others_points=fmean(score.points for score in rest),
        seconds=fmean(seconds),
        longest=max(seconds),
    )


SEED = 2026
PLAYERS: dict[str, Strategy] = {
    "former": former_normal,
    "held-out": held_out,
    **{level.value: computer(level) for level in Level},
}


class Ledger:
    """The games played so far. A file can keep them, so that a long run can go on later."""

    def __init__(self, file: Path | None) -> None:
        """A kept game is not played again, so start a new file after any change to a player."""
        self._file = file
        lines = file.read_text("utf-8").splitlines() if file and file.exists() else []
        self._kept = {tuple(key): GameFigures(*result) for key, result in map(json.loads, lines)}

    def results(self, player: str, others: str, setup: str, games: int) -> list[GameFigures]:
        return [self._result(player, others, setup, number) for number in range(games)]

    def _result(self, player: str, others: str, setup: str, number: int) -> GameFigures:
        key = player, others, setup, number
        if key not in self._kept:
            result = play_game(PLAYERS[player], PLAYERS[others], MATCHUPS[setup], number, SEED)
            self._kept[key] = result
            if self._file:
                with self._file.open("a", encoding="utf-8") as file:
                    print(json.dumps([key, result]), file=file)
        return self._kept[key]
