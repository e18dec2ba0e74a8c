"""The course of training: generations of self-play and proximal policy optimisation."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple

import numpy as np

from game.rage.computer.network.features import Choices, choices
from game.rage.computer.network.heuristics import heuristic_moves
from game.rage.computer.network.simulator import Ints
from tools.training.learner import Floats, Learner, Optimiser, Weights
from tools.training.selfplay import Lesson, Player, Seat, log_chances, play_round, random_tables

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


SETUPS = 8  # in a generation
POOL_EVERY = 25  # generations between two earlier selves
SAMPLE_SETUPS, SAMPLE_TABLES = 60, 16


class Stage(NamedTuple):
    generations: int
    tables: int  # for each set-up
    rate: tuple[float, float]  # the learning rate, at the start and at the end
    curiosity: tuple[float, float]
    trace: float  # how far a result is traced back: the lambda of generalised advantage estimation
    # The share of the seats for each kind of `Seat`, in the set-ups that are played in turn.
    shares: tuple[tuple[float, ...], ...]


STAGES = (
    Stage(
        generations=300,
        tables=1024,
        rate=(4e-3, 2.9e-3),
        curiosity=(0.03, 0.0235),
        trace=0.5,
        shares=((0.52, 0, 0.4, 0.08),) * 3 + ((0.52, 0.28, 0.2, 0),),
    ),
    # People play more like the plain players than like the network, so it meets more of those.
    Stage(
        generations=440,
        tables=1280,
        rate=(2.5e-3, 2e-5),
        curiosity=(0.02, 0.007),
        trace=0.7,
        shares=((0.38, 0, 0.58, 0.04),) * 7 + ((0.5, 0.3, 0.2, 0),),
    ),
)


def untrained(random: np.random.Generator) -> Player:
    """Its features are scaled by what they are in plain players' games."""
    bids: list[Choices] = []
    cards: list[Choices] = []
    for _ in range(SAMPLE_SETUPS):
        tables = random_tables(SAMPLE_TABLES, random)
        while tables.tricks_left:
            legal = tables.legal_moves()
            (bids if tables.bidding else cards).append(choices(tables, tables.all, legal))
            tables.apply(heuristic_moves(tables, tables.all, legal))
    return Player(Learner(joined_choices(bids), random), Learner(joined_choices(cards), random))


def train(player: Player, stage: Stage, random: np.random.Generator) -> Iterator[int]:
    """Yields the number of each generation. Each studies its own lessons and those of the last."""
    optimisers, pool = [Optimiser(net.weights) for net in player], [deepcopy(player)]
    before: tuple[list[Lesson], ...] = [], []
    for generation in range(1, stage.generations + 1):
        lessons = _practise(player, pool, stage, random)
        done = generation / stage.generations
        rate, curiosity = (a + (b - a) * done for a, b in (stage.rate, stage.curiosity))
        for net, optimiser, old, new in zip(player, optimisers, before, lessons, strict=True):
            study(net, optimiser, old + new, rate, curiosity, random)
        before = lessons
        if generation % POOL_EVERY == 0:
            pool.append(deepcopy(player))
        yield generation


def _practise(
    player: Player, pool: list[Player], stage: Stage, random: np.random.Generator
) -> tuple[list[Lesson], ...]:
    lessons: tuple[list[Lesson], ...] = [], []
    for number in range(SETUPS):
        tables = random_tables(stage.tables, random)
        shares = stage.shares[number % len(stage.shares)]
        seating = random.choice(len(Seat), tables.bids.shape, p=shares)
        earlier = pool[random.integers(len(pool) // 2, len(pool))]
        taught = play_round(tables, seating, player, earlier, stage.trace, random)
        for kept, new in zip(lessons, taught, strict=True):
            kept += new
    return lessons
