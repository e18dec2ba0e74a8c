import gc
import os
import shutil
import threading
from itertools import count
from random import Random

from benchmarks.random_play import make_move
from game.krig.dealing.deck import deal
from game.krig.learning.answers import Call
from game.krig.match import KrigMatch
from game.krig.rules.cards import Colour
from game.krig.rules.game import Game
from game.players import Player
from game.task import finish
from tests.saves.playing import answer, answers, names, profile, resumed


def test_answers_arrive_once_and_in_order_across_resumes_and_discards(window):
    given = answer(window(), "Åse", 45)
    match = resumed(store := window())
    store.save(match)
    given += answer(store, "Åse", 2, match)
    store.flush()
    assert answers(store, "Åse") == given
    store.discard(store.unfinished()[0].id)
    assert (answers(window(), "Åse"), names(window())) == (given, ["Åse"])


def test_a_profile_keeps_up_even_while_it_is_loading(window):
    given = answer(window(), "Åse", 2)
    store = window()
    next(loading := store.players.load(store.players.find("Åse")))
    given += answer(store, "Åse")
    store.flush()
    loaded = profile(store, "Åse")
    given += answer(store, "Åse", 2)
    assert finish(loading) is loaded
    assert [noted.answer for noted in loaded.answers] == given


def test_team_members_get_their_own_answers(window):
    reds = Player("Reds", members=(Player("A"), Player("B")))
    match = KrigMatch([reds, Player("C")], Game(deal([Colour.BLUE], Random(0))))
    while len(match.replies) < 6:
        make_move(match, Random(0))
    window().save(match)
    later = window()
    assert {name: len(answers(later, name)) for name in names(later)} == {"A": 2, "B": 1, "C": 3}


def test_of_a_sheet_and_its_copy_the_fuller_counts(window, folder):
    given = answer(store := window(), "Åse")
    store.flush()
    [sheet] = folder.glob("profiles/*/answers/*.toml")
    earlier = sheet.read_bytes()
    given += answer(store, "Åse", 2)
    store.flush()
    shutil.copy(sheet, sheet.with_stem(f"Copy of {sheet.stem}"))
    for path in sheet, sheet.with_suffix(".bak"):
        path.write_bytes(earlier)
    assert answers(window(), "Åse") == given


def test_loaded_answers_share_their_cards_and_give_the_collector_nothing_to_walk(window):
    answer(window(), "Åse", 50)
    noted = [each for each in profile(window(), "Åse").answers if isinstance(each.answer, Call)]
    cards = [card for each in noted for card in each.answer.cards]
    assert len(set(map(id, cards))) == len(set(cards)) < len(cards)
    gc.collect()
    parts = [part for each in noted for part in (each, each.answer, each.answer.cards)]
    assert not any(map(gc.is_tracked, parts))


def test_a_kill_never_leaves_an_answer_to_be_asked_again(window, disk, monkeypatch):
    free = threading.Event()
    monkeypatch.setattr(os, "fsync", disk.guard(lambda _: free.wait(5)))
    for steps in count():
        store, name = window(), f"Pupil {steps}"
        free.clear()  # a slow disk, so that several moves wait for it together
        disk.left = steps
        answer(store, name, 2)
        free.set()
        store.close()
        disk.left = None
        later = window()
        games = [later.resume(s.id) for s in later.unfinished() if s.players[0].name == name]
        recorded = [reply.answer for game in games for reply in game.replies if reply.side == 0]
        noted = answers(later, name)
        assert noted == recorded[: len(noted)]
        if not store.unsaved:
            break
    assert len(noted) == 2
