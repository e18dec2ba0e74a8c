import gc
import os
import shutil
import threading
import weakref
from itertools import count
from random import Random

import pytest

from benchmarks.random_play import NEW_MATCHES, make_move, new_duel, new_krig, new_rage
from game.match import Mark
from game.players import Level, Player
from game.refusal import Refusal
from game.task import finish
from saves import text
from saves.records import match_text, parse_match, read_match
from tests.saves.playing import answers, files, names, play, profile, resumed, saved_texts


def test_reading_writes_nothing(window, folder):
    store = window()
    assert (store.unfinished(), finish(store.results())) == ([], [])
    assert (names(store), store.decks.files(), store.settings.music) == ([], [], 4)
    assert answers(store, "Åse") == []
    store.close()
    assert not folder.parent.exists()


def test_games_are_kept_side_by_side_newest_first(window):
    store = window()
    krig, rage = play(store, new_krig(Random(0)), 7), play(store, new_rage(), 3)
    later = window()
    first, second = later.unfinished()
    for saved, match in (first, rage), (second, krig):
        assert (saved.kind, saved.title, saved.stage) == (match.kind, match.title(), match.stage())
        assert [player.name for player in saved.players] == ["Åse", "Bo"]
    assert saved_texts(later) == sorted(map(match_text, (krig, rage)))


def test_a_game_stays_one_game_of_two_files_however_often_it_is_resumed(window, folder):
    play(window(), new_krig(Random(0)), 1)
    for _ in range(4):
        store = window()
        match = play(store, resumed(store), 2)
    assert saved_texts(window()) == [match_text(match)]
    assert len(list(folder.glob("unfinished/*"))) == 2


def test_a_take_back_is_saved_in_the_same_game(window):
    store, match = window(), new_rage()
    match.players[1] = Player("Bo", Level.EASY)
    play(store, match, 3).take_back()
    store.save(match)
    assert saved_texts(window()) == [match_text(match)]


def test_a_discarded_game_is_gone(window, folder):
    store = window()
    play(store, new_rage(), 2)
    play(store, resumed(store), 2)
    [saved] = store.unfinished()
    store.discard(saved.id)
    assert not store.unfinished()
    with pytest.raises(Refusal, match="no longer"):
        window().resume(saved.id)
    assert not list(folder.glob("unfinished/*"))


@pytest.mark.parametrize("refusing", [False, True])
def test_a_deleted_game_comes_back_or_is_wiped(refusing, window, folder, disk):
    store = window()
    disk.left = 0 if refusing else None
    kept, _ = play(store, new_rage(), 2), play(store, new_krig(Random(0)), 2)
    for saved in store.unfinished():
        store.discard(saved.id)
    deleted = {game.kind: game.id for game, days in store.deleted_games() if days == 30}
    store.restore(deleted["rage"])
    store.wipe(deleted["krig"])
    for _ in "pending", "written":
        assert (saved_texts(store), store.deleted_games()) == ([match_text(kept)], [])
        disk.left = None
        store = window()
    assert not list(folder.glob("deleted/*"))


@pytest.mark.parametrize(("days", "left"), [(1, [29]), (30, [0]), (31, [])])
def test_a_deleted_game_is_wiped_after_30_days(days, left, window, folder, days_pass):
    play(store := window(), new_rage(), 2)
    store.discard(store.unfinished()[0].id)
    days_pass(days)
    assert not window().unfinished()
    later = window()
    assert len(list(folder.glob("deleted/*/*.toml"))) == len(left)
    assert [game.days_left for game in later.deleted_games()] == left


def test_a_kill_at_any_step_of_deleting_and_bringing_back_loses_no_game(window, disk):
    text = match_text(play(window(), new_rage(), 2))
    for steps in count():
        store = window()
        disk.left = steps
        store.discard(store.unfinished()[0].id)
        store.flush()
        store.restore(store.deleted_games()[0].what.id)
        store.close()
        disk.left = None
        later = window()
        for game, _ in later.deleted_games():
            later.restore(game.id)
        assert saved_texts(window()) == [text]
        if not store.unsaved:
            break
    assert steps > 10


def test_two_windows_on_one_game_lose_no_move(window):
    play(window(), new_krig(Random(0)), 2)
    one, other = window(), window()
    first, second = resumed(one), resumed(other)
    for seed in range(4):
        play(one, first, 1, seed)
        play(other, second, 2, seed + 10)
    assert saved_texts(window()) == sorted(map(match_text, (first, second)))
    play(one, first)
    assert saved_texts(window()) == [match_text(second)]


def test_a_listed_game_resumes_where_another_window_has_since_left_it(window):
    play(window(), new_rage(), 2)
    one, other = window(), window()
    [saved] = one.unfinished()
    match = play(other, resumed(other), 4)
    assert match_text(one.resume(saved.id)) == match_text(match)


