from random import Random

import pytest
from msgspec import structs

from game.players import Level, Player
from game.rage.computer.styles import RobotHabit
from game.rage.ladder.match import LadderMatch, new_match
from game.rage.ladder.rungs import RIVALS, RUNGS, next_rung, rival_of
from game.rage.rules.cards import parse_card, parse_move
from game.rage.rules.game import RageGame
from game.rage.rules.options import HOUSE_RULES, Rules
from saves.records import match_text, parse_match
from tests.screens.arcade_play import played

ADA, BO = Player("Ada"), Player("Bo")


def test_each_rung_brings_in_an_option_and_together_they_teach_them_all():
    met = set(Rules().house_rules().items())
    for rung in RUNGS[1:]:
        options = set(rung.rules.house_rules().items())
        assert len(options - met) == 1
        met |= options
    every = {(name, choice) for name, choices in HOUSE_RULES.items() for choice in choices}
    assert every - met == {("deck_size", 96)}  # that deck has nothing new to teach


def test_each_robot_has_its_own_habit_and_three_experts_wait_at_the_top():
    assert sorted(rival.habit for rival in RIVALS) == sorted(RobotHabit)
    assert {rival for rung in RUNGS for rival in rung.rivals(1)} == set(RIVALS)
    top = new_match(RUNGS[-1], [ADA], Random(0))
    assert [player.level for player in top.players] == [None, *[Level.EXPERT] * 3]


@pytest.mark.parametrize("rung", RUNGS, ids=lambda rung: rung.option)
def test_partners_are_one_team_with_open_hands_and_the_host_sits_next(rung):
    match = new_match(rung, [ADA, BO], Random(0))
    assert [match.players[seat] for seat in match.climbers] == [ADA, BO]
    assert match.together
    assert rival_of(match.players[1]) is rung.host


@pytest.mark.parametrize("rung", RUNGS[:-1], ids=lambda rung: rung.option)
def test_a_rung_replays_from_its_record(rung):
    match = played(new_match(rung, [ADA], Random(1)))
    again = parse_match(match_text(match))
    assert (type(again), again.rung, again.players) == (LadderMatch, rung, match.players)
    assert (again.result(), again.stars) == (match.result(), match.stars)


def one_card_rounds(*rounds, hints=0):
    """Ada takes every trick. Each round is her bid and the robot's."""
    rules = Rules((1,) * len(rounds))
    game = RageGame(2, rules)
    for number, bids in enumerate(rounds):
        order = slice(None, None, -1 if number % 2 else 1)
        cards = ["R15", "R1"][order]
        game.deal([parse_card(card) for card in cards])
        for move in [f"bid{bid}" for bid in bids][order] + cards:
            game.apply(parse_move(move))
    players = [ADA, RIVALS[0].player(Level.EASY)]
    return LadderMatch(players, game, hints=hints, rung=structs.replace(RUNGS[0], rules=rules))


@pytest.mark.parametrize(
    ("rounds", "stars"),
    [
        ([(1, 1), (1, 1), (1, 1)], 3),
        ([(1, 1), (0, 1), (1, 1)], 2),
        ([(0, 1), (0, 1), (1, 1)], 1),
        ([(0, 1), (0, 1), (0, 1)], 1),
        ([(0, 0), (0, 0), (1, 0)], 0),
    ],
)
def test_stars_need_a_win_and_go_by_the_bids_missed(rounds, stars):
    match = one_card_rounds(*rounds)
    assert match.stars == stars
    assert match.progress(0) == ({"rung.1": stars} if stars else {})
    assert match.progress(1) == {}


def test_a_win_with_help_gives_one_star():
    assert one_card_rounds((1, 1), (1, 1), hints=1).stars == 1


def test_the_rung_above_the_highest_won_is_open():
    assert next_rung({}) is RUNGS[0]
    assert next_rung({"rung.3": 1}) is RUNGS[3]
    assert next_rung({"rung.8": 3}) is RUNGS[7]
