"""The questions that a deck asks: how to make a pair for each, and how to know one."""

from collections.abc import Callable
from typing import NamedTuple

from game.krig.dealing import pairs
from game.krig.learning.wrong_rules import (
    DECIMAL_RULES,
    FRACTION_RULES,
    WrongRule,
    catches,
    follows,
    predict_call,
)
from game.krig.rules.cards import Colour, Outcome, Pair, compare

BLUE, RED, YELLOW, GREEN = Colour
_PLAIN = frozenset({BLUE, RED})


def is_decided(cards: Pair) -> bool:
    return compare(*cards) is not Outcome.WAR


class Question(NamedTuple):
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


ANY = Question(pairs.near)
EASY = Question(pairs.apart)
EQUAL = Question(pairs.equal, asked_by=lambda cards: not is_decided(cards))
END_ZERO = EQUAL._replace(suits=_is_plain)
JUST_BELOW_A_WHOLE = Question(pairs.just_below_a_whole, lambda colours: colours == {BLUE})
JUST_BELOW_A_WHOLE_IN_RED = JUST_BELOW_A_WHOLE._replace(suits=_is_plain)
ACROSS_TEN = Question(pairs.across_ten, _is_plain)
CARRYING_OVER = Question(pairs.carrying_over, _has_yellow)
WORKED_OUT = Question(pairs.near, _has_yellow, _is_worked_out)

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


def _question_on(rule: WrongRule) -> Question:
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

    return Question(maker_for(rule), suits, asked_by)


ON_RULE = {rule: _question_on(rule) for rule in WrongRule}
