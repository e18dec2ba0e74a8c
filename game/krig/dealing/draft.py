"""A deck in the making: its pairs so far, and how many cards of each colour are still to come."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement, islice
from random import Random

from game.krig.dealing.clusters import Clusters
from game.krig.dealing.questions import Question
from game.krig.dealing.tricks import Tricks
from game.krig.rules.cards import Card, Colour, Pair

_TRIES, _CANDIDATES = 24, 4
_MOST_COPIES = 2
# Five rules need two plain decimals, so a question that can do without takes few of those.
_SPARING = {Colour.BLUE: 0.08, Colour.RED: 0.08, Colour.YELLOW: 1.0, Colour.GREEN: 1.0}


class Draft:
    def __init__(self, colours: list[Colour], size: int, random: Random) -> None:
        self.random = random
        self.clusters = Clusters(colours, random)
        order = random.sample(colours, len(colours))
        self.left = Counter(order[card % len(order)] for card in range(size))
        self.pairs: list[Pair] = []
        self._copies: Counter[Card] = Counter()
        self._tricks = Tricks()

    def plant(self, question: Question, *, fair: bool = True) -> bool:
        """Add a pair that asks the question, unless none turns up or each would help a trick."""
        for cards in islice(self._pairs_for(question), _CANDIDATES):
            if not fair or self._tricks.allow(cards):
                self.pairs.append(cards)
                self._copies.update(cards)
                self._tricks.count(cards)
                self.left.subtract(card.colour for card in cards if card.colour)
                return True
        return False

    def can_ask(self, question: Question) -> bool:
        """Whether the colours that are left still give such pairs."""
        return any(self._pairs_for(question))

    def spare_cards(self) -> list[Card]:
        """One for each place that is left."""
        return [self.clusters.card(c, self.clusters.centre()) for c in self.left.elements()]

    def _pairs_for(self, question: Question) -> Iterator[Pair]:
        choices = [c for c in combinations_with_replacement(+self.left, 2) if question.suits({*c})]
        weights = [self._weight(*colours) for colours in choices]
        for colours in self.random.choices(choices, weights, k=_TRIES) if any(weights) else ():
            first, second = colours if self.random.random() < 0.5 else colours[::-1]
            cards = question.make(self.clusters, first, second)
            if self._has_room_for(cards) and question.asked_by(cards):
                yield cards

    def _weight(self, first: Colour, second: Colour) -> float:
        ways = self.left[first] * (
            self.left[first] - 1 if first is second else 2 * self.left[second]
        )
        return ways * _SPARING[first] * _SPARING[second]

    def _has_room_for(self, cards: Pair) -> bool:
        first, second = cards
        if first == second or max(self._copies[first], self._copies[second]) >= _MOST_COPIES:
            return False
        needed = 1 + (first.colour is second.colour)
        return all(card.colour and self.left[card.colour] >= needed for card in cards)
