"""Sorts answers by the skill that they show, and tells when a skill is mastered."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

from game.krig.learning.answers import Answer, Bounds
from game.krig.learning.model import diagnose, weak_spots
from game.krig.learning.wrong_rules import (
    DECIMAL_RULES,
    FRACTION_RULES,
    GREEN_RULES,
    WrongRule,
    catches,
    follows,
)
from game.krig.rules.cards import Colour, Pair, compare
from game.profile import LATEST_ANSWERS, AskBounds, Profile

_LATEST_BOUNDS, _RIGHT_BOUNDS = 8, 7
# A run of the latest calls shows a skill when it has this many right, less three for each wrong
# one. A guesser gets through both directions, or through one long run, about once in 200.
_RIGHT_IN_EACH_DIRECTION, _RIGHT_IN_THE_ONLY_DIRECTION, _MISTAKE_COSTS = 4, 8, 3
_LONGEST_RUN = 24
_MOST_BY_A_RULE = 1 / 4  # the share of the questions that catch a rule which may go its way


class Skill(StrEnum):
    """Its texts are `skill.VALUE.name`, `.about` and `.tip`."""

    PLACE_VALUE = "place_value"  # as many decimals on both cards, or different whole parts
    LENGTHS = "lengths"  # 4,8 against 4,63
    ZEROS = "zeros"  # 4,7 against 4,08, and 0,8 against 0,80
    FRACTIONS = "fractions"  # a yellow card
    ROUNDED = "rounded"  # a battle with a green card
    BOUNDS = "bounds"  # a green card's lowest and highest value


RULES_IN: dict[Skill, tuple[WrongRule, ...]] = {
    Skill.PLACE_VALUE: (WrongRule.RECIPROCAL, WrongRule.MONEY),
    Skill.LENGTHS: (
        WrongRule.WHOLE_NUMBER,
        WrongRule.LONGER_IS_LARGER,
        WrongRule.SHORTER_IS_LARGER,
        WrongRule.RECIPROCAL,
        WrongRule.MONEY,
    ),
    Skill.ZEROS: (WrongRule.WHOLE_NUMBER, WrongRule.SHORTER_IS_LARGER),
    Skill.FRACTIONS: FRACTION_RULES,
    Skill.ROUNDED: GREEN_RULES,
    Skill.BOUNDS: GREEN_RULES,
}
"""The wrong rules that practice in each skill puts to the test."""

# Every rule about decimals gets some pair with a zero wrong.
_FAILED_BY = RULES_IN | {Skill.ZEROS: DECIMAL_RULES}


def skill_of(answer: Answer) -> Skill | None:
    return Skill.BOUNDS if isinstance(answer, Bounds) else skill_in(answer.cards)


def skill_in(cards: Pair) -> Skill | None:
    """The skill that a pair tests, or None for a parrot card, which takes no maths."""
    if any(card.is_parrot for card in cards):
        return None
    if any(card.green for card in cards):
        return Skill.ROUNDED
    bottom, top = cards[0].plain, cards[1].plain
    if not (bottom and top):
        return Skill.FRACTIONS
    if bottom.places == top.places or bottom.whole != top.whole:
        return Skill.PLACE_VALUE
    ends = (card.decimals[:1] + card.decimals[-1:] for card in (bottom, top))
    return Skill.ZEROS if any("0" in digits for digits in ends) else Skill.LENGTHS


class HardQuestion(NamedTuple):
    """What a question can show. One who always picks the same sort of card fails one direction."""

    skill: Skill
    direction: bool  # whether the longer card wins, or the yellow one, or it is war
    catches: frozenset[WrongRule]


def hard_questions(answer: Answer) -> tuple[HardQuestion, ...]:
    """The skills that an answer is evidence of. It is none unless a wrong rule would fail it."""
    if not answer.is_evidence:
        return ()
    if isinstance(answer, Bounds):
        return (HardQuestion(Skill.BOUNDS, True, frozenset(GREEN_RULES)),)
    return _hard_questions(answer.cards)


@lru_cache(maxsize=4096)
def _hard_questions(cards: Pair) -> tuple[HardQuestion, ...]:
    skill, side = skill_in(cards), compare(*cards).winner
    assert skill, "a battle with a parrot is no evidence"
    caught = frozenset(rule for rule in _FAILED_BY[skill] if catches(rule, cards))
    if not caught:
        return ()
    if skill is Skill.PLACE_VALUE:
        return (HardQuestion(skill, True, caught),)
    if skill is Skill.ROUNDED:
        return (HardQuestion(skill, side is None, caught),)
    if skill is Skill.FRACTIONS:
        return (HardQuestion(skill, cards[side or 0].colour is Colour.YELLOW, caught),)
    longer_wins = side is not None and len(str(cards[side])) > len(str(cards[1 - side]))
    # A pair with a zero in it is also a long decimal against a short one.
    return tuple(HardQuestion(each, longer_wins, caught) for each in {Skill.LENGTHS, skill})


def directions_in(skill: Skill) -> tuple[bool, ...]:
    return (True,) if skill in (Skill.PLACE_VALUE, Skill.BOUNDS) else (False, True)


def mastered_skills(profile: Profile) -> list[Skill]:
    """The skills shown on hard questions in every direction, with no sign of a rule that fails
    them.
    """
    habit, suspects = diagnose(profile).habit, weak_spots(profile)
    asked = [(hard, answer) for answer in _latest(profile) for hard in hard_questions(answer)]

    def is_mastered(skill: Skill) -> bool:
        if skill is Skill.BOUNDS:
            return _knows_bounds(profile)
        if habit or any(rule in _FAILED_BY[skill] for rule in suspects):
            return False
        return _is_shown(skill, [(hard, answer) for hard, answer in asked if hard.skill is skill])

    return list(filter(is_mastered, Skill))


def is_asked_bounds(profile: Profile) -> bool:
    """Whether this player must give the lowest and highest value of their green cards."""
    if profile.ask_bounds is AskBounds.UNTIL_MASTERED:
        return not _knows_bounds(profile)
    return profile.ask_bounds is AskBounds.ALWAYS


def _is_shown(skill: Skill, asked: Sequence[tuple[HardQuestion, Answer]]) -> bool:
    directions = directions_in(skill)
    needed = _RIGHT_IN_EACH_DIRECTION if directions[1:] else _RIGHT_IN_THE_ONLY_DIRECTION
    for direction in directions:
        if _best_run(a.right for hard, a in asked if hard.direction is direction) < needed:
            return False
    # A rule that few questions catch could hide among the right answers to all the others.
    for rule in _FAILED_BY[skill]:
        resisted = [not follows(rule, a) for hard, a in asked if rule in hard.catches]
        rare = resisted.count(False) <= _MOST_BY_A_RULE * len(resisted)
        if not rare and _best_run(resisted) <= _RIGHT_IN_EACH_DIRECTION:
            return False
    return True


def _best_run(newest_first: Iterable[bool]) -> int:
    """The highest score of any run that ends with the newest answer."""
    scores = (1 if right else -_MISTAKE_COSTS for right in islice(newest_first, _LONGEST_RUN))
    return max(accumulate(scores), default=0)


def _knows_bounds(profile: Profile) -> bool:
    """Bounds cannot be guessed, so seven of the latest eight are enough."""
    bounds = (each for each in _latest(profile) if isinstance(each, Bounds) and each.is_evidence)
    return sum(answer.right for answer in islice(bounds, _LATEST_BOUNDS)) >= _RIGHT_BOUNDS


def _latest(profile: Profile) -> Iterable[Answer]:
    return (noted.answer for noted in reversed(profile.answers[-LATEST_ANSWERS:]))
