"""Sorts answers by the skill that they show, and tells when a skill is mastered."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import islice

from game.krig.learning.answers import Answer, Bounds
from game.krig.learning.wrong_rules import FRACTION_RULES, GREEN_RULES, WrongRule
from game.krig.rules.cards import Pair
from game.profile import AskBounds, Profile

_LOOK_BACK = 1000  # answers; a skill not seen for so long must be shown again
_LATEST = 8
_RIGHT_TO_MASTER = 7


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


def skill_of(answer: Answer) -> Skill | None:
    return Skill.BOUNDS if isinstance(answer, Bounds) else skill_in(answer.cards)


def skill_in(cards: Pair) -> Skill | None:
    """None for a battle with a parrot, which takes no maths."""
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


def latest_answers(profile: Profile) -> Iterator[Answer]:
    """Newest first, and only those to questions that were asked."""
    answers = (noted.answer for noted in reversed(profile.answers[-_LOOK_BACK:]))
    return (answer for answer in answers if not answer.unasked)


def has_mastered(profile: Profile, skill: Skill) -> bool:
    """Seven of the latest eight answers in the skill were right."""
    latest = islice((a for a in latest_answers(profile) if skill_of(a) is skill), _LATEST)
    return sum(answer.right for answer in latest) >= _RIGHT_TO_MASTER


def is_asked_bounds(profile: Profile) -> bool:
    """Whether this player must give the lowest and highest value of their green cards."""
    if profile.ask_bounds is AskBounds.UNTIL_MASTERED:
        return not has_mastered(profile, Skill.BOUNDS)
    return profile.ask_bounds is AskBounds.ALWAYS
