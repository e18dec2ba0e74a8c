"""Folders that the released version wrote, and what that version itself read in them."""

import json
import shutil
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from game.players import Level
from game.task import finish
from main import main
from saves.decks.file import read_deck
from saves.records import read_match
from saves.store import Store
from tests.saves.playing import answers, files, games_played, names, profile, resumed

HERE = Path(__file__).parent
# Teams, a rename, a stand-in, a deleted Bo, Ada and ada, a game that became two, and more.
SEEN = json.loads((HERE / "format-1-family.json").read_text("utf-8"))


@pytest.fixture
def sample(folder):
    return shutil.copytree(HERE / "format-1", folder)


@pytest.fixture
def family(folder):
    return shutil.copytree(HERE / "format-1-family", folder)


def check_family(store):
    results, games = finish(store.results()), games_played(store)
    assert sorted([r.id[:20], list(r.result.winners)] for r in results) == SEEN["winners"]
    for seen in SEEN["players"]:
        now = profile(store, seen["name"])
        assert (now.name, len(now.answers), now.islands, games.pop(now.name)) == (*seen.values(),)
    assert games == {"Eli": 1}  # who only played Rage, and so had no profile
    for saved, seen in zip(store.unfinished(), SEEN["unfinished"], strict=True):
        position = store.resume(saved.id).position()
        assert all(position[key] == seen[key] for key in seen.keys() - {"finished", "winners"})
    assert store.take_notices() == []


def test_the_first_sample_opens_whole(sample, window):
    for _ in "as format 1", "as upgraded":
        store = window()
        settings = store.settings
        assert (settings.language, settings.keys, settings.music) == ("nb", {"pause": 19}, 2)
        assert [seat.level for seat in settings.rage.seats[:2]] == [None, Level.EASY]
        match, pupil = resumed(store), profile(store, "Åse")
        assert store.players.seated([settings.krig.bottom]) == [pupil.player] == match.players[:1]
        assert (match.players[1].character, match.seconds) == ("the_parrot", 12.5)
        [summary] = finish(store.results())
        assert (summary.result.scores, summary.result.marks) == ((11, 11), ("helped",))
        assert (store.record(summary).winners(), summary.result.stat(0, "exact")) == ([0], 2)
        assert (pupil.aligned_columns, pupil.islands) == (True, {"tenths": 2})
        day = date(2026, 12, 25)
        assert [(n.day, n.answer.right) for n in pupil.answers] == [(day, False), (day, True)]
        assert [len(read_deck(path).cards) for path in store.decks.files()] == [8]
        assert store.take_notices() == []


def test_the_family_opens_whole_and_every_game_is_still_a_record(family, window):
    check_family(window())
    check_family(window())
    assert not [*family.glob("playing/*"), *family.glob("finished/*")]
    records = [*family.glob("results/*.toml"), *family.glob("unfinished/*.toml")]
    assert [read_match(path).finished for path in records] == [True] * 6 + [False] * 3


def test_it_opens_whole_on_a_disk_that_refuses_every_change(family, window, disk):
    before, disk.left = files(family), 0
    check_family(store := window())
    store.close()
    assert {path: data for path, data in files(family).items() if path in before} == before


def test_the_migration_can_be_killed_at_any_step_and_run_again(tmp_path, disk):
    for steps in count(0, 29):
        folder = shutil.copytree(HERE / "format-1-family", tmp_path / str(steps))
        disk.left = steps
        finish((killed := Store(folder)).results())
        killed.flush()
        killed.close()
        done, disk.left = disk.left > 0, None
        check_family(later := Store(folder))
        later.close()
        if done:
            break
    assert steps > 100


def test_names_follow_a_player_from_format_1_through_later_renames(family, window):
    store = window()
    for old, new in ("Åse", "Aino"), ("Ada", "Eva"):
        store.players.rename(store.players.find(old), new)
    games = games_played(later := window())
    assert (games["Aino"], games["Eva"], len(answers(later, "Aino"))) == (2, 1, 12)
    [rage] = [summary for summary in finish(later.results()) if summary.kind == "rage"]
    _, stand_in, robot = rage.players
    assert (stand_in.name, stand_in.level) == ("Aino", Level.NORMAL)
    assert (robot.id, robot.character) == ("", "robot.normal.2")


def test_a_seat_that_set_up_remembers_by_name_follows_a_rename(sample, window):
    store = window()
    aino = store.players.rename(store.players.find("Åse"), "Aino")
    assert (later := window()).players.seated([later.settings.krig.bottom]) == [aino]


def test_whom_set_up_remembered_is_the_current_player(sample, window):
    store = window()
    assert store.settings.krig.bottom == store.players.latest().id == store.players.find("Åse").id
    store.players.rename(store.players.latest(), "Aino")
    assert store.players.latest().name == "Aino"


def test_one_players_default_names_in_two_languages_stay_two_players(family, window):
    people = window().players
    both = [people.find(name) for name in ("Player 1", "Spiller 1")]
    assert [player.character for player in both] == ["", ""]
    assert people.seated([""])[0] in both


def test_a_lone_default_name_becomes_the_first_seats_player(sample, window):
    for path in sample.glob("profiles/*/profile.*"):
        path.write_text(path.read_text("utf-8").replace("Åse", "Spiller 1"), "utf-8")
    people = window().players
    [first] = people.seated([""])
    assert (first.character, people.profile(first).islands) == ("player", {"tenths": 2})


@pytest.mark.parametrize(
    "kind", ["renames.toml", "finished/*.toml", "profiles/*/profile.toml", "playing/*/000002-*"]
)
def test_a_damaged_file_is_set_aside_and_the_last_good_one_used(kind, sample, window):
    [path] = sample.glob(kind)
    path.write_bytes(damaged := path.read_bytes()[:-9])
    for notices in 1, 0:
        store = window()
        assert (games_played(store), len(store.unfinished())) == ({"Åse": 1}, 1)
        assert len(store.take_notices()) == notices
    assert list(files(sample / "damaged").values()) == [damaged]


def test_a_sync_services_copies_count_once(family, window):
    for path, data in files(family).items():
        path.with_stem(f"{path.stem} (conflicted copy)").write_bytes(data)
    check_family(window())
    check_family(window())


def test_the_players_command_lists_everyone(family, capsys):
    assert main(["players", "--saves", str(family)]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    badges = {line["name"]: won for line in lines if (won := line.pop("badges"))}
    assert badges == {}
    eli = {"name": "Eli", "answers": 0, "islands": {}, "games": 1}
    assert sorted(lines, key=str) == sorted([*SEEN["players"], eli], key=str)
    assert [line["name"] for line in lines] == names(Store(family))
