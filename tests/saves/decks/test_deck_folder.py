import sys

import pytest

from game.refusal import Refusal
from saves.store import Store


@pytest.fixture
def deck(folder):
    (folder / "decks").mkdir(parents=True)
    (folder / "decks" / "våre.txt").write_text("1\n2")
    return folder / "decks" / "våre.txt"


def test_a_chosen_deck_is_found_after_the_folder_has_moved(deck, folder, window):
    chosen = [window().decks.name_of(deck), str(deck), r"C:\Users\Åse\krigrage\decks\våre.txt"]
    moved = Store(folder.rename(folder.with_name("moved")))
    assert {moved.decks.path_of(name) for name in chosen} == {*moved.decks.files()} != set()


def test_a_deck_from_elsewhere_is_not_taken_for_its_namesake(deck, tmp_path, window):
    (other := tmp_path / deck.name).write_text("3\n4")
    assert window().decks.path_of(window().decks.name_of(other)) == other


def test_the_systems_own_files_are_no_decks(deck, window):
    icon = ["Icon\r"] if sys.platform != "win32" else []
    for name in ".DS_Store", "._våre.txt", "desktop.ini", "Thumbs.db", "~$våre.txt", *icon:
        deck.with_name(name).write_text("")
    deck.with_name("old").mkdir()
    assert window().decks.files() == [deck]


def test_a_pasted_deck_is_kept_once_and_replaces_no_other(folder, window):
    store = window()
    first, again, second = (store.decks.keep(t, "Limt") for t in ("1\r\n0,80", "1\n0,80", "3\n4"))
    with pytest.raises(Refusal):
        store.decks.keep("1\nparot", "Limt")
    store.flush()
    later = window().decks
    assert (again, later.files()) == (first, [first, second])
    assert [str(card) for card in later.read(first).cards] == ["1", "0,80"]
    assert later.keep("3\n4", "Limt") == second


def test_a_pasted_deck_can_be_played_while_the_disk_refuses_it(folder, window):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "decks").write_text("in the way")
    store = window()
    path = store.decks.keep("1\n2", "Limt")
    store.flush()
    assert (store.unsaved, store.decks.files()) == (True, [path])
    assert len(store.decks.read(path).cards) == 2
