"""Skills, inference and the report that is made of them."""

from datetime import date, timedelta
from random import Random

import pytest

from game.krig.dealing.deck import deal
from game.krig.learning.answers import Call
from game.krig.learning.inference import likely_rule, weak_spots
from game.krig.learning.report import report_on
from game.krig.learning.skills import Skill, is_asked_bounds, skill_of
from game.krig.learning.wrong_rules import WrongRule, follows, predict_bounds, predict_call
from game.krig.rules.cards import Colour, Outcome, compare
from game.krig.rules.spelling import parse_card
from game.profile import AskBounds, Noted, Profile
from game.task import finish

DAY = date(2025, 1, 1)
PAIRS = [pair for n in range(3) for pair in zip(*deal(tuple(Colour), Random(n)), strict=True)]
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


@pytest.mark.parametrize("rule", WrongRule)
def test_a_believer_is_found_and_is_cleared_once_they_stop(rule):
    profile = pupil(predict_call(rule, pair) for pair in PAIRS)
    report = finish(report_on(profile))
    assert report.finding.rule is rule and report.tip.key == f"rule.{rule}.tip"
    assert len(set(report.examples)) == 3
    assert all(follows(rule, answer) and not answer.right for answer in report.examples)
    assert rule in weak_spots(Profile("Bo"), profile)
    profile.answers += [Noted(DAY, Call(pair, compare(*pair))) for pair in PAIRS]
    assert (likely_rule(profile), weak_spots(profile)) == (None, [])


def test_two_mistakes_steer_the_deal_but_name_nothing():
    mistake = predict_call(WrongRule.MONEY, pair_of("4,45 4,452"))
    assert weak_spots(pupil([mistake])) == []
    assert weak_spots(pupil([mistake] * 2)) == [WrongRule.MONEY]
    assert likely_rule(pupil([mistake] * 2)) is None


def test_a_guesser_is_seldom_given_a_rule():
    random = Random(0)
    guessers = (pupil(Call(p, random.choice(list(Outcome))) for p in PAIRS) for _ in range(40))
    assert sum(likely_rule(guesser) is not None for guesser in guessers) <= 2


@pytest.mark.parametrize("days_apart", [0, 1])
def test_the_chart_shows_progress_within_a_day_and_over_days(days_apart):
    cards = pair_of("4,8 4,63")
    profile = Profile("Åse")
    for number in range(121):
        said = Outcome.TOP if number < 60 else Outcome.BOTTOM
        profile.answers.append(Noted(DAY + timedelta(days_apart * number), Call(cards, said)))
    (progress,) = (p for p in finish(report_on(profile)).skills if p.points)
    assert (progress.skill, progress.right, progress.mastered) == (Skill.LENGTHS, 61, True)
    assert [point.share for point in progress.points] == [0] * 6 + [1] * 6
    assert sum(point.answers for point in progress.points) == 121
    assert progress.points[-1].last_day == profile.answers[-1].day


def test_a_new_player_gets_the_general_tip():
    report = finish(report_on(Profile("Åse")))
    assert (report.finding, report.tip.key) == (None, "rule.general_tip")
    assert [progress.points for progress in report.skills] == [()] * len(Skill)
