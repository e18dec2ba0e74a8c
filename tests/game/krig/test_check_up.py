from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from benchmarks.check_ups import BELIEFS, KNOWS, rises, sit
from game.krig.check_up import QuestionGroup, Trend, is_due, new_sitting, trend
from game.krig.rules.cards import Outcome, compare

DAY = date(2026, 3, 1)


def test_each_sitting_has_fresh_numbers_of_the_same_kinds_and_favours_no_key():
    sittings = [new_sitting(DAY, 0, Random(seed)) for seed in range(20)]
    assert len({frozenset(sitting.questions) for sitting in sittings}) == len(sittings)
    for sitting in sittings:
        assert [len(sitting.marks(group)) for group in QuestionGroup] == [4, 4, 4, 4, 4, 2, 4]
        outcomes = Counter(compare(*q.asked.begin().pair) for q in sitting.questions[:-4])
        assert outcomes == {Outcome.TOP: 10, Outcome.BOTTOM: 10, Outcome.WAR: 2}


@pytest.mark.parametrize(
    ("belief", "failed"),
    [
        ("knows decimals", ""),
        ("whole number", "shorter_wins zero_first zero_last"),
        ("shorter is larger", "longer_wins far_digits zero_last"),
        ("reciprocal", "longer_wins far_digits same_length zero_last"),
        ("money", "far_digits"),
    ],
)
def test_each_wrong_rule_fails_its_own_groups_and_no_others(belief, failed):
    for seed in range(10):
        sitting = sit(BELIEFS[belief], 0, Random(seed))
        for group in set(QuestionGroup) - {QuestionGroup.TASKS}:
            if (belief, group) != ("reciprocal", QuestionGroup.ZERO_FIRST):
                assert set(sitting.marks(group)) == {group not in failed.split()}


def test_a_rise_is_seldom_claimed_for_a_pupil_who_does_not_change():
    assert rises(KNOWS, KNOWS, 1, 100, Random(0)) <= 5


def test_a_rule_that_is_dropped_is_a_rise_and_one_that_is_taken_up_a_fall():
    wrong, right = (sit(belief, 0, Random(0)) for belief in (BELIEFS["whole number"], KNOWS))
    assert (trend(wrong, right), trend(right, wrong)) == (Trend.ROSE, Trend.FELL)
    assert trend(right, right) is Trend.UNCLEAR


def test_it_is_due_at_first_after_three_islands_and_once_more_a_week_later():
    def sat(days, islands):
        sitting = sit(KNOWS, 0, Random(0))
        sitting.day, sitting.islands = DAY + timedelta(days), islands
        return sitting

    assert is_due([], 0, DAY) and is_due([new_sitting(DAY, 0, Random(0))], 0, DAY)
    assert not is_due([sat(0, 1)], 3, DAY) and is_due([sat(0, 1)], 4, DAY)
    two = [sat(0, 1), sat(2, 4)]
    assert not is_due(two, 4, DAY + timedelta(8)) and is_due(two, 4, DAY + timedelta(9))
    assert not is_due([*two, sat(9, 4)], 4, DAY + timedelta(90))
