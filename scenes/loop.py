"""The loop. Sixty times a second: take input, let time pass, draw, and use what time is left."""

import gc
import math
import time
from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

import pygame
from pygame import Rect, Surface

from saves.records import CODECS
from scenes.app import App
from scenes.common.save_notices import SaveNotices
from scenes.dispatch import Dispatcher
from scenes.presenter import Presenter
from scenes.routes import ALL_SCENES
from scenes.scene import Scene
from scenes.stack import SceneStack
from scenes.window import Window

FRAME = 1 / 60
MINIMISED_FRAME = 0.2
LONGEST_STEP = 0.25  # after a stall, the game's time moves on by no more than this
WORK_UNTIL = 0.0045  # seconds into a frame; a task's last step may add two milliseconds
PAINT_UNTIL = 0.005  # and so may the last new picture
NOTICES_EVERY = 1.0
LOADED_LATE = [*(codec.module for codec in CODECS.values()), *ALL_SCENES]


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.stack: SceneStack[Scene] = app.stack
        self.input = Dispatcher(app)
        self.presenter = Presenter(app, self.input.press)
        self._notices = SaveNotices(app)
        self._last = self._notices_due = time.perf_counter()
        # What the first frame can do without follows it, one thing in each frame.
        self._chores: list[Callable[[], object]] = [
            app.speaker.start,
            app.gamepads.start,
            gc.freeze,  # or each full collection would walk through every module, and drop a frame
        ]
        self._menu_chores: list[Callable[[], object]] = [
            *(partial(resolve_name, name) for name in LOADED_LATE),
            gc.freeze,
        ]

    def run(self, window: Window) -> None:
        self._chores.insert(0, window.set_icon)
        deadline = time.perf_counter()
        while self.stack:
            self.frame(window)
            # Clock.tick waits whole milliseconds, which makes 62 frames a second.
            now = time.perf_counter()
            deadline = max(deadline + FRAME, now)
            time.sleep(MINIMISED_FRAME if window.minimised else deadline - now)

    def frame(self, window: Window) -> None:
        start = time.perf_counter()
        seconds, self._last = min(start - self._last, LONGEST_STEP), start
        events = pygame.event.get()
        if size := window.follow(self.app, events):
            self.presenter.resize(size)
        self.input.handle(events)
        if start >= self._notices_due and self.stack:
            self._notices_due = start + NOTICES_EVERY
            self._notices.check()
        if not window.minimised:
            self.update(seconds)
            drew = window.show(partial(self.draw, paint_until=start + PAINT_UNTIL))
            self._use_spare_time(idle=not drew, until=start + WORK_UNTIL)

    def update(self, seconds: float) -> None:
        settings, display = self.app.store.settings, self.app.display
        paced = seconds * settings.animation_speed / 100
        self.input.advance(seconds)
        # Each step may close the last scene.
        if self.stack:
            self.stack.top.tick(seconds)
        if self.stack:
            self.stack.top.animation.advance(paced)
        if self.stack:
            self.presenter.herald.advance(seconds)
            display.compose()
            display.stage.advance(math.inf if settings.reduced_motion else paced)

    def draw(self, surface: Surface, paint_until: float = math.inf) -> list[Rect]:
        return self.app.display.stage.draw(surface, paint_until) if self.stack else []

    def _use_spare_time(self, idle: bool, until: float) -> None:
        if self._chores:
            self._chores.pop(0)()
        elif self._menu_chores and idle and len(self.stack) == 1:
            self._menu_chores.pop(0)()
        elif self.stack and idle:
            self.presenter.paint_ahead()
        while self.stack and self.stack.top.working:
            self.stack.top.advance_work()
            if time.perf_counter() > until:
                break
