"""A frozen sample of what format 3 added. Every later version must open it whole.

Eli's finished Raids meet each of format 3's captains, and use each of its treasures, tools and
ships. A change to any of them must leave these results as they are.
"""

import shutil
from pathlib import Path

from game.krig.raid.match import open_ships
from game.task import finish
from tests.saves.playing import answers, games_played, profile, resumed


def test_the_frozen_sample_of_format_3_still_reads(folder, window):
    shutil.copytree(Path(__file__).parent / "format-3", folder)
    store = window()
    assert games_played(store) == {"Åse": 4, "Bo": 2, "Cai": 1, "Dag": 1, "Eli": 6}
    for game in finish(store.results()):
        stored, replayed = game.result, store.record(game).result()
        assert (replayed.scores, replayed.winners) == (stored.scores, stored.winners)
        assert game.kind != "raid" or replayed == stored
    assert answers(store, "Åse")[-1].aided
    assert len(store.sittings.of(store.players.named("Åse"))) == 1
    assert (store.settings.rage.help[0].head_start, store.take_notices()) == (5, [])


def test_its_unfinished_raid_goes_on_after_a_chain_in_port(folder, window):
    shutil.copytree(Path(__file__).parent / "format-3", folder)
    match = resumed(store := window())
    raid, position = match.raid, match.position()
    assert position["duels"] == [[19, 18], [21, 16], [19, 22], [14, 29]]
    assert position["treasures"] == ["mouse", "scales", "cannon"]
    assert (position["phase"], position["tools"]) == ("port", ["first:5", "strike"])
    assert (raid.lives, raid.purse, raid.score, raid.may_take_back) == (1, 7, 73, True)
    assert list(map(str, raid.leg.chains()[-1])) == ["0,1", "0,19", "0,91"]
    ships = [ship.id for ship in open_ships(profile(store, "Eli").progress)]
    assert ships == ["gull", "nutshell", "galleon", "trawler"]
