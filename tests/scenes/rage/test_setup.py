from collections import Counter
from random import Random

import pytest

from assets.words import Words, languages
from game.players import Level
from game.rage.match import Hands
from game.rage.rules.options import HOUSE_RULES, Rules
from saves.settings import RageSeat, Sharing
from scenes.rage.setup import Lineup
from scenes.routes import Route
from scenes.rules import RAGE_RULES
from scenes.seats import Seats
from tests.scenes.rage.tables import moves
from tests.screens.samples import rage_match


def set_up(s, people=1, robots=3):
    seats = [RageSeat() for _ in range(people)]
    s.store.settings.rage.seats = seats + [RageSeat(level=Level.EXPERT) for _ in range(robots)]
    s.app.stack.switch(Route.RAGE_SETUP)
    return s.wait(0.1)


def start(s):
    s.top.focus = "start"
    return s.press("enter").top.match


@pytest.mark.parametrize(("people", "hands"), [(2, Hands.CORNERS), (3, Hands.CURTAIN)])
def test_two_people_get_corners_and_more_the_curtain(sit, people, hands):
    assert start(set_up(sit(), people, 2)).hands is hands


@pytest.mark.parametrize(("people", "robots"), [(2, 0), (2, 4), (3, 1)])
def test_together_is_one_team_against_as_many_computer_players(sit, people, robots):
    s = set_up(sit(), people, robots)
    s.store.settings.rage.sharing = Sharing.TOGETHER
    match = start(s)
    assert match.together and len(set(match.players)) == 2 * people
    assert match.game.rules.teams[0] == tuple(match.people) == tuple(range(0, 2 * people, 2))


def test_one_choice_sets_an_editions_rules_and_they_are_remembered(sit):
    s = set_up(sit()).go_to("edition").press("right")
    assert "Fundex" in s.words()
    assert "Our own" in s.go_to("no_trump").press("right").words()
    s.press("right").close()
    s = sit()
    s.app.stack.open(Route.RAGE_SETUP)
    rules = start(s).game.rules
    assert (rules.change_trump, rules.no_trump) == ("chosen", "lasting")


def test_every_house_rule_has_a_row_that_reaches_the_game(sit):
    s = set_up(sit())
    for name in HOUSE_RULES:
        s.go_to(name).press("right")
    assert start(s).game.rules.house_rules() == {n: c[1] for n, c in HOUSE_RULES.items()}


def test_any_length_is_offered_with_its_likely_time(sit):
    s = set_up(sit(), 2, 2)
    assert "10 rounds, ≈\xa015\xa0min" in s.words()
    s.go_to("most_cards").press(*["right"] * 3, "down", "left")
    assert "5 rounds, ≈\xa04\xa0min" in s.words()
    assert start(s).game.rules.hand_sizes == (1, 2, 3, 2, 1)


def test_the_first_dealer_is_drawn(sit):
    store = sit().store
    lineup = Lineup(store.settings.rage, [store.players.latest()])
    dealers = {lineup.match(Random(seed)).game.rules.first_dealer for seed in range(20)}
    assert dealers == {0, 1, 2, 3}


@pytest.mark.parametrize("language", languages())
def test_the_rules_pages_tell_every_choice_and_mark_those_of_the_game(language):
    t, match = Words(language), rage_match("AB", change_trump="chosen")
    for name, choices in HOUSE_RULES.items():
        lines = RAGE_RULES.text(name, t, match).splitlines()
        in_force = match.game.rules.house_rules()[name]
        assert name in RAGE_RULES.pictures
        assert [line.startswith("✓") for line in lines] == [c == in_force for c in choices]
    chosen = t("rules.rage.change_trump.chosen.text")
    assert chosen in RAGE_RULES.text("actions", t, match)
    assert chosen not in RAGE_RULES.text("actions", t, None)


def test_the_lesson_points_at_its_move_after_another_is_tried(sit):
    s = set_up(sit()).click_on("Learn to play").press("enter").wait(3)
    assert "in this lesson choose: bid 2" in s.press("enter").words()
    assert moves(s.press("enter").top.match) == "bid2"


def test_the_lesson_ends_in_a_real_game_and_is_not_offered_again(sit):
    s = set_up(sit()).click_on("Learn to play")
    lesson, said = list(s.app.stack)[1], ""
    while s.scene != "RageTable":
        if s.scene == "RageLesson" and lesson.seating.turn:
            lesson.move(lesson.next_move)
            said += s.wait(0.02).words()
        s.press("space" if s.scene == "RageLesson" else "enter")
    match = s.top.match
    assert [player.level for player in match.players] == [None, Level.EASY, Level.EASY]
    assert match.game.rules == Rules((5, 4, 3, 2, 1)) and s.top.match_in_play()
    assert "You take the trick" in said
    s.close()
    s = sit()
    assert "Learn to play" not in set_up(s).words()
    assert "Learn to play" in set_up(s, people=2).words()


@pytest.mark.parametrize("listed", ["PPRR", "PRPR", "RPPR", "RRPP", "PRRP", "RPRPRRR", "PP"])
def test_the_first_person_gets_the_left_corner(sit, listed):
    s = set_up(sit())
    s.store.settings.rage.seats = [RageSeat(level=Level.EASY if c == "R" else None) for c in listed]
    lineup = Lineup(s.store.settings.rage, Seats(s.app, [""] * listed.count("P")).people)
    players = start(s).players
    assert [players[seat] for seat in s.top.seating.holders] == lineup.people
    assert Counter(players) == Counter(lineup.listed)
