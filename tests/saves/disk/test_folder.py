"""The frozen sample of every stored file, whole and damaged."""

import dataclasses
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec import structs

from assets.words import Words, languages
from benchmarks.random_play import new_rage
from game.refusal import Refusal
from game.task import finish
from saves.disk import files as disk_files
from saves.disk.files import catch_up, contents
from saves.disk.folder import saves_folder
from saves.disk.writer import Writer
from saves.records import match_text
from saves.store import Store
from tests.saves.playing import files, play, profile, resumed, saved_texts

KINDS = [
    "settings.toml",
    "results/*.toml",
    "unfinished/*.toml",
    "profiles/*/profile.toml",
    "profiles/*/answers/*.toml",
]
FROZEN_KINDS = ["day_duel", "day_rage", "duel", "krig", "ladder", "rage", "raid"]
DAMAGE = {
    "empty": lambda data: b"",
    "zeros": lambda data: bytes(len(data)),
    "half": lambda data: data[: len(data) // 2],
    "last line lost": lambda data: data[: data.rindex(b"\n", 0, -1) + 1],
    "garbage": lambda data: b"\x81\xff[[" + data,
}


def timeless(profile):
    """A Duel that is saved in this window has the time of its move, and not of its file."""
    duels = {game: [structs.replace(d, time=0) for d in it] for game, it in profile.duels.items()}
    return dataclasses.replace(profile, duels=duels)


def everything(store):
    return (
        store.settings,
        [(result, match_text(store.record(result))) for result in finish(store.results())],
        [timeless(finish(store.players.load(player))) for player in store.players.all()],
        saved_texts(store),
    )


def first(folder, kind):
    return min(folder.glob(kind))


def save_all(store):
    store.settings.effects = 1
    store.save_settings()
    for player in store.players.all():
        store.players.save(store.players.profile(player))
    for saved in store.unfinished():
        store.save(store.resume(saved.id))
    store.flush()


def test_the_frozen_sample_of_format_2_still_reads(frozen, window):
    before, store = files(frozen), window()
    settings, pupil = store.settings, profile(store, "Åse")
    assert (settings.language, settings.keys) == ("nb", {"pause": 19})
    assert store.players.seated([settings.krig.bottom]) == [pupil.player]
    assert (pupil.face, pupil.islands, pupil.lessons) == ("owl", {"tenths": 2}, {"rage"})
    assert (pupil.aligned_columns, len(pupil.answers)) == (True, 7)
    results = finish(store.results())
    assert sorted(summary.kind for summary in results) == FROZEN_KINDS
    for summary in results:
        result = store.record(summary).result()
        assert (result.scores, result.winners) == (summary.result.scores, summary.result.winners)
    games = [store.resume(saved.id) for saved in store.unfinished()]
    assert sorted(match.kind for match in games) == FROZEN_KINDS
    assert all(match.players[0] == pupil.player for match in games)
    store.close()
    after = files(frozen)
    changed = {Path(name).stem for name in before | after if before.get(name) != after.get(name)}
    # The profiles are credited with their badges, once, under the lock.
    assert (store.take_notices(), changed) == ([], {"profile", "lock"})
    later = window()
    again = profile(later, "Åse")
    assert (again, len(finish(later.results()))) == (pupil, len(results))
    later.close()
    assert files(frozen) == after


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(kind, damage, frozen, window):
    whole = everything(window())
    path = first(frozen, kind)
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    store = window()
    assert everything(store) == whole
    later = window()
    [notice] = store.take_notices()
    assert all(Words(code).show(notice) for code in languages())
    assert (everything(later), later.take_notices()) == (whole, [])
    save_all(later)
    assert list(files(frozen / "damaged").values()) == [damaged]


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_from_a_newer_version_is_left_as_it_is(kind, frozen, window):
    path = first(frozen, kind)
    path.write_bytes(newer := b"format = 99\n" + path.read_bytes().partition(b"\n")[2])
    store = window()
    everything(store)
    save_all(store)
    assert [notice.key for notice in store.take_notices()] == ["notice.newer"]
    assert (path.read_bytes(), store.unsaved) == (newer, False)


def test_with_no_good_copy_both_are_set_aside(frozen, window):
    for name in ("settings.toml", "settings.bak"):
        (frozen / name).write_text(f"[{name}")
    save_all(store := window())
    assert [notice.key for notice in store.take_notices()] == ["notice.damaged"]
    assert sorted(files(frozen / "damaged").values()) == [b"[settings.bak", b"[settings.toml"]
    assert (window().settings.music, window().settings.effects) == (4, 1)


def test_a_game_that_breaks_a_rule_falls_back_on_its_spare(window, folder):
    match = play(window(), new_rage(), 3)
    spare, path = sorted(folder.glob("unfinished/*"))
    path.write_bytes(broken := path.read_bytes().replace(b'moves = "', b'moves = "bid9 '))
    store = window()
    assert match_text(resumed(store)) == match_text(match)
    store.flush()
    for file in spare, path:
        file.write_bytes(broken)
    with pytest.raises(Refusal, match="no longer"):
        resumed(store)
    assert not window().unfinished()
    assert len(files(folder / "damaged")) == 3


def test_a_damaged_file_is_not_overwritten_while_it_cannot_be_set_aside(frozen, window):
    (frozen / "damaged").write_text("in the way")
    (frozen / "settings.toml").write_text("[")
    save_all(store := window())
    assert (store.settings.music, store.unsaved) == (2, True)
    assert (frozen / "settings.toml").read_text() == "["


def test_huge_settings_give_way_to_their_spare_whatever_they_say(frozen, window):
    with (frozen / "settings.toml").open("a") as file:
        file.write("#" * 2_000_000 + "\n# [krigrage.stored]\n")
    store = window()
    assert store.settings.music == 2
    assert [notice.key for notice in store.take_notices()] == ["notice.restored"]


@pytest.mark.parametrize("follows_xdg", [False, True])
@pytest.mark.parametrize("saved_in", ["xdg", "Library/Application Support"])
def test_a_macs_folder_is_found_whichever_platformdirs_made_it(
    follows_xdg, saved_in, tmp_path, monkeypatch
):
    usual = tmp_path / ("xdg" if follows_xdg else "Library/Application Support") / "krigrage"
    (saved := tmp_path / saved_in / "krigrage").mkdir(parents=True)
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "darwin")
        patch.setattr("pathlib.Path.home", lambda: tmp_path)
        patch.setattr("saves.disk.folder.user_data_path", lambda *_, **__: usual)
        patch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
        assert saves_folder() == saved.resolve()


