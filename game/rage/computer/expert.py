"""The expert tries the network's best few moves on guessed deals, when they are close."""

from collections.abc import Iterable

from game.rage.computer.loading import loaded_engine
from game.rage.computer.normal import sensible_scores
from game.rage.computer.outcomes import gap
from game.rage.computer.position import Position
from game.rage.rules.cards import Move, Play
from game.task import Task

CLOSE = 260  # in the network's score: a move that is further behind the best is not tried
MOST_MOVES = 3
TABLES = 300  # for all of the moves together
ENDGAME = 18  # cards in the hands, from which on the round is played out to its end
# A move must beat the network's first choice by so much.
TRUST = 0.15  # hundredths of a point, for each unit of score that it is behind
CAUTION = 0.5  # standard errors
SHOWDOWN = 2  # the game's last rounds, in which the standing can make a long shot right


def expert_move(position: Position, seed: int) -> Task[Move]:
    endgame = sum(position.view.held) <= ENDGAME
    behind = yield from _contenders(position, endgame)
    first, *_ = moves = distinct(position, behind)[:MOST_MOVES]
    # A long hand's bid is left to the network, which knows more than a few hundred deals can tell.
    if len(moves) == 1 or (position.bidding and not endgame):
        return first
    engine, deals = (yield from loaded_engine()), TABLES // len(moves)
    if endgame:
        found = yield from engine.play_out(position, moves, deals, seed)
        worth = {move: outcomes.worth for move, outcomes in found.items()}
    else:
        worth = yield from engine.look_ahead(position, moves, deals, seed)

    def merit(move: Move) -> float:
        lead = gap(worth[move], worth[first])
        return lead.mean - CAUTION * lead.error - TRUST * behind[move]

    return max(moves, key=merit)


def _contenders(position: Position, endgame: bool) -> Task[dict[Move, int]]:
    """The moves worth a try, best first, and how far the network has each behind the best."""
    view, scores = position.view, (yield from sensible_scores(position))
    behind = {move: max(scores.values()) - score for move, score in scores.items()}
    rounds_left = len(view.rules.hand_sizes) - view.round_number
    # The network plays for points, and knows nothing of who leads the game.
    if not (endgame and view.sheet and rounds_left <= SHOWDOWN):
        return {move: lag for move, lag in behind.items() if lag < CLOSE}
    if rounds_left == position.left == 1:  # with the last card, even a made bid may have to go
        winners = sorted(filter(position.goes_ahead, position.plays), key=position.is_trump)
        behind |= {play: CLOSE for play in winners[-1:] if play not in behind}
    return {move: min(lag, CLOSE) for move, lag in behind.items()}


def distinct(position: Position, moves: Iterable[Move]) -> list[Move]:
    """Of cards that are alike, only the first."""
    kept: list[Move] = []
    for move in moves:
        plays = (other for other in kept if isinstance(other, Play))
        if not (isinstance(move, Play) and any(position.alike(move, other) for other in plays)):
            kept.append(move)
    return kept
