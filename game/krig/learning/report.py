"""What a parent or teacher is shown about one player."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from game.krig.learning.answers import Answer
from game.krig.learning.inference import Finding, likely_rule
from game.krig.learning.skills import Skill, has_mastered, skill_of
from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.spelling import parse_card
from game.profile import Profile
from game.sentence import Sentence, say
from game.task import Task

MOST_POINTS = 12
MOST_EXAMPLES = 3
_FEWEST_IN_A_POINT = 5
_ANSWERS_A_STEP = 50

# The cards {a}, {b} and {c} in each rule's description and tip.
_ILLUSTRATIONS = {
    WrongRule.WHOLE_NUMBER: "4,08 4,7 4,70",
    WrongRule.LONGER_IS_LARGER: "4,63 4,8 4,80",
    WrongRule.SHORTER_IS_LARGER: "5,62 5,736 5,620",
    WrongRule.RECIPROCAL: "0,3 0,4 3/10",
    WrongRule.MONEY: "4,45 4,452 4,450",
    WrongRule.FRACTION_AS_DIGITS: "3/4 0,34 0,75",
    WrongRule.FRACTION_AS_COMMA: "3/4 3,4 0,75",
    WrongRule.ROUNDED_IS_EXACT: "0,3 0,25 0,34",
    WrongRule.CUT_OFF: "0,3 0,30 0,39",
    WrongRule.UPPER_BOUND: "0,3 0,35 0,34",
}


@dataclass(frozen=True, slots=True)
class Point:
    """A run of consecutive answers in one skill."""

    first_day: date
    last_day: date
    right: int
    answers: int

    @property
    def share(self) -> float:
        """The height on the chart, from 0 to 1."""
        return self.right / self.answers


@dataclass(frozen=True, slots=True)
class Progress:
    """One skill's chart. The points are equal runs of answers, oldest first, to be spaced evenly.

    So one afternoon's answers make a line too. A skill never tried has no points.
    """

    skill: Skill
    points: tuple[Point, ...]
    right: int
    answers: int
    mastered: bool


@dataclass(frozen=True, slots=True)
class Report:
    skills: tuple[Progress, ...]  # every skill, easiest first
    finding: Finding | None  # the likely wrong rule; see `name_of` and `description_of`
    examples: tuple[Answer, ...]  # the player's own latest mistakes by that rule, all different
    tip: Sentence  # one thing to try at the kitchen table


def report_on(profile: Profile) -> Task[Report]:
    marks: dict[Skill, list[bool]] = {skill: [] for skill in Skill}
    days: dict[Skill, list[date]] = {skill: [] for skill in Skill}
    for number, noted in enumerate(profile.answers):
        if skill := skill_of(noted.answer):
            marks[skill].append(noted.answer.right)
            days[skill].append(noted.day)
        if number % _ANSWERS_A_STEP == 0:
            yield
    skills = []
    for skill, right in marks.items():
        points = _points(days[skill], right)
        skills.append(Progress(skill, points, sum(right), len(right), has_mastered(profile, skill)))
        yield
    finding = likely_rule(profile)
    if finding is None:
        return Report(tuple(skills), None, (), say("rule.general_tip"))
    examples = tuple(dict.fromkeys(finding.mistakes))[:MOST_EXAMPLES]
    return Report(tuple(skills), finding, examples, tip_for(finding.rule))


def name_of(rule: WrongRule) -> Sentence:
    return say(f"rule.{rule}.name")


def description_of(rule: WrongRule) -> Sentence:
    return _illustrated(rule, "thinks")


def tip_for(rule: WrongRule) -> Sentence:
    return _illustrated(rule, "tip")


def _illustrated(rule: WrongRule, text: str) -> Sentence:
    a, b, c = _ILLUSTRATIONS[rule].split()
    return say(f"rule.{rule}.{text}", a=parse_card(a), b=parse_card(b), c=parse_card(c))


def _points(days: list[date], right: list[bool]) -> tuple[Point, ...]:
    if not right:
        return ()
    count = max(1, min(MOST_POINTS, len(right) // _FEWEST_IN_A_POINT))
    edges = (len(right) * point // count for point in range(count + 1))
    return tuple(
        Point(days[start], days[end - 1], sum(right[start:end]), end - start)
        for start, end in pairwise(edges)
    )
