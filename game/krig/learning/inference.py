"""Decides what may be said about a player from their answers, and says nothing when in doubt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from game.krig.learning.answers import Answer
from game.krig.learning.evidence import Chances, Habit, family_of, weigh
from game.krig.learning.skills import latest_answers, skill_of
from game.krig.learning.wrong_rules import FAMILIES, WrongRule, follows, puts_to_the_test
from game.profile import Profile
from game.task import Task

_LOOK_BACK = 200  # answers
_LOOK_BACK_FOR_A_HABIT = 60
_FEWEST_MISTAKES = 2  # one wrong answer proves nothing
_SURE_ENOUGH_TO_NAME, _SURE_ENOUGH_TO_ASK_MORE = 0.8, 0.35
# A few answers by several wrong rules look like guesses, and a few guesses can all be wrong.
_TO_NAME_A_HABIT = {Habit.GUESSING: (24, 0.55), Habit.SMALLER_CARD: (10, 0.97)}
_RIGHT_TO_CLEAR = 5  # so many right in a row, where a believer errs, wipe out all before them

_Answers = tuple[Answer, ...]  # newest first


@dataclass(frozen=True, slots=True)
class Finding:
    rule: WrongRule
    mistakes: tuple[Answer, ...]  # the wrong answers that the rule explains, newest first
    chances: int  # the questions on which a believer errs, in the same stretch of answers


@dataclass(frozen=True, slots=True)
class Diagnosis:
    findings: tuple[Finding, ...] = ()  # at most one from each family of rules
    habit: Habit | None = None  # then there are no findings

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


def _finding(rule: WrongRule, answers: _Answers) -> Finding:
    tests = [answer for answer in answers if puts_to_the_test(rule, answer)]
    return Finding(rule, tuple(answer for answer in tests if follows(rule, answer)), len(tests))
