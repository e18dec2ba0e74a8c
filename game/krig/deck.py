"""Deals a deck whose first pass is planted pairs that ask the hard questions."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations_with_replacement, cycle
from random import Random

from game.krig.cards import PARROT, Card, Colour, NumberCard, Outcome, Pair, colour_of, compare
from game.krig.clusters import Clusters
from game.krig.wrong_rules import (
    FRACTION_RULES,
    GREEN_RULES,
    WrongRule,
    catchable,
    predict_call,
)
from game.refusal import Refusal

FULL_DECK = 52  # number cards; the two parrots come on top
SHORT_DECK = 24

_TRIES = 80
_MOST_COPIES = 2
_WEAK_SHARE = 4  # one pair in this many goes to the players' weak spots

# Asked in this order, round and round. Money is there twice, as a reshuffle seldom catches it.
_ROUND = (
    WrongRule.MONEY,
    WrongRule.WHOLE_NUMBER,
    WrongRule.UPPER_BOUND,
    WrongRule.FRACTION_AS_DIGITS,
    WrongRule.LONGER_IS_LARGER,
    WrongRule.CUT_OFF,
    WrongRule.RECIPROCAL,
    WrongRule.FRACTION_AS_COMMA,
    WrongRule.MONEY,
    WrongRule.WHOLE_NUMBER,
    WrongRule.UPPER_BOUND,
    WrongRule.FRACTION_AS_DIGITS,
    WrongRule.SHORTER_IS_LARGER,
)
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
    rules = catchable(colours)
    deck.plant_wars(rules, weak)
    for _ in range(1 if short else 2):
        deck.plant(deck.clusters.apart, _is_decided)
    for rule in _questions(rules, weak, size // 2):
        if deck.left.total() <= size // 6:
            break
        deck.plant_against(rule)
    while deck.left.total() > 2:
        if not deck.plant(deck.clusters.near, _is_decided):
            deck.plant(deck.clusters.apart, _is_decided)
    pairs = [pair if random.random() < 0.5 else pair[::-1] for pair in deck.pairs]
    first, second = (
        deck.spare_card(colour) for colour in random.sample([*deck.left.elements()], 2)
    )
    pairs += [(PARROT, first), (second, PARROT)]
    random.shuffle(pairs)
    return [bottom for bottom, _ in pairs], [top for _, top in pairs]


def deal_whole(cards: Sequence[Card], random: Random) -> tuple[list[Card], list[Card]]:
    """Shuffle a deck file's cards and deal them all, with the parrots shared evenly."""
    if len(cards) < 2:
        raise Refusal("too_few_cards", "a deck needs at least two cards")
    deck = random.sample(cards, len(cards))
    deck.sort(key=lambda card: card != PARROT)
    piles = [deck[::2], deck[1::2]]
    for pile in piles:
        random.shuffle(pile)
    random.shuffle(piles)  # either side may get the odd card
    return piles[0], piles[1]


def _questions(
    rules: list[WrongRule], weak: Collection[WrongRule], pairs: int
) -> Iterator[WrongRule]:
    # Only a war catches "rounded is exact", and the wars are planted by themselves.
    rules = [rule for rule in rules if rule in _ROUND]
    extra = cycle(rule for rule in rules if rule in weak)
    yield from (rule for _, rule in zip(range(pairs // _WEAK_SHARE), extra, strict=False))
    usual = cycle(rule for rule in _ROUND if rule in rules)
    yield from (rule for _, rule in zip(range(pairs), usual, strict=False))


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
        self.pairs: list[Pair] = []

    def plant_wars(self, rules: list[WrongRule], weak: Collection[WrongRule]) -> None:
        exact = WrongRule.ROUNDED_IS_EXACT
        fewest = 1 if self.size == SHORT_DECK else 3 if exact in rules else 2
        wars = fewest + ((exact in weak and exact in rules) or self.random.random() < 0.4)
        green = (wars if exact in weak else max(1, wars - 1)) if exact in rules else 0
        planted = sum(self.plant_against(exact) for _ in range(green))
        for _ in range(wars - planted):
            self.plant(self.clusters.near, lambda cards: not _is_decided(cards))

    def plant_against(self, rule: WrongRule) -> bool:
        def exposes(cards: Pair) -> bool:
            call = predict_call(rule, cards)
            truth = compare(*cards)
            if call.said is truth or (truth is Outcome.WAR) != (rule not in _ROUND):
                return False
            return rule not in _LOOKALIKES or call != predict_call(_LOOKALIKES[rule], cards)

        return self.plant(self.clusters.near, exposes, rule)

    def plant(
        self,
        make: Callable[[Colour, Colour], tuple[NumberCard, NumberCard]],
        wanted: Callable[[Pair], bool],
        rule: WrongRule | None = None,
    ) -> bool:
        """Add a wanted pair, if one turns up among the colours that are left."""
        choices = [c for c in combinations_with_replacement(self.left, 2) if _suits(rule, c)]
        weights = [
            self.left[a] * (self.left[a] - 1 if a is b else 2 * self.left[b]) for a, b in choices
        ]
        if not any(weights):
            return False
        for colours in self.random.choices(choices, weights, k=_TRIES):
            cards = make(*self.random.sample(colours, 2))
            if cards[0] != cards[1] and self._has_room_for(cards) and wanted(cards):
                self.pairs.append(cards)
                self.copies.update(cards)
                self.left.subtract(map(colour_of, cards))
                return True
        return False

    def spare_card(self, colour: Colour) -> Card:
        return self.clusters.card(colour, self.random.choice(self.clusters.centres))

    def _has_room_for(self, cards: Pair) -> bool:
        return all(self.copies[card] < _MOST_COPIES for card in cards)
