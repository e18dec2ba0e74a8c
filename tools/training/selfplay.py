"""Rounds among the learner, its earlier selves and plain players, and what they teach."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

import numpy as np

from game.rage.computer.network.features import Choices, choices
from game.rage.computer.network.heuristics import heuristic_moves
from game.rage.computer.network.reward import round_reward
from game.rage.computer.network.simulator import PLACES, BatchSimulator, Ints, card_codes, members
from game.rage.computer.outcomes import HUNDREDTHS
from game.rage.rules.cards import full_deck
from game.rage.rules.options import (
    FULL_GAME,
    MOST_CARDS,
    Bidding,
    ChangeTrump,
    NoTrump,
    Rules,
    teams_seated_apart,
)
from tools.training.learner import Floats, Learner

T = TypeVar("T")

# The network practises with every size and option. These weights make the usual ones commonest.
SEATS = {2: 3, 3: 3, 4: 10, 5: 1, 6: 1.5, 7: 0.5, 8: 1}
BIDDING = {Bidding.OPEN: 14, Bidding.UNEVEN: 3, Bidding.HIDDEN: 1.5, Bidding.SECRET: 1.5}
HAND_SIZES = {size: min(size, 3) for size in range(1, MOST_CARDS + 1)}
HOUSE_RULE = 0.18
TEAMS, OPEN_HANDS = 0.22, 0.35


def random_tables(size: int, random: np.random.Generator) -> BatchSimulator:
    def drawn(weights: Mapping[T, float]) -> T:
        shares = np.array(list(weights.values()))
        return list(weights)[random.choice(len(shares), p=shares / shares.sum())]

    seats = drawn(SEATS)
    team_counts = {count: 1 / count for count in range(2, seats) if seats % count == 0}
    in_teams = bool(team_counts) and random.random() < TEAMS
    rules = Rules(
        deck_size=110 if random.random() < HOUSE_RULE else 112,
        bidding=drawn(BIDDING),
        sweep=random.random() < HOUSE_RULE,
        teams=teams_seated_apart(seats, drawn(team_counts)) if in_teams else (),
        change_trump=ChangeTrump.CHOSEN if random.random() < HOUSE_RULE else ChangeTrump.RANDOM,
        no_trump=NoTrump.LASTING if random.random() < HOUSE_RULE else NoTrump.TRICK,
    )
    open_hands = in_teams and random.random() < OPEN_HANDS
    return dealt(rules, seats, drawn(HAND_SIZES), open_hands, size, random)


def dealt(
    rules: Rules, seats: int, cards: int, open_hands: bool, size: int, random: np.random.Generator
) -> BatchSimulator:
    decks = np.tile(card_codes(full_deck(rules.deck_size)), (size, 1))
    return BatchSimulator.dealt(rules, seats, cards, open_hands, random.permuted(decks, axis=1))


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


# A trial shows how the training goes. The published figures come from benchmarks.strength.

TRIAL_SEATS = 4


def trial(player: Player, games: int) -> str:
    """Full games among three plain players, on the same deals each time."""
    random = np.random.default_rng(0)
    totals, exact = np.zeros((games, TRIAL_SEATS), np.int64), []
    for number, cards in enumerate(FULL_GAME):
        tables = dealt(Rules(), TRIAL_SEATS, cards, False, games, random)
        order = (
            tables.all[:, None] + number + np.arange(TRIAL_SEATS)
        ) % TRIAL_SEATS  # the player first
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
