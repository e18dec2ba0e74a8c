"""The trained network, in whole numbers.

Floats carry the numbers, because NumPy multiplies floats far faster. Each is a whole number of
units, and no sum can outgrow what its float holds exactly. So nothing is ever rounded, the order
of the sums does not matter, and every machine gets the same scores.
"""

from collections.abc import Mapping
from importlib.resources import files
from typing import IO, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.rage.computer.network.codes import Ints
from game.rage.computer.network.features import Bytes, Choices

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

    def scores(self, choices: Choices) -> Ints:
        """The higher, the better. A gap of `ACTIVATION_UNIT` makes a move e times as likely."""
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
