"""The cards left after the deal, from which every random trump comes."""

from collections.abc import Sequence

from game.rage.rules.cards import Card, Suit


class Stock:
    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = tuple(cards)
        self.turned_up: list[Card] = []  # repeats itself once the stock has run out

    def turn_trump(self, other_than: Suit | None = None) -> Suit | None:
        """Turn cards up until a new suit shows. If the stock holds none, trump stays."""
        for _ in self.cards:
            card = self.cards[len(self.turned_up) % len(self.cards)]
            self.turned_up.append(card)
            if card.suit not in (None, other_than):
                return card.suit
        return other_than
