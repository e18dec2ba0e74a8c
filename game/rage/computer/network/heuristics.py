"""A plain player's rules of thumb, at many tables at once: the rivals in a search and in training.

A seat that needs tricks counts its strong cards. With too few it fights for every trick, with just
enough it sheds the middling cards that might win by accident, and with too many it throws a strong
one away.
"""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np

from game.rage.computer.network.hand_strength import TRICK, allowance, card_strengths
from game.rage.computer.network.simulator import (
    ACTIONS,
    CARDS,
    COPIES,
    MOVE_BONUS,
    MOVE_IS,
    MOVE_NAMES,
    MOVE_RANK,
    MOVE_SUIT,
    NO_SUIT,
    PLACES,
    PLAYS,
    SUITS,
    BatchSimulator,
    Flags,
    Ints,
    best_codes,
    count,
    members,
    unpacked,
)
from game.rage.rules.cards import Action

# A wish is a set of moves, and whether the highest of them is wanted. The first wish that the hand
# can meet decides the move.
Wishes: TypeAlias = Iterator[tuple[Flags, Flags | bool]]
HIGHEST, LOWEST = True, False

MIDDLING, HIGH, STRONG = 4, 8, 13  # ranks. A trump is strong from middling up.
SHORT_HAND = 3  # a longer hand keeps its action cards as ways out

# Moves from low to high: by rank and then suit, and above those the cards with no suit.
_HEIGHTS = np.where(
    MOVE_SUIT == NO_SUIT,
    [CARDS.index(play.card) for play in PLAYS],
    MOVE_RANK * len(SUITS) + MOVE_SUIT,
)
_WISH = 2 * len(CARDS) * PLACES  # one wish counts for more than any difference in height


def heuristic_moves(tables: BatchSimulator, at: Ints, legal: Ints) -> Ints:
    owner, codes = members(legal)
    rate = _bids if tables.bidding else _plays
    return best_codes(owner, codes, rate(tables, at, owner, codes))