@pytest.mark.parametrize(("other_seed", "results"), [(0, 1), (1, 2)])
def test_two_windows_that_end_a_game_alike_count_it_once(other_seed, results, window):
    play(window(), new_krig(Random(0)), 2)
    one, other = window(), window()
    first, second = resumed(one), resumed(other)
    second.seconds = 5.0
    play(one, first, seed=0)
    play(other, second, seed=other_seed)
    assert (len(finish(window().results())), window().unfinished()) == (results, [])


def test_a_result_is_recorded_once_with_its_record(window):
    store = window()
    match = play(store, new_rage())
    store.save(match)
    later = window()
    [result] = finish(later.results())
    assert finish(store.results()) == [result]
    record = later.record(result)
    assert match_text(record) == match_text(match)
    later.save(record)
    assert (len(finish(window().results())), later.unfinished()) == (1, [])


def test_a_rage_result_counts_exact_over_and_under(window):
    store = window()
    match = parse_match(
        'format = 1\ngame = "rage"\nplayers = ["A", "B"]\nplayed_by = ["person", "easy"]\n'
        "take_backs = 1\n[rules]\nhand_sizes = [1, 1]\n"
        '[[rounds]]\ndeck = "R5 R1 B0"\nmoves = "bid0 bid1 R5 R1"\n'
        '[[rounds]]\ndeck = "R5 R1 B0"\nmoves = "bid1 bid1 R5 R1"'
    )
    store.save(match)
    [result] = finish(window().results())
    assert (result.result.scores, result.result.winners) == ((-9, 6), (1,))
    counted = [[result.result.stat(s, name) for name in ("exact", "over", "under")] for s in (0, 1)]
    assert (counted, result.result.marks) == ([[0, 1, 1], [1, 0, 1]], (Mark.HELPED,))


@pytest.mark.parametrize("kind", NEW_MATCHES)
def test_every_kind_is_kept_from_its_first_move_with_its_marks_and_tags(kind, window):
    store, match = window(), NEW_MATCHES[kind](Random(0))
    match.marks.add(Mark.SAME_CARDS)
    match.tags["class"] = "5B"
    while not match.begun:
        store.save(match)
        assert not store.unfinished()
        make_move(match, Random(0))
    store.save(match)
    again = resumed(later := window())
    assert (type(again), match_text(again)) == (type(match), match_text(match))
    play(later, again)
    [summary] = finish(window().results())
    assert (summary.kind, summary.tags["class"]) == (match.kind, "5B")
    assert summary.result == again.result()
    assert Mark.SAME_CARDS in summary.result.marks


def test_a_game_opens_however_far_it_has_gone_past_the_limits(window, folder, monkeypatch):
    for limit, most in ("BYTES", 2000), ("LINES", 50), ("ITEMS", 50):
        monkeypatch.setattr(text, f"MOST_{limit}", most)
    store, match = window(), new_krig(Random(0), battles=1000)
    for _ in range(90):
        make_move(match, Random(0))
    play(store, match, 1)
    [path] = folder.glob("unfinished/*.toml")
    assert path.stat().st_size > text.MOST_BYTES
    assert saved_texts(window()) == [match_text(read_match(path, folder))] == [match_text(match)]


@pytest.mark.parametrize("copy", ["{} (conflicted copy)", "{}.sync-conflict-20270131-ABC", "{} 2"])
def test_a_sync_services_copies_count_once(copy, window, folder):
    store = window()
    play(store, new_krig(Random(0)))
    match = play(store, new_krig(Random(1)), 4)
    given = answers(store, "Åse")
    for path, data in files(folder).items():
        path.with_stem(copy.format(path.stem)).write_bytes(data)
    for home in list(folder.glob("profiles/*")):
        shutil.copytree(home, home.with_name(copy.format(home.name)))
    later = window()
    assert (len(finish(later.results())), saved_texts(later)) == (1, [match_text(match)])
    assert (names(later), answers(later, "Åse"), later.take_notices()) == (["Bo", "Åse"], given, [])
    play(later, resumed(later))
    assert (len(finish(window().results())), window().unfinished()) == (2, [])


def test_a_copy_that_went_its_own_way_is_a_game_of_its_own(window, folder):
    match = play(store := window(), new_rage(), 2)
    [path] = folder.glob("unfinished/*.toml")
    earlier = match_text(match)
    shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))
    play(store, match, 1)
    assert saved_texts(window()) == sorted([earlier, match_text(match)])


