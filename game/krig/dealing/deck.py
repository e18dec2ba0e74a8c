"""Deals a deck whose first pass is planted pairs that ask the hard questions."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations_with_replacement, islice
from random import Random
from typing import NamedTuple, TypeAlias

from game.krig.dealing import pairs
from game.krig.dealing.pairs import Clusters, ShortcutTally, toss
from game.krig.learning.wrong_rules import (
    DECIMAL_RULES,
    FRACTION_RULES,
    WrongRule,
    catchable,
    catches,
    follows,
    predict_call,
)
from game.krig.rules.cards import PARROT, Card, Colour, Outcome, Pair, compare
from game.krig.rules.game import WAR_CARDS
from game.refusal import Refusal

# The questions that a deck asks: how to make a pair for each, and how to know one.

BLUE, RED, YELLOW, GREEN = Colour
_PLAIN = frozenset({BLUE, RED})


def is_decided(cards: Pair) -> bool:
    return compare(*cards) is not Outcome.WAR


class PairKind(NamedTuple):
    make: pairs.PairMaker
    suits: Callable[[set[Colour]], bool] = bool  # whether cards of these colours can ask it
    asked_by: Callable[[Pair], bool] = is_decided


def _is_plain(colours: set[Colour]) -> bool:
    return colours <= _PLAIN


def _has_yellow(colours: set[Colour]) -> bool:
    return YELLOW in colours


def _has_green(colours: set[Colour]) -> bool:
    return GREEN in colours


def _is_worked_out(cards: Pair) -> bool:
    """A sum or a percentage, which no wrong rule is about."""
    return is_decided(cards) and any(card.colour is YELLOW and not card.parts for card in cards)


ANY = PairKind(pairs.near)
EASY = PairKind(pairs.apart)
EQUAL = PairKind(pairs.equal, asked_by=lambda cards: not is_decided(cards))
END_ZERO = EQUAL._replace(suits=_is_plain)
JUST_BELOW_A_WHOLE = PairKind(pairs.just_below_a_whole, lambda colours: colours == {BLUE})
JUST_BELOW_A_WHOLE_IN_RED = JUST_BELOW_A_WHOLE._replace(suits=_is_plain)
ACROSS_TEN = PairKind(pairs.across_ten, _is_plain)
CARRYING_OVER = PairKind(pairs.carrying_over, _has_yellow)
WORKED_OUT = PairKind(pairs.near, _has_yellow, _is_worked_out)

# The makers that catch these rules far more often than `near` does.
_MAKERS: dict[WrongRule, pairs.PairMaker] = {
    WrongRule.WHOLE_NUMBER: pairs.with_a_zero_first,
    WrongRule.LONGER_IS_LARGER: pairs.short_but_greater,
    WrongRule.MONEY: pairs.with_more_digits,
    WrongRule.FRACTION_AS_DIGITS: pairs.with_a_fraction,
    WrongRule.FRACTION_AS_COMMA: pairs.with_a_fraction,
    WrongRule.BIGGER_DENOMINATOR: pairs.same_numerator,
    WrongRule.ROUNDED_IS_EXACT: pairs.close,
    WrongRule.CUT_OFF: pairs.close,
    WrongRule.UPPER_BOUND: pairs.at_an_edge,
}
# A pair planted for a rule must also tell it from the rule that is most like it.
_LOOKALIKES = {
    WrongRule.WHOLE_NUMBER: WrongRule.LONGER_IS_LARGER,
    WrongRule.RECIPROCAL: WrongRule.SHORTER_IS_LARGER,
    WrongRule.FRACTION_AS_DIGITS: WrongRule.BIGGER_DENOMINATOR,
    WrongRule.FRACTION_AS_COMMA: WrongRule.BIGGER_DENOMINATOR,
}


def maker_for(rule: WrongRule) -> pairs.PairMaker:
    return _MAKERS.get(rule, pairs.near)


def _question_on(rule: WrongRule) -> PairKind:
    def suits(colours: set[Colour]) -> bool:
        if rule in DECIMAL_RULES:
            return _is_plain(colours) and (rule is not WrongRule.MONEY or RED in colours)
        if rule is WrongRule.BIGGER_DENOMINATOR:
            return colours == {YELLOW}
        return _has_yellow(colours) if rule in FRACTION_RULES else _has_green(colours)

    def asked_by(cards: Pair) -> bool:
        # Only a war catches "rounded is exact". No other question may add to the deck's wars.
        if not catches(rule, cards) or is_decided(cards) == (rule is WrongRule.ROUNDED_IS_EXACT):
            return False
        return rule not in _LOOKALIKES or not follows(_LOOKALIKES[rule], predict_call(rule, cards))

    return PairKind(maker_for(rule), suits, asked_by)


ON_RULE = {rule: _question_on(rule) for rule in WrongRule}


# A deck in the making: its pairs so far, and how many cards of each colour are still to come.

_TRIES, _PAIRS_TO_TRY = 24, 4
_MOST_COPIES = 2
# Five rules need two plain decimals, so a question that can do without takes few of those.
_SPARING = {Colour.BLUE: 0.08, Colour.RED: 0.08, Colour.YELLOW: 1.0, Colour.GREEN: 1.0}


class DeckDraft:
    def __init__(self, colours: list[Colour], size: int, random: Random) -> None:
        self.random = random
        self.clusters = Clusters(colours, random)
        order = random.sample(colours, len(colours))
        self.left = Counter(order[card % len(order)] for card in range(size))
        self.pairs: list[Pair] = []
        self._copies: Counter[Card] = Counter()
        self._shortcuts = ShortcutTally()

    def plant(self, question: PairKind, *, fair: bool = True) -> bool:
        """Add a pair that asks the question, unless none turns up or each would help a shortcut."""
        for cards in islice(self._pairs_for(question), _PAIRS_TO_TRY):
            if not fair or self._shortcuts.allow(cards):
                self.pairs.append(cards)
                self._copies.update(cards)
                self._shortcuts.count(cards)
                self.left.subtract(card.colour for card in cards if card.colour)
                return True
        return False

    def can_ask(self, question: PairKind) -> bool:
        """Whether the colours that are left still give such pairs."""
        return any(self._pairs_for(question))

    def spare_cards(self) -> list[Card]:
        """A card for each place that is left in the deck."""
        return [self.clusters.card(c, self.clusters.centre()) for c in self.left.elements()]

    def _pairs_for(self, question: PairKind) -> Iterator[Pair]:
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


# The deal.

Piles: TypeAlias = tuple[list[Card], list[Card]]
"""The two main piles, top card first."""

FULL_DECK = 52  # number cards; the two parrots come on top
SHORT_DECK = 24
FACE_DOWN = WAR_CARDS - 1  # the pairs that a war hides

_EXACT = WrongRule.ROUNDED_IS_EXACT
_ACROSS_TEN_CHANCE, _THIRD_WAR_CHANCE = 1 / 3, 1 / 4
_FAILURES_TO_GIVE_UP = 2
# Each rule's share of the planted pairs. Those that a reshuffle seldom catches get more, and the
# green ones less, since a card's bounds show them too.
_SHARES = {
    WrongRule.WHOLE_NUMBER: 3.5,
    WrongRule.LONGER_IS_LARGER: 5.5,
    WrongRule.SHORTER_IS_LARGER: 5.0,
    WrongRule.RECIPROCAL: 3.0,
    WrongRule.MONEY: 5.5,
    WrongRule.FRACTION_AS_DIGITS: 1.8,
    WrongRule.FRACTION_AS_COMMA: 1.2,
    WrongRule.BIGGER_DENOMINATOR: 4.6,
    WrongRule.CUT_OFF: 0.5,
    WrongRule.UPPER_BOUND: 1.2,
}
_WORKED_OUT_SHARE, _ANY_SHARE = 0.8, 0.3
_WEAK_SPOT_FACTOR, _COMPANION_FACTOR = 6, 3.5
# The shorter card wins wherever the first two rules are caught, so more such pairs need more of
# the opposite sort beside them.
_COMPANIONS = {
    WrongRule.WHOLE_NUMBER: (WrongRule.LONGER_IS_LARGER, WrongRule.SHORTER_IS_LARGER),
    WrongRule.LONGER_IS_LARGER: (WrongRule.SHORTER_IS_LARGER,),
}


def deal(
    colours: Collection[Colour],
    random: Random,
    *,
    short: bool = False,
    weak: Collection[WrongRule] = (),
) -> Piles:
    """Deal two piles. More pairs catch the rules in `weak`, as long as no shortcut comes to pay."""
    if not colours:
        raise Refusal("no_colours", "colours: expected at least one of blue, red, yellow and green")
    in_order = [colour for colour in Colour if colour in colours]
    draft = DeckDraft(in_order, SHORT_DECK if short else FULL_DECK, random)
    _plant_wars(draft, short, weak)
    wars = len(draft.pairs)
    if not draft.plant(JUST_BELOW_A_WHOLE):
        draft.plant(JUST_BELOW_A_WHOLE_IN_RED)
    if random.random() < _ACROSS_TEN_CHANCE:
        draft.plant(ACROSS_TEN)
    if not short:
        draft.plant(CARRYING_OVER)
    draft.plant(EASY)
    _plant_by_shares(draft, _shares(colours, weak))
    # The pairs planted last were needed least, so those are the ones that the wars hide.
    seen = len(draft.pairs) - wars * FACE_DOWN
    first, second = random.sample(draft.spare_cards(), 2)
    face_up = [*toss(draft.pairs[:seen], random), (PARROT, first), (second, PARROT)]
    random.shuffle(face_up)
    return laid_out(face_up, toss(draft.pairs[seen:], random))


def deal_whole(cards: Sequence[Card], random: Random) -> Piles:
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


def laid_out(battles: Sequence[Pair], face_down: Sequence[Pair]) -> Piles:
    """The piles that give these battles in this order. Each war takes its face-down pairs."""
    laid, hidden = [], list(face_down)
    for cards in battles:
        laid.append(cards)
        if not is_decided(cards):
            laid += (hidden.pop() for _ in range(FACE_DOWN))
    return [bottom for bottom, _ in laid], [top for _, top in laid]


def _plant_wars(draft: DeckDraft, short: bool, weak: Collection[WrongRule]) -> None:
    """Plant the wars. They are few, since each hides three pairs."""
    green = ON_RULE[_EXACT]
    wars = [green] if short else [green, green]
    if _EXACT in weak and Colour.GREEN in draft.left:
        wars *= 2
    elif WrongRule.WHOLE_NUMBER in weak:
        wars = [END_ZERO] + wars * (not short)
    elif not short and draft.random.random() < _THIRD_WAR_CHANCE:
        wars.append(EQUAL)
    for question in wars:
        if not draft.plant(question):
            draft.plant(EQUAL)


def _shares(colours: Collection[Colour], weak: Collection[WrongRule]) -> dict[PairKind, float]:
    factors = {other: _COMPANION_FACTOR for rule in weak for other in _COMPANIONS.get(rule, ())}
    factors |= dict.fromkeys(weak, _WEAK_SPOT_FACTOR)
    rules = (rule for rule in catchable(colours) if rule in _SHARES)
    shares = {ON_RULE[rule]: _SHARES[rule] * factors.get(rule, 1) for rule in rules}
    return shares | ({WORKED_OUT: _WORKED_OUT_SHARE} if Colour.YELLOW in colours else {})


def _plant_by_shares(draft: DeckDraft, shares: dict[PairKind, float]) -> None:
    """Ask what is furthest behind its share, until only two cards are left for the parrots."""
    asked = Counter(q for q in shares for cards in draft.pairs if q.asked_by(cards))
    failures: Counter[PairKind] = Counter()
    open_shares = shares | {ANY: _ANY_SHARE}
    while draft.left.total() > 2:
        behind = {q: (asked[q] + draft.random.uniform(0.5, 1)) / n for q, n in open_shares.items()}
        for question in sorted(behind, key=behind.__getitem__):
            if draft.plant(question):
                asked.update({question, *(q for q in shares if q.asked_by(draft.pairs[-1]))})
                break
            failures[question] += not draft.can_ask(question)
            if failures[question] == _FAILURES_TO_GIVE_UP:
                del open_shares[question]
        else:
            _plant_anything(draft)


def _plant_anything(draft: DeckDraft) -> None:
    for fair in True, False:
        if draft.plant(ANY, fair=fair) or draft.plant(EASY, fair=fair):
            return
