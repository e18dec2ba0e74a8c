"""What the network can be asked about a position. The answers are plain Python numbers."""

from collections.abc import Sequence

import numpy as np

from game.rage.computer.network.codes import PLAYS, Ints, best_codes, masks, members, move_code
from game.rage.computer.network.features import choices
from game.rage.computer.network.heuristics import heuristic_moves
from game.rage.computer.network.inference import DealSampler
from game.rage.computer.network.known import known_table
from game.rage.computer.network.model import WEIGHTS, Network, Networks, read_networks
from game.rage.computer.network.tables import Tables
from game.rage.computer.network.worth import game_worth, round_worth
from game.rage.computer.outcomes import Outcomes
from game.rage.computer.position import Position
from game.rage.rules.cards import Move
from game.task import Task

MOST_TABLES = 480  # played at once, so that a step takes no more than a millisecond or two
MOST_DEALS = 240  # guessed at once, for the same reason


class Engine:
    def __init__(self, networks: Networks) -> None:
        self.networks = networks

    @classmethod
    def trained(cls) -> "Engine":
        with WEIGHTS.open("rb") as file:
            return cls(read_networks(file))

    def scores(self, position: Position, moves: Sequence[Move]) -> dict[Move, int]:
        """The network's liking for each move, best first. See `Network.scores`."""
        table = known_table(position)
        by_code = {move_code(move): move for move in moves}
        among = choices(table, table.all, masks(np.array([list(by_code)])))
        scores = self._network(table).scores(among).tolist()
        ranked = sorted(zip(among.codes.tolist(), scores, strict=True), key=lambda pair: -pair[1])
        return {by_code[code]: score for code, score in ranked}

    def play_out(
        self, position: Position, moves: Sequence[Move], deals: int, seed: int, fewest_hands: int
    ) -> Task[dict[Move, Outcomes]]:
        """Try each move on the same guessed deals, with the network playing on for the seat's side.

        Its rivals play by rules of thumb. A move chosen against those does about as well against
        a strong rival as one chosen against the network, and better against a plain one.
        """
        found = {move: Outcomes() for move in moves}
        sampler = DealSampler(position, seed, fewest_hands)
        for size in _batches(deals, len(moves)):
            guessed = yield from sampler.deals(size)
            if len(guessed.all):
                yield from self._to_the_end(position, guessed, found)
        return found

    def _to_the_end(
        self, position: Position, guessed: Tables, found: dict[Move, Outcomes]
    ) -> Task[None]:
        seat = position.seat
        tables, moves = _side_by_side(guessed, list(found))
        own_move = moves
        winning_moves = []  # for each trick: the seat's move where it won, or else -1
        while True:
            own_move = np.where(tables.to_move == seat, moves, own_move)
            playing = not tables.bidding
            tables.apply(moves)
            if playing and tables.place == 0:
                winning_moves.append(np.where(tables.leader == seat, own_move, -1))
            if not tables.tricks_left:
                break
            moves = yield from self._next_moves(tables, position.side)
        yield
        worth = round_worth(tables)[:, seat] + game_worth(tables, position.view)
        points = tables.points()[:, list(position.side)].sum(axis=1)
        exact, winners = (tables.bids == tables.taken)[:, seat], np.array(winning_moves)
        for outcomes, own in zip(found.values(), np.split(tables.all, len(found)), strict=True):
            outcomes.worth += worth[own].tolist()
            outcomes.points += points[own].tolist()
            outcomes.exact += exact[own].tolist()
            outcomes.takes += (winners[0, own] >= 0).tolist()
            codes = winners[:, own].ravel().tolist()
            outcomes.winners.update(PLAYS[code].card for code in codes if code >= 0)

    def _next_moves(self, tables: Tables, side: tuple[int, ...]) -> Task[Ints]:
        legal = tables.legal_moves()
        owner, codes = members(legal)
        moves = codes[np.searchsorted(owner, tables.all)]
        free = np.bincount(owner) > 1
        own = np.array([seat in side for seat in range(tables.seats)])[tables.to_move]
        if len(at := np.flatnonzero(free & ~own)):
            yield
            moves[at] = heuristic_moves(tables, at, legal[at])
        if len(at := np.flatnonzero(free & own)):
            yield
            among = choices(tables, at, legal[at])
            yield
            moves[at] = best_codes(among.owner, among.codes, self._network(tables).scores(among))
        yield
        return moves

    def _network(self, tables: Tables) -> Network:
        return self.networks.bidder if tables.bidding else self.networks.card_player


def _side_by_side(guessed: Tables, moves: Sequence[Move]) -> tuple[Tables, Ints]:
    """A copy of all the deals for each move, and the move for each table."""
    codes = np.repeat([move_code(move) for move in moves], len(guessed.all))
    return guessed.copies(np.tile(guessed.all, len(moves))), codes


def _batches(deals: int, moves: int) -> list[int]:
    most = min(MOST_DEALS, max(1, MOST_TABLES // moves))
    batches = -(-deals // most)
    return [deals // batches] * batches