def test_a_kill_at_any_step_of_the_last_save_counts_the_game_once(window, disk):
    for steps in count():
        store = window()
        match = play(store, new_rage(), 11)
        disk.left = steps
        assert play(store, match, 1).finished
        store.close()
        disk.left = None
        later = window()
        for saved in later.unfinished():  # only if the last move never reached the disk
            play(later, later.resume(saved.id), 1)
        assert (len(finish(later.results())), later.unfinished()) == (steps + 1, [])
        assert (len(finish(window().results())), later.take_notices()) == (steps + 1, [])
        if not store.unsaved:
            break
    assert steps > 10


def test_play_goes_on_while_the_disk_refuses_and_saving_resumes(window, disk):
    store = window()
    play(store, new_rage(), 2)
    disk.left = 0
    store.discard(store.unfinished()[0].id)
    play(store, new_krig(Random(0)), 4)
    krig, rage = play(store, resumed(store), 3), play(store, new_rage())
    store.settings.muted = True
    store.save_settings()
    store.flush()
    assert store.unsaved
    given = [reply.answer for reply in krig.replies if reply.side == 0]
    assert len(given) > 1
    for _ in ("refused", "written"):
        assert saved_texts(store) == [match_text(krig)]
        assert [match_text(store.record(r)) for r in finish(store.results())] == [match_text(rage)]
        assert (answers(store, "Åse"), store.settings.muted) == (given, True)
        disk.left = None
        store.retry()
        store.flush()
        assert not store.unsaved
        store = window()


def test_a_full_disk_leaves_the_last_save_whole(window, folder, monkeypatch):
    store = window()
    before = match_text(match := play(store, new_rage(), 2))

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    play(store, match, 2)
    assert (store.unsaved, saved_texts(window())) == (True, [before])
    assert not list(folder.rglob("*.tmp"))


def test_a_file_in_the_folders_place_is_a_disk_that_refuses(window, folder):
    folder.parent.write_text("in the way")
    store = window()
    match = play(store, new_rage(), 2)
    assert store.unsaved
    folder.parent.unlink()
    assert saved_texts(window()) == [match_text(match)]


def test_saving_does_not_wait_for_the_disk(window, monkeypatch):
    store, match, free, threads = window(), new_krig(Random(0)), threading.Event(), set()
    monkeypatch.setattr(os, "fsync", lambda _: (threads.add(threading.get_ident()), free.wait(5)))
    for _ in range(5):
        make_move(match, Random(0))
        store.save(match)
    assert saved_texts(store) == [match_text(match)]
    free.set()
    store.flush()
    assert threads
    assert threading.get_ident() not in threads


def test_the_store_keeps_no_match_alive(window):
    store = window()
    games = [weakref.ref(play(store, new_rage(), moves).game) for moves in (3, 100)]
    gc.collect()
    assert [game() for game in games] == [None, None]


def test_a_record_from_elsewhere_is_not_counted_again(window):
    store = window()
    match = new_krig(Random(0))
    for _ in range(3):
        make_move(match, Random(0))
    play(store, store.adopt(match), 1)
    assert [len(answers(window(), name)) for name in ("Åse", "Bo")] == [1, 0]


def test_a_report_holds_the_error_and_a_record_that_replays(window, folder):
    match = play(store := window(), new_rage(), 3)
    path = store.write_report(ValueError('odd """ \x1b \ud800'), match)
    assert path.parent == folder / "reports"
    assert "ValueError: odd" in path.read_text(encoding="utf-8")
    assert match_text(read_match(path)) == match_text(match)


def test_a_report_goes_elsewhere_or_nowhere_if_it_must(window, folder, tmp_path, disk, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    folder.parent.write_text("in the way")
    assert "KeyError" in window().write_report(KeyError(), None).read_text(encoding="utf-8")
    disk.left = 0
    assert window().write_report(KeyError(), None) is None


def test_every_kept_file_has_a_format_that_older_versions_leave_alone(window, folder):
    """They would take a new key or way to play for damage, or replay the game without it."""
    store = window()
    for new_match in NEW_MATCHES.values():
        play(store, new_match(Random(0)), 5)
    play(store, new_rage())
    store.discard(store.unfinished()[0].id)
    store.save_settings()
    store.flush()
    first_lines = {path.read_bytes().partition(b"\n")[0] for path in folder.rglob("*.toml")}
    assert first_lines == {b"format = 3"}


def duel_moves(store):
    return [len(duel.moves) for duel in profile(store, "Åse").latest_duels()]


def test_a_deleted_duel_takes_its_moves_along_and_brings_them_back_once(window):
    play(store := window(), new_duel(Random(0)), 8)
    [moves] = duel_moves(store)
    for _ in range(2):  # A game that has been brought back is in a file of another name.
        store.discard(store.unfinished()[0].id)
        assert duel_moves(store) == []
        store.restore(store.deleted_games()[0].what.id)
        store = window()
        assert duel_moves(store) == [moves]
        store.save(resumed(store))
        assert duel_moves(store) == [moves]