def test_files_saved_again_by_notepad_read_the_same(frozen, window):
    whole = everything(window())
    for path in frozen.rglob("*.toml"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    store = window()
    assert (everything(store), store.take_notices()) == (whole, [])


@pytest.fixture
def held(monkeypatch):
    """The files that another program holds open, as on Windows."""
    paths = set()

    def guard(change):
        def guarded(*given, **options):
            if paths.intersection(map(Path, given)):
                raise PermissionError(13, "The file is being used by another process")
            return change(*given, **options)

        return guarded

    for name in "replace", "unlink":
        monkeypatch.setattr(os, name, guard(getattr(os, name)))
    return paths


def test_changes_to_held_files_are_not_lost_on_quitting(frozen, window, held):
    held.update(files(frozen))
    store = window()
    finished, discarded, played = (saved.id for saved in store.unfinished()[:3])
    play(store, store.resume(finished))
    play(store, store.resume(played), 1)
    store.discard(discarded)
    store.players.rename(store.players.find("Åse"), "Aino")
    save_all(store)
    changed = everything(store)
    store.close()
    assert not store.unsaved
    assert everything(window()) == changed
    held.clear()
    later = window()
    assert everything(later) == changed
    assert (everything(window()), later.take_notices()) == (changed, [])
    assert list(frozen.rglob("*.next")) == []


def test_a_spare_that_is_held_longer_than_its_file_catches_up_too(frozen, window, held):
    held.update(files(frozen))
    store = window()
    store.discard(store.unfinished()[0].id)
    save_all(store)
    changed = everything(store)
    held.difference_update(frozen.rglob("*.toml"))
    spares_held = window()
    assert everything(spares_held) == changed
    spares_held.flush()
    assert list(frozen.rglob("*.bak.next"))
    held.clear()
    free = window()
    assert everything(free) == changed
    free.flush()
    assert list(frozen.rglob("*.next")) == []


def test_a_file_that_catches_up_while_it_is_read_is_not_missing(tmp_path, monkeypatch):
    def caught_up_first(waiting, any_size):
        monkeypatch.undo()
        catch_up(path)
        return waiting.read_bytes()

    (path := tmp_path / "game.toml").write_text("old")
    (tmp_path / "game.toml.next").write_text("new")
    monkeypatch.setattr("saves.disk.files.read_bytes", caught_up_first)
    assert contents(path) == b"new"


def test_quitting_waits_a_moment_for_a_scanner_that_holds_every_new_file(window, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "The file is being used by another process")

    store, replace = window(), os.replace
    monkeypatch.setattr(os, "replace", refuse)
    monkeypatch.setattr("time.sleep", lambda _: monkeypatch.setattr(os, "replace", replace))
    store.settings.music = 9
    store.save_settings()
    store.close()
    assert window().settings.music == 9


def test_a_held_file_that_is_edited_afterwards_has_the_last_word(frozen, window, held):
    held.add(path := frozen / "settings.toml")
    save_all(window())
    path.write_text("format = 2\neffects = 9")
    os.utime(path, (path.stat().st_mtime + 1,) * 2)
    assert window().settings.effects == 9


def test_on_macos_a_sync_reaches_the_disk(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setattr(disk_files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(disk_files, "fcntl", fcntl, raising=False)
    disk_files.write(tmp_path / "file", "text", tmp_path)
    assert asked[:1] == [fcntl.F_FULLFSYNC]


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs a privilege there")
def test_the_folder_goes_by_its_real_path(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    assert Store(tmp_path / "link").folder == tmp_path.resolve() / "real"


def test_a_job_with_a_bug_is_raised_once_and_the_others_go_on():
    writer, done = Writer(), []
    writer.add("bug", lambda: 1 / 0)
    writer.add("sound", lambda: done.append(True))
    writer.flush()
    with pytest.raises(ZeroDivisionError):
        writer.retry()
    writer.close()
    writer.retry()
    assert (done, writer.unsaved) == ([True], False)
