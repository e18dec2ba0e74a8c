"""What a parent or teacher is shown about one player."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import islice, pairwise
from typing import NamedTuple

from game.krig.learning.answers import Answer
from game.krig.learning.model import Diagnosis, RuleFinding, diagnose, study
from game.krig.learning.skills import Skill, has_mastered, skill_of
from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.spelling import parse_card
from game.profile import Profile
from game.sentence import Sentence, say
from game.task import Task

# What a parent or teacher is shown about one player.

MOST_POINTS = 12
MOST_MISTAKES = 5
_FEWEST_IN_A_POINT = 5
_ANSWERS_A_STEP = 100
_LATEST_IN_A_SKILL = 20
_LOOK_BACK_FOR_MISTAKES = 200  # answers
# A skill starts as if with this many right answers, so that one slip in one try does not outweigh
# ten mistakes in twenty.
_BENEFIT_OF_THE_DOUBT = 3


@dataclass(frozen=True, slots=True)
class ChartPoint:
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
class SkillProgress:
    """One skill's chart. The points are equal runs of answers, oldest first, to be spaced evenly.

    So one afternoon's answers make a line too. A skill never tried has no points.
    """

    skill: Skill
    points: tuple[ChartPoint, ...]
    right: int
    answers: int
    mastered: bool


class AdviceReason(StrEnum):
    """Why a skill is the one to practise. Its texts are `advice.VALUE.title` and `.about`."""

    WEAKEST = "weakest"
    HABIT = "habit"  # the answers show no skill, so the easiest is the place to start
    DUEL = "duel"  # no question was missed, but moves in Duels were
    NEXT = "next"  # nothing was missed, and this is the easiest that is not mastered yet
    ALL_MASTERED = "all_mastered"


@dataclass(frozen=True, slots=True)
class PracticeAdvice:
    skill: Skill
    why: AdviceReason
    right: int = 0
    count: int = 0  # the latest answers in the skill, or its mistakes in Duels


@dataclass(frozen=True, slots=True)
class Report:
    skills: tuple[SkillProgress, ...]  # every skill, easiest first
    advice: PracticeAdvice
    mistakes: tuple[Answer, ...]  # the latest, newest first and all different
    diagnosis: Diagnosis


def report_on(profile: Profile) -> Task[Report]:
    marks: dict[Skill, list[bool]] = {skill: [] for skill in Skill}
    days: dict[Skill, list[date]] = {skill: [] for skill in Skill}
    for number, noted in enumerate(profile.answers):
        if not noted.answer.unasked and (skill := skill_of(noted.answer)):
            marks[skill].append(noted.answer.right)
            days[skill].append(noted.day)
        if number % _ANSWERS_A_STEP == 0:
            yield
    skills = []
    for skill, right in marks.items():
        points = _points(days[skill], right)
        skills.append(
            SkillProgress(skill, points, sum(right), len(right), has_mastered(profile, skill))
        )
        yield
    recent = (noted.answer for noted in reversed(profile.answers[-_LOOK_BACK_FOR_MISTAKES:]))
    mistakes = [answer for answer in recent if not answer.right]
    yield from study(profile)
    diagnosis = diagnose(profile)
    yield
    advice = _advice([each.skill for each in skills if not each.mastered], marks, mistakes)
    if diagnosis.habit:
        advice = PracticeAdvice(Skill.PLACE_VALUE, AdviceReason.HABIT)
    latest = tuple(islice(dict.fromkeys(mistakes), MOST_MISTAKES))
    return Report(tuple(skills), advice, latest, diagnosis)


def _advice(
    unmastered: list[Skill], marks: dict[Skill, list[bool]], mistakes: list[Answer]
) -> PracticeAdvice:
    latest = {skill: right[-_LATEST_IN_A_SKILL:] for skill, right in marks.items()}

    def strength(skill: Skill) -> float:
        right, count = sum(latest[skill]), len(latest[skill])
        return (right + _BENEFIT_OF_THE_DOUBT) / (count + _BENEFIT_OF_THE_DOUBT)

    def on(skill: Skill, why: AdviceReason) -> PracticeAdvice:
        return PracticeAdvice(skill, why, sum(latest[skill]), len(latest[skill]))

    if shaky := [skill for skill in unmastered if not all(latest[skill])]:
        return on(min(shaky, key=strength), AdviceReason.WEAKEST)
    in_duels = Counter(filter(None, (skill_of(answer) for answer in mistakes if answer.unasked)))
    for skill, count in in_duels.most_common(1):
        return PracticeAdvice(skill, AdviceReason.DUEL, count=count)
    return (
        on(unmastered[0], AdviceReason.NEXT)
        if unmastered
        else on(min(Skill, key=strength), AdviceReason.ALL_MASTERED)
    )


def _points(days: list[date], right: list[bool]) -> tuple[ChartPoint, ...]:
    if not right:
        return ()
    count = max(1, min(MOST_POINTS, len(right) // _FEWEST_IN_A_POINT))
    edges = (len(right) * point // count for point in range(count + 1))
    return tuple(
        ChartPoint(days[start], days[end - 1], sum(right[start:end]), end - start)
        for start, end in pairwise(edges)
    )


# What the report says about the cause of a player's mistakes, and what to try at home.

# The cards {a}, {b} and {c} in each rule's description and tip.
_ILLUSTRATIONS = {
    WrongRule.WHOLE_NUMBER: "4,08 4,7 4,70",
    WrongRule.LONGER_IS_LARGER: "4,63 4,8 4,80",
    WrongRule.SHORTER_IS_LARGER: "1,62 1,736 1,620",
    WrongRule.RECIPROCAL: "0,3 0,4 3/10",
    WrongRule.MONEY: "1,45 1,458 1,450",
    WrongRule.FRACTION_AS_DIGITS: "3/4 0,34 0,75",
    WrongRule.FRACTION_AS_COMMA: "3/4 3,4 0,75",
    WrongRule.BIGGER_DENOMINATOR: "1/5 1/4 1",
    WrongRule.ROUNDED_IS_EXACT: "0,3 0,25 0,34",
    WrongRule.CUT_OFF: "0,3 0,30 0,39",
    WrongRule.UPPER_BOUND: "0,3 0,35 0,34",
}


class ReportParagraph(NamedTuple):
    title: Sentence
    about: Sentence
    tip: Sentence  # one thing to try at the kitchen table
    examples: tuple[Answer, ...] = ()  # the player's own mistakes, newest first and all different


def remarks_on(report: Report) -> list[ReportParagraph]:
    """One for each rule that was found. With none, one on the habit or on the skill to practise."""
    if habit := report.diagnosis.habit:
        return [
            ReportParagraph(
                say(f"habit.{habit}.name"), say(f"habit.{habit}.about"), say(f"habit.{habit}.tip")
            )
        ]
    tip = say(f"skill.{report.advice.skill}.tip")
    nothing = ReportParagraph(say("report.no_rule"), say("report.no_rule_why"), tip)
    return [remark_on(finding) for finding in report.diagnosis.findings] or [nothing]


def remark_on(finding: RuleFinding) -> ReportParagraph:
    rule = finding.rule
    cards = dict(zip("abc", map(parse_card, _ILLUSTRATIONS[rule].split()), strict=True))
    about = say(
        "report.evidence",
        thinks=say(f"rule.{rule}.thinks", **cards),
        mistakes=len(finding.mistakes),
        chances=finding.chances,
    )
    title = say("report.likely", rule=say(f"rule.{rule}.name"))
    return ReportParagraph(
        title, about, say(f"rule.{rule}.tip", **cards), tuple(dict.fromkeys(finding.mistakes))
    )