def _bids(tables: BatchSimulator, at: Ints, owner: Ints, bids: Ints) -> Ints:
    held = unpacked(tables.hands[at, tables.to_move[at]])[:, : len(CARDS)]
    tricks = (held * card_strengths(tables.seats, tables.hand_size)[tables.trump[at]]).sum(axis=1)
    tricks += allowance(tables.seats, tables.hand_size, tables.place == 0)
    misses: Ints = abs(bids * TRICK + TRICK // 2 - tricks[owner])
    return -misses


def _plays(tables: BatchSimulator, at: Ints, owner: Ints, codes: Ints) -> Ints:
    cards = _MoveFacts(tables, at, owner, codes)
    leads, follows, aims = cards.led == NO_SUIT, cards.any(cards.in_suit), cards.need != 0
    void = ~leads & ~follows
    wished = np.zeros(len(codes), np.int8)  # more for an earlier wish, and odd for the highest
    for applies, wishes in (
        (leads & aims, _lead_to_win),
        (leads & ~aims, _lead_to_lose),
        (follows, _follow),
        (void & aims, _discard_or_trump),
        (void & ~aims, _discard),
    ):
        if applies.any():
            for number, (moves, highest) in enumerate(reversed([*wishes(cards)]), 1):
                wished = np.maximum(wished, (applies & moves) * (np.int8(2 * number) + highest))
    heights = np.where(wished & 1, _HEIGHTS[codes], -_HEIGHTS[codes])
    # A Change trump names the player's longest suit.
    lengths = count(cards.hands[owner, MOVE_NAMES[codes]])
    ratings: Ints = wished.astype(np.int64) * _WISH + heights * PLACES + lengths
    return ratings


class _MoveFacts:
    """What a plain player notices, for each legal move at these tables."""

    def __init__(self, tables: BatchSimulator, at: Ints, owner: Ints, codes: Ints) -> None:
        self._owner, self.left = owner, tables.tricks_left
        self.last = tables.place == tables.seats - 1
        seat, trump, led = tables.to_move[at], tables.trump[at], tables.suit[at]
        self.hands, self.led = tables.hands[at, seat], led[owner]
        need = tables.bids[at, seat] - tables.taken[at, seat]
        # With the bid lost, a trick is worth a point, but not if it holds a −5.
        need[(tables.at_stake[at] < 0) & ((need < 0) | (need > self.left))] = 0
        self.need = need[owner]
        jokers = count(self.hands[:, ACTIONS] & COPIES[Action.JOKER])
        tops, trumps = self.hands[:, :ACTIONS] >> STRONG, self.hands[np.arange(len(at)), trump]
        strong = jokers + count(tops).sum(axis=1) + count((trumps & (1 << STRONG) - 1) >> MIDDLING)
        self.spare = (strong - need)[owner]

        winning = tables.winning_suit(at, trump)
        team = np.array([tables.rules.side_of(each)[0] for each in range(tables.seats)])
        partners = team[tables.best_seat[at, winning]] == team[seat]
        self.gifts = MOVE_BONUS[codes] * np.where(partners, 1, -1)[owner] > 0

        suit, self.rank, trump = MOVE_SUIT[codes], MOVE_RANK[codes], trump[owner]
        self.kind = {kind: MOVE_IS[kind][codes] for kind in Action}
        self.numbers, self.harmless = codes < ACTIONS * PLACES, suit == NO_SUIT
        self.trumps, self.in_suit = (
            self.numbers & (suit == trump),
            self.numbers & (suit == self.led),
        )
        self.plain = self.numbers & ~self.trumps
        counts = self.trumps | (suit == winning[owner])
        self.winners = self.numbers & counts & (self.rank >= tables.best[at[owner], suit])
        self.high_plain = self.plain & (self.rank >= STRONG)

        joker = self.kind[Action.JOKER]
        to_win = np.where(trump == NO_SUIT, self.led % NO_SUIT, trump)
        self.winning_joker = joker & (suit == to_win)
        self.losing_joker = joker & (suit != trump) & (suit != self.led)

    def any(self, moves: Flags) -> Flags:
        """Whether the seat has any such move."""
        found: Flags = (np.bincount(self._owner, moves) > 0)[self._owner]
        return found


def _lead_to_win(cards: _MoveFacts) -> Wishes:
    if cards.last:  # after action cards alone, any suit card wins
        yield cards.plain & (cards.need > 1), LOWEST
        yield cards.trumps & (cards.need > 1), LOWEST
    for moves in (
        cards.winning_joker,
        cards.trumps & (cards.rank >= HIGH),
        cards.high_plain,
        cards.trumps,
    ):
        yield moves & (cards.need >= cards.left), HIGHEST
    for moves in (cards.plain, cards.trumps, cards.winning_joker):
        yield moves, HIGHEST
    yield cards.harmless, LOWEST


def _lead_to_lose(cards: _MoveFacts) -> Wishes:
    low = cards.plain & (cards.rank < MIDDLING) & (not cards.last)
    yield cards.kind[Action.MINUS_FIVE], HIGHEST
    if cards.left > SHORT_HAND:
        yield low, HIGHEST
    yield cards.harmless, LOWEST
    yield low, HIGHEST
    for moves in (cards.plain, cards.trumps, cards.losing_joker):
        yield moves, LOWEST


def _follow(cards: _MoveFacts) -> Wishes:
    aims = cards.need != 0
    yield cards.winners & aims, (cards.need == 1) | (not cards.last)
    yield ~cards.winners, ~aims | (cards.spare >= 0)
    yield cards.winners, cards.last


def _discard(cards: _MoveFacts) -> Wishes:
    losers = cards.numbers & ~cards.winners
    for moves in (cards.gifts, losers & cards.trumps, losers & (cards.rank >= HIGH)):
        yield moves, HIGHEST
    yield cards.losing_joker, LOWEST
    yield losers, HIGHEST
    yield cards.harmless, HIGHEST
    yield cards.winners, cards.last


def _discard_or_trump(cards: _MoveFacts) -> Wishes:
    many, spare = cards.need > 1, np.where(cards.need > 0, cards.spare, -1)
    weak = cards.plain & ~cards.high_plain
    if cards.last:
        yield cards.winners & many, LOWEST
        yield cards.winning_joker & many, LOWEST
    yield cards.gifts & (spare > 0), LOWEST
    yield cards.high_plain & (spare > 0) & ~(many & cards.any(cards.winners)), LOWEST
    yield cards.winners, spare >= 0
    yield cards.winning_joker & ((spare != 0) | ~cards.any(weak)), LOWEST
    yield cards.gifts, HIGHEST
    yield weak & (spare >= 0), HIGHEST
    changes = cards.kind[Action.CHANGE_TRUMP] | cards.kind[Action.NO_TRUMP]
    for moves in (changes, weak, cards.harmless, cards.plain, cards.trumps):
        yield moves, LOWEST
