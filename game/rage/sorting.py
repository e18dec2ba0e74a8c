"""The orders in which a person can hold a hand."""

from collections.abc import Iterable
from enum import StrEnum, auto

from game.rage.rules.cards import Card, Suit, in_order


class Sorting(StrEnum):
    SUIT = auto()
    TRUMP_FIRST = auto()
    NUMBER = auto()

    def sorted(self, hand: Iterable[Card], trump: Suit | None) -> list[Card]:
        """Ties are broken by suit and number, with the action cards last."""
        wishes = {
            Sorting.SUIT: lambda card: 0,
            Sorting.TRUMP_FIRST: lambda card: not trump or card.suit is not trump,
            Sorting.NUMBER: lambda card: card.rank,
        }
        return sorted(in_order(hand), key=wishes[self])

    @property
    def following(self) -> "Sorting":
        ways = list(Sorting)
        return ways[(ways.index(self) + 1) % len(ways)]
