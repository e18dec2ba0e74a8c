"""Deals a few battles on one topic, to be played once through: for an island, or for practice."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from game.krig.dealing import pairs
from game.krig.dealing.clusters import Clusters
from game.krig.dealing.deck import FACE_DOWN, Piles, laid_out
from game.krig.dealing.questions import is_decided, maker_for
from game.krig.dealing.tricks import Tricks, toss
from game.krig.learning.wrong_rules import WrongRule, catches
from game.krig.rules.cards import Colour, Pair

_ATTEMPTS, _CANDIDATES = 14, 6
_MAKER_SHARES = 4, 4, 1  # the rule's own, any on one whole part, and an easy one


class Topic(NamedTuple):
    colour: Colour  # of the pair's first card
    meets: tuple[Colour, ...]
    fits: Callable[[Pair], bool] = bool
    wholes: tuple[int, ...] = ()  # its whole parts, if not a deck's usual ones

    def pair(self, make: pairs.PairMaker, random: Random) -> Pair:
        clusters = Clusters({self.colour, *self.meets}, random, self.wholes)
        return make(clusters, self.colour, random.choice(self.meets))


class Ask(NamedTuple):
    """One battle: a pair on the topic that a believer in the rule gets wrong, or right."""

    topic: Topic
    rule: WrongRule
    caught: bool


def battles_for(asks: Sequence[Ask], random: Random) -> list[Pair]:
    """A different pair for each. Those that catch a rule come first, and the others offset them."""
    for _ in range(_ATTEMPTS):
        tricks, battles = Tricks(), list[Pair]()
        for ask in sorted(asks, key=lambda ask: not ask.caught):
            choice = 1 if ask.caught or tricks.are_kept_down else _CANDIDATES
            candidates = islice(_pairs_for(ask, battles, random), choice)
            battles.append(min(candidates, key=tricks.help_from))
            tricks.count(battles[-1])
        if tricks.are_kept_down:
            break
    return battles


def piles_for(battles: Sequence[Pair], topic: Topic, random: Random) -> Piles:
    """In any order that does not end in a war, which would need one more battle."""
    order = random.sample(battles, len(battles))
    while not is_decided(order[-1]):
        random.shuffle(order)
    hidden = FACE_DOWN * sum(not is_decided(cards) for cards in order)
    return laid_out(order, toss([topic.pair(pairs.near, random) for _ in range(hidden)], random))


def _pairs_for(ask: Ask, taken: Sequence[Pair], random: Random) -> Iterator[Pair]:
    topic, rule, caught = ask
    while True:
        # Pairs of both sorts come from the same makers, so that their look gives nothing away.
        make = random.choices((maker_for(rule), pairs.near, pairs.apart), _MAKER_SHARES)[0]
        cards = topic.pair(make, random)
        fresh = cards[0] != cards[1] and cards not in taken and cards[::-1] not in taken
        if fresh and topic.fits(cards) and catches(rule, cards) == caught:
            yield cards
