import threading
import time

import pygame
import pytest
from pygame import Surface

from assets import painting
from assets.art import cards, duel, icons
from assets.painting import DeferredPainting, picture, start_afresh

LARGE, SMALL = (200, 280), (40, 40)
HUGE = 4000, 4000  # more than a cache holds


@pytest.fixture(autouse=True)
def loads(monkeypatch):
    """The thread on which each drawing is rasterised."""
    pygame.display.init()
    pygame.display.set_mode((8, 8))
    start_afresh((1, 1))
    threads, load = [], painting._load
    monkeypatch.setattr(
        painting, "_load", lambda svg: (threads.append(threading.current_thread()), load(svg))[1]
    )
    return threads


def finish(*work):
    """Gives each painting an attempt in every frame, until it is done."""
    deadline, left = time.monotonic() + 20, [(DeferredPainting(), paint) for paint in work]
    while left := [(one, paint) for one, paint in left if not one.attempt(paint)]:
        assert time.monotonic() < deadline
        time.sleep(0.002)


def test_a_picture_of_several_large_drawings_is_the_same_from_the_thread(loads):
    finish(lambda: duel.chest(3, False, LARGE))
    waited_for = duel.chest(3, False, LARGE)
    assert len(loads) == 3
    assert threading.current_thread() not in loads
    start_afresh((1, 1))
    assert waited_for.get_buffer().raw == duel.chest(3, False, LARGE).get_buffer().raw


def test_pictures_that_wait_for_the_same_drawing_share_it(loads):
    finish(*[lambda: cards.card_slot(LARGE)] * 5)
    assert len(loads) == 1


def test_a_small_drawing_is_not_waited_for():
    assert DeferredPainting().attempt(lambda: icons.icon("star", SMALL))


def test_a_picture_that_is_needed_at_once_does_not_wait_for_the_thread():
    assert not DeferredPainting().attempt(lambda: cards.card_slot(LARGE))
    assert cards.card_slot(LARGE).size == LARGE


def test_a_drawing_that_fails_on_the_thread_raises_where_it_was_asked_for():
    with pytest.raises(pygame.error):
        finish(lambda: painting.rasterised("no picture", LARGE))


def test_a_picture_that_is_pushed_off_is_drawn_again_only_if_nobody_holds_it():
    drawn = []

    @picture
    def blank(name):
        drawn.append(name)
        return Surface(HUGE, 0, 8)

    start_afresh((1, 1))
    held = blank("held")
    blank("dropped")
    assert blank("held") is held
    blank("dropped")
    assert drawn == ["held", "dropped", "dropped"]
