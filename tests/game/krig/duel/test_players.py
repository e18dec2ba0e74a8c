from random import Random

import pytest

from benchmarks.duel import computer, results
from game.krig.deck_choice import DeckChoice
from game.krig.duel.computer import choose, simple_move
from game.krig.duel.dealing import new_duel
from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.cards import Colour
from game.players import Level, Player
from game.task import finish
from tests.screens.duel_play import duel


def move(game, level, seed=0):
    return str(finish(choose(game.view(), level, seed)))


@pytest.mark.parametrize(
    ("chest", "lead", "rule", "expected"),
    [
        (1, "0,63", None, "0,7"),  # the cheapest winner
        (1, "0,90", None, "0,9"),  # else a tie
        (1, "0,95", None, "0,125"),  # else the lowest
        (1, "0,63", WrongRule.WHOLE_NUMBER, "0,125"),
    ],
)
def test_the_simple_player_answers(chest, lead, rule, expected):
    game = duel("0,9 0,125 0,7 0,3", f"{lead} 0 0 0", [chest] * 4, lead, first_lead=1)
    assert str(simple_move(game.view(), rule)) == expected


@pytest.mark.parametrize(("chest", "expected"), [(2, "0,125"), (3, "0,7")])
def test_the_simple_player_leads_a_sure_winner_for_three_coins(chest, expected):
    game = duel("0,9 0,125 0,7 0,3", "0,63 0,1 0,2 0,3", [chest] * 4)
    assert str(simple_move(game.view())) == expected


def test_the_expert_saves_its_one_winner_for_the_big_chest():
    game = duel("0,9 0,1", "0,5 0,6", [1, 5], "0,5", first_lead=1)
    assert (move(game, Level.NORMAL), move(game, Level.EXPERT)) == ("0,9", "0,1")


def test_easy_wastes_a_card_or_makes_a_childs_mistake_but_not_always():
    game = duel("0,95 0,63 0,1", "0,8 0,1 0,1", [5, 1, 1], "0,8", first_lead=1)
    assert {move(game, Level.EASY, seed) for seed in range(80)} == {"0,1", "0,63", "0,95"}


@pytest.mark.parametrize("level", Level)
def test_a_hint_follows_from_the_view_alone(level):
    random = Random(0)
    held, undrawn = ["0,8 0,63 0,125", "0,7 0,45 0,09"], ["0,1", "0,2", "0,3", "0,95", "1", "2"]
    hints = set()
    for _ in range(12):
        random.shuffle(undrawn)
        hands = [random.sample(hand.split(), 3) for hand in held]
        piles = [" ".join(hands[side] + undrawn[side::2]) for side in (0, 1)]
        chests = [3, 1, 5, *random.choices(range(1, 6), k=3)]
        hints.add(move(duel(*piles, chests, hands=(3, 3)), level, seed=4))
    assert len(hints) == 1


def test_each_level_beats_the_one_below():
    deck, people = DeckChoice((Colour.BLUE, Colour.RED)), [Player("A"), Player("B")]
    deals = [new_duel(people, deck, Random(seed)).duel.deal for seed in range(10)]
    easy, normal, expert = map(computer, Level)
    assert results(deals, normal, easy)["won"] >= 7
    assert results(deals, expert, normal)["won"] >= 8
