from dataclasses import replace

import pytest

from game.players import Level
from game.rage.computer.habits import choose_in_style, habit_shown
from game.rage.computer.levels import choose
from game.rage.computer.styles import EXPERT_SKILL, NORMAL_SKILL, STEADY_SKILL, RobotHabit, Style
from game.rage.rules.cards import Bid
from game.task import finish
from tests.game.rage.computer.tables import random_position, table, view_to_move

BIDS = "bid0 bid1 bid1"
CASES = {  # the second seat's hand, the moves so far, and what the habit allows
    RobotHabit.BIDS_ZERO: ("R15 R14 JK", "bid0", "bid0"),
    RobotHabit.NEVER_ZERO: ("Y0 O0 P0", "bid0", "bid1"),
    RobotHabit.OVERBIDS: ("Y0 O0 P0", "bid0", "bid1"),
    RobotHabit.COPIES_BID: ("Y0 O0 P0", "bid3", "bid3"),
    RobotHabit.HOARDS_TRUMPS: ("R3 R4 Y2", "bid0 bid3 bid0 G9", "Y2"),
    RobotHabit.LEADS_TRUMPS: ("G15 R2 Y0", f"{BIDS} G9 G15 G1", "R2"),
    RobotHabit.LEADS_HIGH: ("G15 P14 Y0", "bid0 bid2 bid0 G9 G15 G1", "P14"),
    RobotHabit.SPOILS: ("G15 G2 Y0", "bid0 bid2 bid0 G9", "G2"),
    RobotHabit.CHASES_FIVES: ("R15 NT Y1", "bid1 bid0 bid0 B1 Y1 B3 +5 G9", "R15"),
    RobotHabit.CHANGES_TRUMP: ("R15 R14 CT", "bid0 bid3 bid0 G9", "CT"),
}


@pytest.mark.parametrize("habit", RobotHabit)
@pytest.mark.parametrize("skill", [0, NORMAL_SKILL, EXPERT_SKILL])
def test_a_robot_keeps_to_its_habit_at_any_skill(habit, skill):
    hand, moves, allowed = CASES[habit]
    view = view_to_move(table(["G9 B1 B2", hand, "G1 B3 +5"], "R0", moves))
    move = finish(choose_in_style(view, Style(skill, habit), 0))
    assert str(move) == allowed
    shown = {other: habit_shown(habit, view, other) for other in view.legal_moves}
    assert shown[move] is True
    assert False in shown.values()


def test_a_habit_gives_way_to_the_rules():
    view = view_to_move(table(["G9 B1", "Y0 O0"], "R0", "bid2"))
    view = replace(view, legal_moves=(Bid(1), Bid(2)))
    assert finish(choose_in_style(view, Style(STEADY_SKILL, RobotHabit.BIDS_ZERO), 0)) == Bid(1)
    assert habit_shown(RobotHabit.LEADS_TRUMPS, view, Bid(1)) is None


@pytest.mark.parametrize(
    ("skill", "level"),
    [(0, Level.EASY), (NORMAL_SKILL, Level.NORMAL), (EXPERT_SKILL, Level.EXPERT)],
)
def test_three_skills_are_the_three_levels(skill, level):
    for seed in range(8):
        view = view_to_move(random_position(seed))
        styled = finish(choose_in_style(view, Style(skill), seed))
        assert styled == finish(choose(view, level, seed))
