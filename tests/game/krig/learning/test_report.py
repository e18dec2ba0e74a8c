"""Skills, and the report that is made of them."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import product

import pytest

from assets.words import Words, languages
from game.krig.learning.answers import Call
from game.krig.learning.model import AnswerHabit, Diagnosis, RuleFinding
from game.krig.learning.report import AdviceReason, PracticeAdvice, remarks_on, report_on
from game.krig.learning.skills import Skill, is_asked_bounds, mastered_skills, skill_of
from game.krig.learning.wrong_rules import WrongRule, predict_bounds, predict_call
from game.krig.rules.cards import Outcome, compare
from game.krig.rules.spelling import parse_card
from game.profile import AskBounds, Noted, Profile
from game.task import finish

DAY = date(2025, 1, 1)
GREEN = parse_card("~0,73:4")


def pupil(answers):
    return Profile("Åse", answers=[Noted(DAY, answer) for answer in answers])


def pair_of(text):
    return tuple(map(parse_card, text.split()))


@pytest.mark.parametrize(
    ("cards", "skill"),
    [
        ("0,3 0,4", Skill.PLACE_VALUE),
        ("12,252 13,28", Skill.PLACE_VALUE),
        ("4,8 4,63", Skill.LENGTHS),
        ("4,7 4,08", Skill.ZEROS),
        ("0,8 0,80", Skill.ZEROS),
        ("3/4 0,5", Skill.FRACTIONS),
        ("3/4 ~0,73:4", Skill.ROUNDED),
        ("parrot ~0,73:4", None),
    ],
)
def test_the_skill_that_a_call_shows(cards, skill):
    assert skill_of(Call(pair_of(cards), Outcome.WAR)) is skill


def test_bounds_are_asked_until_seven_of_eight_are_right():
    right, wrong = (predict_bounds(rule, GREEN) for rule in (WrongRule.MONEY, WrongRule.CUT_OFF))
    assert is_asked_bounds(pupil([right] * 6))
    assert is_asked_bounds(pupil([right] * 20 + [wrong, wrong]))
    master = pupil([wrong] * 20 + [right] * 6 + [wrong, right])
    assert not is_asked_bounds(master)
    master.ask_bounds = AskBounds.ALWAYS
    assert is_asked_bounds(master)


@pytest.mark.parametrize("days_apart", [0, 1])
def test_the_chart_shows_progress_within_a_day_and_over_days(days_apart):
    profile = Profile("Åse")
    for number, cards in enumerate([pair_of("4,8 4,63"), pair_of("4,736 4,62")] * 60):
        said = Outcome.TOP if number < 60 else Outcome.BOTTOM
        profile.answers.append(Noted(DAY + timedelta(days_apart * number), Call(cards, said)))
    (progress,) = (p for p in finish(report_on(profile)).skills if p.points)
    assert (progress.skill, progress.right, progress.answers) == (Skill.LENGTHS, 60, 120)
    assert progress.mastered and progress.has_risen
    assert [point.share for point in progress.points] == [0] * 6 + [1] * 6
    assert progress.points[-1].last_day == profile.answers[-1].day


def test_easier_pairs_make_no_rise_and_no_mastery():
    hard, easy = pair_of("4,8 4,63"), pair_of("4,736 4,62")
    pairs = [hard, hard, hard, easy] * 10 + [hard, easy, easy, easy] * 10 + [easy] * 10
    report = report_of(predict_call(WrongRule.WHOLE_NUMBER, cards) for cards in pairs)
    (progress,) = (p for p in report.skills if p.points)
    assert {point.share for point in progress.points} == {0.5}
    assert not progress.has_risen and not progress.mastered
    assert report.advice == PracticeAdvice(Skill.LENGTHS, AdviceReason.RULE)


def test_mastery_needs_both_directions_and_no_lengths_in_sight():
    one_way, other_way = answered("4,8 4,63", 20), answered("4,736 4,62", 5)
    aided = [Call(call.cards, call.said, aided=True) for call in other_way]
    assert mastered_skills(pupil(one_way)) == mastered_skills(pupil(one_way + aided)) == []
    assert mastered_skills(pupil(one_way + other_way)) == [Skill.LENGTHS]


def answered(text, right, wrong=0, unasked=False):
    """So many right answers to one pair, and then so many wrong ones."""
    cards = pair_of(text)
    truth = compare(*cards)
    other = Outcome.TOP if truth is Outcome.BOTTOM else Outcome.BOTTOM
    return [Call(cards, truth)] * right + [Call(cards, other, unasked)] * wrong


def report_of(answers):
    return finish(report_on(pupil(answers)))


def test_a_new_player_is_offered_the_easiest_skill():
    report = report_of([])
    assert (
        report.advice == PracticeAdvice(Skill.PLACE_VALUE, AdviceReason.NEXT)
        and not report.mistakes
    )
    assert [progress.points for progress in report.skills] == [()] * len(Skill)


def test_the_weakest_skill_is_this_childs_and_not_one_unlucky_try():
    zeros = answered("0,4 0,3", 30) + answered("4,7 4,08", 10, 10)
    fractions = answered("3/4 0,5", 0, 1)
    assert report_of(zeros + fractions).advice == PracticeAdvice(
        Skill.ZEROS, AdviceReason.WEAKEST, 10, 20
    )
    assert report_of(zeros + fractions * 9).advice == PracticeAdvice(
        Skill.FRACTIONS, AdviceReason.WEAKEST, 0, 9
    )
    mended = zeros + answered("4,7 4,08", 8) + answered("4,80 4,7", 4) + fractions
    assert report_of(mended).advice.skill is Skill.FRACTIONS


def test_the_latest_different_mistakes_are_listed_newest_first():
    wrong = [answered(f"0,{digit} 0,1", 1, 2) for digit in range(2, 9)]
    mistakes = report_of(answer for some in wrong for answer in some).mistakes
    assert list(mistakes) == [some[-1] for some in wrong[:-6:-1]]


def test_one_who_picks_the_smaller_card_is_told_just_that_and_no_weakest_skill():
    pairs = "4,8 4,63", "5,736 5,62", "0,4 0,3", "3/4 0,5", "13,28 12,252"
    report = report_of(answer for pair in pairs for answer in answered(pair, 0, 3))
    assert [remark.title.key for remark in remarks_on(report)] == ["habit.smaller_card.name"]
    assert report.advice.why is AdviceReason.HABIT


def test_a_duels_mistakes_are_shown_but_change_no_share_and_name_no_rule():
    asked = answered("4,8 4,63", 8)
    report = report_of(asked + answered("4,8 4,63", 0, 30, unasked=True))
    assert report.skills == report_of(asked).skills and not report.diagnosis.findings
    assert report.advice == PracticeAdvice(Skill.LENGTHS, AdviceReason.DUEL, count=30)
    assert [mistake.unasked for mistake in report.mistakes] == [True]


@pytest.mark.parametrize("language", languages())
def test_every_remark_and_piece_of_advice_has_its_texts(language):
    t, report = Words(language), report_of([])
    reports = [replace(report, diagnosis=Diagnosis(habit=habit)) for habit in AnswerHabit]
    reports += (replace(report, diagnosis=Diagnosis((RuleFinding(r, 0, 0),))) for r in WrongRule)
    reports += (replace(report, advice=PracticeAdvice(skill, AdviceReason.NEXT)) for skill in Skill)
    reports.append(replace(report, diagnosis=Diagnosis(sound=True)))
    remarks = {tuple(map(t.show, remark[:3])) for each in reports for remark in remarks_on(each)}
    assert len(remarks) == len(reports)
    for why, count in product(AdviceReason, (1, 2)):
        assert t(f"advice.{why}.title") and t(f"advice.{why}.about", right=0, count=count)
    assert all(t(f"skill.{skill}.{text}") for skill in Skill for text in ("name", "about"))
