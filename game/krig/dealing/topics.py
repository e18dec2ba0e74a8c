"""Deals the cards of an island, which are all on one topic."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from game.krig.dealing import pairs
from game.krig.dealing.deck import FACE_DOWN, Piles, is_decided, laid_out, maker_for
from game.krig.dealing.pairs import Clusters, ShortcutTally, toss
from game.krig.islands import ISLANDS, MOST_STARS, Island
from game.krig.learning.model import weak_spots
from game.krig.learning.wrong_rules import WrongRule, catches
from game.krig.rules.cards import Colour, Pair
from game.profile import Profile

_ATTEMPTS, _CANDIDATES = 14, 6
# The weights of the rule's own maker, of any pair on one whole part, and of an easy pair.
_MAKER_SHARES = 4, 4, 1


class PairTopic(NamedTuple):
    colour: Colour  # of the pair's first card
    meets: tuple[Colour, ...]
    fits: Callable[[Pair], bool] = bool
    wholes: tuple[int, ...] = ()  # its whole parts, if not a deck's usual ones

    def pair(self, make: pairs.PairMaker, random: Random) -> Pair:
        clusters = Clusters({self.colour, *self.meets}, random, self.wholes)
        return make(clusters, self.colour, random.choice(self.meets))


class PairRequest(NamedTuple):
    """One battle: a pair on the topic that a believer in the rule gets wrong, or right."""

    topic: PairTopic
    rule: WrongRule
    caught: bool


def battles_for(
    asks: Sequence[PairRequest], random: Random, given: Sequence[Pair] = ()
) -> list[Pair]:
    """The given pairs, and a different one for each request. Those that catch a rule come first,
    and the others offset the shortcuts that they favour.
    """
    for _ in range(_ATTEMPTS):
        shortcuts, battles = ShortcutTally(), list(given)
        for cards in given:
            shortcuts.count(cards)
        for ask in sorted(asks, key=lambda ask: not ask.caught):
            choice = 1 if ask.caught or shortcuts.are_all_poor else _CANDIDATES
            candidates = islice(_pairs_for(ask, battles, random), choice)
            battles.append(min(candidates, key=shortcuts.help_from))
            shortcuts.count(battles[-1])
        if shortcuts.are_all_poor:
            break
    return battles


def piles_for(battles: Sequence[Pair], topic: PairTopic, random: Random) -> Piles:
    """Shuffle the battles. The last is never a war, which would need one more battle."""
    order = random.sample(battles, len(battles))
    while not is_decided(order[-1]):
        random.shuffle(order)
    hidden = FACE_DOWN * sum(not is_decided(cards) for cards in order)
    return laid_out(order, toss([topic.pair(pairs.near, random) for _ in range(hidden)], random))


def _pairs_for(ask: PairRequest, taken: Sequence[Pair], random: Random) -> Iterator[Pair]:
    topic, rule, caught = ask
    while True:
        # Pairs of both sorts come from the same makers, so that their look gives nothing away.
        make = random.choices((maker_for(rule), pairs.near, pairs.apart), _MAKER_SHARES)[0]
        cards = topic.pair(make, random)
        fresh = cards[0] != cards[1] and cards not in taken and cards[::-1] not in taken
        if fresh and topic.fits(cards) and catches(rule, cards) == caught:
            yield cards


# Deals an island's catch, where the pirate calls about half of the battles wrongly.

BLUE, RED, YELLOW, GREEN = Colour

_OLD_QUESTIONS = 2


def _decimals(cards: Pair) -> list[str]:
    return [card.plain.decimals for card in cards if card.plain]


def _tenths_only(cards: Pair) -> bool:
    return all(len(decimals) == 1 for decimals in _decimals(cards))


def _has_zero(cards: Pair) -> bool:
    return any("0" in decimals for decimals in _decimals(cards))


def _uneven_without_zeros(cards: Pair) -> bool:
    first, second = map(len, _decimals(cards))
    return first != second and not _has_zero(cards)


def _has_sum(cards: Pair) -> bool:
    return any(card.exact and len(card.exact.terms) > 1 for card in cards)


_ISLAND_TOPICS = {
    "tenths": PairTopic(BLUE, (BLUE,), _tenths_only),
    "hundredths": PairTopic(BLUE, (BLUE,), _uneven_without_zeros),
    "zeros": PairTopic(BLUE, (BLUE,), _has_zero),
    "thousandths": PairTopic(RED, (BLUE, RED), _uneven_without_zeros),
    "coins": PairTopic(RED, (BLUE, RED)),
    "fractions": PairTopic(YELLOW, (BLUE,), lambda cards: not _has_sum(cards), wholes=(0, 0, 0, 1)),
    "sums": PairTopic(YELLOW, (YELLOW,), _has_sum, wholes=(0, 0, 1, 2)),
    "fog": PairTopic(GREEN, (BLUE, RED)),
    "edge": PairTopic(GREEN, (BLUE, RED)),
    "green": PairTopic(GREEN, (GREEN,)),
}


def deal_island(island: Island, profile: Profile, random: Random) -> Piles:
    """`island.battles` battles with no reshuffle. Two may be on an earlier island's topic."""
    topic = _ISLAND_TOPICS[island.id]
    old = battles_for([_revisiting(each) for each in _to_revisit(island, profile, random)], random)
    # The goal follows from the pirate's wrong calls, so every try has the same number of them.
    wrong = island.battles // 2 - sum(catches(island.rule, cards) for cards in old)
    own = range(island.battles - len(old))
    asks = [PairRequest(topic, island.rule, caught=battle < wrong) for battle in own]
    return piles_for(toss(battles_for(asks, random, old), random), topic, random)


def _revisiting(island: Island) -> PairRequest:
    """A pair on an earlier topic.

    Both cards get one colour, or that colour would always win or lose.
    """
    topic = _ISLAND_TOPICS[island.id]
    return PairRequest(topic._replace(meets=(topic.colour,)), island.rule, caught=True)


def _to_revisit(island: Island, profile: Profile, random: Random) -> list[Island]:
    """Earlier islands whose rule the child seems to use, or else those short of three stars."""
    earlier, weak = ISLANDS[: island.number], weak_spots(profile)
    shaky = [old for old in earlier if old.rule in weak] or [
        old for old in earlier if profile.islands.get(old.id, 0) < MOST_STARS
    ]
    return random.choices(shaky, k=_OLD_QUESTIONS) if shaky else []
