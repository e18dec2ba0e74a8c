"""Steps down the gradient: Muon for the wide layers, and Adam for biases and outputs."""

import numpy as np

from tools.training.learner import Floats, Weights

MOMENTUM, MEMORY = 0.9, 0.99
TINY = 1e-8
DECAY = 0.02  # of each weight, for a unit of the learning rate
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
NEWTON_SCHULZ_STEPS = 5
LIKE_ADAM = 0.2  # the typical size of an Adam step, which Muon's is scaled to


class Optimiser:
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
