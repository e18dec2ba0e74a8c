"""What is left of a frame goes to chores, to upcoming pictures, and to a scene's task."""

import gc
import sys
import time
from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

from assets.words import texts_of
from saves.records import CODECS
from scenes.app import App
from scenes.engine import memory
from scenes.presenter import Presenter
from scenes.routes import ALL_SCENES

# In seconds into a frame.
PAINT_UNTIL = 0.003  # the last new picture may add two milliseconds, and all is yet to be drawn
WORK_UNTIL = 0.0045  # a task's last step may add two as well
LONGEST_TURN = 0.0005  # seconds that another thread may keep a frame waiting, each time
# The writer would load `filelock` at the first move, and hold up frames for as long as that takes.
LOADED_LATE = [*(codec.module for codec in CODECS.values()), "filelock", *ALL_SCENES]
# The first computer player to think would do this, and slow the cards down.
LOAD_NETWORK = "game.rage.computer.loading:start_loading"


class SpareTime:
    def __init__(self, app: App, presenter: Presenter) -> None:
        self._app = app
        self._presenter = presenter
        self._wiping = False
        # What the first frame can do without follows it, one thing in each frame.
        self.chores: list[Callable[[], object]] = [
            partial(sys.setswitchinterval, LONGEST_TURN),
            lambda: memory.suit(app.display.stage.window.size),
            app.speaker.start,
            app.gamepads.start,
            lambda: texts_of(app.words.language),
            gc.freeze,  # or each full collection would walk through every module, and drop a frame
        ]
        self._menu_chores: list[Callable[[], object]] = [
            lambda: app.display.stage.backdrops.make_room(),
            *(partial(resolve_name, name) for name in LOADED_LATE),
            gc.freeze,
            lambda: resolve_name(LOAD_NETWORK)(),
        ]

    def use(self, start: float, idle: bool) -> bool:
        """`start` is the frame's, and it is `idle` if it drew nothing. True if there was work."""
        stack, used = self._app.stack, True
        if idle or time.perf_counter() < start + WORK_UNTIL:
            gc.enable()
        was_wiping, self._wiping = self._wiping, self._app.display.stage.wiping
        if self._wiping and not was_wiping:
            self.chores.append(memory.tidy_up)  # this frame, a screen's first, is long enough
        elif self.chores:
            self.chores.pop(0)()
        elif self._menu_chores and idle and len(stack) == 1:
            self._menu_chores.pop(0)()
        elif stack and time.perf_counter() < start + PAINT_UNTIL:
            used = self._presenter.paint_ahead()
        while stack and stack.top.working:
            used = True
            stack.top.advance_work()
            if time.perf_counter() > start + WORK_UNTIL:
                break
        return used
