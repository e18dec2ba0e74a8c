from game.krig.rules.cards import Outcome
from game.task import finish
from saves.records import parse_match
from scenes.routes import Route
from tests.screens.krig_play import play_out, set_up

FORMAT_1_VOYAGE = """format = 1
game = "krig"
players = ["Åse", "Kaptein Langskjegg"]
piles = ["0,3 0,5", "0,25 0,75"]
mode = "voyage"
island = "hundredths"
computer = [false, true]
"""


def chart(s):
    s.app.stack.switch(Route.VOYAGE)
    return s.wait(0.1)


def test_winning_an_island_opens_the_next_for_good(sit):
    s = set_up(sit(), "voyage").press("enter", "enter")
    assert "Mistakes left: 2" in s.words() and "Goal: catch" in s.words()
    play_out(s)
    assert "The island is yours!" in s.words()
    assert finish(s.store.results())[0].result.winners == (0,)
    s.close()
    assert chart(sit()).press("enter").top.match.mode.island == "hundredths"


def test_a_failed_island_says_what_was_missing_and_offers_another_try(sit):
    s = play_out(chart(sit()).press("enter"), lambda *_: Outcome.WAR)
    icons = [piece.art.args for piece in s.loop.presenter.page().pieces]
    assert "3 wrong answers. This island allows 2." in s.words()
    assert "Try again" in s.words() and ("star",) not in icons
    assert s.press("enter").top.match.mode.island == "tenths"


def test_a_closed_island_offers_its_test_and_passing_skips_ahead(sit):
    s = chart(sit()).press("right", "right", "right")
    assert "Take the test" in s.words()
    assert "Mistakes left: 1" in s.press("enter").words()
    assert play_out(s).press("enter").top.focus.id == "coins"


def test_a_saved_pirates_name_follows_the_language(sit):
    s = sit(parse_match(FORMAT_1_VOYAGE)).press("space", "s").wait(2)
    assert "Captain Longbeard" in s.words()
    s.close()
    s = sit(language="fi").press("enter", "enter")
    assert "Kapteeni Pitkäparta" in s.words() and "Langskjegg" not in s.words()
