from datetime import date
from random import Random

import pytest

from game.krig.check_up import new_sitting
from game.krig.tasks import TaskKind


def answer(store, count):
    """Ada goes on with her first sitting, as far as this window knows it."""
    ada = store.players.named("Ada")
    sitting, *_ = *store.sittings.of(ada), new_sitting(date.today(), 0, Random(0))
    for _ in range(count):
        assert sitting.next_question.asked.task is TaskKind.COMPARE
        sitting.answer("top", date.today())
        store.sittings.save(ada, sitting)
    store.flush()


def answered(store):
    return [sitting.answered for sitting in store.sittings.of(store.players.named("Ada"))]


@pytest.mark.parametrize(("later", "kept"), [(1, 20), (19, 21)])
def test_a_sitting_that_two_windows_go_on_with_keeps_the_most_answers(window, later, kept):
    first = window()
    answer(first, 2)
    second = window()
    assert answered(second) == [2]
    answer(first, 18)
    answer(second, later)
    assert answered(window()) == [kept]
