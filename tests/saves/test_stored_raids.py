"""Raids as format 2 stored them. Neither the records nor what they replay to may ever change."""

import json
from pathlib import Path
from random import Random

import pytest

from game.task import finish
from saves.records import match_text, parse_match

FOLDER = Path(__file__).parent / "raids"
REPLAYED = json.loads((FOLDER / "replayed.json").read_text(encoding="utf-8"))


def stored(name):
    return parse_match((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", REPLAYED)
def test_a_stored_raid_replays_as_it_did_also_when_saved_again(name):
    expected = dict(REPLAYED[name])
    stats = expected.pop("stats")
    for match in stored(name), parse_match(match_text(stored(name))):
        result = match.result()
        found = {"finished": match.finished, "winners": match.winners(), "board": result.board}
        found |= match.position()
        assert {key: found[key] for key in expected} == expected
        assert {key: result.stat(0, key) for key in stats} == stats
        assert result.scores[0] == expected["score"]


@pytest.mark.parametrize("name", ["on-the-chart", "in-port", "in-a-duel"])
def test_an_unfinished_one_can_be_played_to_its_end(name):
    match, random = stored(name), Random(0)
    while not match.finished:
        if match.computer_to_move:
            match.play(finish(match.computer_move(0)))
        else:
            match.play(random.choice(match.legal_moves()), random)
    assert parse_match(match_text(match)).position() == match.position()


def test_the_manuals_record_replays():
    manual = (Path(__file__).parents[2] / "docs" / "raid.md").read_text(encoding="utf-8")
    position = parse_match(manual.split("```toml")[1].split("```")[0]).position()
    assert (position["treasures"], position["stops"]) == (["cannon", "cat"], [0])
