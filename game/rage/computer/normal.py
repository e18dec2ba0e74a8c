"""The normal player: the network at a glance, with an eye on its own bid alone."""

from dataclasses import replace
from random import Random

from game.rage.computer.book import sensible_moves
from game.rage.computer.loading import loaded_engine
from game.rage.computer.position import Position
from game.rage.rules.cards import Move
from game.rage.rules.options import Bidding
from game.task import Task

LEEWAY = 450  # in the network's score: a move that is further behind the best is never made


def normal_move(position: Position, seed: int, leeway: int = LEEWAY) -> Task[Move]:
    """It plays its cards as if bids were secret, which is weaker but does not look foolish.

    To overlook a partner's bid would look so, and so would a bid that is far off.
    """
    view = position.view
    if position.bidding:
        leeway //= 2
    elif len(position.side) == 1:
        position = Position(replace(view, rules=replace(view.rules, bidding=Bidding.SECRET)))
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
