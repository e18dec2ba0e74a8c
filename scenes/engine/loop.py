"""The loop. Sixty times a second: take input, let time pass, draw, and use what time is left."""

import math
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect, Surface

from scenes.engine.app import App
from scenes.engine.dispatch import Dispatcher
from scenes.engine.page import Page
from scenes.engine.presenter import Presenter
from scenes.engine.scene import Scene
from scenes.engine.stack import SceneStack
from scenes.engine.window import Window

# In seconds.
FRAME, MINIMISED_FRAME = 1 / 60, 0.2
LONGEST_STEP = 0.25  # after a stall, the game's time moves on by no more than this
# No new picture is begun later than this into a frame, since the frame has yet to be drawn.
PAINT_UNTIL = 0.005
WORK_UNTIL = 0.008  # A task takes no new step later than this into a frame.
LEAST_WORK = 0.001  # A task gets this much of even a late frame, or small steps would take long.
LONGEST_TURN = 0.0005  # Another thread may keep a frame waiting for at most this long at a time.


class Overlay(Protocol):
    def advance(self, seconds: float) -> None: ...


class Hooks(NamedTuple):
    """What the games add to the engine."""

    dress: Callable[[Page], None]  # This gives each blank page its colours and the players' looks.
    open_rules: Callable[[], None]
    quit: Callable[[], None]  # the window's close button
    announcer: Overlay  # The announcer's time passes whichever scene is on top.
    every_second: Callable[[], None]
    preloads: Sequence[Callable[[], object]]  # slow steps, for idle frames of the first scene


class Loop:
    def __init__(self, app: App, hooks: Hooks) -> None:
        self.app = app
        self.hooks = hooks
        self.stack: SceneStack[Scene] = app.stack
        self.input = Dispatcher(app, hooks.open_rules, hooks.quit)
        self.presenter = Presenter(app, self.input, hooks.dress)
        self.preloads = deque(hooks.preloads)
        # The first frame can do without these, so they follow it, one in each frame.
        self._chores: deque[Callable[[], object]] = deque([app.speaker.start, app.gamepads.start])
        self._last_frame = self._next_second = time.perf_counter()

    def run(self, window: Window) -> None:
        sys.setswitchinterval(LONGEST_TURN)
        self._chores.appendleft(window.set_icon)
        deadline = time.perf_counter()
        while self.stack:
            self.frame(window)
            # Clock.tick waits whole milliseconds, which makes 62 frames a second.
            now = time.perf_counter()
            deadline = max(deadline + FRAME, now)
            time.sleep(MINIMISED_FRAME if window.minimised else deadline - now)

    def frame(self, window: Window) -> None:
        """Take input, let time pass, draw, and use what time is left."""
        start = time.perf_counter()
        seconds, self._last_frame = min(start - self._last_frame, LONGEST_STEP), start
        self._take_input(window)
        if not window.minimised:
            self.update(seconds)
            if drawn := self.draw(window.surface, paint_until=start + PAINT_UNTIL):
                window.flip()
            self._use_spare_time(start, idle=not drawn)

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
            self.hooks.announcer.advance(seconds)
            display.compose()
            display.stage.advance(math.inf if settings.reduced_motion else paced)

    def draw(self, surface: Surface, paint_until: float = math.inf) -> list[Rect]:
        """Draw what has changed, and return the areas that were drawn."""
        return self.app.display.stage.draw(surface, paint_until) if self.stack else []

    def _take_input(self, window: Window) -> None:
        events = pygame.event.get()
        if size := window.follow(self.app, events):
            self.presenter.resize(size)
        if events:
            self.input.handle(events)
        if self._last_frame >= self._next_second and self.stack:
            self._next_second = self._last_frame + 1
            self.hooks.every_second()

    def _use_spare_time(self, start: float, idle: bool) -> None:
        """The rest of a frame goes to one chore or upcoming picture, and to the scene's task."""
        stack = self.stack
        if self._chores:
            self._chores.popleft()()
        elif self.preloads and idle and len(stack) == 1:
            self.preloads.popleft()()
        elif stack and time.perf_counter() < start + PAINT_UNTIL:
            self.presenter.paint_ahead()
        until = max(start + WORK_UNTIL, time.perf_counter() + LEAST_WORK)
        while stack and stack.top.working:
            stack.top.advance_work()
            if time.perf_counter() > until:
                break
