import tomllib
from dataclasses import replace
from random import Random

import pytest

from game.rage.match import Hands, NextRound
from game.rage.rules.options import HOUSE_RULES, Bidding, ChangeTrump, Rules
from game.refusal import Refusal
from saves.records import match_text, parse_match
from saves.settings import Sharing, parse_settings

RECORD = 'format = 1\ngame = "rage"\nplayers = ["A", "B"]\n{}\n[rules]\nhand_sizes = [1, 1]\n{}'
EVERY_CHOICE = [(name, choice) for name, choices in HOUSE_RULES.items() for choice in choices]


@pytest.mark.parametrize(("name", "choice"), [*EVERY_CHOICE, ("first_dealer", 0)])
def test_every_option_comes_back_even_if_false_or_zero(name, choice):
    match = parse_match(RECORD.format("", ""))
    match.game.rules = replace(match.game.rules, **{name: choice})
    text = match_text(match)
    assert parse_match(text).game.rules == match.game.rules


def test_an_options_word_is_read_in_any_case_and_a_wrong_one_names_the_choices():
    rules = parse_match(RECORD.format("", 'change_trump = " Chosen"')).game.rules
    assert rules.change_trump is ChangeTrump.CHOSEN
    with pytest.raises(Refusal, match=r"rules\.no_trump: expected trick or lasting"):
        parse_match(RECORD.format("", 'no_trump = "round"'))


@pytest.mark.parametrize(
    ("keys", "hands"),
    [("", Hands.CURTAIN), ("corners = true", Hands.CORNERS), ("open_hands = true", Hands.OPEN)],
)
def test_a_record_keeps_the_curtain_unless_it_asks_for_something_else(keys, hands):
    assert parse_match(match_text(parse_match(RECORD.format(keys, "")))).hands is hands


def test_settled_shuffles_are_kept_until_they_are_dealt():
    match = parse_match(RECORD.format('shuffles = ["R1 R2", "g7 g8"]', ""))
    match.play(NextRound(), Random(0))
    [later] = tomllib.loads(match_text(match))["shuffles"]
    assert later.startswith("G7 G8 Y0")
    assert parse_match(match_text(match)).game.shuffles == match.game.shuffles


@pytest.mark.parametrize(
    ("shuffles", "problem"),
    [
        ('["R1", "R2", "R3"]', "shuffles: expected at most 2"),
        ('["R1", "R2 R2"]', "shuffles, deck 2: R2 is listed more often"),
        ('["X1"]', 'shuffles, deck 1: "X1" is not a card'),
        ("[3]", "shuffles, deck 1: expected cards"),
    ],
)
def test_a_bad_shuffle_is_named(shuffles, problem):
    with pytest.raises(Refusal, match=problem):
        parse_match(RECORD.format(f"shuffles = {shuffles}", ""))


def test_the_choices_of_format_1_are_still_understood():
    old = (
        '[rage]\nshort = true\nopen_hands = true\nsweep = true\nbidding = "secret"\ndeck_size = 110'
    )
    settings, reset = parse_settings(old)[:2]
    choices = settings.rage
    assert (choices.most_cards, choices.sharing, reset) == (5, Sharing.OPEN, [])
    rules = Rules().with_house_rules(choices.house_rules())
    assert rules == Rules(deck_size=110, bidding=Bidding.SECRET, sweep=True)


ONE_TRICK = '\n[[rounds]]\ndeck = "R9 R1 B0"\nmoves = "bid1 bid0 R9 R1"' * 2


def test_a_head_start_is_in_the_scores_from_the_start_and_can_decide_the_game():
    assert parse_match(RECORD.format("", "head_start = [0, 15]")).position()["scores"] == [0, 15]
    level = parse_match(RECORD.format("", ONE_TRICK)).result()
    match = parse_match(RECORD.format("", "head_start = [0, 1]" + ONE_TRICK))
    ahead = parse_match(match_text(match)).result()
    assert (level.scores, level.winners, level.marks) == ((21, 21), (0, 1), ())
    assert (ahead.scores, ahead.winners, ahead.marks) == ((21, 22), (1,), ("head_start",))


def test_a_head_start_of_nothing_marks_no_game():
    assert parse_match(RECORD.format("", "head_start = [0, 0]" + ONE_TRICK)).result().marks == ()


@pytest.mark.parametrize(
    ("top", "rules", "problem"),
    [
        ("", "head_start = [5]", "rules.head_start: expected points for each of the 2 seats"),
        ("", "head_start = [0, 101]", "rules.head_start: each must be from 0 to 100"),
        ("", "head_start = [-1, 0]", "rules.head_start: each must be from 0 to 100"),
        ("", "head_start = [0, 1.5]", "head_start"),
        ("", "head_start = 15", "head_start"),
        ("head_start = [0, 15]", "", "belongs under"),
        ("", "deck_size = 100", "rules.deck_size: expected 112 or 110 or 96"),
        ("", 'deck_size = 96\n[[rounds]]\ndeck = "JK"', "JK is an action card, and a deck of 96"),
    ],
)
def test_a_bad_head_start_or_deck_is_refused_with_its_place(top, rules, problem):
    with pytest.raises(Refusal, match=problem):
        parse_match(RECORD.format(top, rules))
