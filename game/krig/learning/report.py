"""What a parent or teacher is shown about one player."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from itertools import islice
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from game.krig.learning.answers import Answer, Call
from game.krig.learning.guidance import help_step
from game.krig.learning.model import Diagnosis, RuleFinding, diagnose, study
from game.krig.learning.skills import (
    RULES_IN,
    HardQuestion,
    Skill,
    directions_in,
    hard_questions,
    mastered_skills,
    skill_of,
)
from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.cards import Outcome
from game.krig.rules.spelling import parse_card
from game.profile import HelpStep, Profile
from game.sentence import Sentence, say
from game.task import Task

MOST_POINTS = 12
MOST_MISTAKES = 5
_FEWEST_IN_A_POINT = 4  # in each direction
_ANSWERS_A_STEP = 100
_LATEST_IN_A_SKILL = 20
_LOOK_BACK_FOR_MISTAKES = 200  # answers
# A skill starts as if with this many right answers, so that one slip in one try does not outweigh
# ten mistakes in twenty.
_BENEFIT_OF_THE_DOUBT = 3
# Chance alone passes this many standard errors once in 200, or for one of six skills 3 in 100.
_CLEAR_RISE = 2.58


class MarkedAnswer(NamedTuple):
    day: date
    question: HardQuestion
    right: bool


@dataclass(frozen=True, slots=True)
class ChartPoint:
    """A run of consecutive answers in one skill."""

    first_day: date
    last_day: date
    share: float  # of right answers, with both directions weighing the same


@dataclass(frozen=True, slots=True)
class SkillProgress:
    """One skill's hard questions. The points are equal runs of them, oldest first.

    So one afternoon's answers make a line too. A skill that is not tested yet has no points.
    """

    skill: Skill
    points: tuple[ChartPoint, ...]
    right: int
    answers: int
    mastered: bool
    has_risen: bool  # by more than chance would explain


class AdviceReason(StrEnum):
    """Why a skill is the one to practise. Its texts are `advice.VALUE.title` and `.about`."""

    RULE = "rule"  # a wrong rule was found that fails it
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
    help_step: HelpStep  # the one that the game would choose


def report_on(profile: Profile) -> Task[Report]:
    marked: dict[Skill, list[MarkedAnswer]] = {skill: [] for skill in Skill}
    for number, noted in enumerate(profile.answers):
        for question in hard_questions(noted.answer):
            marked[question.skill].append(MarkedAnswer(noted.day, question, noted.answer.right))
        if number % _ANSWERS_A_STEP == 0:
            yield
    yield from study(profile)
    diagnosis, mastered, skills = diagnose(profile), mastered_skills(profile), []
    for skill, answers in marked.items():
        yield
        points, right = _points(skill, answers), sum(answer.right for answer in answers)
        yield
        risen = _has_risen(answers)
        skills.append(SkillProgress(skill, points, right, len(answers), skill in mastered, risen))
    recent = (noted.answer for noted in reversed(profile.answers[-_LOOK_BACK_FOR_MISTAKES:]))
    mistakes = [_played_card_first(answer) for answer in recent if not answer.right]
    advice = _advice([skill for skill in Skill if skill not in mastered], marked, mistakes)
    if diagnosis.habit:
        advice = PracticeAdvice(Skill.PLACE_VALUE, AdviceReason.HABIT)
    for finding in diagnosis.findings[:1]:
        skill = next(skill for skill in Skill if finding.rule in RULES_IN[skill])
        advice = PracticeAdvice(skill, AdviceReason.RULE)
    mistakes += (example for finding in diagnosis.findings for example in finding.examples)
    latest = tuple(islice(dict.fromkeys(mistakes), MOST_MISTAKES))
    return Report(
        tuple(skills), advice, latest, diagnosis, help_step(replace(profile, lengths=None))
    )


def _played_card_first(mistake: Answer) -> Answer:
    """A finding gives a move in a Duel in this form, and the list must not hold it twice."""
    if isinstance(mistake, Call) and mistake.unasked and mistake.said is Outcome.TOP:
        return Call((mistake.cards[1], mistake.cards[0]), Outcome.BOTTOM, unasked=True)
    return mistake


def _advice(
    unmastered: list[Skill], marked: dict[Skill, list[MarkedAnswer]], mistakes: list[Answer]
) -> PracticeAdvice:
    latest = {skill: [a.right for a in marked[skill][-_LATEST_IN_A_SKILL:]] for skill in Skill}

    def strength(skill: Skill) -> float:
        right, count = sum(latest[skill]), len(latest[skill])
        return (right + _BENEFIT_OF_THE_DOUBT) / (count + _BENEFIT_OF_THE_DOUBT)

    def on(skill: Skill, why: AdviceReason) -> PracticeAdvice:
        return PracticeAdvice(skill, why, sum(latest[skill]), len(latest[skill]))

    if shaky := [skill for skill in unmastered if not all(latest[skill])]:
        # A pair with a zero counts in two skills, so on a tie the narrower one is named.
        return on(min(reversed(shaky), key=strength), AdviceReason.WEAKEST)
    in_duels = Counter(filter(None, (skill_of(answer) for answer in mistakes if answer.unasked)))
    for skill, count in in_duels.most_common(1):
        return PracticeAdvice(skill, AdviceReason.DUEL, count=count)
    return (
        on(unmastered[0], AdviceReason.NEXT)
        if unmastered
        else on(min(Skill, key=strength), AdviceReason.ALL_MASTERED)
    )


def _points(skill: Skill, answers: Sequence[MarkedAnswer]) -> tuple[ChartPoint, ...]:
    """The chart's points.

    Each has its share of every direction, so that easier pairs make no rise.
    """
    runs = [[a for a in answers if a.question.direction is way] for way in directions_in(skill)]
    count = min(MOST_POINTS, min(map(len, runs)) // _FEWEST_IN_A_POINT)

    def point(number: int) -> ChartPoint:
        parts = [run[len(run) * number // count : len(run) * (number + 1) // count] for run in runs]
        share = fmean(fmean(answer.right for answer in part) for part in parts)
        return ChartPoint(min(p[0].day for p in parts), max(p[-1].day for p in parts), share)

    return tuple(map(point, range(count)))


def _has_risen(answers: Sequence[MarkedAnswer]) -> bool:
    """Whether right answers come later than wrong ones, among questions that catch the same rules.

    A player who does not change does equally well on such questions, whenever they are asked.
    This is the Cochran-Mantel-Haenszel test for a trend.
    """
    alike: defaultdict[HardQuestion, list[bool]] = defaultdict(list)
    for answer in answers:
        alike[answer.question].append(answer.right)
    lateness = variance = 0.0
    for marks in alike.values():
        count, right = len(marks), sum(marks)
        lateness += sum((place + 0.5) / count - 0.5 for place, mark in enumerate(marks) if mark)
        variance += right * (count - right) * (count + 1) / (12 * count**2)
    return lateness > _CLEAR_RISE * sqrt(variance) > 0


# The likely cause of a player's mistakes, and what to try at home.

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
    """A remark for each rule that was found, or else one that says why none was."""
    if habit := report.diagnosis.habit:
        return [
            ReportParagraph(
                say(f"habit.{habit}.name"), say(f"habit.{habit}.about"), say(f"habit.{habit}.tip")
            )
        ]
    tip = say(f"skill.{report.advice.skill}.tip")
    nothing = ReportParagraph(say("report.not_tested"), say("report.not_tested_why"), tip)
    if report.diagnosis.sound:
        nothing = ReportParagraph(say("report.no_rule"), say("report.no_rule_why"), tip)
    return [remark_on(finding) for finding in report.diagnosis.findings] or [nothing]


def remark_on(finding: RuleFinding) -> ReportParagraph:
    rule = finding.rule
    cards = dict(zip("abc", map(parse_card, _ILLUSTRATIONS[rule].split()), strict=True))
    about = say(
        "report.evidence",
        thinks=say(f"rule.{rule}.thinks", **cards),
        mistakes=finding.fits,
        chances=finding.chances,
    )
    title = say("report.likely", rule=say(f"rule.{rule}.name"))
    return ReportParagraph(
        title, about, say(f"rule.{rule}.tip", **cards), tuple(dict.fromkeys(finding.examples))
    )
