"""What a parent or teacher is shown about one player."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import islice, pairwise

from game.krig.learning.answers import Answer
from game.krig.learning.inference import Diagnosis, diagnose, study
from game.krig.learning.skills import Skill, has_mastered, skill_of
from game.profile import Profile
from game.task import Task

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


class Why(StrEnum):
    """Why a skill is the one to practise. Its texts are `advice.VALUE.title` and `.about`."""

    WEAKEST = "weakest"
    HABIT = "habit"  # the answers show no skill, so the easiest is the place to start
    DUEL = "duel"  # no question was missed, but moves in Duels were
    NEXT = "next"  # nothing was missed, and this is the easiest that is not mastered yet
    ALL_MASTERED = "all_mastered"


@dataclass(frozen=True, slots=True)
class Advice:
    skill: Skill
    why: Why
    right: int = 0
    count: int = 0  # the latest answers in the skill, or its mistakes in Duels


@dataclass(frozen=True, slots=True)
class Report:
    skills: tuple[Progress, ...]  # every skill, easiest first
    advice: Advice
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
        skills.append(Progress(skill, points, sum(right), len(right), has_mastered(profile, skill)))
        yield
    recent = (noted.answer for noted in reversed(profile.answers[-_LOOK_BACK_FOR_MISTAKES:]))
    mistakes = [answer for answer in recent if not answer.right]
    yield from study(profile)
    diagnosis = diagnose(profile)
    yield
    advice = _advice([each.skill for each in skills if not each.mastered], marks, mistakes)
    if diagnosis.habit:
        advice = Advice(Skill.PLACE_VALUE, Why.HABIT)
    latest = tuple(islice(dict.fromkeys(mistakes), MOST_MISTAKES))
    return Report(tuple(skills), advice, latest, diagnosis)


def _advice(
    unmastered: list[Skill], marks: dict[Skill, list[bool]], mistakes: list[Answer]
) -> Advice:
    latest = {skill: right[-_LATEST_IN_A_SKILL:] for skill, right in marks.items()}

    def strength(skill: Skill) -> float:
        right, count = sum(latest[skill]), len(latest[skill])
        return (right + _BENEFIT_OF_THE_DOUBT) / (count + _BENEFIT_OF_THE_DOUBT)

    def on(skill: Skill, why: Why) -> Advice:
        return Advice(skill, why, sum(latest[skill]), len(latest[skill]))

    if shaky := [skill for skill in unmastered if not all(latest[skill])]:
        return on(min(shaky, key=strength), Why.WEAKEST)
    in_duels = Counter(filter(None, (skill_of(answer) for answer in mistakes if answer.unasked)))
    for skill, count in in_duels.most_common(1):
        return Advice(skill, Why.DUEL, count=count)
    return (
        on(unmastered[0], Why.NEXT)
        if unmastered
        else on(min(Skill, key=strength), Why.ALL_MASTERED)
    )


def _points(days: list[date], right: list[bool]) -> tuple[Point, ...]:
    if not right:
        return ()
    count = max(1, min(MOST_POINTS, len(right) // _FEWEST_IN_A_POINT))
    edges = (len(right) * point // count for point in range(count + 1))
    return tuple(
        Point(days[start], days[end - 1], sum(right[start:end]), end - start)
        for start, end in pairwise(edges)
    )
