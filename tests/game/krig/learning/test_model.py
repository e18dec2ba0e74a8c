"""The pupils here are the benchmark's, which share no code with the game's own rules."""

from datetime import date
from random import Random

import pytest

from benchmarks.pupil_minds import Guesser, Pupil, SmallerCardPicker
from benchmarks.pupils import ALL_COLOURS, BLUE, GREEN, RED, shares
from game.krig.dealing.deck import deal
from game.krig.learning.answers import Call
from game.krig.learning.model import Diagnosis, diagnose, named_rules, weak_spots
from game.krig.learning.wrong_rules import WrongRule, follows, predict_call
from game.krig.rules.cards import compare
from game.krig.rules.spelling import parse_card
from game.profile import Noted, Profile

CLASS = 20


def profile_with(answers):
    return Profile("Åse", answers=[Noted(date(2025, 1, 1), answer) for answer in answers])


def said_of(pupil, colours=(BLUE, RED)):
    return shares([pupil] * CLASS, colours, Random(0))


@pytest.mark.parametrize("rule", WrongRule)
def test_a_believer_is_found_and_is_cleared_once_they_stop(rule):
    deals = (deal(ALL_COLOURS, Random(seed), weak=[rule]) for seed in range(4))
    pairs = [pair for piles in deals for pair in zip(*piles, strict=True)]
    believed = [predict_call(rule, pair) for pair in pairs]
    (finding,) = diagnose(profile_with(believed)).findings
    assert finding.rule is rule and len(finding.examples) == finding.chances
    assert all(follows(rule, answer) and not answer.right for answer in finding.examples)
    assert weak_spots(Profile("Bo"), profile_with(believed)) == named_rules(believed) == [rule]
    mistakes = finding.examples
    mended = [
        Call(mistakes[n % len(mistakes)].cards, compare(*mistakes[n % len(mistakes)].cards))
        for n in range(5)
    ]
    assert named_rules([*believed, *mended[:2]]) == [rule]
    assert named_rules([*believed, *mended]) == []
    assert named_rules([*believed, *mended, mistakes[0]]) == []  # one slip does not bring it back


def test_one_mistake_proves_nothing():
    mistake = predict_call(WrongRule.MONEY, (parse_card("4,45"), parse_card("4,452")))
    assert diagnose(profile_with([mistake])) == Diagnosis()
    assert weak_spots(profile_with([mistake])) == []


@pytest.mark.parametrize("colours", [(BLUE, RED), (BLUE, RED, GREEN)])
def test_guessing_and_picking_the_smaller_card_are_called_just_that(colours):
    guessers = said_of(Guesser(slips=0.5), colours)
    assert guessers.false_rule <= 8 and guessers.guessing >= 80
    pickers = said_of(SmallerCardPicker(), colours)
    assert (pickers.false_rule, pickers.smaller_card) == (0, 100)


def test_one_who_only_slips_is_told_nothing():
    said = said_of(Pupil(slips=0.15))
    assert said.false_rule <= 5 and said.guessing == 0


@pytest.mark.parametrize("rule", ["whole_number", "shorter_is_larger", "money"])
def test_a_rule_is_found_though_it_is_followed_only_some_of_the_time(rule):
    assert said_of(Pupil((rule,), follows=0.7)).own_rules >= 90


def test_a_rule_for_decimals_and_one_for_green_cards_are_both_named():
    assert said_of(Pupil(("longer_is_larger", "cut_off")), (BLUE, RED, GREEN)).own_rules >= 80
