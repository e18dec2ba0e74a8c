"""The network in floating point: its gradients, its optimiser, and its rounding for the game."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.rage.computer.network.engine import ACTIVATION_UNIT, WEIGHT_UNIT
from game.rage.computer.network.features import Bytes, Choices

Floats: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = dict[str, Floats]

POSITION_WIDTH, MOVE_WIDTH, LAST_WIDTH, VALUE_WIDTH = 128, 64, 32, 32
LEAST_SPREAD = 0.35  # so that a rare feature is not blown up
FIRST_OUTPUT = 0.05  # small, so that every move is tried at first


class Scale(NamedTuple):
    """Brings features to a mean of 0 and a spread of about 1."""

    mean: Floats
    factor: Floats

    @classmethod
    def of(cls, features: Bytes) -> "Scale":
        sample = features.astype(np.float32)
        return cls(sample.mean(axis=0), 1 / np.maximum(sample.std(axis=0), LEAST_SPREAD))

    def folded(self, weights: Floats) -> tuple[Floats, Floats]:
        """The weights and the bias that do to raw features what these do to scaled ones."""
        raw = weights * self.factor[:, None]
        return raw, -self.mean @ raw

    def gradient(self, features: Floats, slopes: Floats, total: Floats) -> Floats:
        gradient: Floats = (features.T @ slopes - np.outer(self.mean, total)) * self.factor[:, None]
        return gradient


class Pass(NamedTuple):
    """What each layer gave on the way forward."""

    positions: Floats
    moves: Floats
    position: Floats
    outlook: Floats
    move: Floats
    last: Floats
    scores: Floats
    values: Floats


class Learner:
    """The layers of `Network`, and two more that judge a position, which only training needs."""

    def __init__(self, sample: Choices, random: np.random.Generator) -> None:
        self.position_scale, self.move_scale = Scale.of(sample.positions), Scale.of(sample.moves)
        shapes = {
            "position": (sample.positions.shape[1], POSITION_WIDTH),
            "context": (POSITION_WIDTH, MOVE_WIDTH),
            "move": (sample.moves.shape[1], MOVE_WIDTH),
            "last": (MOVE_WIDTH, LAST_WIDTH),
            "score": (LAST_WIDTH, 1),
            "outlook": (POSITION_WIDTH, VALUE_WIDTH),
            "value": (VALUE_WIDTH, 1),
        }
        self.weights: Weights = {}
        for name, (inputs, outputs) in shapes.items():
            spread = (FIRST_OUTPUT if outputs == 1 else 1) / np.sqrt(inputs)
            self.weights[name] = random.normal(0, spread, (inputs, outputs)).astype(np.float32)
            if name not in ("move", "score"):
                self.weights[f"{name}_bias"] = np.zeros(outputs, np.float32)

    def unscaled(self) -> Weights:
        """The weights for raw features."""
        weights = dict(self.weights)
        weights["position"], shift = self.position_scale.folded(weights["position"])
        weights["position_bias"] = weights["position_bias"] + shift
        weights["move"], shift = self.move_scale.folded(weights["move"])
        weights["context_bias"] = weights["context_bias"] + shift
        return weights

    def forward(self, choices: Choices) -> Pass:
        weights = self.unscaled()

        def layer(name: str, inputs: Floats) -> Floats:
            outputs: Floats = inputs @ weights[name]
            outputs += weights[f"{name}_bias"]
            return outputs

        positions, moves = choices.positions.astype(np.float32), choices.moves.astype(np.float32)
        position = _rectified(layer("position", positions))
        outlook = _rectified(layer("outlook", position))
        move = moves @ weights["move"]
        move += layer("context", position).take(choices.owner, axis=0)
        last = _rectified(layer("last", _rectified(move)))
        scores, values = last @ weights["score"][:, 0], layer("value", outlook)[:, 0]
        return Pass(positions, moves, position, outlook, move, last, scores, values)

    def gradients(
        self, choices: Choices, ahead: Pass, score_slopes: Floats, value_slopes: Floats
    ) -> Weights:
        """Back-propagate the loss's slope at each score and each value."""
        found: Weights = {}

        def back(name: str, inputs: Floats, slopes: Floats) -> Floats:
            found[name] = inputs.T @ slopes
            if f"{name}_bias" in self.weights:
                found[f"{name}_bias"] = _total(slopes)
            weights = self.weights[name].T
            earlier: Floats = slopes * weights if len(weights) == 1 else slopes @ weights
            earlier *= inputs > 0
            return earlier

        move = back("last", ahead.move, back("score", ahead.last, score_slopes[:, None]))
        position = back("context", ahead.position, _summed_by_owner(move, choices))
        found["move"] = self.move_scale.gradient(ahead.moves, move, found["context_bias"])
        outlook = back("value", ahead.outlook, value_slopes[:, None])
        position += back("outlook", ahead.position, outlook)
        total = found["position_bias"] = _total(position)
        found["position"] = self.position_scale.gradient(ahead.positions, position, total)
        return found

    def whole_numbers(self) -> dict[str, NDArray[np.int32]]:
        """The weights in the units that `Network` counts in."""
        rounded = {}
        for name, weights in self.unscaled().items():
            if not name.startswith(("outlook", "value")):
                unit = WEIGHT_UNIT * (
                    1 if name in ("context", "last", "score") else ACTIVATION_UNIT
                )
                rounded[name] = np.rint(weights * unit).astype(np.int32)
        return rounded


def _rectified(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)


def _total(slopes: Floats) -> Floats:
    return np.ones(len(slopes), np.float32) @ slopes


def _summed_by_owner(slopes: Floats, choices: Choices) -> Floats:
    """Add up the lines of each position's moves: all first moves, then all second, and so on."""
    counts = np.bincount(choices.owner)
    starts = np.cumsum(counts) - counts
    sums: Floats = slopes.take(starts, axis=0)
    for number in range(1, counts.max()):
        longer = np.flatnonzero(counts > number)
        sums[longer] += slopes.take(starts[longer] + number, axis=0)
    return sums


MOMENTUM, MEMORY = 0.9, 0.99
TINY = 1e-8
DECAY = 0.02  # of each weight, for a unit of the learning rate
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
NEWTON_SCHULZ_STEPS = 5
LIKE_ADAM = 0.2  # the typical size of an Adam step, which Muon's is scaled to


class Optimiser:
    """Steps down the gradient, by Muon for the wide layers and Adam for biases and outputs."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.means = {name: np.zeros_like(values) for name, values in weights.items()}
        self.squares = {name: np.zeros_like(values) for name, values in weights.items()}
        self.steps = 0

    def step(self, gradients: Weights, rate: float) -> None:
        self.steps += 1
        for name, gradient in gradients.items():
            mean, square = self.means[name], self.squares[name]
            mean += (1 - MOMENTUM) * (gradient - mean)
            if gradient.ndim == 2 and gradient.shape[1] > 1:
                step = _orthogonal(mean) * LIKE_ADAM * max(mean.shape) ** 0.5
            else:
                square += (1 - MEMORY) * (gradient * gradient - square)
                step = mean / (np.sqrt(square / (1 - MEMORY**self.steps)) + TINY)
            self.weights[name] -= rate * (step + DECAY * self.weights[name])


def _orthogonal(matrix: Floats) -> Floats:
    """The matrix with all of its singular values brought near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    first, second, third = NEWTON_SCHULZ
    matrix = matrix / np.float32(np.linalg.norm(matrix) + TINY)
    for _ in range(NEWTON_SCHULZ_STEPS):
        square = matrix @ matrix.T
        matrix = first * matrix + (second * square + third * square @ square) @ matrix
    return matrix
