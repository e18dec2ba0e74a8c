"""A hand's strength by rule of thumb, in hundredths of a trick. A plain bid rounds it down."""

from functools import cache
from math import prod

import numpy as np

from game.rage.computer.network.simulator import CARDS, SUITS, Ints
from game.rage.rules.cards import TOP_RANK, RageCard, Suit

TRICK = 100
JOKER = 90
PLAIN, TRUMP = (0.02, 0.5), (0.7, 1.0)  # the chance that a 0, and a 15, gets past one player
# A trump loses this share of its worth for each card dealt, as any of them may change trump.
FADE = 0.045
ROUNDING = 20  # Players round a hand's strength down, unless it is this near a whole trick.
LEAD = 75  # for leading first against one other player
FINE = 1 << 16  # chances are made whole numbers of such parts, so that their sum is exact


@cache
def card_strengths(seats: int, hand_size: int) -> Ints:
    """The tricks that a card is likely to add to a hand, indexed by trump suit and card."""
    lasts = 1 / (1 + FADE * seats * hand_size)

    def chance(card: RageCard, trump: Suit) -> int:
        as_plain, as_trump = (
            prod([low + (high - low) * card.rank / TOP_RANK] * (seats - 1))
            for low, high in (PLAIN, TRUMP)
        )
        is_trump = lasts * (card.suit is trump) + (1 - lasts) / len(Suit)
        return int(FINE * (is_trump * as_trump + (1 - is_trump) * as_plain)) if card.suit else 0

    chances = np.array([[chance(card, trump) for card in CARDS] for trump in SUITS])
    jokers = JOKER * np.array([card.power.wild for card in CARDS])
    # Someone takes every trick, so the deck's average card takes one in `seats`.
    to_share, whole = TRICK * len(CARDS) // seats - jokers.sum(), chances[0].sum()
    tricks: Ints = np.minimum((chances * to_share + whole // 2) // whole, TRICK) + jokers
    return tricks


def allowance(seats: int, hand_size: int, leads: bool) -> int:
    """What to add before rounding down: a short hand has little choice, and the lead helps."""
    return ROUNDING + ROUNDING // hand_size + LEAD * leads // (seats - 1)
