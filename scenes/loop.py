"""The window, and the loop that runs the app in it sixty times a second."""

import gc
import time
import warnings
from collections.abc import Callable

import pygame

from assets.art import icons
from scenes.app import App

SMALLEST = 1024, 600
FRAME = 1 / 60
WORK_UNTIL = 0.0045  # seconds into a frame; a search's last step may add two milliseconds
RESIZE_SETTLES = 0.15


def open_window(size: tuple[int, int]) -> pygame.Window:
    pygame.display.set_caption("Krig & Rage")
    pygame.display.set_mode(size, pygame.RESIZABLE)
    pygame.key.stop_text_input()
    # Only `display` can update a part of the window, and only `Window` can set its least size.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        window = pygame.Window.from_display_module()
    window.minimum_size = SMALLEST
    return window


class Loop:
    def __init__(self, app: App, window: pygame.Window, each_second: Callable[[], None]) -> None:
        self.app = app
        self._window = window
        self._each_second = each_second
        self._full_screen = False
        self._minimised = False
        self._resize_at: float | None = None
        self._last = self._next_second = time.perf_counter()
        # What the first frame can do without follows it, one thing in each frame.
        self._chores: list[Callable[[], object]] = [
            lambda: window.set_icon(icons.window_icon((64, 64))),
            app.speaker.start,
            app.gamepads.start,
            lambda: app.mouse.pointer,
            gc.freeze,  # or each full collection would walk through every module, and drop a frame
        ]

    def run(self) -> None:
        deadline = time.perf_counter()
        while self.app.stack:
            self.frame()
            # Clock.tick waits whole milliseconds, which makes 62 frames a second.
            now = time.perf_counter()
            deadline = max(deadline + FRAME, now)
            time.sleep(0.2 if self._minimised else deadline - now)

    def frame(self) -> None:
        app, start = self.app, time.perf_counter()
        seconds, self._last = min(start - self._last, 0.25), start
        events = pygame.event.get()
        for event in events:
            self._watch_window(event, start)
        self._fit_window(start)
        app.handle(events)
        if start >= self._next_second and app.stack:
            self._next_second = start + 1
            self._each_second()
        if self._minimised:
            return
        app.update(seconds)
        screen = pygame.display.get_surface()
        areas = app.draw(screen) if screen else []
        if areas:
            pygame.display.update(areas)
        if self._chores:
            self._chores.pop(0)()
        elif app.stack and not areas:
            app.paint_ahead()
        while app.stack and app.top.working:
            app.top.advance_work()
            if time.perf_counter() > start + WORK_UNTIL:
                break

    def _watch_window(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.WINDOWSIZECHANGED:
            self._resize_at = now + RESIZE_SETTLES
        elif event.type == pygame.WINDOWEXPOSED:
            self.app.stage.redraw()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._minimise(True)
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self._minimise(False)

    def _minimise(self, minimised: bool) -> None:
        self._minimised = minimised
        self.app.speaker.pause(minimised)
        self.app.stage.redraw()

    def _fit_window(self, now: float) -> None:
        if self._full_screen != self.app.store.settings.full_screen:
            self._full_screen = not self._full_screen
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
            self._resize_at = now
        if self._resize_at is not None and now >= self._resize_at:
            self._resize_at = None
            # A tiling window manager may ignore the least size. The picture is then cropped.
            width, height = map(max, self._window.size, SMALLEST)
            if (width, height) != self.app.stage.window.size:
                self.app.resize((width, height))
            self.app.stage.redraw()
