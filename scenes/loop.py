"""The loop. Sixty times a second: take input, let time pass, draw, and use what time is left."""

import gc
import math
import time
from functools import partial

import pygame
from pygame import Rect, Surface

from scenes.app import App
from scenes.common.save_notices import SaveNotices
from scenes.dispatch import Dispatcher
from scenes.presenter import Presenter
from scenes.scene import Scene
from scenes.spare_time import PAINT_UNTIL, SpareTime
from scenes.stack import SceneStack
from scenes.window import Window

FRAME = 1 / 60
LONGEST_STEP = 0.25  # after a stall, the game's time moves on by no more than this
RESTING_STEP = 3.5 * FRAME  # at rest, time passes in every fourth frame
PAINT_IN_A_WIPE = 0.012  # seconds into a frame, so that a screen is whole when its wipe ends


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.stack: SceneStack[Scene] = app.stack
        self.input = Dispatcher(app)
        self.presenter = Presenter(app, self.input.press)
        self._spare_time = SpareTime(app, self.presenter)
        self._notices = SaveNotices(app)
        self._last = self._notices_due = time.perf_counter()
        self._still_for = 0.0  # seconds since anything was pressed, drawn or worked on

    def run(self, window: Window) -> None:
        self._spare_time.chores.insert(0, window.set_icon)
        deadline = time.perf_counter()
        while self.stack:
            self.frame(window)
            # Clock.tick waits whole milliseconds, which makes 62 frames a second.
            now = time.perf_counter()
            deadline = max(deadline + FRAME, now)
            time.sleep(0.2 if window.minimised else deadline - now)

    def frame(self, window: Window) -> None:
        start, events = time.perf_counter(), pygame.event.get()
        seconds = min(start - self._last, LONGEST_STEP)
        if self._still_for > RESTING_STEP and self.app.display.still:
            if not events and seconds < RESTING_STEP:
                return
            if events and seconds > FRAME and not window.minimised:
                self.update(seconds - FRAME)  # the time that was put off came before the press
                seconds = FRAME
        self._last = start
        if size := window.follow(self.app, events):
            self.presenter.resize(size)
        if events:
            self.input.handle(events)
        if start >= self._notices_due and self.stack:
            self._notices_due = start + 1.0
            self._notices.check()
        if window.minimised:
            return
        gc.disable()  # until a frame has time to spare
        self.update(seconds)
        painting = PAINT_IN_A_WIPE if self.app.display.stage.wiping else PAINT_UNTIL
        drew = window.show(partial(self.draw, paint_until=start + painting))
        worked = self._spare_time.use(start, idle=not drew)
        stirred = events or drew or worked or (self.stack and self.stack.top.playing)
        self._still_for = 0 if stirred else self._still_for + seconds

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
            self.presenter.announcer.advance(seconds)
            display.compose()
            display.stage.advance(math.inf if settings.reduced_motion else paced)

    def draw(self, surface: Surface, paint_until: float = math.inf) -> list[Rect]:
        return self.app.display.stage.draw(surface, paint_until) if self.stack else []
