"""A level's costliest moves, found by a long search, and written out to be read."""

from typing import NamedTuple

from benchmarks.strength.former import former_normal
from benchmarks.strength.games import Matchup, computer, play_game
from game.players import Level
from game.rage.coaching.coach import try_out
from game.rage.computer.levels import distinct
from game.rage.computer.network import trained_engine
from game.rage.computer.outcomes import gap, mean
from game.rage.computer.position import Position
from game.rage.rules.cards import Move
from game.rage.rules.game import RageView
from game.task import finish

SEED = 14
FIRST_LOOK, LONG_LOOK = 5_000, 40_000  # cards played out
RIVAL_MOVES = 3
SUSPECT = 1.5  # points
SHOWN = 15


class Blunder(NamedTuple):
    cost: float
    view: RageView
    made: Move
    better: Move

    def __str__(self) -> str:
        view, position = self.view, Position(self.view)
        needs = [position.need_of((view.to_move + step) % view.seats) for step in range(view.seats)]
        trick = " ".join(str(play) for _, play in view.trick.played) or "none"
        return (
            f"{self.cost:4.1f} points: {self.made} for {self.better}, from"
            f" {' '.join(map(str, view.hand))}; trump {view.trump}, trick {trick},"
            f" needs from this seat on {needs}"
        )


def list_blunders(level: Level, setup: Matchup, games: int) -> None:
    player, found, moves = computer(level), [], 0

    def watched(view: RageView, seed: int) -> Move:
        nonlocal moves
        move = player(view, seed)
        if len(view.legal_moves) > 1:
            moves += 1
            found.extend(_judged(view, move, seed))
        return move

    for number in range(games):
        play_game(watched, former_normal, setup, number, SEED)
    print(f"{level}: {len(found)} of {moves} choices cost {SUSPECT} points or more")
    for blunder in sorted(found, key=lambda blunder: -blunder.cost)[:SHOWN]:
        print(blunder)


def _judged(view: RageView, made: Move, seed: int) -> list[Blunder]:
    position = Position(view)
    ranked = trained_engine().scores(position, view.legal_moves)
    moves = distinct(position, [made, *(move for move in ranked if move != made)])
    if len(moves) == 1:
        return []
    first = finish(try_out(position, moves[: 1 + RIVAL_MOVES], seed + 1, FIRST_LOOK))
    better = max(first, key=lambda move: mean(first[move].points))
    if gap(first[better].points, first[made].points).mean < SUSPECT:
        return []
    found = finish(try_out(position, [made, better], seed + 2, LONG_LOOK))
    cost = gap(found[better].points, found[made].points).mean
    return [Blunder(cost, view, made, better)] if cost >= SUSPECT else []
