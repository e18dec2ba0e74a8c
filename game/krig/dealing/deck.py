"""Deals a deck whose first pass is planted pairs that ask the hard questions."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import TypeAlias

from game.krig.dealing import questions
from game.krig.dealing.draft import Draft
from game.krig.dealing.questions import ON_RULE, Question, is_decided
from game.krig.dealing.tricks import toss
from game.krig.learning.wrong_rules import WrongRule, catchable
from game.krig.rules.cards import PARROT, Card, Colour, Pair
from game.krig.rules.game import WAR_CARDS
from game.refusal import Refusal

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
    """More pairs catch the rules in `weak`, as far as that leaves no trick that pays."""
    if not colours:
        raise Refusal("no_colours", "colours: expected at least one of blue, red, yellow and green")
    in_order = [colour for colour in Colour if colour in colours]
    draft = Draft(in_order, SHORT_DECK if short else FULL_DECK, random)
    _plant_wars(draft, short, weak)
    wars = len(draft.pairs)
    if not draft.plant(questions.JUST_BELOW_A_WHOLE):
        draft.plant(questions.JUST_BELOW_A_WHOLE_IN_RED)
    if random.random() < _ACROSS_TEN_CHANCE:
        draft.plant(questions.ACROSS_TEN)
    if not short:
        draft.plant(questions.CARRYING_OVER)
    draft.plant(questions.EASY)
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


def _plant_wars(draft: Draft, short: bool, weak: Collection[WrongRule]) -> None:
    """Wars are few, since each hides three pairs."""
    green = ON_RULE[_EXACT]
    wars = [green] if short else [green, green]
    if _EXACT in weak and Colour.GREEN in draft.left:
        wars *= 2
    elif WrongRule.WHOLE_NUMBER in weak:
        wars = [questions.END_ZERO] + wars * (not short)
    elif not short and draft.random.random() < _THIRD_WAR_CHANCE:
        wars.append(questions.EQUAL)
    for question in wars:
        if not draft.plant(question):
            draft.plant(questions.EQUAL)


def _shares(colours: Collection[Colour], weak: Collection[WrongRule]) -> dict[Question, float]:
    factors = {other: _COMPANION_FACTOR for rule in weak for other in _COMPANIONS.get(rule, ())}
    factors |= dict.fromkeys(weak, _WEAK_SPOT_FACTOR)
    rules = (rule for rule in catchable(colours) if rule in _SHARES)
    shares = {ON_RULE[rule]: _SHARES[rule] * factors.get(rule, 1) for rule in rules}
    return shares | ({questions.WORKED_OUT: _WORKED_OUT_SHARE} if Colour.YELLOW in colours else {})


def _plant_by_shares(draft: Draft, shares: dict[Question, float]) -> None:
    """Ask what is furthest behind its share, until only two cards are left for the parrots."""
    asked = Counter(q for q in shares for cards in draft.pairs if q.asked_by(cards))
    failures: Counter[Question] = Counter()
    open_shares = shares | {questions.ANY: _ANY_SHARE}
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


def _plant_anything(draft: Draft) -> None:
    for fair in True, False:
        if draft.plant(questions.ANY, fair=fair) or draft.plant(questions.EASY, fair=fair):
            return
