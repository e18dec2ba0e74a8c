from dataclasses import replace

import pytest

from game.players import Level
from game.rage.computer import choose
from game.rage.computer.position import Position
from game.rage.computer.stakes import Stakes
from game.rage.rules.scoring import Score
from game.task import finish
from tests.game.rage.computer.tables import table, view_to_move

HANDS = ["B9 O1", "B5 P1", "B3 Y1", "B12 B1"]


def after_a_round(view, points):
    return replace(view, sheet=(tuple(Score(0, 1, 0, each) for each in points),))


def test_a_partners_points_count_as_ones_own():
    stakes = Stakes(Position(view_to_move(table(HANDS, "R0", teams=((0, 2), (1, 3))))))
    worth = [stakes.worth([5 * (s == seat) for s in range(4)], [False] * 4) for seat in range(4)]
    assert worth[0] == worth[2] > worth[1] == worth[3]


def test_level_on_points_in_the_last_round_the_exact_bid_wins():
    stakes = Stakes(Position(view_to_move(table(HANDS[:2], "R0", rounds_after=0))))
    won, shared, lost = (
        stakes.worth([6, 6], exact) for exact in ([True, False], [True, True], [False, True])
    )
    assert won > shared > lost


@pytest.mark.parametrize(("rounds_after", "card"), [(0, "JK:R"), (9, "JK:Y")])
def test_in_the_last_round_the_expert_gives_up_its_bid_to_win(rounds_after, card):
    # If both make their bids, seat 0 stays ahead. If seat 3 takes the trick and its +5, both miss.
    game = table(["B9", "B5", "+5", "JK"], "R0", "bid1 bid0 bid0 bid0 B9 B5 +5", rounds_after)
    view = after_a_round(view_to_move(game), (50, 0, 0, 48))
    assert str(finish(choose(view, Level.EXPERT, 0))) == card
