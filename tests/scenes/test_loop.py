import gc
import time
from random import Random

import pygame
import pytest

from benchmarks.monkey import TABLES
from scenes.engine.loop import FRAME
from scenes.engine.window import Window
from tests.driver import tap
from tests.screens.samples import rage_match


class Game:
    """The loop's own frames, by a clock that moves only between them."""

    def __init__(self, driver):
        self.driver, self.window = driver, Window((1024, 600))
        self.now, self.ticks = time.perf_counter(), []
        driver.top.tick = self.ticks.append

    def frames(self, count):
        for _ in range(count):
            self.now += FRAME
            self.driver.loop.frame(self.window)


@pytest.fixture
def at_rest(sit, monkeypatch):
    game = Game(sit(rage_match("AB")).wait(5))
    monkeypatch.setattr(time, "perf_counter", lambda: game.now)
    monkeypatch.setattr(game.driver.loop.presenter, "paint_ahead", lambda: False)
    game.driver.loop._spare_time.chores.clear()  # they would start the sound and the gamepads
    game.driver.app.display.settle()
    game.frames(60)
    game.ticks.clear()
    while not game.ticks:
        game.frames(1)
    game.ticks.clear()
    yield game
    game.window.close()


def test_at_rest_all_the_time_passes_in_a_quarter_of_the_frames(at_rest):
    at_rest.frames(60)
    assert len(at_rest.ticks) == 15
    assert sum(at_rest.ticks) == pytest.approx(1)


@pytest.mark.parametrize("put_off", [0, 1, 2, 3])
def test_a_key_at_rest_is_taken_at_once_and_after_the_time_that_passed(at_rest, put_off):
    pressed = []
    at_rest.driver.top.on = lambda press: pressed.append(sum(at_rest.ticks))
    at_rest.driver.loop.input.advance(1)
    at_rest.frames(put_off)
    for event in tap("right"):
        pygame.event.post(event)
    at_rest.frames(1)
    assert pressed == [pytest.approx(put_off * FRAME, abs=1e-6)]


def test_a_change_at_rest_is_shown_in_the_next_frame(at_rest):
    at_rest.driver.app.refresh()
    at_rest.frames(1)
    assert at_rest.driver.app.display.still


def test_garbage_is_collected_at_rest(at_rest):
    assert gc.isenabled()


@pytest.mark.parametrize("table", TABLES)
def test_every_table_paints_all_its_upcoming_pictures(sit, table):
    presenter, deadline = sit(TABLES[table](Random(0))).loop.presenter, time.monotonic() + 30
    assert presenter.paint_ahead()
    while presenter.paint_ahead():
        assert time.monotonic() < deadline
        time.sleep(0.001)
