"""Taking a move back, finishing early, and changing the way of sharing."""

from datetime import date
from random import Random

import pytest

from game.arcade.day import DayRage
from game.players import Level, Player
from game.rage.ladder.match import new_match
from game.rage.ladder.rungs import RUNGS
from game.rage.match import Hands
from game.refusal import Refusal
from game.task import finish
from saves.records import match_text, parse_match
from tests.scenes.rage.tables import kept, moves, seen_cards
from tests.screens.samples import open_table, played_on, rage_match


def test_a_move_is_taken_back_when_each_of_the_others_agrees_in_turn(sit):
    match = rage_match("ABC", moves="bid1 bid2")
    s = sit(match).press("enter", "u")
    assert "A question for C | May B take back" in s.words() and seen_cards(s) == ""
    assert "A question for A | May B take back" in s.choose("Yes").words()
    s.choose("No")
    assert (s.scene, moves(match), match.take_backs) == ("RageTable", "bid1 bid2", 0)
    s.press("u").choose("Yes").choose("Yes")
    assert (moves(match), match.take_backs, seen_cards(s)) == ("bid1", 1, "")
    assert "B is next" in s.words()


def test_people_who_play_together_take_back_at_once(sit):
    levels, teams = (None, Level.EASY) * 2, ((0, 2), (1, 3))
    match = kept(rage_match("ABCD", "", "bid1 bid2", levels, teams=teams), Hands.OPEN)
    assert (sit(match).press("u").scene, moves(match)) == ("RageTable", "")


@pytest.mark.parametrize("second", ["R4", "Y4"], ids=["free", "forced"])
def test_a_take_back_does_not_tell_rivals_whether_a_card_was_forced(second):
    match = rage_match("ABC", f"R1 R2 R3 G1 {second} G3", "bid0 bid0 bid0 R1 R2", hand_sizes=(2,))
    assert match.take_back_request() == (1, [2, 0])


def test_a_refused_take_back_says_why(sit):
    s = sit(rage_match("AB")).press("u")
    assert "nothing to take back" in s.words()
    day = played_on(DayRage.dealt(date(2027, 1, 31), Player("A")), 4)
    assert "day's deal" in open_table(s, day).press("u").words() and not day.take_backs


def test_a_take_back_after_the_rounds_last_card_says_why_at_the_table_and_on_the_pad(sit):
    match = rage_match("AB", "R9 R1 B0", levels=(None, Level.EASY), hand_sizes=(1, 2))
    s = sit(match).press("enter")
    assert "Close the score pad" in s.press("tab", "u").words()
    s.press("enter", "tab").until(lambda: not match.under_way)
    assert s.scene == "RageTable" and "has been scored" in s.press("u").words()
    s.press("enter").until(lambda: s.scene == "Sheet")
    assert "has been scored" in s.press("u").words()
    assert (s.press("enter").scene, len(match.game.rounds), match.take_backs) == ("Sheet", 1, 0)


def test_finishing_after_this_round_gives_a_result_and_no_badge(sit):
    match = rage_match("AB", "R9 R1 B0", levels=(None, Level.EASY), hand_sizes=(1, 2, 3))
    s = open_table(sit(), match).press("esc").choose("last_round")
    s.choose("Finish after this round")
    assert "Round | 1 of 1" in s.words() and not match.finished
    assert "Finish after" not in s.press("esc").words()
    s.press("esc", "1", "1").until(lambda: s.scene == "Sheet").press("enter").wait(10)
    [summary] = finish(s.store.results())
    assert (summary.result.winners, summary.result.marks) == ((0,), ("cut_short",))
    assert set(s.store.players.profile(match.players[0]).progress) == {"last_played"}
    assert s.press("enter").top.match.game.rules.hand_sizes == (1, 2, 3)


def test_a_record_keeps_the_agreed_rounds_and_says_which_is_the_last():
    match = played_on(rage_match("AB", hand_sizes=(1, 2, 3)), 5)
    match.stop()
    again = parse_match(text := match_text(match))
    assert "last_round = 2" in text and again.agreed_rules.hand_sizes == (1, 2, 3)
    assert not again.finished and len(played_on(again, 100).game.sheet) == 2
    assert parse_match(match_text(again)).winners() == again.winners() != []
    for wrong in "0", "4":
        with pytest.raises(Refusal, match="last_round: expected a round from 1 to 3"):
            parse_match(text.replace("last_round = 2", f"last_round = {wrong}"))
    with pytest.raises(Refusal, match="round 2"):
        parse_match(text.replace("last_round = 2", "last_round = 1"))


def test_a_rung_and_the_days_deal_cannot_be_finished_early():
    rung = new_match(RUNGS[0], [Player("A")], Random(0))
    for match in rung, DayRage.dealt(date(2027, 1, 31), Player("A")):
        assert not played_on(match, 2).may_stop


def test_pause_changes_the_way_of_sharing(sit):
    match = rage_match("ABCD", teams=((0, 2), (1, 3)))
    s = open_table(sit(), match).press("enter", "esc").choose("stand_ins").go_to("sharing")
    assert s.press("left", "back", "esc").scene == "CornerGuide"
    assert seen_cards(s.press("enter")) == "" and "Look with [W]" in s.words()
    assert parse_match(match_text(match)).hands is Hands.TEAM_CORNERS


@pytest.mark.parametrize(("people", "seating"), [(1, "Seating"), (2, "Corners")])
def test_going_past_person_to_change_a_robots_level_keeps_the_way_of_sharing(sit, people, seating):
    levels = [None] * people + [Level.EXPERT] * (3 - people)
    match = kept(rage_match("ABC", levels=levels, hand_sizes=(3,)), Hands.CORNERS)
    s = sit(match).press(*["enter"] * (people - 1), "esc").choose("stand_ins")
    s.go_to(2).press("right", "right", "back", "esc")
    assert (match.players[2].level, type(s.top.seating).__name__) == (Level.EASY, seating)
