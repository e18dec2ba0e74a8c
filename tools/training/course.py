"""The course of training: generations of play and study, in two stages."""

from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

import numpy as np

from game.rage.computer.network.features import Choices, choices
from game.rage.computer.network.heuristics import heuristic_moves
from tools.training.learner import Learner
from tools.training.optimiser import Optimiser
from tools.training.selfplay import Lesson, Player, Seat, play_round
from tools.training.setups import random_tables
from tools.training.study import joined_choices, study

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
