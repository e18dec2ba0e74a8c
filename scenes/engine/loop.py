"""The loop. Sixty times a second it takes input, lets time pass, draws, and does slow work."""

import gc
import math
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name

import pygame
from pygame import Rect, Surface

from assets.painting import DeferredPainting
from assets.theme import HIGH_CONTRAST, USUAL, WOODEN, Ink
from assets.words import texts_of
from saves.records import CODECS
from scenes.announcer import Announcer
from scenes.dialog import SaveNotices
from scenes.engine import memory
from scenes.engine.app import App
from scenes.engine.dispatch import Dispatcher
from scenes.engine.keys import Press
from scenes.engine.layout import cut_left, cut_right, inset
from scenes.engine.page import LEFT, Page
from scenes.engine.piece import Piece, Role
from scenes.engine.scene import Scene, topic_of
from scenes.engine.stack import SceneStack
from scenes.engine.window import Window
from scenes.faces import dress
from scenes.routes import Route

# The bar at the foot of every screen: the keys that work now, and any standing warning.

TEXT_SIZE, SHRINK_STEP = 0.85, 0.04  # ems


def put_footer(
    page: Page, keys: Sequence[tuple[str, str, Callable[[], object]]], warning: str, muted: bool
) -> None:
    """Each key is its cap, what it does, and what a click on it calls."""
    page.fill(page.footer, Ink.BAR, Role.COVER)
    bar = inset(page.footer, page.gap, page.px(4))
    if muted:
        corner, bar = cut_right(bar, bar.height, page.gap)
        page.icon("mute", corner)
    if warning:
        corner, bar = cut_right(bar, page.px(190), page.gap)
        badge, words = cut_left(page.plate(corner, Ink.ALARM), page.px(24))
        page.icon("warning", badge)
        page.text(warning, words, TEXT_SIZE)

    def widths(size: float) -> list[tuple[int, int]]:
        pad = round(page.px(ems=size) * 0.8)
        return [
            (max(page.width_of(cap, size) + pad, 2 * pad), page.width_of(does, size) + 2)
            for cap, does, _ in keys
        ]

    size = TEXT_SIZE
    while True:
        measured = widths(size)
        total = sum(map(sum, measured)) + 2 * page.gap * len(keys)
        if total <= bar.width or size <= 0.3:
            break
        size -= SHRINK_STEP
    x = bar.centerx - total // 2
    for (cap, does, click), (cap_width, width) in zip(keys, measured, strict=True):
        place = Rect(x, bar.y, cap_width + page.gap // 2 + width, bar.height)
        _put_key(page, place, cap, cap_width, does, size)
        page.control(None, place, click)
        x = place.right + 3 * page.gap // 2


def _put_key(page: Page, place: Rect, cap: str, cap_width: int, does: str, size: float) -> None:
    key, words = cut_left(place, cap_width, page.gap // 2)
    page.cap(cap, key, size)
    page.text(does, words, size, Ink.DIM, LEFT)


# Asks the scene on top for its page, and adds its backdrop, colours, tune and footer.

THEMES = {"krig": WOODEN, "duel": WOODEN}


class Presenter:
    def __init__(self, app: App, press: Callable[[Press], None]) -> None:
        """A click on one of the footer's keys goes to `press`."""
        self._app = app
        self._stack: SceneStack[Scene] = app.stack
        self._press = press
        self.announcer = Announcer(app)
        self._scene: Scene | None = None
        self._secret = False  # whether the page on the screen may show a secret
        self._upcoming: list[Piece] | None = None
        self._painting = DeferredPainting()
        app.display.describe = self._describe

    def page(self) -> Page:
        app, scene, page = self._app, self._stack.top, self._blank_page()
        scene.compose(page)
        keys = [
            (app.cap(intent, scene.side_of_hint(intent)), does, partial(self._press, Press(intent)))
            for intent, does in scene.key_hints()
        ]
        warning = app.words("not_saved") if app.store.unsaved else ""
        put_footer(page, keys, warning, app.store.settings.muted)
        return page

    def resize(self, size: tuple[int, int]) -> None:
        self._upcoming = None
        memory.suit(size)
        self._app.display.resize(size)
        self._app.display.settle()

    def paint_ahead(self) -> bool:
        """Take one step towards having every upcoming picture cached. True while any is left."""
        if self._upcoming is None:
            self._stack.top.upcoming(page := self._blank_page())
            self._upcoming = page.pieces[::-1]
        elif self._upcoming and self._painting.attempt(self._upcoming[-1].paint):
            self._upcoming.pop()
        return bool(self._upcoming)

    def _describe(self) -> Page:
        scene = self._stack.top
        if scene is not self._scene:
            self._change_to(scene)
        if self._secret:
            self._app.display.stage.forbid_old_pictures()
        self._secret = scene.shows_secrets
        page = self.page()
        keys = [control.key for control in page.controls if control.key is not None]
        if keys and scene.focus not in keys:
            scene.focus_on(keys[0])
            return self.page()
        return page

    def _change_to(self, scene: Scene) -> None:
        self._app.display.stage.clear(wipe=self._scene is not None and not self._secret)
        self._app.speaker.play_tune(next((s.tune for s in self._stack if s.tune), None))
        self._scene, self._upcoming = scene, None

    def _blank_page(self) -> Page:
        settings, size = self._app.store.settings, self._app.display.stage.window.size
        theme = THEMES.get(topic_of(self._stack), USUAL)
        theme = HIGH_CONTRAST if settings.high_contrast else theme
        page = Page(size, settings.text_scale / 100, theme, self._stack.top.focus)
        page.backdrop = next(scene.backdrop for scene in self._stack if scene.backdrop)
        page.dimmed = settings.high_contrast
        dress(page, self._app)
        return page


# What is left of a frame goes to chores, to upcoming pictures, and to a scene's task.

# In seconds into a frame.
PAINT_UNTIL = 0.003  # the last new picture may add two milliseconds, and all is yet to be drawn
WORK_UNTIL = 0.0045  # a task's last step may add two as well
LONGEST_TURN = 0.0005  # seconds that another thread may keep a frame waiting, each time
# The writer would load `filelock` at the first move, and hold up frames for as long as that takes.
LOADED_LATE = [
    *(codec.module for codec in CODECS.values()),
    "filelock",
    *(route.value for route in Route),
]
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


# The loop. Sixty times a second: take input, let time pass, draw, and use what time is left.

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
