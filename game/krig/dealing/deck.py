"""Deals a deck whose first pass is planted pairs that ask the hard questions."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import combinations_with_replacement
from random import Random

from game.krig.dealing.clusters import Clusters
from game.krig.learning.wrong_rules import (
    DECIMAL_RULES,
    FRACTION_RULES,
    GREEN_RULES,
    WrongRule,
    catchable,
    catches,
    follows,
    predict_call,
)
from game.krig.rules.cards import PARROT, Card, Colour, Outcome, Pair, compare
from game.krig.rules.game import WAR_CARDS
from game.refusal import Refusal

FULL_DECK = 52  # number cards; the two parrots come on top
SHORT_DECK = 24

_EXACT = WrongRule.ROUNDED_IS_EXACT
_TRIES = 60
_MOST_COPIES = 2

# Each rule's share of the planted pairs: more for those that a reshuffle seldom catches.
_SHARES = dict.fromkeys(WrongRule, 1.0) | {
    WrongRule.MONEY: 2.5,
    WrongRule.LONGER_IS_LARGER: 2.5,
    WrongRule.SHORTER_IS_LARGER: 2.0,
    WrongRule.FRACTION_AS_DIGITS: 2.0,
    WrongRule.FRACTION_AS_COMMA: 1.5,
}
_WEAK_SHARE = 5.0
# Five rules need two plain decimals, so other questions take few of those while they can.
_SPARING = {Colour.BLUE: 0.3, Colour.RED: 0.2, Colour.YELLOW: 1.0, Colour.GREEN: 1.0}
# A pair planted for a rule must also tell it from the rule that is most like it.
_LOOKALIKES = {
    WrongRule.WHOLE_NUMBER: WrongRule.LONGER_IS_LARGER,
    WrongRule.RECIPROCAL: WrongRule.SHORTER_IS_LARGER,
}


def deal(
    colours: Collection[Colour],
    random: Random,
    *,
    short: bool = False,
    weak: Collection[WrongRule] = (),
) -> tuple[list[Card], list[Card]]:
    """The two main piles, top card first. More pairs catch the rules in `weak`."""
    if not colours:
        raise Refusal("no_colours", "colours: expected at least one of blue, red, yellow and green")
    size = SHORT_DECK if short else FULL_DECK
    deck = _Deck([colour for colour in Colour if colour in colours], size, random)
    deck.plant_wars(weak)
    for _ in range(1 if short else 2):
        deck.plant(deck.clusters.apart, _is_decided)
    # Only a war catches "rounded is exact", and the wars are all planted.
    shares = {
        r: _WEAK_SHARE if r in weak else _SHARES[r] for r in catchable(colours) if r is not _EXACT
    }
    while shares and deck.left.total() > size // 10:
        neediest = min(
            shares, key=lambda rule: (deck.exposed[rule] + random.random()) / shares[rule]
        )
        enough = deck.exposed[neediest] >= shares[neediest] * (size // 12)
        if enough or not deck.plant_against(neediest):
            del shares[neediest]
    while deck.left.total() > 2:
        if not deck.plant(deck.clusters.near, _is_decided):
            deck.plant(deck.clusters.apart, _is_decided)
    tossed = [pair if random.random() < 0.5 else pair[::-1] for pair in deck.pairs]
    first, second = map(deck.spare_card, random.sample([*deck.left.elements()], 2))
    pairs = _in_order([(PARROT, first), (second, PARROT), *tossed], weak, random)
    return [bottom for bottom, _ in pairs], [top for _, top in pairs]


def deal_whole(cards: Sequence[Card], random: Random) -> tuple[list[Card], list[Card]]:
    """Shuffle a deck file's cards and deal them all, with the parrots shared evenly."""
    if len(cards) < 2:
        raise Refusal("too_few_cards", "a deck needs at least two cards", fewest=2)
    deck = random.sample(cards, len(cards))
    deck.sort(key=lambda card: card != PARROT)
    piles = [deck[::2], deck[1::2]]
    for pile in piles:
        random.shuffle(pile)
    random.shuffle(piles)  # either side may get the odd card
    return piles[0], piles[1]


