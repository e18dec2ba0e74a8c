"""Learning from lessons, by proximal policy optimisation."""

from collections.abc import Sequence

import numpy as np

from game.rage.computer.network.features import Choices
from game.rage.computer.network.simulator import Ints
from tools.training.learner import Floats, Learner, Weights
from tools.training.optimiser import Optimiser
from tools.training.selfplay import Lesson, log_chances

BATCH = 2048  # choices for one step of the weights
TRUST = 0.2  # how far a move's chance may shift on one set of lessons
VALUE_WEIGHT = 0.5


def joined_choices(parts: Sequence[Choices]) -> Choices:
    sizes = np.array([len(part.positions) for part in parts])
    renumbered = [
        part._replace(owner=part.owner + first)
        for part, first in zip(parts, np.cumsum(sizes) - sizes, strict=True)
    ]
    columns = (np.concatenate(column) for column in zip(*renumbered, strict=True))
    return Choices(*map(np.ascontiguousarray, columns))


def study(
    net: Learner,
    optimiser: Optimiser,
    lessons: Sequence[Lesson],
    rate: float,
    curiosity: float,
    random: np.random.Generator,
) -> None:
    """Go through the lessons once. `curiosity` is the reward for keeping moves in doubt."""
    parts, *columns = zip(*lessons, strict=True)
    whole = Lesson(joined_choices(parts), *map(np.concatenate, columns))
    counts = np.bincount(whole.choices.owner)
    starts = np.cumsum(counts) - counts
    for which in np.array_split(random.permutation(len(counts)), max(1, len(counts) // BATCH)):
        batch = _part(whole, which, starts[which], counts[which])
        optimiser.step(gradients(net, batch, curiosity), rate)


def gradients(net: Learner, lesson: Lesson, curiosity: float) -> Weights:
    owner, size = lesson.choices.owner, len(lesson.chosen)
    ahead = net.forward(lesson.choices)
    logs = log_chances(ahead.scores, owner)
    chances = np.exp(logs)
    chosen = np.searchsorted(owner, np.arange(size)) + lesson.chosen
    ratio = np.exp(logs[chosen] - lesson.log_chance)
    trusted = (ratio - 1) * np.sign(lesson.advantage) < TRUST
    pull = lesson.advantage * ratio * trusted
    entropy = -np.bincount(owner, chances * logs).astype(np.float32)
    slopes = chances * (pull[owner] + curiosity * (logs + entropy[owner]))
    slopes[chosen] -= pull
    # Slopes too small to matter would become subnormal numbers, which are very slow.
    slopes[abs(slopes) < 1e-9] = 0
    value_slopes: Floats = (ahead.values - lesson.value) * np.float32(VALUE_WEIGHT / size)
    return net.gradients(lesson.choices, ahead, slopes / size, value_slopes)


def _part(whole: Lesson, which: Ints, starts: Ints, counts: Ints) -> Lesson:
    owner = np.repeat(np.arange(len(which)), counts)
    moves = np.arange(len(owner)) + (starts - (np.cumsum(counts) - counts))[owner]
    among = whole.choices
    part = Choices(
        among.positions.take(which, axis=0),
        among.moves.take(moves, axis=0),
        owner,
        among.codes[moves],
    )
    _, chosen, log_chance, advantage, value = whole
    return Lesson(part, chosen[which], log_chance[which], advantage[which], value[which])
