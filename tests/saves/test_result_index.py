from random import Random

import pytest

from benchmarks.kills import make_move, new_rage
from game.task import finish
from saves import results


@pytest.fixture
def played(window):
    store = window()
    for _ in range(results.WORTH_INDEXING):
        match = new_rage()
        while not match.game.finished:
            make_move(match, Random(0))
        store.save(match)
    return finish(store.results())


@pytest.fixture
def parsed(monkeypatch):
    """The results' own files that have been read."""
    texts, parse = [], results.parse_version
    monkeypatch.setattr(results, "parse_version", lambda text: texts.append(text) or parse(text))
    return texts


def test_results_are_listed_without_reading_their_files(played, window, parsed):
    assert (finish(window().results()), parsed) == (played, [])


@pytest.mark.parametrize("damage", [b"", b"\xff[", b'[{"time": 3}, 1]\n'])
def test_a_damaged_index_is_made_again(damage, played, window, folder, parsed):
    store = window()
    next(folder.glob(".scratch/results-*")).write_bytes(damage)
    assert finish(store.results()) == finish(window().results()) == played
    assert (len(parsed), store.take_notices()) == (len(played), [])


def test_the_files_have_the_last_word(played, window, folder):
    store = window()
    edited, removed = (folder / "finished" / f"{result.id}.toml" for result in played[:2])
    edited.write_bytes(edited.read_bytes().replace(b'"Bo"', b'"Boris"'))
    removed.unlink()
    removed.with_suffix(".bak").unlink()
    first, *rest = finish(store.results())
    assert (first.players[1].name, rest) == ("Boris", played[2:])
