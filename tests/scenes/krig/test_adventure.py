from game.krig.islands import ISLANDS
from game.krig.learning.wrong_rules import WrongRule
from game.krig.modes import Catch
from game.krig.rules.cards import Outcome
from game.progress import stars_of
from game.task import finish
from saves.records import parse_match
from scenes.routes import Route
from tests.screens import duel_play
from tests.screens.krig_play import play_out, set_up

FORMAT_1_VOYAGE = """format = 1
game = "krig"
players = ["Åse", "Kaptein Langskjegg"]
piles = ["0,3 0,5", "0,25 0,75"]
mode = "voyage"
island = "hundredths"
computer = [false, true]
"""


def icons(s):
    return [piece.art.args for piece in s.loop.presenter.page().pieces]


def hearts(s):
    return icons(s).count(("heart",))


def chart(s):
    s.app.stack.switch(Route.ADVENTURE)
    return s.wait(0.1)


def test_a_catch_leads_to_the_duel_and_its_win_to_the_next_island(sit):
    s = set_up(sit(), "voyage").press("enter", "down", "enter")
    assert hearts(s) == 3 and "Goal: catch" in s.words()
    assert "Caught!" in play_out(s).words()
    assert s.press("enter").scene == "IslandDuelTable"
    assert "The island is yours!" in duel_play.play_out(s).words()
    assert [game.result.winners for game in finish(s.store.results())] == [(0,), (0,)]
    assert s.press("enter").top.place.id == "hundredths"
    s.close()
    s = chart(sit())
    assert (s.top.place.id, s.top.focus) == ("hundredths", "lesson")
    assert stars_of(s.store.players.profile(s.store.players.latest()).progress) == 3


def test_a_failed_catch_says_why_and_offers_another_try(sit):
    s = play_out(chart(sit()).choose("catch"), lambda *_: Outcome.WAR)
    assert "You have no hearts left." in s.words() and ("star",) not in icons(s)
    assert s.press("enter").top.match.mode == Catch("tenths")


def test_any_islands_duel_is_open_and_a_wrong_rule_loses_it(sit):
    s = chart(sit()).press("right", "right", "right").choose("duel")
    duel_play.play_out(s, WrongRule.SHORTER_IS_LARGER)
    assert "The pirate got away!" in s.words()
    assert s.choose("leave").choose("lesson").top.island.id == "thousandths"


def test_a_raid_starts_from_its_ship_once_the_sea_before_is_won(sit):
    s = chart(sit()).press("left", "enter")
    assert s.scene == "AdventureMap" and "First win the Raid before this one" in s.words()
    s.store.players.profile(s.store.players.latest()).reach({"raid.seas": 2})
    assert chart(s).press("left", "enter").scene == "RaidStart" and "Foggy Deep" in s.words()


def test_a_click_sails_to_an_island_and_the_next_one_lands(sit):
    s = chart(sit())
    spot = next(p.rect for p in s.loop.presenter.page().pieces if p.key == ("place", ISLANDS[6]))
    assert s.click(spot.center).top.place == ISLANDS[6]
    assert s.click(spot.center).top.island == ISLANDS[6]


def test_a_saved_pirates_name_follows_the_language(sit):
    s = sit(parse_match(FORMAT_1_VOYAGE)).press("space", "s").wait(2)
    assert "Captain Longbeard" in s.words()
    s.close()
    s = sit(language="fi").press("enter", "enter")
    assert "Kapteeni Pitkäparta" in s.words() and "Langskjegg" not in s.words()
