import gc
import os
import threading
from itertools import count
from random import Random

import pytest

from benchmarks.kills import make_move, new_krig
from game.krig.dealing.deck import deal
from game.krig.match import KrigMatch
from game.krig.rules.cards import Colour
from game.krig.rules.game import Game
from game.players import Level, Player
from game.profile import AskBounds
from game.refusal import Refusal
from game.task import finish


def answer(store, name, battles=1, match=None):
    """Play against the computer, and give back the answers that were the person's."""
    match = match or KrigMatch((), Game(deal(list(Colour), Random(battles))))
    match.players = Player(name), Player("Parrot", Level.NORMAL)
    before = len(match.replies)
    for seed in range(3 * battles):
        make_move(match, Random(seed))
        store.save(match)
    return [reply.answer for reply in match.replies[before:] if reply.side == 0]


def answers(store, name):
    return [noted.answer for noted in finish(store.profile(name)).answers]


def test_answers_arrive_once_and_in_order_across_resumes_and_discards(window):
    store = window()
    given = answer(store, "Åse", 45)
    store = window()
    match = store.resume(store.unfinished()[0].id)
    store.save(match)
    given += answer(store, "Åse", 2, match)
    store.flush()
    assert answers(store, "Åse") == given
    store.discard(store.unfinished()[0].id)
    assert (answers(window(), "Åse"), window().profile_names()) == (given, ["Åse"])


def test_a_loaded_profile_keeps_up_even_while_it_is_loading(frozen, window):
    store = window()
    search = store.profile("Åse")
    next(search)
    given = answer(store, "Åse")
    store.flush()
    profile = finish(store.profile("Åse"))
    given += answer(store, "Åse", 2)
    assert finish(search) is profile
    assert [noted.answer for noted in profile.answers][2:] == given


def test_team_members_get_their_own_answers(window):
    store, match = window(), new_krig(Random(0))
    match.players = Player("Reds", ("A", "B")), Player("C")
    for _ in range(9):
        make_move(match, Random(0))
    store.save(match)
    later = window()
    counts = {name: len(answers(later, name)) for name in later.profile_names()}
    assert counts == {"A": 2, "B": 1, "C": 3}


def test_two_windows_share_one_profile_and_lose_nothing(window, folder):
    one, other = window(), window()
    first, second = finish(one.profile("Åse")), finish(other.profile("Åse"))
    first.aligned_columns, first.islands = True, {"tenths": 3, "zeros": 1}
    second.ask_bounds, second.islands = AskBounds.NEVER, {"tenths": 1, "zeros": 2}
    one.save_profile(first)
    other.save_profile(second)
    answer(one, "Åse", 2)
    answer(other, "Åse", 3)
    both = finish(window().profile("Åse"))
    assert (both.aligned_columns, both.ask_bounds) == (True, AskBounds.NEVER)
    assert (both.islands, len(both.answers)) == ({"tenths": 3, "zeros": 2}, 5)
    assert len(list(folder.glob("profiles/*"))) == 1


def test_any_text_is_a_name(window):
    names = ["../x", "CON", "a/b\\c:*", "åse", "Åse", "🦜\u200b", "\0\n", "x" * 200]
    store = window()
    given = {name: answer(store, name, battles) for battles, name in enumerate(names, 1)}
    later = window()
    assert {name: answers(later, name) for name in later.profile_names()} == given


@pytest.mark.parametrize("refusing", [False, True])
def test_a_renamed_profile_keeps_all_and_frees_its_old_name(refusing, frozen, window, disk):
    store = window()
    disk.left = 0 if refusing else None
    answer(store, "Åse")
    store.rename_profile("Åse", "Aino")
    given = answer(store, "Åse", 2)
    for _ in ("pending", "written"):
        profile = finish(store.profile("Aino"))
        assert (profile.name, profile.aligned_columns, len(profile.answers)) == ("Aino", True, 3)
        assert (store.profile_names(), answers(store, "Åse")) == (["Aino", "Åse"], given)
        disk.left = None
        store = window()


def test_answers_follow_a_rename_in_another_window(frozen, window):
    one, other = window(), window()
    store_had = len(answers(other, "Åse"))
    one.rename_profile("Åse", "Aino")
    one.flush()
    answer(other, "Åse")
    other.save_profile(finish(other.profile("Åse")))
    assert (window().profile_names(), len(answers(window(), "Aino"))) == (["Aino"], store_had + 1)


@pytest.mark.parametrize(("new", "code"), [("Åse", "name_taken"), (" ", "bad_name")])
def test_a_taken_or_empty_name_is_refused(new, code, frozen, window):
    store = window()
    answer(store, "Bo")
    with pytest.raises(Refusal) as refusal:
        store.rename_profile("Bo", new)
    assert (refusal.value.code, store.profile_names()) == (code, ["Bo", "Åse"])


@pytest.mark.parametrize("refusing", [False, True])
def test_a_deleted_profile_leaves_nothing(refusing, frozen, window, disk):
    store = window()
    disk.left = 0 if refusing else None
    answer(store, "Åse")
    store.delete_profile("Åse")
    assert (store.profile_names(), answers(store, "Åse")) == ([], [])
    disk.left = None
    assert (window().profile_names(), list(frozen.glob("profiles/*"))) == ([], [])


def test_loaded_answers_share_their_cards(window):
    answer(window(), "Åse", 50)
    cards = [card for given in answers(window(), "Åse") for card in given.cards]
    assert len(set(map(id, cards))) == len(set(cards)) < len(cards)


def test_loaded_answers_give_the_garbage_collector_nothing_to_walk(window):
    answer(window(), "Åse", 10)
    noted = finish(window().profile("Åse")).answers
    gc.collect()
    parts = [part for each in noted for part in (each, each.answer, each.answer.cards)]
    assert (len(parts), any(map(gc.is_tracked, parts))) == (30, False)


def test_a_kill_never_leaves_an_answer_to_be_asked_again(window, disk, monkeypatch):
    free = threading.Event()
    monkeypatch.setattr(os, "fsync", disk.guard(lambda _: free.wait(5)))
    for steps in count():
        store, name = window(), f"Player {steps}"
        free.clear()  # a slow disk, so that several moves wait for it together
        disk.left = steps
        answer(store, name, 2)
        free.set()
        store.close()
        disk.left = None
        later = window()
        games = [later.resume(saved.id) for saved in later.unfinished() if name in saved.names]
        recorded = [reply.answer for game in games for reply in game.replies if reply.side == 0]
        noted = answers(later, name)
        assert noted == recorded[: len(noted)]
        if not store.unsaved:
            break
    assert len(noted) == 2
