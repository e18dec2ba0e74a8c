"""The expert: the network, and near a round's end a search among its best few moves.

Earlier in a round the search gained nothing that could be measured: the luck of so many unplayed
cards drowns what a few hundred deals can tell.
"""

from collections.abc import Iterable

from game.rage.computer.loading import loaded_engine
from game.rage.computer.normal import sensible_scores
from game.rage.computer.outcomes import Gap, gap
from game.rage.computer.position import Position
from game.rage.rules.cards import Move, Play
from game.task import Task

ENDGAME_CARDS, ENDGAME_TRICKS = 16, 3  # it searches from whichever comes first
SHOWDOWN = 2  # the game's last rounds, in which the standing can make a long shot right
CLOSE = 300  # in the network's score: a move that is further behind the best is not tried
MOST_MOVES = 3
TABLES, HEATS = 320, 2  # the moves share so many tables, so many times at most
TRUST = 0.15  # the hundredths of a point that a unit of the network's score counts for
CAUTION = 0.5  # standard errors by which a move must beat the network's first choice
OUT_OF_THE_RACE = 1.0  # standard errors behind the leader


def expert_move(position: Position, seed: int) -> Task[Move]:
    behind = yield from _contenders(position)
    first, *_ = moves = distinct(position, behind)[:MOST_MOVES]
    worth: dict[Move, list[int]] = {move: [] for move in moves}

    def lead(move: Move, other: Move) -> Gap:
        found = gap(worth[move], worth[other])
        return Gap(found.mean - TRUST * (behind[move] - behind[other]), found.error)

    def merit(move: Move) -> float:
        found = lead(move, first)
        return found.mean - CAUTION * found.error

    for heat in range(HEATS):
        if len(moves) == 1:
            break
        engine = yield from loaded_engine()
        tried = yield from engine.play_out(
            position, moves, TABLES // len(moves), HEATS * seed + heat
        )
        for move, outcomes in tried.items():
            worth[move] += outcomes.worth
        best = max(moves, key=merit)
        doubts = {move: lead(best, move) for move in moves}
        moves = [
            m for m, (by, error) in doubts.items() if m == best or by < OUT_OF_THE_RACE * error
        ]
        first = moves[0]
    return max(moves, key=merit)


def _contenders(position: Position) -> Task[dict[Move, int]]:
    """The moves worth a try, best first, and how far the network has each behind the best."""
    view, scores = position.view, (yield from sensible_scores(position))
    yield
    behind = {move: max(scores.values()) - score for move, score in scores.items()}
    endgame = sum(view.held) <= ENDGAME_CARDS or position.left <= ENDGAME_TRICKS
    rounds_left = len(view.rules.hand_sizes) - view.round_number
    # The network plays for points, and knows nothing of who leads the game.
    if endgame and view.sheet and rounds_left <= SHOWDOWN:
        if rounds_left == position.left == 1:  # with the last card, even a made bid may have to go
            winners = sorted(filter(position.goes_ahead, position.plays), key=position.is_trump)
            behind |= {play: CLOSE for play in winners[-1:] if play not in behind}
        return {move: min(lag, CLOSE) for move, lag in behind.items()}
    if endgame and not position.bidding:
        return {move: lag for move, lag in behind.items() if lag < CLOSE}
    return {next(iter(behind)): 0}


def distinct(position: Position, moves: Iterable[Move]) -> list[Move]:
    """Of cards that are alike, only the first."""
    kept: list[Move] = []
    for move in moves:
        plays = (other for other in kept if isinstance(other, Play))
        if not (isinstance(move, Play) and any(position.alike(move, other) for other in plays)):
            kept.append(move)
    return kept
