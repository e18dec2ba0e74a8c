"""Whatever people are called, the game reads what it wrote, and a crew follows its people."""

from datetime import date
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.random_play import NEW_MATCHES
from game.arcade.day import DayDuel, DayRage
from game.players import LONGEST_NAME, Player, crew_of
from game.task import finish
from saves.records import match_text
from tests.saves.playing import play, resumed

DAY = date(2027, 1, 31)
SHARED = {
    "day's duel": lambda: DayDuel.dealt(DAY, Player("Åse")),
    "day's rage": lambda: DayRage.dealt(DAY, Player("Åse")),
    "raid": lambda: NEW_MATCHES["raid"](Random(0)),
}
ALL = {kind: lambda new=new: new(Random(0)) for kind, new in NEW_MATCHES.items()} | SHARED
NAMES = [
    ("a" * 99, "b" * 99),
    ("🦜" * LONGEST_NAME, '"' * LONGEST_NAME),
    ("\nsummary = ' # [[x]]\r\x7f\0\\", "\ufeff[krigrage.stored]\u2028\x85 & " + "[." * 20),
]


def sailing(store, new, names):
    match = new()
    match.players[0] = crew_of([store.players.named(name) for name in names])
    return match


@pytest.mark.parametrize("names", NAMES, ids=["99 letters", "the longest", "odd"])
@pytest.mark.parametrize("kind", ALL)
def test_the_game_reads_what_it_wrote(kind, names, window, folder):
    match = sailing(store := window(), ALL[kind], names)
    while not match.begun:
        play(store, match, 1)
    store.settings.krig.top_team.name = names[1]
    store.save_settings()
    later = window()
    assert match_text(again := resumed(later)) == match_text(match)
    assert tuple(person.name for person in again.players[0].people) == names
    assert (later.settings, later.take_notices()) == (store.settings, [])


@pytest.mark.parametrize("kind", ["day's duel", "day's rage"])
def test_a_game_that_was_stored_with_too_long_a_crews_name_opens(kind, window, folder):
    play(store := window(), match := sailing(store, SHARED[kind], NAMES[0]), 2)
    name = " & ".join(NAMES[0])
    for path in folder.glob("unfinished/*"):
        text = path.read_text("utf-8")
        assert f'"{name[:LONGEST_NAME]}"' in text
        path.write_text(text.replace(name[:LONGEST_NAME], name), "utf-8")
    assert match_text(resumed(window())) == match_text(match)


@pytest.mark.parametrize("stored_name", ["", "Ada & Bo", "Spiller 1 & Bo"])
@pytest.mark.parametrize("kind", SHARED)
def test_a_crews_name_follows_a_rename(kind, stored_name, window):
    match = sailing(store := window(), SHARED[kind], ["Ada", "Bo"])
    match.players[0] = replace(match.players[0], name=stored_name)
    play(store, match, 3)
    store.players.rename(store.players.find("Ada"), "Eva")
    later = window()
    seats = later.unfinished()[0].players[0], resumed(later).players[0]
    assert [crew.plain_name for crew in seats] == ["Eva & Bo"] * 2


def test_a_finished_games_crew_follows_too_but_a_team_keeps_its_own_name(window):
    store = window()
    for kind, name in ("day's duel", "Ada & Bo"), ("duel", "Salt & Pepper"):
        match = sailing(store, ALL[kind], ["Ada", "Bo"])
        match.players[0] = replace(match.players[0], name=name)
        play(store, match)
    store.players.rename(store.players.find("Ada"), "Eva")
    names = {game.players[0].plain_name for game in finish(window().results())}
    assert names == {"Eva & Bo", "Salt & Pepper"}
