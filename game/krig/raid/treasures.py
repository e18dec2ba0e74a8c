"""Rare prizes, each of which bends one rule for the crew until the Raid is over."""

from collections.abc import Collection
from enum import StrEnum
from fractions import Fraction

from game.krig.duel.rules import USUAL_HAND, greater_wins
from game.krig.rules.cards import Pair

CREW, PIRATE = 0, 1  # their sides
PRICE, HAGGLED_PRICE = 12, 10  # of every offer, so that a price says nothing of its worth
NARROW = Fraction(5, 100)


class Treasure(StrEnum):
    """Its texts are `treasure.VALUE.name` and `treasure.VALUE.about`."""

    HOOK = "hook"  # a fifth card in the hand
    CANNON = "cannon"  # the crew wins every war
    SPYGLASS = "spyglass"  # a narrow win pays double
    PEARL = "pearl"  # offers cost less


def hand_size(treasures: Collection[Treasure]) -> int:
    return USUAL_HAND + (Treasure.HOOK in treasures)


def price(treasures: Collection[Treasure]) -> int:
    return HAGGLED_PRICE if Treasure.PEARL in treasures else PRICE


def judge(treasures: Collection[Treasure], cards: Pair, stake: int) -> tuple[int | None, int]:
    winner, paid = greater_wins(cards, stake)
    if winner is None and Treasure.CANNON in treasures:
        return CREW, paid
    if winner == CREW and Treasure.SPYGLASS in treasures and _is_narrow(cards):
        return CREW, 2 * paid
    return winner, paid


def _is_narrow(cards: Pair) -> bool:
    """With a green card, by the nearest values that the two can have."""
    return cards[CREW].stretch[0] - cards[PIRATE].stretch[1] < NARROW
