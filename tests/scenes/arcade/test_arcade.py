import shutil
from datetime import date, timedelta
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from game.arcade.day import DayDuel, DayRage
from game.arcade.prizes import BADGES_BY_ID, LOOKS
from game.krig.duel.dealing import first_duel
from game.krig.match import KrigMatch
from game.krig.modes import Catch
from game.profile import RAGE_LESSON
from game.rage.ladder.match import new_match
from game.rage.ladder.rungs import RUNGS
from saves.games.results import Results
from saves.records import parse_match, read_match
from scenes import day as calendar
from scenes.routes import Route
from scenes.scoreboard import initials
from tests.driver import AppDriver
from tests.screens.arcade_play import played, rung_ending_in

TESTS = Path(__file__).parents[2]
TODAY = date.today()
LOOK = {look.id: look for look in LOOKS}


@pytest.fixture
def s(tmp_path):
    driver = AppDriver(tmp_path)
    yield driver
    driver.close()


def person(s, name="Ada"):
    player = s.store.players.named(name)
    s.store.players.note_playing([player])
    return player


def progress(s, player):
    return s.store.players.profile(player).progress


def play_to(s, ending):
    """As one who only ever presses Enter."""
    for _ in range(600):
        if s.scene == ending:
            return
        s.wait(0.25).press("enter")
    raise AssertionError(s.words())


def test_a_newcomer_is_in_a_duel_after_one_press(s):
    s.press("enter")
    assert s.scene == "DuelTable"


def leads_with(s):
    s.app.stack.home()
    return s.press("down", "up").wait(1).words()


def test_the_menu_leads_with_what_each_player_needs(s):
    ada = person(s)
    s.store.save(match := played(first_duel(ada, Random(0)), moves=4))
    assert "Continue" in leads_with(s)
    person(s, "Bo")
    assert "Your first Duel" in leads_with(s)
    person(s)
    s.store.save(played(match))
    assert "Next Duel" in leads_with(s)


def test_the_menu_follows_what_the_player_has_played_most_lately(s):
    ada, bo = person(s, "Ada"), person(s, "Bo")

    def after(player, *matches):
        for match in matches:
            s.store.save(match)
        s.store.players.note_playing([player])
        return leads_with(s)

    def island():
        match = KrigMatch.solo(Catch("tenths"), s.store.players.profile(ada), Random(0))
        while not match.finished:
            match.play(match.legal_moves()[0])
        return match

    def rung(player):
        return rung_ending_in(2, RUNGS[0], [player])

    assert "Climb the Ladder" in after(ada, rung(ada), rung(ada))
    assert "Climb the Ladder" in after(ada, island())
    assert "Next on the map: Tenths Bay" in after(ada, island(), rung(bo), rung(bo), rung(bo))
    assert "Climb the Ladder" in after(bo)


def test_the_ladder_offers_rages_lesson_until_it_is_taken(s):
    ada = person(s)
    assert "Learn to play" in s.choose("rage").choose("ladder").words()
    s.store.players.profile(ada).lessons.add(RAGE_LESSON)
    assert "Learn to play" not in s.words()


def test_a_rung_is_played_with_enter_alone_and_the_robot_talks(s):
    person(s)
    s.choose("rage").choose("ladder").press("enter")
    s.until(lambda: "No tricks for me" in s.words())
    play_to(s, "Ending")


def test_a_gamepad_reaches_a_rung(s, plug_in):
    pad = plug_in(s)
    s.choose("rage")
    pad.press("dpad_left", "a")
    assert s.scene == "Climb"
    pad.press("a")
    assert s.scene == "LadderTable"


def test_a_rung_starts_from_its_play_button(s):
    assert s.choose("rage").choose("ladder").click_on("Play").scene == "LadderTable"


def test_a_locked_rung_does_not_start(s):
    s.choose("rage").choose("ladder").choose(RUNGS[1])
    assert s.scene == "Climb"


def test_a_win_opens_the_next_rung_for_both_partners(s):
    people = [person(s, "Bo"), person(s)]
    s.store.save(match := rung_ending_in(2, RUNGS[0], people))
    s.app.stack.open(Route.TABLE, match)
    s.wait(2).press("enter")
    assert [progress(s, player)["rung.1"] for player in people] == [2, 2]
    s.press("enter")
    assert (s.top.match.rung, s.top.match.together) == (RUNGS[1], True)


