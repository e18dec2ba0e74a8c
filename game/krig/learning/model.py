"""The model of a child: which wrong rule, if any, explains their answers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from itertools import islice, product
from math import prod
from statistics import fmean
from typing import NamedTuple, TypeAlias

from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.learning.skills import latest_answers, skill_of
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
    puts_to_the_test,
)
from game.krig.rules.cards import Colour, Outcome, Pair, compare
from game.profile import Profile
from game.task import Task

# How likely a run of answers is under each account of the child who gave them.
# A child either thinks about the cards, guesses, or picks the smaller card. One who thinks slips
# now and then, and in each family of rules knows the maths, is at a loss, or follows one rule part
# of the time. Neither rate is known, so every likelihood is averaged over both.

Family: TypeAlias = tuple[WrongRule, ...]


class AnswerHabit(StrEnum):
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

    habits: dict[AnswerHabit, float]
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
        AnswerHabit.GUESSING: _HABIT_PRIOR * _guessed(everything) * max(in_bounds.values()),
        AnswerHabit.SMALLER_CARD: _HABIT_PRIOR
        * _smaller_card(everything)
        * max(in_bounds.values()),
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


# Decides what may be said about a player from their answers, and says nothing when in doubt.

_LOOK_BACK = 200  # answers
_LOOK_BACK_FOR_A_HABIT = 60
_FEWEST_MISTAKES = 2  # one wrong answer proves nothing
_SURE_ENOUGH_TO_NAME, _SURE_ENOUGH_TO_ASK_MORE = 0.8, 0.35
# A few answers by several wrong rules look like guesses, and a few guesses can all be wrong.
_TO_NAME_A_HABIT = {AnswerHabit.GUESSING: (24, 0.55), AnswerHabit.SMALLER_CARD: (10, 0.97)}
_RIGHT_TO_CLEAR = 5  # so many right in a row, where a believer errs, wipe out all before them

_Answers = tuple[Answer, ...]  # newest first


@dataclass(frozen=True, slots=True)
class RuleFinding:
    rule: WrongRule
    mistakes: tuple[Answer, ...]  # the wrong answers that the rule explains, newest first
    chances: int  # the questions on which a believer errs, in the same stretch of answers


@dataclass(frozen=True, slots=True)
class Diagnosis:
    findings: tuple[RuleFinding, ...] = ()  # at most one from each family of rules
    habit: AnswerHabit | None = None  # then there are no findings

    @property
    def rules(self) -> list[WrongRule]:
        return [finding.rule for finding in self.findings]


def diagnose(profile: Profile) -> Diagnosis:
    """What the report tells a parent."""
    return _diagnose(latest_answers(profile), _SURE_ENOUGH_TO_NAME)


def rules_of(profile: Profile) -> list[WrongRule]:
    return diagnose(profile).rules


def named_rules(answers: Sequence[Answer]) -> list[WrongRule]:
    """The rules that the report would name from these answers alone. They come oldest first."""
    asked = (answer for answer in reversed(answers) if not answer.unasked)
    return _diagnose(asked, _SURE_ENOUGH_TO_NAME).rules


def weak_spots(*profiles: Profile) -> list[WrongRule]:
    """The rules to deal more pairs against, for `deal(weak=...)`. A suspicion is enough."""
    suspects = {
        rule
        for profile in profiles
        for rule in _diagnose(latest_answers(profile), _SURE_ENOUGH_TO_ASK_MORE).rules
    }
    return [rule for rule in WrongRule if rule in suspects]


def study(profile: Profile) -> Task[None]:
    """Weigh the answers in steps. That is kept, so a diagnosis then holds up no frame."""
    answers = _to_weigh(latest_answers(profile))
    for some in answers[:_LOOK_BACK_FOR_A_HABIT], answers:
        yield
        weigh(some)
    yield


def _to_weigh(newest_first: Iterable[Answer]) -> _Answers:
    return tuple(islice(filter(skill_of, newest_first), _LOOK_BACK))


def _diagnose(newest_first: Iterable[Answer], sure_enough: float) -> Diagnosis:
    answers = _to_weigh(newest_first)
    if all(answer.right for answer in answers):
        return Diagnosis()
    chances = weigh(answers[:_LOOK_BACK_FOR_A_HABIT])
    for habit, chance in chances.habits.items():
        fewest_answers, least_chance = _TO_NAME_A_HABIT[habit]
        if len(answers) >= fewest_answers and chance >= least_chance:
            return Diagnosis(habit=habit)
    chances = weigh(answers)
    while True:
        rules = _likeliest(chances, sure_enough)
        current = _without_the_outgrown(answers, rules)
        if len(current) == len(answers):
            break
        answers, chances = current, weigh(current)
    findings = (_finding(rule, answers) for rule in rules)
    return Diagnosis(tuple(each for each in findings if len(each.mistakes) >= _FEWEST_MISTAKES))


def _likeliest(chances: Chances, sure_enough: float) -> list[WrongRule]:
    """From each family in which the player is sure enough to have a rule, and one stands out."""
    rules = []
    for family in FAMILIES:
        best = max(family, key=chances.rules.__getitem__)
        any_rule = sum(chances.rules[rule] for rule in family)
        if any_rule >= sure_enough and 2 * chances.rules[best] > any_rule:
            rules.append(best)
    return rules


def _without_the_outgrown(answers: _Answers, rules: list[WrongRule]) -> _Answers:
    """Drop a family's answers from before the player showed that its rule was gone."""
    for rule in rules:
        in_a_row = 0
        for age, answer in enumerate(answers):
            if puts_to_the_test(rule, answer):
                in_a_row = in_a_row + 1 if answer.right else 0
            if in_a_row == _RIGHT_TO_CLEAR:
                older = (each for each in answers[age + 1 :] if rule not in family_of(each))
                answers = (*answers[: age + 1], *older)
                break
    return answers


def _finding(rule: WrongRule, answers: _Answers) -> RuleFinding:
    tests = [answer for answer in answers if puts_to_the_test(rule, answer)]
    return RuleFinding(rule, tuple(answer for answer in tests if follows(rule, answer)), len(tests))