def _in_order(pairs: list[Pair], weak: Collection[WrongRule], random: Random) -> list[Pair]:
    """Shuffled, but the pairs that a war lays face down are those that are missed least."""
    wars = [pair for pair in pairs if not _is_decided(pair)]
    rest = [pair for pair in random.sample(pairs, len(pairs)) if pair not in wars]
    rest.sort(key=lambda pair: _scarcity(pair, weak))
    hidden = WAR_CARDS - 1
    runs = [[war, *rest[n * hidden : (n + 1) * hidden]] for n, war in enumerate(wars)]
    runs += ([pair] for pair in rest[len(wars) * hidden :])
    random.shuffle(runs)
    return [pair for run in runs for pair in run]


def _scarcity(cards: Pair, weak: Collection[WrongRule]) -> int:
    if any(catches(rule, cards) for rule in weak):
        return 4
    if PARROT in cards or any(catches(rule, cards) for rule in DECIMAL_RULES):
        return 3
    return sum(catches(rule, cards) for rule in FRACTION_RULES)


def _exposes(rule: WrongRule, cards: Pair) -> bool:
    if not catches(rule, cards):
        return False
    return rule not in _LOOKALIKES or not follows(_LOOKALIKES[rule], predict_call(rule, cards))


def _is_decided(cards: Pair) -> bool:
    return compare(*cards) is not Outcome.WAR


def _suits(rule: WrongRule | None, colours: tuple[Colour, Colour]) -> bool:
    """Whether two cards of these colours could catch the rule."""
    if rule in GREEN_RULES:
        return Colour.GREEN in colours
    if rule in FRACTION_RULES:
        return Colour.YELLOW in colours
    if rule is WrongRule.MONEY and Colour.RED not in colours:
        return False
    return rule is None or not {Colour.GREEN, Colour.YELLOW} & set(colours)


class _Deck:
    """The pairs planted so far, and how many cards of each colour are left to make."""

    def __init__(self, colours: list[Colour], size: int, random: Random) -> None:
        self.random = random
        self.size = size
        self.clusters = Clusters(colours, random)
        order = random.sample(colours, len(colours))
        self.left = Counter(order[card % len(order)] for card in range(size))
        self.copies: Counter[Card] = Counter()
        self.exposed: Counter[WrongRule] = Counter()
        self.pairs: list[Pair] = []

    def plant_wars(self, weak: Collection[WrongRule]) -> None:
        has_green = Colour.GREEN in self.left
        wars = 1 if self.size == SHORT_DECK else 3
        green_wars = max(1, wars - (self.random.random() < 0.6)) if has_green else 0
        if has_green and _EXACT in weak:
            wars = green_wars = wars + 1
        planted = sum(self.plant_against(_EXACT) for _ in range(green_wars))
        for _ in range(wars - planted):
            self.plant(self.clusters.alike, lambda cards: not _is_decided(cards))

    def plant_against(self, rule: WrongRule) -> bool:
        def wanted(cards: Pair) -> bool:
            return _exposes(rule, cards) and (rule is _EXACT or _is_decided(cards))

        return self.plant(self.clusters.near, wanted, rule)

    def plant(
        self,
        make: Callable[[Colour, Colour], tuple[Card, Card]],
        wanted: Callable[[Pair], bool],
        rule: WrongRule | None = None,
    ) -> bool:
        """Add a wanted pair, if one turns up among the colours that are left."""
        choices = [c for c in combinations_with_replacement(self.left, 2) if _suits(rule, c)]
        weights: list[float] = [
            self.left[a] * (self.left[a] - 1 if a is b else 2 * self.left[b]) for a, b in choices
        ]
        if rule not in DECIMAL_RULES:
            weights = [
                w * _SPARING[a] * _SPARING[b] for w, (a, b) in zip(weights, choices, strict=True)
            ]
        if not any(weights):
            return False
        for colours in self.random.choices(choices, weights, k=_TRIES):
            cards = make(*self.random.sample(colours, 2))
            if cards[0] != cards[1] and self._has_room_for(cards) and wanted(cards):
                self.pairs.append(cards)
                self.copies.update(cards)
                self.exposed.update(each for each in WrongRule if _exposes(each, cards))
                self.left.subtract(card.colour for card in cards if card.colour)
                return True
        return False

    def spare_card(self, colour: Colour) -> Card:
        return self.clusters.card(colour, self.random.choice(self.clusters.centres))

    def _has_room_for(self, cards: Pair) -> bool:
        return all(self.copies[card] < _MOST_COPIES for card in cards)
