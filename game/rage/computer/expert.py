"""The expert: the network, and a search among its best few moves.

With a long hand the search gains nothing that can be measured: the luck of so many unplayed cards
drowns what a few hundred deals can tell.
"""

from collections.abc import Iterable

from game.rage.computer.loading import loaded_engine
from game.rage.computer.normal import sensible_scores
from game.rage.computer.outcomes import mean
from game.rage.computer.position import Position
from game.rage.rules.cards import Move, Play
from game.task import Task

SEARCHED_TRICKS, SEARCHED_BIDS = 7, 3  # the most cards in hand, for a card and for a bid
SHOWDOWN = 2  # the game's last rounds, in which the standing can make a long shot right
CLOSE = 300  # in the network's score: a move that is further behind the best is not tried
MOST_MOVES = 3
TABLES = 480  # that the moves share
FEWEST_HANDS = 16  # that it imagines for a seat
TRUST = 0.25  # the hundredths of a point that a unit of the network's score counts for


def expert_move(position: Position, seed: int) -> Task[Move]:
    behind = yield from _contenders(position)
    moves = distinct(position, behind)[:MOST_MOVES]
    if len(moves) == 1:
        return moves[0]
    engine = yield from loaded_engine()
    tried = yield from engine.play_out(position, moves, TABLES // len(moves), seed, FEWEST_HANDS)
    return max(moves, key=lambda move: mean(tried[move].worth) - TRUST * behind[move])


def _contenders(position: Position) -> Task[dict[Move, int]]:
    """The moves worth a try, best first, and how far the network has each behind the best."""
    view, scores = position.view, (yield from sensible_scores(position))
    yield
    behind = {move: max(scores.values()) - score for move, score in scores.items()}
    if position.left > (SEARCHED_BIDS if position.bidding else SEARCHED_TRICKS):
        return {next(iter(behind)): 0}
    rounds_left = len(view.rules.hand_sizes) - view.round_number
    # The network plays for points, and knows nothing of who leads the game.
    if view.sheet and rounds_left <= SHOWDOWN:
        if rounds_left == position.left == 1:  # with the last card, even a made bid may have to go
            winners = sorted(filter(position.goes_ahead, position.plays), key=position.is_trump)
            behind |= {play: CLOSE for play in winners[-1:] if play not in behind}
        return {move: min(lag, CLOSE) for move, lag in behind.items()}
    return {move: lag for move, lag in behind.items() if lag < CLOSE}


def distinct(position: Position, moves: Iterable[Move]) -> list[Move]:
    """Of cards that are alike, only the first."""
    kept: list[Move] = []
    for move in moves:
        plays = (other for other in kept if isinstance(other, Play))
        if not (isinstance(move, Play) and any(position.alike(move, other) for other in plays)):
            kept.append(move)
    return kept
