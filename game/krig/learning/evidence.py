"""How likely a run of answers is under each account of the child who gave them.

A child either thinks about the cards, guesses, or picks the smaller card. One who thinks slips now
and then, and in each family of rules knows the maths, is at a loss, or follows one rule some of
the time. How often they slip and follow is not known, so every likelihood is averaged over both.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from itertools import product
from math import prod
from statistics import fmean
from typing import NamedTuple, TypeAlias

from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.learning.wrong_rules import (
    DECIMAL_RULES,
    FAMILIES,
    FRACTION_RULES,
    GREEN_RULES,
    WrongRule,
    catches,
    follows,
    is_about,
    predict_call,
)
from game.krig.rules.cards import Colour, Outcome, Pair, compare

Family: TypeAlias = tuple[WrongRule, ...]


class Habit(StrEnum):
    """A way of answering that is no rule. Its texts are `habit.VALUE.name`, `.about` and `.tip`."""

    GUESSING = "guessing"
    SMALLER_CARD = "smaller_card"


class Slips(NamedTuple):
    rate: float
    to_war: float  # the share of the slips that say war, where a card was meant

    def chance(self, said: Outcome, meant: Outcome) -> float:
        if said is meant:
            return 1 - self.rate
        if meant is Outcome.WAR:
            return self.rate / 2
        return self.rate * (self.to_war if said is Outcome.WAR else 1 - self.to_war)


# Before any answer is seen. These are assumptions, not measurements of children.
_HABIT_PRIOR = 0.1
_FAMILY_PRIOR = 0.15  # of holding some rule of a family
_AT_A_LOSS_PRIOR = 0.03
# Where no answer tells two rules apart, the one that claims less is named.
_CLAIMS_LESS = WrongRule.LONGER_IS_LARGER, WrongRule.SHORTER_IS_LARGER, WrongRule.BIGGER_DENOMINATOR
_HEAD_START = 2.2
_SLIPS = [Slips(*both) for both in product((0.01, 0.04, 0.1, 0.17, 0.25), (0.05, 0.5))]
_FOLLOWED = 0.6, 0.8, 0.97  # how often a believer uses the rule
_GUESSED = {Outcome.BOTTOM: 0.48, Outcome.TOP: 0.48, Outcome.WAR: 0.04}
_SMALLER_CARD_SLIPS = Slips(0.08, 0.2)
# Bounds go wrong at a rate of their own, and a wrong pair may happen to be a rule's.
_BOUNDS_SLIPS = 0.05, 0.25, 0.6
_SLIP_HITS_A_RULE = 0.25

# Each answer as (the truth, what a believer says, what was said), counted.
_Calls: TypeAlias = Counter[tuple[Outcome, Outcome, Outcome]]


@dataclass(frozen=True, slots=True)
class Chances:
    """The probability of each account, given the answers. One rule of each family can hold."""

    habits: dict[Habit, float]
    rules: dict[WrongRule, float]


def family_of(answer: Answer) -> Family:
    """The rules that bear on a question. None does on a parrot, or on different whole parts."""
    if isinstance(answer, Bounds):
        return GREEN_RULES
    cards = answer.cards
    colours = {card.colour for card in cards}
    if None in colours:
        return ()
    if Colour.GREEN in colours and not _tests(FRACTION_RULES, cards):
        return GREEN_RULES
    if Colour.YELLOW in colours:
        return FRACTION_RULES
    return DECIMAL_RULES if is_about(DECIMAL_RULES[0], cards) else ()


@lru_cache(maxsize=32)
def weigh(answers: tuple[Answer, ...]) -> Chances:
    """For a few hundred answers at most, or the likelihoods would vanish."""
    calls: dict[Family, list[Call]] = {family: [] for family in (*FAMILIES, ())}
    bounds = []
    for answer in answers:
        if isinstance(answer, Bounds):
            bounds.append(answer)
        elif _tells_anything(answer.cards):
            calls[family_of(answer)].append(answer)
    in_bounds = {rule: _bounds_likelihood(rule, bounds) for rule in (None, *GREEN_RULES)}
    thinks, by_rule = _thinker(calls, in_bounds)
    everything = _counted(None, [call for some in calls.values() for call in some])
    habits = {
        Habit.GUESSING: _HABIT_PRIOR * _guessed(everything) * max(in_bounds.values()),
        Habit.SMALLER_CARD: _HABIT_PRIOR * _smaller_card(everything) * max(in_bounds.values()),
    }
    total = thinks + sum(habits.values())
    return Chances(
        {habit: weight / total for habit, weight in habits.items()},
        {rule: weight / total for rule, weight in by_rule.items()},
    )


def _thinker(
    calls: dict[Family, list[Call]], in_bounds: dict[WrongRule | None, float]
) -> tuple[float, dict[WrongRule, float]]:
    """The weight of all who think, and the part of it that holds each rule."""
    plain = {family: _counted(None, some) for family, some in calls.items()}
    believed = {rule: _counted(rule, calls[family]) for family in FAMILIES for rule in family}
    total, by_rule = 0.0, dict.fromkeys(WrongRule, 0.0)
    for slips in _SLIPS:
        weights, sums = {}, {}
        for family in FAMILIES:
            knows = (1 - _FAMILY_PRIOR - _AT_A_LOSS_PRIOR) * _followed(plain[family], 0, slips)
            # One who is at a loss even with plain decimals counts as a guesser.
            at_a_loss = 0 if family is DECIMAL_RULES else _AT_A_LOSS_PRIOR
            ruleless = knows + at_a_loss * _guessed(plain[family])
            for rule in family:
                prior = _FAMILY_PRIOR / len(family) * (_HEAD_START if rule in _CLAIMS_LESS else 1)
                fit = fmean([_followed(believed[rule], often, slips) for often in _FOLLOWED])
                weights[rule] = prior * fit * in_bounds.get(rule, 1)
            ruleless *= in_bounds[None] if family is GREEN_RULES else 1
            sums[family] = ruleless + sum(weights[rule] for rule in family)
        weight = prod(sums.values()) * _followed(plain[()], 0, slips) / len(_SLIPS)
        total += weight
        for family in FAMILIES:
            for rule in family:
                by_rule[rule] += weight * weights[rule] / sums[family]
    return total, by_rule


def _tells_anything(cards: Pair) -> bool:
    """A parrot takes no maths, and a mistake that two families could cause tells of neither."""
    if any(card.is_parrot for card in cards):
        return False
    has_green = any(card.green for card in cards)
    return not (has_green and _tests(FRACTION_RULES, cards) and _tests(GREEN_RULES, cards))


def _tests(family: Family, cards: Pair) -> bool:
    return any(catches(rule, cards) for rule in family)


def _counted(rule: WrongRule | None, calls: Iterable[Call]) -> _Calls:
    counts: _Calls = Counter()
    for call in calls:
        truth = compare(*call.cards)
        counts[truth, predict_call(rule, call.cards).said if rule else truth, call.said] += 1
    return counts


def _followed(calls: _Calls, often: float, slips: Slips) -> float:
    chances = _chances_of_calls(often, slips)
    return prod(chances[call] ** count for call, count in calls.items())


@cache
def _chances_of_calls(often: float, slips: Slips) -> dict[tuple[Outcome, ...], float]:
    return {
        (truth, believed, said): often * slips.chance(said, believed)
        + (1 - often) * slips.chance(said, truth)
        for truth, believed, said in product(Outcome, repeat=3)
    }


def _guessed(calls: _Calls) -> float:
    """The better of two guessers: one seldom says war, and one hits any of the three keys."""
    picks_a_card = prod(_GUESSED[said] ** count for (_, _, said), count in calls.items())
    return max(picks_a_card, float(len(Outcome) ** -calls.total()))


def _smaller_card(calls: _Calls) -> float:
    """Where it is war, such a child may say anything."""
    smaller = {Outcome.BOTTOM: Outcome.TOP, Outcome.TOP: Outcome.BOTTOM}
    return prod(
        (_SMALLER_CARD_SLIPS.chance(said, smaller[truth]) if truth in smaller else 1 / 3) ** count
        for (truth, _, said), count in calls.items()
    )


def _bounds_likelihood(rule: WrongRule | None, answers: list[Bounds]) -> float:
    right = sum(answer.right for answer in answers)
    by_rule = sum(follows(rule, answer) for answer in answers) if rule else 0
    other = len(answers) - right - by_rule

    def likelihood(often: float, rate: float) -> float:
        slip = rate * _SLIP_HITS_A_RULE
        as_known, as_believed = (
            share * (1 - rate) + (1 - share) * slip for share in (1 - often, often)
        )
        return float(as_known**right * as_believed**by_rule * slip**other)

    return fmean(likelihood(*both) for both in product(_FOLLOWED if rule else (0,), _BOUNDS_SLIPS))
