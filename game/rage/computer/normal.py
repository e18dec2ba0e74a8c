"""The normal player: the network's first thought, and now and then a close second."""

from random import Random

from game.rage.computer.book import sensible_moves
from game.rage.computer.loading import loaded_engine
from game.rage.computer.position import Position
from game.rage.rules.cards import Move
from game.task import Task

LEEWAY = 400  # in the network's score: a move that is further behind the best is never made


def normal_move(position: Position, seed: int, leeway: int = LEEWAY) -> Task[Move]:
    scores = yield from sensible_scores(position)
    random = Random(seed).random  # the one method that is the same in every Python
    return max(scores, key=lambda move: scores[move] + int(leeway * random()))


def sensible_scores(position: Position) -> Task[dict[Move, int]]:
    """The network's score for each move that the book allows, best first."""
    moves = sensible_moves(position)
    if len(moves) == 1:
        return {moves[0]: 0}
    engine = yield from loaded_engine()
    yield
    return engine.scores(position, moves)
