import sys

import pytest

from saves.store import Store


@pytest.fixture
def deck(folder):
    (folder / "decks").mkdir(parents=True)
    (folder / "decks" / "våre.txt").write_text("1\n2")
    return folder / "decks" / "våre.txt"


def test_a_chosen_deck_is_found_after_the_folder_has_moved(deck, folder, window):
    chosen = [window().deck_name(deck), str(deck), r"C:\Users\Åse\krigrage\decks\våre.txt"]
    moved = Store(folder.rename(folder.with_name("moved")))
    assert {moved.deck_path(name) for name in chosen} == {*moved.deck_files()} != set()


def test_a_deck_from_elsewhere_is_not_taken_for_its_namesake(deck, tmp_path, window):
    (other := tmp_path / deck.name).write_text("3\n4")
    assert window().deck_path(window().deck_name(other)) == other


def test_the_systems_own_files_are_no_decks(deck, window):
    icon = ["Icon\r"] if sys.platform != "win32" else []
    for name in ".DS_Store", "._våre.txt", "desktop.ini", "Thumbs.db", "~$våre.txt", *icon:
        deck.with_name(name).write_text("")
    deck.with_name("old").mkdir()
    assert window().deck_files() == [deck]
