import time
from random import Random

import pygame
import pytest

from benchmarks.monkey import TABLES
from scenes.engine.loop import FRAME, LONGEST_STEP
from scenes.engine.window import Window
from scenes.routes import Route
from tests.driver import tap


class Game:
    """The loop's own frames at the menu, by a clock that moves only between them."""

    def __init__(self, driver, monkeypatch):
        self.driver, self.loop, self.window = driver, driver.loop, Window((1024, 600))
        self.now, self.ticks, self.flips = time.perf_counter(), [], []
        driver.top.tick = self.ticks.append
        self.loop.preloads.clear()
        self.loop._chores.clear()  # they would start the sound and the gamepads
        monkeypatch.setattr(time, "perf_counter", lambda: self.now)
        monkeypatch.setattr(self.window, "flip", lambda: self.flips.append(self.now))

    def frames(self, count, seconds=FRAME):
        for _ in range(count):
            self.now += seconds
            self.loop.frame(self.window)


@pytest.fixture
def game(sit, monkeypatch):
    game = Game(sit(reduced_motion=True), monkeypatch)
    game.frames(5)
    game.ticks.clear()
    game.flips.clear()
    yield game
    game.window.close()


def test_time_passes_in_every_frame_but_a_still_picture_is_not_shown_again(game):
    game.frames(60)
    assert (game.ticks, game.flips) == ([pytest.approx(FRAME)] * 60, [])


def test_a_stall_is_not_caught_up_with(game):
    game.frames(1, seconds=30)
    assert game.ticks == [LONGEST_STEP]


def test_a_key_is_shown_in_the_next_frame(game):
    for event in tap("right"):
        pygame.event.post(event)
    game.frames(1)
    assert game.flips == [game.now]


def test_no_time_passes_in_a_minimised_window(game):
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    game.frames(10)
    assert (game.ticks, game.flips) == ([], [])


def test_preloading_waits_for_an_idle_frame_of_the_menu(game):
    loaded = []
    game.loop.preloads.append(lambda: loaded.append(game.driver.scene))
    game.loop.stack.open(Route.SETTINGS)
    game.frames(5)
    game.loop.stack.home()
    game.frames(1)
    assert loaded == []
    game.frames(1)
    assert loaded == ["Menu"]


def test_everything_that_is_preloaded_exists(sit, monkeypatch):
    frozen = []
    monkeypatch.setattr("gc.freeze", lambda: frozen.append(True))
    for preload in sit().loop.preloads:
        preload()
    assert frozen == [True]


@pytest.mark.parametrize("table", TABLES)
def test_every_table_paints_all_its_upcoming_pictures(sit, table):
    s = sit(TABLES[table](Random(0)))
    if s.scene == "CornerGuide":
        s.top.close()
    presenter, deadline = s.loop.presenter, time.monotonic() + 30
    assert presenter.paint_ahead()
    while presenter.paint_ahead():
        assert time.monotonic() < deadline
        time.sleep(0.001)
