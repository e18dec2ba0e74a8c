"""What the network is told: small whole numbers, all of which the seat to move can see.

No feature names a suit, so what is learnt of one holds for all six. A change here needs new
weights.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.rage.computer.network.simulator import (
    ACTIONS,
    CODES,
    COPIES,
    MOVE_IS,
    MOVE_NAMES,
    MOVE_RANK,
    MOVE_SUIT,
    NO_SUIT,
    PLACES,
    BatchSimulator,
    Flags,
    Ints,
    count,
    members,
)
from game.rage.rules.cards import Action
from game.rage.rules.options import Bidding, ChangeTrump, NoTrump

CERTAIN = 32  # chances are counted in whole parts of this

# `_ESCAPES[share, cards]` is the chance that none of so many cards is held, if each has that share.
_ESCAPES = np.array(
    [
        [CERTAIN * (CERTAIN - share) ** cards // CERTAIN**cards for cards in range(PLACES + 1)]
        for share in range(CERTAIN + 1)
    ]
)


class Outlook:
    """The tables as the seat to move sees them. The features read nothing else that is secret.

    An array about the seats has a line for each, in the order of play from the seat to move.
    """

    def __init__(self, tables: BatchSimulator, at: Ints) -> None:
        seats, bidding = tables.seats, tables.rules.bidding
        self.tables, self.at, self.each = tables, at, np.arange(len(at))
        self.left = tables.tricks_left
        self.to_come = seats - 1 - tables.place
        self.later = slice(1, 1 + self.to_come)
        self.seat = tables.to_move[at]
        steps = np.arange(seats)[:, None]
        around = (self.seat + steps) % seats
        cells = at * seats + around

        team = np.array([tables.rules.side_of(seat)[0] for seat in range(seats)])
        self.partner: Flags = team[around] == team[self.seat]  # true of the seat itself
        self.known: Flags = np.broadcast_to(steps >= 0, around.shape)
        if tables.bidding:
            self.known = self.known & (steps > self.to_come)
        if bidding is Bidding.SECRET or (bidding is Bidding.HIDDEN and tables.bidding):
            self.known = self.known & (self.partner if tables.open_hands else steps == 0)
        self.taken, self.bonus = tables.taken.take(cells), tables.bonus.take(cells)
        self.lacks = tables.lacks.take(cells)
        self.need = (tables.bids.take(cells) - self.taken) * self.known
        self.wants = self.need * ((self.need > 0) & (self.need <= self.left))
        self.made = self.known & (self.need == 0)

        self.hand = tables.hands[at, self.seat]
        self.shown = np.zeros_like(self.hand)  # the partners' open cards
        for step in range(1, seats if tables.open_hands else 0):
            self.shown |= tables.hands[at, around[step]] * self.partner[step, :, None]
        self.unseen = tables.unplayed[at] & ~(self.hand | self.shown)
        self._unseen_count = count(self.unseen) @ np.ones(CODES // PLACES, np.int64)

        self.trump, self.suit, self.at_stake = (
            tables.trump[at],
            tables.suit[at],
            tables.at_stake[at],
        )
        self.winning_suit = tables.winning_suit(at, self.trump)
        self.winning_strength = tables.best[at, self.winning_suit]
        self.taker = (tables.best_seat[at, self.winning_suit] - self.seat) % seats

    def lack(self, suit: Ints) -> Flags:
        """For each seat, whether it has shown that it holds none of this suit."""
        return self.lacks >> suit & 1 > 0

    def share(self, hands: int) -> Ints:
        """The chance that an unseen card is in one of so many hands."""
        share: Ints = CERTAIN * hands * self.left // np.maximum(self._unseen_count, 1)
        return np.minimum(share, CERTAIN)

    def escapes(self, cards: Ints, owner: Ints | None = None, hands: int | None = None) -> Ints:
        """The chance that none of so many unseen cards is in the hands still to play."""
        share = self.share(self.to_come if hands is None else hands)
        chance: Ints = _ESCAPES[share if owner is None else share[owner], cards]
        return chance


Bytes: TypeAlias = NDArray[np.int8]
Feature: TypeAlias = Ints | Flags | int

# A card is graded by how many unseen cards of its suit are above it, or below it.
GRADES = np.array([0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7])
GRADE_COUNT = 8
NEIGHBOURS = (1, 2, 3, -1)  # seats that are described one by one, counted from the seat to move
COMMON_BIDS = 6


class Choices(NamedTuple):
    """Positions in which to choose, and the moves of them all in one list."""

    positions: Bytes
    moves: Bytes
    owner: Ints  # for each move, the number of its position
    codes: Ints


def choices(tables: BatchSimulator, at: Ints, legal: Ints) -> Choices:
    """Describe the position and the legal moves at these tables."""
    seen = Outlook(tables, at)
    owner, codes = members(legal)
    position = _stacked([*_round(seen), *_others(seen), *_trick(seen), *_cards(seen)], len(at))
    moves = _bids(seen, owner, codes) if tables.bidding else _plays(seen, owner, codes)
    return Choices(np.hstack([position, *_hand(seen)]), _stacked(moves, len(codes)), owner, codes)


def _stacked(features: Sequence[Feature], size: int) -> Bytes:
    columns = np.empty((len(features), size), np.int8)
    for number, feature in enumerate(features):
        columns[number] = feature
    return columns.T


def _round(seen: Outlook) -> list[Feature]:
    tables, rules, need, left = seen.tables, seen.tables.rules, seen.need[0], seen.left
    return [
        *(left, left == 1, left == 2, tables.hand_size, 24 * left // tables.seats),
        *(tables.seats, 24 // tables.seats, seen.partner[:, 0].sum(), tables.open_hands),
        *(tables.place == 0, seen.to_come, seen.to_come == 0, seen.to_come == 1),
        rules.change_trump == ChangeTrump.CHOSEN,
        rules.no_trump == NoTrump.LASTING,
        rules.sweep & (seen.taken[0] == tables.hand_size - left),
        *(seen.wants[0], need < 0, need == 0, need == 1, need == 2, need == left, need > left),
        seen.taken[0],
        (seen.bonus * seen.partner).sum(axis=0) // 5,
        (seen.bonus * ~seen.partner).sum(axis=0) // 5,
    ]


def _others(seen: Outlook) -> list[Feature]:
    later, partners, rivals = seen.later, seen.partner[1:], ~seen.partner[1:]
    wants, made, void = seen.wants, seen.made, seen.lack(seen.suit)
    features: list[Feature] = [
        seen.known[1:].sum(axis=0),
        (wants.sum(axis=0) - seen.left) * seen.known[1:].any(axis=0),
        *((wants[1:] * side).sum(axis=0) for side in (partners, rivals)),
        *((made[1:] & side).sum(axis=0) for side in (partners, rivals)),
        *((wants[later] > 0).sum(axis=0), made[later].sum(axis=0)),
        seen.partner[later].sum(axis=0),
        *((void & (wants > 0))[later].sum(axis=0), (void & made)[later].sum(axis=0)),
        seen.lack(seen.trump)[1:].sum(axis=0),
    ]
    for step in NEIGHBOURS:
        there = step < seen.tables.seats
        features += (wants[step], made[step], seen.partner[step]) if there else (0, 0, 0)
    return features


def _trick(seen: Outlook) -> list[Feature]:
    led, taker = seen.suit != NO_SUIT, (seen.taker, seen.each)
    above = count(seen.unseen[seen.each, seen.winning_suit] >> seen.winning_strength)
    return [
        *(led, seen.trump == NO_SUIT, led & (seen.suit == seen.trump)),
        *(seen.at_stake // 5, seen.at_stake < 0),
        *(led & (seen.winning_suit == seen.trump), above, led * seen.escapes(above)),
        *(led * seen.wants[taker], led & seen.made[taker], led & seen.partner[taker]),
    ]


def _cards(seen: Outlook) -> list[Feature]:
    lengths, suits = count(seen.hand), (seen.trump, seen.suit)
    by_suit = lengths.T[:ACTIONS].copy()
    return [
        *(lengths[seen.each, suit] for suit in suits),
        *(count(seen.unseen[seen.each, suit]) for suit in suits),
        *(count(seen.shown[seen.each, suit]) for suit in suits),
        *((by_suit > 0).sum(axis=0), (by_suit == 1).sum(axis=0), by_suit.max(axis=0)),
        *(count(seen.hand[:, ACTIONS] & COPIES[kind]) for kind in Action),
        *(count(seen.unseen[:, ACTIONS] & COPIES[kind]) for kind in Action),
        *(seen.share(seen.tables.seats - 1), seen.share(seen.to_come)),
    ]


def _hand(seen: Outlook) -> list[Bytes]:
    """How many cards of each grade the hand has: plain, trumps, and the lowest of each suit."""
    owner, codes = members(seen.hand * (np.arange(seen.hand.shape[1]) < ACTIONS))
    suit, rank = np.divmod(codes, PLACES)
    unseen, lower = seen.unseen[owner, suit], (1 << rank) - 1
    is_trump = suit == seen.trump[owner]
    lowest = (seen.hand[owner, suit] & lower == 0) & ~is_trump
    grade = GRADES[count(unseen >> rank)]

    def tally(which: Flags, grades: Ints) -> Bytes:
        bins = (owner * GRADE_COUNT + grades)[which]
        counts = np.bincount(bins, minlength=len(seen.each) * GRADE_COUNT)
        return counts.astype(np.int8).reshape(-1, GRADE_COUNT)

    low_grade = GRADES[count(unseen & lower)]
    return [tally(~is_trump, grade), tally(is_trump, grade), tally(lowest, low_grade)]


def _bids(seen: Outlook, owner: Ints, bids: Ints) -> list[Feature]:
    return [
        *(bids == bid for bid in range(COMMON_BIDS)),
        *(bids, bids == seen.left, 8 * bids // seen.left),
        bids + seen.wants.sum(axis=0)[owner] - seen.left,
    ]


def _plays(seen: Outlook, owner: Ints, codes: Ints) -> list[Feature]:
    """A Change trump that names a suit is described by that suit, like a card of it."""
    tables, at = seen.tables, seen.at[owner]
    trump, led, rank = seen.trump[owner], seen.suit[owner], MOVE_RANK[codes]
    counts_as, changes = MOVE_SUIT[codes], MOVE_IS[Action.CHANGE_TRUMP][codes]
    suit = np.where(changes, MOVE_NAMES[codes], counts_as)
    suited, lower = counts_as != NO_SUIT, (1 << rank) - 1
    own, unseen, shown = (cards[owner, suit] for cards in (seen.hand, seen.unseen, seen.shown))
    above, below = count(unseen >> rank), count(unseen & lower)

    counts = (counts_as == trump) | (counts_as == seen.winning_suit[owner]) | (led == NO_SUIT)
    ahead = suited & counts & (rank + 1 >= tables.best[at, counts_as])
    upsets = (changes & (suit != NO_SUIT)) | MOVE_IS[Action.NO_TRUMP][codes]
    new_suit = tables.winning_suit(at, np.where(upsets, suit, trump))
    taker = (tables.best_seat[at, new_suit] - seen.seat[owner]) % tables.seats, owner
    behind = ~ahead & (led != NO_SUIT)
    void = seen.lacks[seen.later][:, owner] >> np.where(led == NO_SUIT, suit, led) & 1
    safe = seen.escapes(above, owner)
    return [
        *(MOVE_IS[kind][codes] for kind in Action),
        *(rank * suited, suited & (suit == trump), suited & (suit == led)),
        *(above, below, suited & (above == 0), suited & (below == 0)),
        *(ahead, ahead * safe, ahead * (CERTAIN - safe)),
        suited * seen.escapes(above, owner, tables.seats - 1),
        suited * seen.escapes(above + below, owner, 1),
        *(count(own), count(own >> rank + 1), count(own & lower), count(own >> 10)),
        count(unseen & (own & -own) - 1),
        *(count(shown >> rank), count(shown & lower)),
        (void * (seen.wants[seen.later] > 0)[:, owner]).sum(axis=0),
        (void * seen.made[seen.later][:, owner]).sum(axis=0),
        (seen.lacks[1:, owner] >> suit & 1).sum(axis=0),
        *(behind * seen.wants[taker], behind & seen.made[taker], behind & seen.partner[taker]),
        *(ahead & (seen.need[0, owner] == need) for need in (0, 1)),
        ahead * seen.at_stake[owner] // 5,
    ]
