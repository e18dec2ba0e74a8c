from pathlib import Path

from game.krig.parrot import the_parrot
from game.match import Mark
from game.players import Level
from game.task import finish
from saves.games.tally import high_scores
from saves.records import read_match
from scenes.routes import Route
from tests.screens.duel_play import duel_match
from tests.screens.samples import played_on, rage_match

HERE = Path(__file__).parent


def opened(s, route):
    s.app.stack.switch(route)
    return s.wait(0.1)


def test_with_no_results_it_says_what_will_be_there_and_offers_a_game(sit):
    s = opened(sit(), Route.SCORES)
    assert "Every finished game will be here" in s.words()
    assert s.choose("rage").scene == "RageSetup"


def test_a_half_percent_rounds_up(sit):
    s, match = sit(), read_match(HERE / "half-percent.toml")
    round_ = match.game.round
    match.game.apply(round_.legal_moves()[1])
    s.store.save(played_on(match, 2))
    line = opened(s, Route.SCORES).press("right", "right").words().partition("Eli")[2].split(" | ")
    assert line[4:6] == ["13%", "38%"]


def test_equal_scores_share_a_rank_on_a_board(sit):
    s = sit(read_match(HERE / "quick-draw-tie.toml")).wait(1).press("space")
    for key in "s", "up":
        s.until(lambda: s.top.match.game.table and not s.top.playing).press(key).wait(1)
    s.until(lambda: finish(s.store.results()))
    board = high_scores(finish(s.store.results()))["quick_draw"]
    assert [(line.rank, line.score) for line in board] == [(1, 100), (1, 100)]
    assert opened(s, Route.SCORES).choose("high_scores").scene == "HighScores"


def test_a_result_shows_its_measure_and_marks_and_opens_its_game(sit):
    s, match = sit(), rage_match(["Ada", "Bo"], "R5 R1 B0", "bid1 bid0 R5 R1", hand_sizes=(1,))
    match.marks, match.hints = {Mark.SAME_CARDS}, 1
    s.store.save(match)
    words = opened(s, Route.SCORES).press("right").words()
    assert "with help · same cards again" in words
    assert "Ada | 11 points | Bo | 10 points" in words
    assert s.press("down", "down", "enter").scene == "Ending"
    assert len(finish(s.store.results())) == 1


def test_unfinished_games_are_kept_until_deleted(sit):
    s = sit()
    for name in "Ada", "Bo", "Cai":
        s.store.save(rage_match([name, "Eli"], moves="bid1"))
    opened(s, Route.SAVED_GAMES).press("down", "tab", "enter")
    assert len(s.store.unfinished()) == 3
    s.press("tab", "right", "enter")
    assert [saved.players[0].name for saved in s.store.unfinished()] == ["Cai", "Ada"]
    assert s.press("enter").top.match.players[0].name == "Cai"


def test_a_game_in_which_nothing_was_played_is_not_kept(sit):
    s = sit()
    for route in Route.KRIG_SETUP, Route.RAGE_SETUP:
        opened(s, route).choose("start").wait(5)
        assert s.top.match_in_play()
    s.close()
    assert not sit().store.unfinished()


def test_left_and_right_go_along_the_tabs_and_reach_the_high_scores(sit):
    s = sit()
    s.store.save(played_on(rage_match("AB", hand_sizes=(1,)), 4))
    opened(s, Route.SCORES)
    assert [s.press(key).top.focus for key in ["right"] * 3 + ["left"] * 4] == [
        *("tabs", "tabs", "high_scores", "tabs", "tabs", "tabs", "high_scores")
    ]
    assert s.press("enter").scene == "HighScores"


def test_each_pair_has_a_record_in_each_game_apart_from_solo_play(sit):
    s = sit()
    for players in [("Bo", "Ada")] * 2 + [("Ada", "Bo")] + [("Ada", the_parrot(Level.EASY))] * 4:
        s.store.save(duel_match("2", "1", [1], "2 1", players=players))
    s.store.save(rage_match(["Ada", "Bo"], "R5 R1 B0", "bid1 bid0 R5 R1", hand_sizes=(1,)))
    assert "Duel | Bo | Ada | 2 – 1 | Rage | Ada | Bo | 1 – 0" in opened(s, Route.SCORES).words()
    assert "Ada | 8 | 4 / 4" in s.press("right", "right").words()
