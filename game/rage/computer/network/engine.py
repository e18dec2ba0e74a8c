"""The trained network, and the questions that it answers about a position."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import IO, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.rage.computer.network.features import Bytes, Choices, choices
from game.rage.computer.network.heuristics import heuristic_moves
from game.rage.computer.network.inference import DealSampler, known_table
from game.rage.computer.network.reward import game_reward, round_reward
from game.rage.computer.network.simulator import (
    PLAYS,
    BatchSimulator,
    Ints,
    best_codes,
    masks,
    members,
    move_code,
)
from game.rage.computer.outcomes import Outcomes
from game.rage.computer.position import Position
from game.rage.rules.cards import Move
from game.task import Task

# The network counts in whole numbers.
# Floats carry the numbers, because NumPy multiplies floats far faster. Each is a whole number of
# units, and no sum can outgrow what its float holds exactly. So nothing is ever rounded, the order
# of the sums does not matter, and every machine gets the same scores.

Floats: TypeAlias = NDArray[np.floating]

WEIGHTS = files(__package__) / "weights.npz"
WEIGHT_UNIT = 256  # a weight of 1 is stored as this
ACTIVATION_UNIT = 64  # an activation of 1, and a score of 1, are counted as this
MOST_ACTIVE, LARGEST_MOVE_FEATURE = 1023, 32  # these keep the sums within 2**24 units


class Network:
    """Scores each move from its own features and from those of its position."""

    def __init__(self, weights: Mapping[str, NDArray[np.int32]]) -> None:
        self.weights = {name: w.astype(np.float32) / WEIGHT_UNIT for name, w in weights.items()}
        self._wide = weights["position"] / WEIGHT_UNIT  # only this layer's sums need 53 bits

    # On M4 Macs, NumPy warns falsely of errors in matrix products. These sums cannot overflow.
    @np.errstate(divide="ignore", over="ignore", invalid="ignore")
    def scores(self, choices: Choices) -> Ints:
        """Score each move. A lead of `ACTIVATION_UNIT` makes a move e times as likely."""
        features = choices.moves.clip(-LARGEST_MOVE_FEATURE, LARGEST_MOVE_FEATURE)
        move = features.astype(np.float32) @ self.weights["move"]
        move += self._sums("context", self._position(choices.positions)).take(choices.owner, axis=0)
        last = _activated(self._sums("last", _activated(move)))
        scores: Ints = np.floor(last @ self.weights["score"][:, 0]).astype(np.int64)
        return scores

    def _position(self, positions: Bytes) -> Floats:
        sums = positions.astype(np.float64) @ self._wide + self.weights["position_bias"]
        return _activated(sums).astype(np.float32)

    def _sums(self, layer: str, inputs: Floats) -> Floats:
        sums: Floats = inputs @ self.weights[layer]
        sums += self.weights[f"{layer}_bias"]
        return sums


class Networks(NamedTuple):
    bidder: Network
    card_player: Network


def read_networks(file: IO[bytes]) -> Networks:
    """Read plain arrays named `bidder.position` and so on. Nothing in the file can run."""
    with np.load(file, allow_pickle=False) as arrays:
        parts: dict[str, dict[str, NDArray[np.int32]]] = {part: {} for part in Networks._fields}
        for key, weights in arrays.items():
            part, _, name = key.partition(".")
            parts[part][name] = weights
    return Networks(*map(Network, parts.values()))


def _activated(sums: Floats) -> Floats:
    return np.floor(sums.clip(0, MOST_ACTIVE, out=sums), out=sums)


MOST_TABLES = 480  # played at once, so that a step takes no more than a millisecond or two
MOST_DEALS = 240  # guessed at once, for the same reason


class Engine:
    """Asks the networks about a position, and answers in plain Python numbers."""

    def __init__(self, networks: Networks) -> None:
        self.networks = networks

    @classmethod
    def trained(cls) -> "Engine":
        with WEIGHTS.open("rb") as file:
            return cls(read_networks(file))

    def scores(self, position: Position, moves: Sequence[Move]) -> dict[Move, int]:
        """The network's score for each move, best first. See `Network.scores`."""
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

        The rivals play by rules of thumb. A move chosen against those does about as well against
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
        self, position: Position, guessed: BatchSimulator, found: dict[Move, Outcomes]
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
        reward = round_reward(tables)[:, seat] + game_reward(tables, position.view)
        points = tables.points()[:, list(position.side)].sum(axis=1)
        exact, winners = (tables.bids == tables.taken)[:, seat], np.array(winning_moves)
        for outcomes, own in zip(found.values(), np.split(tables.all, len(found)), strict=True):
            outcomes.reward += reward[own].tolist()
            outcomes.points += points[own].tolist()
            outcomes.exact += exact[own].tolist()
            outcomes.tricks += tables.taken[own, seat].tolist()
            outcomes.takes += (winners[0, own] >= 0).tolist()
            codes = winners[:, own].ravel().tolist()
            outcomes.winners.update(PLAYS[code].card for code in codes if code >= 0)

    def _next_moves(self, tables: BatchSimulator, side: tuple[int, ...]) -> Task[Ints]:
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

    def _network(self, tables: BatchSimulator) -> Network:
        return self.networks.bidder if tables.bidding else self.networks.card_player


def _side_by_side(guessed: BatchSimulator, moves: Sequence[Move]) -> tuple[BatchSimulator, Ints]:
    """A copy of all the deals for each move, and the move for each table."""
    codes = np.repeat([move_code(move) for move in moves], len(guessed.all))
    return guessed.copies(np.tile(guessed.all, len(moves))), codes


def _batches(deals: int, moves: int) -> list[int]:
    most = min(MOST_DEALS, max(1, MOST_TABLES // moves))
    batches = -(-deals // most)
    return [deals // batches] * batches
