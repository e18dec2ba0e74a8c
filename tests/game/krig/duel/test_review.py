from random import Random

import pytest

from game.krig.duel.dealing import first_duel
from game.krig.duel.review import lost_cards, missed_battles, needs_planks
from game.krig.duel.rules import Duel
from game.krig.learning.answers import Call
from game.krig.learning.model import Diagnosis
from game.krig.learning.wrong_rules import WrongRule, believed
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Outcome
from game.players import Level, Player
from game.task import finish
from tests.screens.duel_play import cards, duel, duel_match


def answers(hand, chests, answer, **options):
    moves = f"0,8 {answer}"
    return duel_match(hand, "0,8 0,1 0,1", chests, moves, first_lead=1, **options).answers()


def test_a_plainly_wrong_answer_counts():
    mistake = Call(cards("0,63 0,8"), Outcome.BOTTOM, unasked=True)
    assert answers("0,63 0,9 0,2", [5, 1, 1], "0,63") == [(0, 0, mistake)]


@pytest.mark.parametrize(
    ("hand", "chests", "answer"),
    [
        pytest.param("0,63 0,9 0,2", [5, 1, 1], "0,2", id="the lowest card is thrown"),
        pytest.param("0,63 0,9 0,2", [3, 1, 1], "0,63", id="the chest is small"),
        pytest.param("0,63 0,9 0,2", [4, 1, 5], "0,63", id="a bigger chest is in sight"),
        pytest.param("0,63 0,7 0,2", [5, 1, 1], "0,63", id="no card wins"),
        pytest.param("0,63 parrot 0,2", [5, 1, 1], "0,63", id="a parrot is saved"),
        pytest.param("0,80 0,9 0,2", [5, 1, 1], "0,80", id="it makes war"),
    ],
)
def test_what_may_be_on_purpose_does_not_count(hand, chests, answer):
    assert answers(hand, chests, answer) == []


def test_the_computers_mistakes_count_for_nobody():
    players = the_parrot(Level.EASY), "Bo"
    assert answers("0,63 0,9 0,2", [5, 1, 1], "0,63", players=players) == []


def misses(game, sides=(0,), most=3):
    found = finish(missed_battles(game, sides, most))
    return [(miss.battle, str(miss.played), str(miss.better), miss.coins) for miss in found]


def test_a_missed_chest_is_found_with_the_card_that_would_have_taken_it():
    game = duel("0,63 0,9", "0,8 0,7", [5, 1], "0,8 0,63 0,9 0,7", first_lead=1)
    assert misses(game) == [(0, "0,63", "0,9", 5)]
    assert misses(game, sides=(1,)) == []


def test_a_winner_that_was_spent_too_soon_is_found_with_the_chest_that_it_was_needed_for():
    game = duel("0,1 0,9", "0,5 0,7", [1, 5], "0,5 0,9 0,1 0,7", first_lead=1)
    assert misses(game) == [(0, "0,9", "0,1", 5)]


def test_advice_does_not_count_a_war_that_it_would_have_prevented():
    moves = "parrot parrot 0,1 0,7"
    game = duel("parrot 0,1", "parrot 0,7", [2, 4], moves, first_lead=1)
    assert misses(game) == [(0, "parrot", "0,1", 4)]


def test_a_saved_lead_must_beat_every_card_that_could_have_answered_it():
    moves = "0,2 0,8 0,1 0,5 0,9 0,3"
    assert misses(duel("0,8 0,1 0,3", "0,2 0,5 0,9", [1, 5, 1], moves, first_lead=1)) == []


def test_no_advice_or_mix_up_comes_from_a_battle_with_a_bent_rule():
    game = duel("0,63 0,9", "0,8 0,7", [5, 1], "0,8 0,63 0,9 0,7", first_lead=1)
    assert [str(lost.card) for lost in lost_cards(game)] == ["0,63", "0,7"]
    game.bent.add(0)
    assert misses(game) == [] and [str(lost.card) for lost in lost_cards(game)] == ["0,7"]


def test_a_winner_that_was_wisely_saved_is_no_miss():
    game = duel("0,63 0,9", "0,8 0,7", [1, 5], "0,8 0,63 0,9 0,7", first_lead=1)
    assert misses(game) == []


@pytest.mark.parametrize("seed", range(5))
def test_whatever_a_newcomer_plays_first_the_planks_show_the_whole_number_mistake(seed):
    first = first_duel(Player("Ada"), Random(seed)).duel
    for card in first.hands[0]:
        game = Duel(first.deal)
        for move in *first.moves, card:
            game.play(move)
        assert believed(card, first.moves[0], WrongRule.WHOLE_NUMBER) > 0
        assert needs_planks(game, 0, Diagnosis(), newcomer=True)
        assert not needs_planks(game, 0, Diagnosis(sound=True), newcomer=False)