def test_a_rung_left_half_way_is_taken_up_again_after_a_restart(tmp_path):
    first = AppDriver(tmp_path)
    first.store.save(match := played(new_match(RUNGS[0], [person(first)], Random(0)), moves=5))
    first.close()
    second = AppDriver(tmp_path).choose("rage").choose("ladder").press("enter")
    assert second.top.match.game.round.moves == match.game.round.moves
    second.close()


@pytest.mark.parametrize("deal", [DayDuel, DayRage])
def test_those_who_have_not_played_a_deal_are_asked_to_look_away(s, deal):
    person(s, "Bo")
    s.store.save(played(deal.dealt(TODAY, person(s, "Cai")), moves=6))
    person(s)
    s.choose("day").choose(deal)
    assert s.scene == "LookAway"
    assert ("Bo" in s.words(), "Cai" in s.words(), "Ada" in s.words()) == (True, False, False)
    assert s.press("enter").scene == f"{deal.__name__}Table"


def test_only_the_first_try_counts_even_if_it_is_given_up(s):
    ada = person(s)
    s.store.save(first := played(DayDuel.dealt(TODAY, ada), moves=3))
    s.store.discard(first.id)
    s.choose("day").choose(DayDuel)
    s.store.save(played(s.top.match))
    s.app.stack.switch(Route.DAY)
    assert s.wait(0.1).words().count("Nobody has played it yet") == 2


def test_the_ending_says_whether_a_try_counts(s):
    ada, said = person(s), []
    for seed in range(2):
        s.store.save(match := played(DayDuel.dealt(TODAY, ada), seed))
        s.app.stack.switch(Route.TABLE, match)
        said.append("This is your score for the day" in s.wait(2).words())
    assert said == [True, False]


def test_a_first_try_is_not_spent_on_sharing_with_one_who_has_played(s):
    bo = person(s, "<img> & Bo")
    s.store.save(played(DayDuel.dealt(TODAY, person(s))))
    s.choose("day").choose("partner").choose(bo.id)
    assert "First try: <img> & Bo alone" in s.wait(0.1).words()
    s.store.save(match := played(s.choose(DayDuel).top.match))
    assert (match.players[0].id, match.result().marks) == (bo.id, ())


def test_the_page_turns_to_the_new_day_at_midnight(s, monkeypatch):
    tomorrow = TODAY + timedelta(1)
    s.choose("day")
    monkeypatch.setattr(calendar, "date", SimpleNamespace(today=lambda: tomorrow))
    assert "Today" in s.wait(0.1).words()
    assert s.choose(DayDuel).top.match.day == tomorrow


def test_the_menu_needs_no_count_of_all_the_results(tmp_path, monkeypatch):
    first = AppDriver(tmp_path)
    first.store.save(rung_ending_in(1, RUNGS[0], [person(first)]))
    first.close()
    monkeypatch.setattr(Results, "all", None)
    s = AppDriver(tmp_path)
    s.until(lambda: "Table champion" in s.words(), 9).close()


def test_the_family_stands_side_by_side_with_par_on_an_earlier_day_too(s):
    day = TODAY - timedelta(1)
    tries = [played(DayDuel.dealt(day, person(s, n)), seed) for seed, n in enumerate(["Bo", "Cai"])]
    for match in tries:
        s.store.save(match)
    s.choose("day").go_to("day").press("right")
    assert "Today" in s.words()
    assert "Bo" not in s.words()
    words = s.press("left").words().split(" | ")
    assert "…" not in words
    for match in tries:
        assert words[words.index(match.players[0].name) + 2] == str(match.duel.coins[0])


def test_a_new_badge_and_its_look_are_announced_once(tmp_path):
    s = AppDriver(tmp_path)
    s.store.save(match := rung_ending_in(1, RUNGS[0], [person(s)]))
    s.app.stack.open(Route.TABLE, match)
    s.until(lambda: "Ada: a new badge! | Table champion" in s.words(), 9)
    s.app.stack.home()  # before it could be read
    s.wait(0.02).until(lambda: "Table champion" in s.words(), 9)
    s.until(lambda: "Tiger" in s.words(), 20)
    s.until(lambda: not s.loop.hooks.announcer.announcing, 20).close()
    again = AppDriver(tmp_path)
    assert not any(again.wait(0.25).loop.hooks.announcer.announcing for _ in range(20))
    again.close()


