import json

import pytest

from main import main


def dealt(capsys, *arguments):
    assert main(["deal", *arguments]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("game", ["krig", "rage"])
def test_a_day_is_dealt_alike_whatever_the_seed_and_replays(game, capsys, tmp_path):
    record = dealt(capsys, game, "--day", "2027-01-31")
    assert dealt(capsys, game, "--day", "2027-01-31", "--seed", "5", "--lang", "fi") == record
    assert dealt(capsys, game, "--day", "2027-02-01") != record
    (file := tmp_path / "day.toml").write_text(record, encoding="utf-8")
    assert main(["replay", str(file)]) == 0
    line = json.loads(capsys.readouterr().out)
    assert not line["finished"]
    assert line["legal"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rage", "--day 2027-01-31"),
        ("rage --day 2027-01-31 --mode duel", "by its date alone"),
        ("krig --day 2027-02-30", "no day"),
        ("krig --day tomorrow", "such as 2027-01-31"),
        ("krig --day 2027-01-31 --colours blue", "not allowed with"),
    ],
)
def test_a_bad_request_names_its_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["deal", *arguments.split()])
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("keys", "status"),
    [
        ('day = "Monday"\nrung = 99', 0),  # another program's keys
        ('[krigrage.tags]\nday = "Monday"', 1),
        ('[krigrage.tags]\nrung = "99"', 1),
    ],
)
def test_only_the_games_own_tags_make_a_day_or_a_rung(keys, status, capsys, tmp_path):
    file = tmp_path / "game.toml"
    file.write_text(f'format = 1\ngame = "rage"\nplayers = ["A", "B"]\n{keys}', encoding="utf-8")
    assert main(["replay", str(file)]) == status
    assert ("tags." in capsys.readouterr().out) == bool(status)
