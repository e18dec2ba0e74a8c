"""A Duel's and a Raid's records, as the command line reads and writes them."""

import json
import tomllib
from contextlib import closing
from random import Random

import pytest
import tomli_w

from game.krig.raid.fight import ToolUse
from game.krig.raid.pilot import Pilot
from game.krig.raid.rules import RaidPhase
from game.krig.raid.seas import SEAS
from game.players import Level
from game.refusal import Refusal
from main import main
from saves.records import match_text, parse_match
from saves.store import Store
from tests.screens.duel_play import fight, raid_match

DUEL = {
    "format": 1,
    "game": "krig",
    "mode": "duel",
    "players": ["Åse", "Bo"],
    "piles": ["0,8 0,25 0,080", "0,63 1/4 parrot"],
    "chests": [3, 1, 5],
}


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(table, *flags):
        path = tmp_path / "record.toml"
        path.write_text(tomli_w.dumps(table), encoding="utf-8")
        main(["replay", str(path), *flags])
        return json.loads(capsys.readouterr().out)

    return replay


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"piles": ["1 2", "1 2 3"]}, "piles: a Duel's piles must be equally long, not 2 and 3"),
        ({"piles": ["", ""], "chests": []}, "piles: expected two piles"),
        ({"piles": ["1 x 3", "1 2 3"]}, "piles[0], card 2"),
        ({"chests": [3, 1]}, "chests: expected 3, one for each battle, not 2"),
        ({"chests": [3, 6, 1]}, "chests[1]: expected 1 to 5 coins, not 6"),
        ({"chests": [3, True, 1]}, "chests[1]"),
        ({"hands": [4, 1]}, "hands[1]: expected 2 to 6 cards, not 1"),
        ({"hands": 4}, "hands"),
        ({"hand": [5, 4]}, "did you mean hands?"),
        ({"first_lead": 2}, "first_lead: expected side 0 or 1, not 2"),
        ({"moves": "0,8 0,8"}, "move 2 (the answer of battle 1): 0,8 is not in the hand of side 1"),
        ({"moves": "0,8 0,63 1/4 0,25 0,080 parrot 1"}, "move 7 (the lead of battle 4): the Duel"),
        ({"won_by": "stars"}, "won_by: a Duel is always won by coins"),
        ({"head_start": [0, 3]}, "head_start: a Duel's head start is a larger hand"),
    ],
)
def test_a_bad_duel_names_its_cause_and_place(replay, change, said):
    assert said in replay(DUEL | change)["error"]


def test_case_and_the_decimal_mark_make_no_difference(replay):
    line = replay(DUEL | {"mode": "Duel", "moves": " 0.8\nPARROT "})
    assert (line["battles"], line["coins"], line["legal"]) == ([1], [0, 3], ["0,63", "1/4"])


@pytest.mark.parametrize("level", Level)
def test_a_hint_is_a_legal_card_until_the_end(replay, level):
    line = replay(DUEL | {"moves": "0,25"}, "--hint", level)
    assert line["hint"] in line["legal"]
    assert "hint" not in replay(DUEL | {"moves": "0,8 0,63 1/4 0,25 0,080 parrot"}, "--hint", level)


def test_a_duel_that_was_finished_early_goes_by_its_coins(replay):
    line = replay(DUEL | {"moves": "0,8 0,63", "stopped": True})
    assert line.pop("wrong_rules") == [[], []]
    assert line == {"finished": True, "winners": [0], "battles": [0], "coins": [3, 0]}


def test_deal_gives_a_duel_and_leaves_a_deck_files_odd_card_out(tmp_path, capsys):
    deck = tmp_path / "deck.txt"
    deck.write_text("0,1\n0,2\n0,3\n0,4\n0,5\n")
    for flags, battles in ([], 27), (["--deck", str(deck)], 2):
        assert main(["deal", "krig", "--mode", "duel", "--seed", "1", *flags]) == 0
        assert parse_match(capsys.readouterr().out).duel.view().left == battles


