import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.krig.rules.cards import PARROT, Colour
from main import LEVELS, VERSION, main
from saves.records import parse_match

ROOT = Path(__file__).parent.parent
KRIG = str(ROOT / "tests/cases/krig-worked-game.toml")
BIDDING = str(ROOT / "tests/cases/rage-action-card-turned-up.toml")
FINISHED = str(ROOT / "tests/cases/rage-tie-on-points.toml")


def lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def dealt(capsys, *flags):
    assert main(["deal", "krig", *flags]) == 0
    return [side.dealt for side in parse_match(capsys.readouterr().out).game.sides]


@pytest.fixture
def opened(monkeypatch):
    """What the window was asked to open."""
    calls = []
    start = SimpleNamespace(
        play=lambda *given: calls.append(("play", *given)) or 0,
        screenshot=lambda *given: calls.append(("screenshot", *given)) or 0,
    )
    monkeypatch.setattr("commands.window.start", start)
    return calls


def test_version_and_help(capsys):
    for flag, expected in ("--version", VERSION), ("--help", "screenshot"):
        with pytest.raises(SystemExit, match="0"):
            main([flag])
        assert expected in capsys.readouterr().out


def test_replay_reads_on_after_a_bad_file(tmp_path, capsys):
    assert main(["replay", KRIG, str(tmp_path / "none"), str(tmp_path), FINISHED]) == 1
    krig, missing, folder, rage = lines(capsys)
    assert (krig["cards"], rage["scores"]) == ([15, 3], [11, 11])
    assert "no such file" in missing["error"]
    assert "cannot be read" in folder["error"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_is_legal_and_the_same_wherever_the_file_stands(level, capsys):
    assert main(["replay", BIDDING, KRIG, FINISHED, BIDDING, "--hint", level]) == 0
    first, krig, finished, last = lines(capsys)
    assert first["hint"] == last["hint"] in first["legal"]
    assert "hint" not in krig | finished


def test_deal_follows_its_seed_and_colours(capsys):
    piles = dealt(capsys, "--seed", "4", "--colours", "Red, blue")
    assert piles == dealt(capsys, "--colours", "blue,red", "--seed", "4")
    assert piles != dealt(capsys, "--colours", "blue,red", "--seed", "5")
    assert [(len(pile), pile.count(PARROT)) for pile in piles] == [(27, 1), (27, 1)]
    colours = Counter(card.colour for pile in piles for card in pile if card != PARROT)
    assert colours == {Colour.BLUE: 26, Colour.RED: 26}


def test_a_deck_file_is_dealt_whole_and_a_coin_gives_the_odd_card(tmp_path, capsys):
    (deck := tmp_path / "deck.txt").write_text("0,80\n3/4\n0.5\n")
    deals = [dealt(capsys, "--deck", str(deck), "--seed", str(seed)) for seed in range(12)]
    assert all(sorted(map(str, a + b)) == ["0,5", "0,80", "3/4"] for a, b in deals)
    assert {len(bottom) for bottom, _ in deals} == {1, 2}


def test_a_bad_deck_file_is_named_with_its_line(tmp_path, capsys):
    (deck := tmp_path / "deck.txt").write_text("0,8\n0,2 9\n")
    assert main(["deal", "krig", "--deck", str(deck)]) == 1
    out, err = capsys.readouterr()
    assert not out
    assert 'deck.txt: line 2: "0,2 9"' in err


@pytest.mark.parametrize(
    ("argv", "said"),
    [
        (["--size", "1023x600"], "1024x600 to 7680x4320"),
        (["--size", "7680x4321"], "1024x600 to 7680x4320"),
        (["play", KRIG, "--size", "big"], "1024x600"),
        (["--lang", "xx"], "en, fi, nb"),
        (["deal", "krig", "--colours", "blue,pink"], "pink"),
        (["deal", "krig", "--colours", ""], "blue,red,yellow,green"),
        (["deal", "krig", "--colours", "red", "--deck", "x"], "not allowed with"),
        (["replay", KRIG, "--hint", "hard"], "expert"),
    ],
)
def test_a_bad_flag_says_what_was_expected(argv, said, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(argv)
    assert said in capsys.readouterr().err


@pytest.mark.parametrize("before", [True, False])
def test_flags_work_on_either_side_of_the_command(before, opened, tmp_path):
    flags = ["--saves", str(tmp_path), "--lang", "FI", "--size", "1280x720", "--seed", "3"]
    assert main([*flags, "play", KRIG] if before else ["play", KRIG, *flags]) == 0
    [(command, store, match, *choices)] = opened
    assert (command, store.folder, len(match.game.history)) == ("play", tmp_path, 5)
    assert choices == ["fi", (1280, 720), 3]


def test_no_command_opens_the_menu_and_screenshot_draws(opened, tmp_path):
    main(["--saves", str(tmp_path)])
    main(["screenshot", KRIG, "out.png", "--saves", str(tmp_path)])
    menu, screenshot = opened
    assert menu[2:] == (None, None, None, None)
    assert (screenshot[0], screenshot[3]) == ("screenshot", Path("out.png"))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("out", ["a.toml", "b.toml", "notes.png"])
def test_a_screenshot_replaces_nothing_but_a_picture(out, opened, tmp_path, capsys):
    for name in {"a.toml", out}:
        shutil.copy(KRIG, tmp_path / name)
    argv = ["screenshot", str(tmp_path / "a.toml"), str(tmp_path / out), "--saves", str(tmp_path)]
    assert (main(argv), opened) == (1, [])
    assert "not a picture" in capsys.readouterr().err
    assert (tmp_path / out).read_bytes() == Path(KRIG).read_bytes()
    for replaceable in b"", (ROOT / "docs/rage.png").read_bytes():
        (tmp_path / out).write_bytes(replaceable)
        assert main(["screenshot", KRIG, *argv[2:]]) == 0


@pytest.mark.parametrize("command", ["play", "replay"])
def test_only_a_game_inside_the_saves_folder_has_no_size_limit(command, opened, tmp_path):
    (inside := tmp_path / "saves/results/long.toml").parent.mkdir(parents=True)
    inside.write_bytes(Path(KRIG).read_bytes() + b"#" * 2_000_000 + b"\n# [krigrage.stored]\n")
    outside = shutil.copy(inside, tmp_path)
    paths = inside, outside, inside.parent / "../../long.toml"
    statuses = [main([command, str(path), "--saves", str(tmp_path / "saves")]) for path in paths]
    assert statuses == [0, 1, 1]


def test_a_bad_record_opens_no_window(opened, tmp_path, capsys):
    (path := tmp_path / "new.toml").write_text("format = 99")
    assert main(["play", str(path)]) == 1
    assert "new.toml: format: the file is newer" in capsys.readouterr().err
    assert not opened


@pytest.mark.parametrize("argv", [["replay", BIDDING, "--hint", "easy"], ["deal", "krig"]])
def test_commands_without_a_window_import_no_pygame(argv):
    command = [sys.executable, "-X", "importtime", ROOT / "main.py", *argv, "--lang", "nb"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "saves.records" in imports
    assert "pygame" not in imports


def test_a_console_without_nordic_letters_still_gets_the_message(tmp_path):
    command = [sys.executable, ROOT / "main.py", "deal", "krig", "--deck", tmp_path / "æøå.txt"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, capture_output=True, text=True, env=ascii_only, check=False)
    assert done.stderr.endswith(".txt: there is no such file\n")


def test_replay_expands_the_wildcards_that_a_shell_has_left(tmp_path, capsys):
    (folder := tmp_path / "games [old]").mkdir()
    for name, record in ("b.toml", FINISHED), ("a.toml", KRIG):
        shutil.copy(record, folder / name)
    assert main(["replay", str(folder / "*.toml"), str(folder / "?.txt")]) == 1
    krig, rage, none = lines(capsys)
    assert (krig["cards"], rage["scores"]) == ([15, 3], [11, 11])
    assert "no such file" in none["error"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a shell")
@pytest.mark.parametrize(
    ("argv", "redirect", "cause"),
    [
        (f"replay {KRIG}", ">/dev/full", "No space left on device"),
        ("--help", ">/dev/full", "No space left on device"),
        ("deal krig", ">&-", "it is closed"),
    ],
)
def test_a_closed_or_full_standard_output_gives_a_message(argv, redirect, cause):
    command = f"'{sys.executable}' main.py {argv} {redirect}"
    done = subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, check=False)
    message = f"cannot write to standard output: {cause}\n"
    assert (done.returncode, done.stderr.decode()) == (1, message)


def test_players_lists_nobody_in_a_folder_that_is_not_there(tmp_path, capsys):
    assert main(["players", "--saves", str(tmp_path / "none")]) == 0
    assert (lines(capsys), list(tmp_path.iterdir())) == ([], [])
