import re
from pathlib import Path

import pytest

from benchmarks.strength.games import PLAYERS, Ledger, estimate

ROOT = Path(__file__).parents[2]


def points(player, others, games):
    return [result.points for result in Ledger(None).results(player, others, "4 seats", games)]


def test_the_former_normal_and_the_easy_player_play_as_in_the_first_release():
    assert points("former", "easy", 6) == pytest.approx([5.8, 4.0, 4.6, 7.8, 4.6, 3.9])


def test_the_held_out_player_is_no_pushover():
    assert (
        estimate(points("held-out", "easy", 20)).mean
        > estimate(points("easy", "easy", 20)).mean + 1
    )


def test_neither_the_trainer_nor_the_game_has_met_the_held_out_player():
    files = [file for folder in ("tools", "game") for file in (ROOT / folder).rglob("*.py")]
    assert len(files) > 50
    assert not [f for f in files if re.search(r"held_out|strength\.games", f.read_text("utf-8"))]


def test_a_kept_game_is_not_played_again(tmp_path, monkeypatch):
    first = Ledger(file := tmp_path / "games").results("easy", "former", "2 seats", 2)
    monkeypatch.delitem(PLAYERS, "easy")
    assert Ledger(file).results("easy", "former", "2 seats", 2) == first
