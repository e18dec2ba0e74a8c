"""A quick look at how training goes. The figures that count come from benchmarks.strength."""

import numpy as np

from game.rage.computer.network.features import choices
from game.rage.computer.network.heuristics import heuristic_moves
from game.rage.rules.options import FULL_GAME, Rules
from tools.training.selfplay import Player
from tools.training.setups import dealt

SEATS = 4


def trial(player: Player, games: int) -> str:
    """Full games among three plain players, on the same deals each time."""
    random = np.random.default_rng(0)
    totals, exact = np.zeros((games, SEATS), np.int64), []
    for number, cards in enumerate(FULL_GAME):
        tables = dealt(Rules(), SEATS, cards, False, games, random)
        order = (tables.all[:, None] + number + np.arange(SEATS)) % SEATS  # the player first
        while tables.tricks_left:
            legal = tables.legal_moves()
            moves = heuristic_moves(tables, tables.all, legal)
            at = np.flatnonzero(tables.to_move == order[:, 0])
            among = choices(tables, at, legal[at])
            scores = player[not tables.bidding].forward(among).scores
            firsts = np.searchsorted(among.owner, np.arange(len(at)))
            moves[at] = among.codes[np.lexsort((-scores, among.owner))[firsts]]
            tables.apply(moves)
        totals += np.take_along_axis(tables.points(), order, axis=1)
        exact.append((tables.bids == tables.taken)[tables.all, order[:, 0]].mean())
    wins = (totals[:, 0] > totals[:, 1:].max(axis=1)).mean()
    own, others = totals[:, 0].mean() / len(FULL_GAME), totals[:, 1:].mean() / len(FULL_GAME)
    return f"{np.mean(exact):.1%} exact, {wins:.1%} wins, {own:.2f} points against {others:.2f}"
