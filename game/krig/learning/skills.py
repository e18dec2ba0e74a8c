"""Sorts answers by the skill that they show, and tells when a skill is mastered."""

from enum import StrEnum
from itertools import islice

from game.krig.learning.answers import Answer, Bounds
from game.krig.rules.cards import Number, Parrot, Rounded
from game.profile import AskBounds, Profile

_LOOK_BACK = 1000  # answers; a skill not seen for so long must be shown again
_LATEST = 8
_RIGHT_TO_MASTER = 7


class Skill(StrEnum):
    """Its texts are `skill.VALUE.name` and `skill.VALUE.about`."""

    PLACE_VALUE = "place_value"  # as many decimals on both cards, or different whole parts
    LENGTHS = "lengths"  # 4,8 against 4,63
    ZEROS = "zeros"  # 4,7 against 4,08, and 0,8 against 0,80
    FRACTIONS = "fractions"  # a yellow card
    ROUNDED = "rounded"  # a battle with a green card
    BOUNDS = "bounds"  # a green card's lowest and highest value


def skill_of(answer: Answer) -> Skill | None:
    """None for a battle with a parrot, which takes no maths."""
    if isinstance(answer, Bounds):
        return Skill.BOUNDS
    bottom, top = answer.cards
    if isinstance(bottom, Parrot) or isinstance(top, Parrot):
        return None
    if isinstance(bottom, Rounded) or isinstance(top, Rounded):
        return Skill.ROUNDED
    if not (isinstance(bottom, Number) and isinstance(top, Number)):
        return Skill.FRACTIONS
    if bottom.places == top.places or bottom.whole != top.whole:
        return Skill.PLACE_VALUE
    ends = (card.decimals[:1] + card.decimals[-1:] for card in (bottom, top))
    return Skill.ZEROS if any("0" in digits for digits in ends) else Skill.LENGTHS


def has_mastered(profile: Profile, skill: Skill) -> bool:
    """Seven of the latest eight answers in the skill were right."""
    recent = (noted.answer for noted in reversed(profile.answers[-_LOOK_BACK:]))
    latest = islice((answer for answer in recent if skill_of(answer) is skill), _LATEST)
    return sum(answer.right for answer in latest) >= _RIGHT_TO_MASTER


def is_asked_bounds(profile: Profile) -> bool:
    """Whether this player must give the lowest and highest value of their green cards."""
    if profile.ask_bounds is AskBounds.UNTIL_MASTERED:
        return not has_mastered(profile, Skill.BOUNDS)
    return profile.ask_bounds is AskBounds.ALWAYS