@pytest.mark.parametrize("sea", [1, 3])
def test_a_raid_reads_back_in_every_phase(sea, replay):
    match, random = raid_match(sea=sea), Random(0)
    raid, phases = match.raid, set()
    while not match.finished:
        pirate = match.computer_to_move and match.duel.pirate
        move = pirate.move(match.duel.view()) if pirate else Pilot().move(raid)
        match.play(move, random)
        if isinstance(move, ToolUse) or raid.phase not in phases:
            again = parse_match(match_text(match))
            assert (again.position(), match_text(again)) == (match.position(), match_text(match))
            line = replay(tomllib.loads(match_text(match)), "--hint", "expert")
            assert ("hint" in line) != match.finished
            phases.add(raid.phase)
    assert phases == set(RaidPhase) and "@" in match_text(match)


def test_deal_gives_a_new_raid_on_the_players_furthest_sea(tmp_path, capsys):
    def dealt(*flags):
        assert main(["deal", "krig", "--mode", "raid", "--saves", str(tmp_path), *flags]) == 0
        return tomllib.loads(capsys.readouterr().out)

    first = dealt("--seed", "1")
    assert first == dealt("--seed", "1") != dealt("--seed", "2")
    assert (first["sea"], first["legs"]) == (1, []) and first["chart"][-1] in SEAS[1].captains
    with closing(Store(tmp_path)) as store:
        profile = store.players.profile(store.players.named("Åse"))
        profile.reach({"sea.1": 1})
        store.players.save(profile)
    second = dealt("--player", "åse")
    assert (second["sea"], second["players"][0]) == (2, "Åse")


@pytest.mark.parametrize("flags", ["--colours blue", "--deck cards.txt", "--day 2027-01-31"])
def test_a_raid_is_dealt_with_its_own_cards(flags, capsys):
    with pytest.raises(SystemExit):
        main(["deal", "krig", "--mode", "raid", *flags.split()])
    assert "a Raid has its own cards" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("top", "leg", "said"),
    [
        ({"sea": 4}, {}, "sea"),
        ({"chart": ["nobody"]}, {}, "chart[0]: expected tenths or"),
        ({"chart": ["zeros:gold"]}, {}, "chart[0]: expected hook or"),
        ({"chart": ["zeros", "wreck"]}, {}, "chart[1]: the last row must be a fight"),
        ({"chart": ["aim", "minnow"]}, {"task": "1/3"}, "leg 1: aim 1/3: it needs a decimal"),
        ({"chart": ["wreck", "minnow"]}, {}, "move 1: the crew must first take a prize"),
        ({"ship": "raft"}, {}, "ship: expected gull or"),
        ({}, {"moves": "strike@crew:0,5"}, "leg 1: moves, move 1: "),
        ({}, {"moves": "swap@sea:0,5"}, "after @: expected crew or pirate or led"),
        ({}, {"discount": 12}, "discount"),
        ({}, {"prize": "cat"}, "leg 1: the crew has not left port"),
        ({"cards": "1 2"}, {}, "leg 1: piles[0]: expected exactly the crew's cards: 1 2"),
        ({}, {"stop": 2}, "leg 1: stop: the chart leads to stop 0 or 1, not 2"),
        ({}, {"offers": "double"}, 'leg 1: offers: "double" is not an offer'),
        ({}, {"bought": ["trade:9 0,5"]}, "leg 1: bought[0]: trade:9 is not on offer"),
        ({}, {"bought": ["swap"]}, "leg 1: bought[0]: expected an offer and a card"),
        ({}, {"moves": "", "left_port": True}, "leg 1: the Duel under way must be finished first"),
    ],
)
def test_a_bad_raid_names_its_cause_and_place(top, leg, said):
    match = raid_match()
    fight(match.raid)
    table = tomllib.loads(match_text(match)) | top
    table["legs"][0] |= leg
    with pytest.raises(Refusal) as refusal:
        parse_match(tomli_w.dumps(table))
    assert said in str(refusal.value)
