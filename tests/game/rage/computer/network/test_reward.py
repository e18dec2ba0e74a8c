from dataclasses import replace

import numpy as np
import pytest

from game.players import Level
from game.rage.computer.levels import choose
from game.rage.computer.network.inference import known_table
from game.rage.computer.network.reward import game_reward, round_reward
from game.rage.computer.position import Position
from game.rage.rules.round import RoundScore
from game.task import finish
from tests.game.rage.computer.tables import table, view_to_move

HANDS = ["B9 O1", "B5 P1", "B3 Y1", "B12 B1"]


def endings(view, bonuses, bids):
    """Rounds that end with these fives taken and these bids, and no tricks."""
    tables = known_table(Position(view)).copies(np.zeros(len(bonuses), int))
    return replace(tables, bonus=np.array(bonuses), bids=np.array(bids))


def after_a_round(view, points):
    return replace(view, sheet=(tuple(RoundScore(0, 1, 0, each) for each in points),))


def test_a_partners_points_count_as_ones_own():
    view = view_to_move(table(HANDS, "R0", teams=((0, 2), (1, 3))))
    tables = endings(view, 5 * np.eye(4, dtype=int), np.ones((4, 4), int))
    for worth in round_reward(tables)[:, 0], game_reward(tables, view):
        assert worth[0] == worth[2] > worth[1] == worth[3]


def test_level_on_points_in_the_last_round_the_exact_bid_wins():
    view = view_to_move(table(HANDS[:2], "R0", rounds_after=0))
    tables = endings(view, [[0, 15], [0, 0], [15, 0]], [[0, 1], [0, 0], [1, 0]])
    assert (tables.points() == 10).all()
    won, shared, lost = game_reward(tables, view)
    assert won > shared > lost


@pytest.mark.parametrize(("rounds_after", "card"), [(0, "JK:R"), (9, "JK:Y")])
def test_in_the_last_round_the_expert_gives_up_its_bid_to_win(rounds_after, card):
    # If both make their bids, seat 0 stays ahead. If seat 3 takes the trick and its +5, both miss.
    game = table(["B9", "B5", "+5", "JK"], "R0", "bid1 bid0 bid0 bid0 B9 B5 +5", rounds_after)
    view = after_a_round(view_to_move(game), (50, 0, 0, 48))
    assert str(finish(choose(view, Level.EXPERT, 0))) == card
