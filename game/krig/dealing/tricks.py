"""Keeps a deal honest: no trick that skips the maths may be right much more often than not."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from random import Random

from game.krig.rules.cards import Card, Pair, compare

_MOST_RIGHT = 2 / 3
_FREE = 2  # right picks, or the tricks would block each other at the start of a deal


class Tricks:
    """Counts how often each trick has picked the winner, among the pairs where it picks at all."""

    def __init__(self) -> None:
        self._picks: Counter[Hashable] = Counter()
        self._right: Counter[Hashable] = Counter()

    @property
    def are_kept_down(self) -> bool:
        return all(_is_kept_down(self._right[trick], picks) for trick, picks in self._picks.items())

    def allow(self, cards: Pair) -> bool:
        """Whether every trick that picks this pair's winner would still be kept down."""
        helped = (trick for trick, right in _tried_on(cards) if right)
        return all(_is_kept_down(self._right[t] + 1, self._picks[t] + 1) for t in helped)

    def help_from(self, cards: Pair) -> int:
        """How much the pair would help the tricks that are ahead. Below 0, it sets them back."""
        return sum(2 * self._right[t] - self._picks[t] for t, right in _tried_on(cards) if right)

    def count(self, cards: Pair) -> None:
        for trick, right in _tried_on(cards):
            self._picks[trick] += 1
            self._right[trick] += right


def toss(pairs: Sequence[Pair], random: Random) -> list[Pair]:
    """A coin gives each card its side. The coins are tossed again if one side wins too often."""
    while True:
        tossed = [pair if random.random() < 0.5 else (pair[1], pair[0]) for pair in pairs]
        wins = Counter(compare(*pair).winner for pair in tossed)
        if max(wins[0], wins[1]) <= max(1, _MOST_RIGHT * (wins[0] + wins[1])):
            return tossed


def _is_kept_down(right: int, picks: int) -> bool:
    return right <= max(_FREE, _MOST_RIGHT * picks)


def _tried_on(cards: Pair) -> Iterator[tuple[Hashable, bool]]:
    """Each trick that picks one of these cards, and whether it picks the winner."""
    side = compare(*cards).winner
    if side is None:
        return
    winner, loser = cards[side], cards[1 - side]
    if longer_by := _length(winner) - _length(loser):
        # A child may try the trick on every card, or only on those that look like decimals.
        for scope in ("all", "plain") if winner.plain and loser.plain else ("all",):
            yield ("longer", scope), longer_by > 0
            yield ("shorter", scope), longer_by < 0
    if winner.colour is not loser.colour:
        for card in winner, loser:
            yield ("for", card.colour), card is winner
            yield ("against", card.colour), card is loser


def _length(card: Card) -> int:
    return len(str(card.green.shown if card.green else card))
