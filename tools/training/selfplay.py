"""Rounds among the learner, its earlier selves and plain players, and what they teach."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from game.rage.computer.network.features import Choices, choices
from game.rage.computer.network.heuristics import heuristic_moves
from game.rage.computer.network.reward import round_reward
from game.rage.computer.network.simulator import PLACES, BatchSimulator, Ints, members
from game.rage.computer.outcomes import HUNDREDTHS
from tools.training.learner import Floats, Learner


class Seat(IntEnum):
    LEARNER = 0
    EARLIER = 1
    PLAIN = 2
    CARELESS = 3


VALUE_POINTS = 10  # the points that a value of 1 stands for
CARELESS_SLIPS = 0.3
LEARNER_SLIPS = 0.04  # in bids only, so that it learns to play for a bid that it would not make


class Player(NamedTuple):
    bidder: Learner
    card_player: Learner


class Lesson(NamedTuple):
    """Choices that the learner made, and how each turned out."""

    choices: Choices
    chosen: Ints  # counted from each position's first move
    log_chance: Floats
    advantage: Floats
    value: Floats  # what it should have expected


class _Turn(NamedTuple):
    bidding: bool
    where: tuple[Ints, Ints]  # tables and seats
    lesson: Lesson  # with the value that it did expect, and no advantage yet


def log_chances(scores: Floats, owner: Ints) -> Floats:
    """A softmax over each position's moves."""
    powers = np.exp(scores.astype(np.float64))
    return (scores - np.log(np.bincount(owner, powers))[owner]).astype(np.float32)


def play_round(
    tables: BatchSimulator,
    seating: Ints,
    learner: Player,
    earlier: Player,
    trace: float,
    random: np.random.Generator,
) -> tuple[list[Lesson], list[Lesson]]:
    """Play the tables to the end. The learner's lessons in bidding, and in play."""
    turns = []
    while tables.tricks_left:
        legal, seat = tables.legal_moves(), tables.to_move
        owner, codes = members(legal)
        moves = codes[np.searchsorted(owner, tables.all)]
        kinds = np.where(np.bincount(owner) > 1, seating[tables.all, seat], -1)
        for kind, player in ((Seat.LEARNER, learner), (Seat.EARLIER, earlier)):
            if len(at := np.flatnonzero(kinds == kind)):
                net = player.bidder if tables.bidding else player.card_player
                moves[at], lesson = _sampled(net, choices(tables, at, legal[at]), random)
                if kind is Seat.LEARNER:
                    turns.append(_Turn(tables.bidding, (at, seat[at]), lesson))
        if len(at := np.flatnonzero(kinds >= Seat.PLAIN)):
            moves[at] = heuristic_moves(tables, at, legal[at])
        chance = random.random(len(moves))
        slipping = (kinds == Seat.CARELESS) & (chance < CARELESS_SLIPS)
        if tables.bidding and (odd := (kinds == Seat.LEARNER) & (chance < LEARNER_SLIPS)).any():
            slipping |= odd
            turns[-1].lesson.advantage[odd[turns[-1].where[0]]] = np.nan
        if slipping.any():
            moves[slipping] = _slips(tables, moves[slipping], legal[slipping], random)
        tables.apply(moves)
    worth = round_reward(tables) / (HUNDREDTHS * VALUE_POINTS)
    return _lessons(turns, worth.astype(np.float32), trace)


def _slips(tables: BatchSimulator, moves: Ints, legal: Ints, random: np.random.Generator) -> Ints:
    """Instead of these moves: a bid that is one off, or any card."""
    owner, codes = members(legal)
    keys = random.random(len(codes))
    if tables.bidding:
        keys += abs(abs(codes - moves[owner]) - 1)
    order = np.argsort(keys + owner * PLACES)
    return codes[order[np.searchsorted(owner, np.arange(len(legal)))]]


def _sampled(net: Learner, among: Choices, random: np.random.Generator) -> tuple[Ints, Lesson]:
    ahead = net.forward(among)
    logs = log_chances(ahead.scores, among.owner)
    counts = np.bincount(among.owner)
    starts = np.cumsum(counts) - counts
    # Each position's chances add up to 1, so one running sum serves them all.
    marks = np.arange(len(counts)) + random.random(len(counts))
    chances = np.exp(logs.astype(np.float64))
    chances /= np.bincount(among.owner, chances)[among.owner]
    chosen = np.clip(np.searchsorted(np.cumsum(chances), marks) - starts, 0, counts - 1)
    lesson = Lesson(among, chosen, logs[starts + chosen], np.zeros_like(ahead.values), ahead.values)
    return among.codes[starts + chosen], lesson


def _lessons(
    turns: Sequence[_Turn], worth: Floats, trace: float
) -> tuple[list[Lesson], list[Lesson]]:
    """Go back through the round. A choice that was overruled by a slip teaches nothing."""
    bids: list[Lesson] = []
    cards: list[Lesson] = []
    outcome = worth.copy()
    for bidding, where, lesson in reversed(turns):
        gain = np.where(np.isnan(lesson.advantage), 0, outcome[where] - lesson.value)
        (bids if bidding else cards).append(
            lesson._replace(advantage=gain, value=lesson.value + gain)
        )
        outcome[where] = lesson.value + trace * gain
    return bids, cards
