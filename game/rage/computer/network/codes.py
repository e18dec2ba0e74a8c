"""Cards, moves and hands as whole numbers, so that many tables can be played at once.

A card's code is `row * 16 + place`. Rows 0 to 5 are the suits, with the rank as the place, and row
6 has a place for each copy of an action card. A set of cards is one 16-bit mask for each row. Row
7 stays empty, so that "no suit" can be looked up like any suit.

A move has the code of its card. In row 6 it has a place of its own, as it may name a suit.
"""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.rage.rules.cards import Action, Bid, Card, Move, Play, Suit, SuitCard, full_deck

Ints: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

SUITS = tuple(Suit)
ACTIONS, NO_SUIT, ROWS = 6, 7, 8
PLACES = 16
CODES = ROWS * PLACES

CARDS = tuple(full_deck())
PLAYS = (
    *(Play(card) for card in CARDS if isinstance(card, SuitCard)),
    *(Play(Action.JOKER, suit) for suit in SUITS),
    *(Play(Action.CHANGE_TRUMP, suit) for suit in SUITS),
    *(Play(card) for card in Action if card is not Action.JOKER),
)
_FIRST_COPY = {card: CARDS.index(card) for card in CARDS}
_PLAY_CODES = {play: code for code, play in enumerate(PLAYS)}


def suit_code(suit: Suit | None) -> int:
    return NO_SUIT if suit is None else SUITS.index(suit)


def move_code(move: Move) -> int:
    return move.tricks if isinstance(move, Bid) else _PLAY_CODES[move]


def card_codes(cards: Iterable[Card]) -> list[int]:
    """The cards' codes, with a code of its own for each copy of an action card."""
    taken = dict.fromkeys(Action, 0)
    codes = []
    for card in cards:
        codes.append(_FIRST_COPY[card])
        if isinstance(card, Action):
            codes[-1] += taken[card]
            taken[card] += 1
    return codes


def masks(codes: Ints) -> Ints:
    """The set that the cards along the last axis make."""
    held = np.zeros((*codes.shape[:-1], CODES), np.bool_)
    np.put_along_axis(held, codes, True, axis=-1)
    return packed(held)


def packed(held: Flags) -> Ints:
    return np.packbits(held, axis=-1, bitorder="little").view("<u2").astype(np.int64)


def unpacked(sets: Ints) -> Flags:
    """For each code, whether it is in the set."""
    octets = sets.astype("<u2", order="C").view(np.uint8)
    return np.unpackbits(octets, axis=-1, bitorder="little").view(np.bool_)


def members(sets: Ints) -> tuple[Ints, Ints]:
    """Every member of a list of sets, in order: which set it is in, and its code."""
    (found,) = unpacked(sets).ravel().nonzero()
    return found // CODES, found & (CODES - 1)


def best_codes(owner: Ints, codes: Ints, scores: Ints) -> Ints:
    """Of each set's members, the one with the highest score, and of equals the highest code."""
    starts = owner.searchsorted(np.arange(owner[-1] + 1))
    best: Ints = np.maximum.reduceat(scores * CODES + codes, starts) % CODES
    return best


def count(mask: Ints) -> Ints:
    return np.bitwise_count(mask).astype(np.int64)


def mask_of(codes: Iterable[int]) -> int:
    """The mask of some codes of one row."""
    return sum(1 << code % PLACES for code in codes)


COPIES: dict[Card, int] = {
    card: mask_of(range(first, first + CARDS.count(card))) for card, first in _FIRST_COPY.items()
}

# What each move is, by its code.
MOVE_CARDS = np.array([COPIES[play.card] for play in PLAYS])
MOVE_SUIT = np.array([suit_code(play.suit) for play in PLAYS])
MOVE_NAMES = np.array([suit_code(play.named) for play in PLAYS])
MOVE_RANK = np.array([play.card.rank for play in PLAYS])
MOVE_BONUS = np.array([play.card.power.bonus for play in PLAYS])
MOVE_IS = {kind: np.array([play.card is kind for play in PLAYS]) for kind in Action}
