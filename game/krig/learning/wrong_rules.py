"""The rules that children make up for themselves, as functions that predict their answers."""

from collections.abc import Callable, Collection
from enum import StrEnum
from fractions import Fraction

from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.rules.cards import Card, Colour, Number, Outcome, Pair, Parrot, Rounded, compare
from game.krig.rules.yellow_cards import Ratio


class WrongRule(StrEnum):
    """`game.krig.report` has each rule's name, description and tip."""

    WHOLE_NUMBER = "whole_number"  # 4,63 beats 4,8, and 4,08 beats 4,7
    LONGER_IS_LARGER = "longer_is_larger"  # the same, but knows that 4,08 is small
    SHORTER_IS_LARGER = "shorter_is_larger"  # 5,62 beats 5,736
    RECIPROCAL = "reciprocal"  # 0,3 beats 0,4
    MONEY = "money"  # 4,4502 is 4,45
    FRACTION_AS_DIGITS = "fraction_as_digits"  # 3/4 is 0,34
    FRACTION_AS_COMMA = "fraction_as_comma"  # 3/4 is 3,4
    ROUNDED_IS_EXACT = "rounded_is_exact"  # ≈ 0,73 is 0,73
    CUT_OFF = "cut_off"  # ≈ 0,73 runs from 0,730 to 0,739
    UPPER_BOUND = "upper_bound"  # 0,735 still rounds to 0,73


def _tail(number: Number) -> int:
    """The decimals, read as a whole number."""
    return int(number.decimals or "0")


def _tail_minding_zeros(number: Number) -> tuple[int, ...]:
    zeros = number.places - len(number.decimals.lstrip("0"))
    return (1, -zeros, _tail(number)) if _tail(number) else (0,)


# How big each rule finds a plain decimal, among those with the same whole part.
_SIZES: dict[WrongRule, Callable[[Number], tuple[int, ...]]] = {
    WrongRule.WHOLE_NUMBER: lambda number: (_tail(number),),
    WrongRule.LONGER_IS_LARGER: _tail_minding_zeros,
    WrongRule.SHORTER_IS_LARGER: lambda number: (-number.places, _tail(number)),
    WrongRule.RECIPROCAL: lambda number: (-_tail(number),),
    WrongRule.MONEY: lambda number: (int(number.decimals[:2].ljust(2, "0")),),
}
DECIMAL_RULES = tuple(_SIZES)
FRACTION_RULES = (WrongRule.FRACTION_AS_DIGITS, WrongRule.FRACTION_AS_COMMA)
GREEN_RULES = (WrongRule.ROUNDED_IS_EXACT, WrongRule.CUT_OFF, WrongRule.UPPER_BOUND)


def is_about(rule: WrongRule, cards: Pair) -> bool:
    """Whether a believer uses the rule on these cards, be the result right or wrong."""
    bottom, top = cards
    if rule in _SIZES:
        return isinstance(bottom, Number) and isinstance(top, Number) and bottom.whole == top.whole
    kinds = type(bottom), type(top)
    return Parrot not in kinds and (Ratio if rule in FRACTION_RULES else Rounded) in kinds


def predict_call(rule: WrongRule, cards: Pair) -> Call:
    """What a believer says. On cards that the rule is not about, that is the right answer."""
    bottom, top = cards
    if isinstance(bottom, Parrot) or isinstance(top, Parrot) or not is_about(rule, cards):
        return Call(cards, compare(*cards))
    if isinstance(bottom, Number) and isinstance(top, Number):
        size, other_size = _SIZES[rule](bottom), _SIZES[rule](top)
        return Call(cards, _outcome(size > other_size, other_size > size))
    low, high = _believed_stretch(rule, bottom)
    other_low, other_high = _believed_stretch(rule, top)
    return Call(cards, _outcome(low > other_high, other_low > high))


def predict_bounds(rule: WrongRule, card: Rounded) -> Bounds:
    """The lowest and the highest value that a believer gives."""
    match rule:
        case WrongRule.ROUNDED_IS_EXACT:
            return Bounds(card, card.shown, card.shown)
        case WrongRule.CUT_OFF:
            step = 10 ** (card.places - card.shown.places)
            first = card.shown.units * step
            return Bounds(card, Number(first, card.places), Number(first + step - 1, card.places))
        case WrongRule.UPPER_BOUND:
            return Bounds(card, card.lowest, Number(card.highest.units + 1, card.places))
    return Bounds(card, card.lowest, card.highest)


def follows(rule: WrongRule, answer: Answer) -> bool:
    """Whether a believer would have given this answer, right or wrong."""
    if isinstance(answer, Call):
        return answer.said is predict_call(rule, answer.cards).said
    believed = predict_bounds(rule, answer.card)
    given = answer.lowest.value, answer.highest.value
    return given == (believed.lowest.value, believed.highest.value)


def catches(rule: WrongRule, cards: Pair) -> bool:
    """Whether a believer gets this pair wrong."""
    return is_about(rule, cards) and not predict_call(rule, cards).right


def puts_to_the_test(rule: WrongRule, answer: Answer) -> bool:
    """Whether a believer gets wrong the question that this answers."""
    if isinstance(answer, Bounds):
        return rule in GREEN_RULES
    return catches(rule, answer.cards)


def catchable(colours: Collection[Colour]) -> list[WrongRule]:
    """The rules that a deck of these colours can catch."""
    rules: list[WrongRule] = []
    if Colour.BLUE in colours or Colour.RED in colours:
        rules += (r for r in DECIMAL_RULES if r is not WrongRule.MONEY or Colour.RED in colours)
    if Colour.YELLOW in colours:
        rules += FRACTION_RULES
    if Colour.GREEN in colours:
        rules += GREEN_RULES
    return rules


def misread(rule: WrongRule, fraction: Ratio) -> Number:
    """The decimal that a believer in one of the `FRACTION_RULES` takes a fraction for."""
    digits = f"{fraction.numerator}{fraction.denominator}"
    decimals = digits if rule is WrongRule.FRACTION_AS_DIGITS else str(fraction.denominator)
    return Number(int(digits), len(decimals))


def _believed_stretch(rule: WrongRule, card: Card) -> tuple[Fraction | float, Fraction | float]:
    if isinstance(card, Rounded):
        bounds = predict_bounds(rule, card)
        return bounds.lowest.value, bounds.highest.value
    if isinstance(card, Ratio) and rule in FRACTION_RULES:
        return misread(rule, card).stretch
    return card.stretch


def _outcome(bottom_wins: bool, top_wins: bool) -> Outcome:
    if bottom_wins:
        return Outcome.BOTTOM
    return Outcome.TOP if top_wins else Outcome.WAR