def test_a_record_is_announced_and_stands_first_on_its_board(s):
    games = [played(first_duel(person(s, n), Random(0)), seed) for seed, n in enumerate("ABC")]
    low, _, high = sorted(games, key=lambda match: match.duel.coins[0])
    for match in low, high:
        s.store.save(match)
        s.app.stack.switch(Route.TABLE, match)
        s.wait(2)
    s.until(lambda: f"{high.players[0].name}: a new record!" in s.words(), 20)
    s.app.stack.switch(Route.HIGH_SCORES)
    name = high.players[0].name
    assert f"1 | {name} | {name} | {high.duel.coins[0]} | " in s.wait(0.1).words()


def test_a_seat_handed_to_the_computer_and_back_at_the_table_wins_no_high_score(s):
    match = s.store.adopt(read_match(TESTS / "faults" / "stand-in.toml"))
    s.app.stack.switch(Route.TABLE, match)
    s.wait(3).press("esc").choose("stand_ins").press("right", "back", "esc")
    s.until(lambda: match.game.round.moves)
    s.press("esc").choose("stand_ins").press("left", "back", "esc")
    s.store.save(played(match))
    s.app.stack.switch(Route.TABLE, match)
    assert (match.people, match.stand_ins) == ([0], {0})
    assert "A seat with a stand-in earns no badges" in s.wait(3).words()
    s.app.stack.switch(Route.HIGH_SCORES)
    assert "Ada" not in s.wait(0.1).words()


def test_a_hint_on_the_only_legal_card_is_not_counted(s):
    match = s.store.adopt(read_match(TESTS / "faults" / "forced-hint.toml"))
    s.app.stack.switch(Route.TABLE, match)
    before = s.wait(0.5).words()
    assert s.press("h").wait(0.5).words() != before
    assert match.hints == 0


def test_games_stored_by_format_1_earn_their_badges(tmp_path):
    shutil.copytree(TESTS / "saves" / "format-1", tmp_path / "old")
    (stored,) = map(read_match, (tmp_path / "old" / "finished").glob("*.toml"))
    s = AppDriver(tmp_path / "old").wait(20)
    for seat in stored.people:
        won = progress(s, s.store.players.find(stored.players[seat].name))
        assert BADGES_BY_ID["first_rage"].won(won) == (seat in stored.winners())
        assert BADGES_BY_ID["exact"].reached(won) == sum(
            line[seat].exact for line in stored.game.sheet
        )
        assert BADGES_BY_ID["regular"].reached(won) == 1
    s.close()


def test_a_look_cannot_be_worn_until_it_is_open(s):
    ada = person(s)
    s.choose("player").choose("badges").choose("tabs").choose(LOOK["face.koala"])
    assert "0 of 5" in s.words()
    assert s.store.players.today(ada).face != "koala"
    s.store.players.profile(ada).reach({"rung.1": 3, "rung.2": 2})
    assert s.press("enter").store.players.today(ada).face == "koala"


def krig_game(ada):
    match = parse_match("format = 1\ngame = 'krig'\nplayers = ['A', 'B']\npiles = ['1 2', '3 4']")
    match.players[0] = ada
    return match


@pytest.mark.parametrize(
    "game",
    [
        lambda ada: first_duel(ada, Random(0)),
        lambda ada: new_match(RUNGS[0], [ada], Random(0)),
        krig_game,
    ],
    ids=["duel", "rage", "krig"],
)
def test_a_chosen_back_and_table_show_at_the_table(s, game):
    profile = s.store.players.profile(ada := person(s))
    profile.reach({rung.counter: 3 for rung in RUNGS})
    pictures = []
    for look in "back.usual", "back.rainbow", "table.frost":
        LOOK[look].wear(profile)
        s.app.random.seed(0)
        s.app.stack.switch(Route.TABLE, game(ada))
        pictures.append(pygame.image.tobytes(s.picture(), "RGB"))
    assert pictures[0] != pictures[1] != pictures[2]


@pytest.mark.parametrize(
    ("name", "letters"),
    [("Åse", "ÅSE"), ("Bo", "BO"), ("Anna Maria", "AM"), ("Bo & Cai", "BC"), ("<>", "?")],
)
def test_initials(name, letters):
    assert initials(name) == letters
