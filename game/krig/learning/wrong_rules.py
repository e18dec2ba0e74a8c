"""The rules that children make up for themselves, as functions that predict their answers."""

from collections.abc import Callable, Collection
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.rules.cards import Card, Colour, Number, Outcome, Pair, Parts, Rounded, compare


class WrongRule(StrEnum):
    """Its texts are `rule.VALUE.name`, `.thinks`, `.reminder` and `.tip`."""

    WHOLE_NUMBER = "whole_number"  # 4,63 beats 4,8, and 4,08 beats 4,7
    LONGER_IS_LARGER = "longer_is_larger"  # the same, but knows that 4,08 is small
    SHORTER_IS_LARGER = "shorter_is_larger"  # 5,62 beats 5,736
    RECIPROCAL = "reciprocal"  # 0,3 beats 0,4
    MONEY = "money"  # 4,4502 is 4,45
    FRACTION_AS_DIGITS = "fraction_as_digits"  # 3/4 is 0,34
    FRACTION_AS_COMMA = "fraction_as_comma"  # 3/4 is 3,4
    BIGGER_DENOMINATOR = "bigger_denominator"  # 1/5 beats 1/4
    ROUNDED_IS_EXACT = "rounded_is_exact"  # ≈ 0,73 is 0,73
    CUT_OFF = "cut_off"  # ≈ 0,73 runs from 0,730 to 0,739
    UPPER_BOUND = "upper_bound"  # 0,735 still rounds to 0,73


def _tail(number: Number) -> int:
    """The decimals, read as a whole number."""
    return int(number.units % 10**number.places)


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
# The decimal that each rule takes a fraction for.
_MISREADINGS: dict[WrongRule, Callable[[Parts], str]] = {
    WrongRule.FRACTION_AS_DIGITS: lambda parts: f"0.{parts.numerator}{parts.denominator}",
    WrongRule.FRACTION_AS_COMMA: lambda parts: f"{parts.numerator}.{parts.denominator}",
}
DECIMAL_RULES = tuple(_SIZES)
FRACTION_RULES = (*_MISREADINGS, WrongRule.BIGGER_DENOMINATOR)
GREEN_RULES = (WrongRule.ROUNDED_IS_EXACT, WrongRule.CUT_OFF, WrongRule.UPPER_BOUND)
FAMILIES = DECIMAL_RULES, FRACTION_RULES, GREEN_RULES
"""A child may hold one rule from each family at once."""


def is_about(rule: WrongRule, cards: Pair) -> bool:
    """Whether a believer uses the rule on these cards, be the result right or wrong."""
    return _believed(rule, cards) is not None


def predict_call(rule: WrongRule, cards: Pair) -> Call:
    """What a believer says. On cards that the rule is not about, that is the right answer."""
    return Call(cards, _believed(rule, cards) or compare(*cards))


@lru_cache(maxsize=1024)  # a Duel or two
def believed(card: Card, other: Card, rule: WrongRule | None = None) -> int:
    """1 if a believer in the rule takes the card to win, -1 to lose, and 0 for war."""
    said = (rule and _believed(rule, (card, other))) or compare(card, other)
    return (said is Outcome.BOTTOM) - (said is Outcome.TOP)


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
    given = answer.lowest.value, answer.highest.value
    return given == (_misread(rule, answer.card) or answer.card.stretch)


def catches(rule: WrongRule, cards: Pair) -> bool:
    """Whether a believer gets this pair wrong."""
    believed = _believed(rule, cards)
    return believed is not None and believed is not compare(*cards)


def puts_to_the_test(rule: WrongRule, answer: Answer) -> bool:
    """Whether a believer gets wrong the question that this answers."""
    if isinstance(answer, Bounds):
        return rule in GREEN_RULES
    return catches(rule, answer.cards)


def catchable(colours: Collection[Colour | None]) -> list[WrongRule]:
    """The rules that a deck of these colours can catch."""
    rules: list[WrongRule] = []
    if Colour.BLUE in colours or Colour.RED in colours:
        rules += (r for r in DECIMAL_RULES if r is not WrongRule.MONEY or Colour.RED in colours)
    if Colour.YELLOW in colours:
        rules += FRACTION_RULES
    if Colour.GREEN in colours:
        rules += GREEN_RULES
    return rules


def _believed(rule: WrongRule, cards: Pair) -> Outcome | None:
    """The result as a believer sees it, or None for cards that the rule is not about."""
    bottom, top = cards
    if rule in _SIZES:
        first, second = bottom.plain, top.plain
        if not (first and second and first.whole == second.whole):
            return None
        return _by_size(_SIZES[rule](first), _SIZES[rule](second))
    if rule is WrongRule.BIGGER_DENOMINATOR:
        lower, upper = bottom.parts, top.parts
        if not (lower and upper and lower.whole == upper.whole):
            return None
        return _by_size((lower.denominator, lower.numerator), (upper.denominator, upper.numerator))
    seen, other_seen = _misread(rule, bottom), _misread(rule, top)
    if not (seen or other_seen) or bottom.is_parrot or top.is_parrot:
        return None
    (low, high), (top_low, top_high) = seen or bottom.stretch, other_seen or top.stretch
    return Outcome.BOTTOM if low > top_high else Outcome.TOP if top_low > high else Outcome.WAR


@lru_cache(maxsize=2048)
def _misread(rule: WrongRule, card: Card) -> tuple[Fraction, Fraction] | None:
    """The stretch that a believer takes a card for, if the rule is about such cards."""
    if rule in GREEN_RULES and card.green:
        bounds = predict_bounds(rule, card.green)
        return bounds.lowest.value, bounds.highest.value
    if rule in _MISREADINGS and card.parts and not card.parts.whole:
        value = Fraction(_MISREADINGS[rule](card.parts))
        return value, value
    return None


def _by_size(bottom: tuple[int, ...], top: tuple[int, ...]) -> Outcome:
    return Outcome.BOTTOM if bottom > top else Outcome.TOP if top > bottom else Outcome.WAR
