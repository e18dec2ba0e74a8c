from collections import Counter
from random import Random

import pytest

from assets.words import Words, languages
from game.players import Level
from game.rage.match import Hands
from game.rage.rules.options import HOUSE_RULES, Rules
from saves.settings import RageSeat, Sharing
from scenes.engine.keys import Intent
from scenes.rage.setup import Lineup
from scenes.routes import Route
from scenes.rules import RAGE_RULES
from scenes.seats import Seats
from tests.scenes.rage.tables import moves
from tests.screens.samples import played_on, rage_match


def set_up(s, people=1, robots=3):
    seats = [RageSeat() for _ in range(people)]
    s.store.settings.rage.seats = seats + [RageSeat(level=Level.EXPERT) for _ in range(robots)]
    s.app.stack.switch(Route.RAGE_SETUP)
    return s.wait(0.1)


def start(s):
    s.top.focus = "start"
    if s.press("enter").scene == "CornerGuide":
        s.press("enter")
    return s.top.match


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


def test_four_people_in_two_teams_get_a_corner_each(sit):
    s = set_up(sit(), 4, 0)
    assert "Team corners" in s.go_to("teams").press("right").words()
    assert start(s).hands is Hands.TEAM_CORNERS
    assert s.top.seating.corners == [[0, 2], [1, 3]]


def test_together_shows_the_seats_that_it_deals_and_each_robots_level(sit):
    s = set_up(sit(), 4, 0).go_to("sharing").press("left")
    assert "Seats | 8" in s.words()
    s.go_to(("seat", 3)).press("left").go_to("seats").press("left")
    levels = [player.level for player in start(s).players]
    assert levels == [None, Level.NORMAL, None, Level.EASY, None, Level.NORMAL]


def test_hints_and_a_head_start_go_with_their_person(sit):
    s = set_up(sit(), 2, 2)
    s.store.settings.rage.sharing = Sharing.CURTAIN
    parent, child = s.top.people()
    s.choose("house").go_to(("hints", parent.id)).press("right")
    s.go_to(("head_start", child.id)).press("right", "right", "back")
    assert "Hints for 1 · Head start" in s.words()
    s.store.players.note_playing([child])
    match = start(s)
    assert match.players[:2] == [child, parent] and not match.tags
    assert (match.no_hints, match.game.totals) == ({1}, [10, 0, 0, 0])


def test_a_stored_choice_of_no_hints_holds_for_everyone(sit):
    s = set_up(sit(), 3, 1)
    s.store.settings.rage.hints = False
    assert start(s).no_hints == {0, 1, 2, 3}


def test_the_even_game_gives_the_loser_a_point_a_round_until_it_is_turned_off(sit):
    s = set_up(sit(), 2, 0)
    choices = s.store.settings.rage
    choices.most_cards, choices.sharing = 3, Sharing.CURTAIN
    match = start(s)
    assert match.game.totals == [0, 0]
    s.store.save(played_on(match, 100))
    (winner,) = match.winners()
    expected = [0, 3] if winner == 0 else [3, 0]
    s.app.stack.switch(Route.TABLE, match)
    assert "Next head start" in s.wait(10).words()
    assert s.press("enter").top.match.game.totals == expected
    s.app.stack.switch(Route.RAGE_SETUP)
    assert "Person +3" in s.wait(0.1).words() and start(s).game.totals == expected
    s.app.stack.switch(Route.RAGE_SETUP)
    assert start(s.go_to("even").press("right")).game.totals == [0, 0]


def test_one_choice_sets_an_editions_rules_and_they_are_remembered(sit):
    s = set_up(sit()).choose("house").go_to("edition").press("right")
    assert "Fundex" in s.words()
    assert "Our own" in s.go_to("no_trump").press("right").words()
    s.press("right").close()
    s = sit()
    s.app.stack.open(Route.RAGE_SETUP)
    rules = start(s).game.rules
    assert (rules.change_trump, rules.no_trump) == ("chosen", "lasting")


def test_every_house_rule_has_a_row_that_reaches_the_game(sit):
    s = set_up(sit())
    assert "House rules | As usual" in s.words()
    s.choose("house")
    for name in HOUSE_RULES:
        s.go_to(name).press("right")
    assert "Fundex · Deck: 110 cards · Bidding: Uneven · Sweep" in s.choose("done").words()
    assert start(s).game.rules.house_rules() == {n: c[1] for n, c in HOUSE_RULES.items()}


def test_any_length_is_offered_with_its_likely_time(sit):
    s = set_up(sit(), 2, 2)
    assert "10 rounds, ≈\xa015\xa0min" in s.words()
    s.go_to("most_cards").press(*["right"] * 3).choose("house").press("left", "back")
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
    s = set_up(sit()).click_on("Learn to play")
    assert "trump" not in s.words().lower() and "It is called trump" in s.press("enter").words()
    s.press("enter").wait(3)
    assert "in this lesson choose: bid 2" in s.press("enter").words()
    assert moves(s.press("enter").top.match) == "bid2"


def test_the_lesson_ends_in_a_real_game_and_is_not_offered_again(sit):
    s = set_up(sit()).click_on("Learn to play")
    lesson, said = list(s.app.stack)[2], ""
    while s.scene != "RageTable":
        if s.scene == "RageLesson" and lesson.seating.turn:
            own = lesson.next_move is None
            assert own == (len(lesson.match.game.rounds) == 3) == s.offers(Intent.HINT)
            lesson.try_move(lesson.next_move or lesson.match.legal_moves()[-1])
            assert not lesson.seating.turn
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
