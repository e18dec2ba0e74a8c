"""The frozen sample of every stored file, whole and damaged."""

from datetime import date

import pytest

from assets.words import languages, texts_of
from game.players import Level
from game.refusal import Refusal
from game.task import finish
from saves.deck_file import read_deck

KINDS = [
    "settings.toml",
    "renames.toml",
    "finished/*.toml",
    "profiles/*/profile.toml",
    "profiles/*/answers/*.toml",
    "playing/*/000002-*.toml",
]
DAMAGE = {
    "empty": lambda data: b"",
    "zeros": lambda data: bytes(len(data)),
    "half": lambda data: data[: len(data) // 2],
    "last line lost": lambda data: data[: data.rindex(b"\n", 0, -1) + 1],
    "garbage": lambda data: b"\x81\xff[[" + data,
}


def everything(store):
    profile = finish(store.profile("Åse"))
    return (
        store.settings,
        [(result, store.record(result).players) for result in finish(store.results())],
        (profile.aligned_columns, profile.islands, profile.answers),
        [store.resume(saved.id).game.history for saved in store.unfinished()],
    )


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def save_all(store):
    store.settings.effects = 1
    store.save_settings()
    store.save_profile(finish(store.profile("Åse")))
    for saved in store.unfinished():
        for _ in range(3):
            store.save(store.resume(saved.id))
            store.flush()


def test_the_frozen_samples_of_format_1_still_read(frozen, window):
    before, store = files(frozen), window()
    settings = store.settings
    assert (settings.language, settings.keys, settings.krig.bottom) == ("nb", {"pause": 19}, "Åse")
    [saved] = store.unfinished()
    match = store.resume(saved.id)
    assert (saved.names, match.seconds, len(match.replies)) == (("Åse", "Papegøyen"), 12.5, 3)
    [result] = finish(store.results())
    assert [(seat.score, seat.level) for seat in result.players] == [(11, None), (11, Level.EXPERT)]
    assert store.record(result).game.winners() == [0]
    profile = finish(store.profile("Åse"))
    assert (profile.aligned_columns, profile.islands) == (True, {"tenths": 2})
    day = date(2026, 12, 25)
    assert [(n.day, n.answer.right) for n in profile.answers] == [(day, False), (day, True)]
    assert [len(read_deck(path)) for path in store.deck_files()] == [8]
    store.close()
    assert (store.take_notices(), files(frozen)) == ([], before)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(kind, damage, frozen, window):
    whole = everything(window())
    [path] = frozen.glob(kind)
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    store = window()
    assert everything(store) == whole
    later = window()
    [notice] = store.take_notices()
    assert all(texts_of(code)[notice.key].format(**notice.details) for code in languages())
    assert (everything(later), later.take_notices()) == (whole, [])
    save_all(later)
    assert list(files(frozen / "damaged").values()) == [damaged]


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_from_a_newer_version_is_left_as_it_is(kind, frozen, window):
    [path] = frozen.glob(kind)
    path.write_bytes(newer := path.read_bytes().replace(b"format = 1", b"format = 2"))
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


def test_a_game_that_breaks_a_rule_falls_back_on_the_move_before(frozen, window):
    older, newer = sorted(frozen.glob("playing/*/*"))
    newer.write_bytes(newer.read_bytes().replace(b"3/4", b"3/0"))
    store = window()
    [saved] = store.unfinished()
    assert len(store.resume(saved.id).replies) == 2
    older.write_bytes(older.read_bytes().replace(b"3/4", b"3/0"))
    with pytest.raises(Refusal, match="no longer"):
        store.resume(saved.id)
    assert not window().has_unfinished()
    assert len(files(frozen / "damaged")) == 2


def test_a_damaged_file_is_not_overwritten_while_it_cannot_be_set_aside(frozen, window):
    (frozen / "damaged").write_text("in the way")
    (frozen / "settings.toml").write_text("[")
    save_all(store := window())
    assert (store.settings.music, store.unsaved) == (2, True)
    assert (frozen / "settings.toml").read_text() == "["


def test_files_saved_again_by_notepad_read_the_same(frozen, window):
    whole = everything(window())
    for path in frozen.rglob("*.toml"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    store = window()
    assert (everything(store), store.take_notices()) == (whole, [])
