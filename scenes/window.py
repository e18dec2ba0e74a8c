"""The window: its size, full screen, and whether anyone can see it."""

import time
import warnings
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from assets.art import icons
from scenes.app import App

SMALLEST = 1024, 600
RESIZE_SETTLES = 0.15


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        pygame.display.set_caption("Krig & Rage")
        pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.key.stop_text_input()
        # Only `display` can update a part of the window, and only `Window` can set its least size.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self._window = pygame.Window.from_display_module()
        self._window.minimum_size = SMALLEST
        self.minimised = False
        self._full_screen = False
        self._resize_at: float | None = None

    def set_icon(self) -> None:
        self._window.set_icon(icons.window_icon((64, 64)))

    def show(self, draw: Callable[[Surface], list[Rect]]) -> bool:
        """`draw` says where it drew. True if that was anywhere."""
        surface = pygame.display.get_surface()
        areas = draw(surface) if surface else []
        if areas:
            pygame.display.update(areas)
        return bool(areas)

    def follow(self, app: App, events: list[pygame.Event]) -> tuple[int, int] | None:
        """Keep up with the desktop and the settings. Gives a new size once a resize has settled."""
        now = time.perf_counter()
        for event in events:
            self._watch(app, event, now)
        if self._full_screen != app.store.settings.full_screen:
            self._full_screen = not self._full_screen
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
            self._resize_at = now
        if self._resize_at is None or now < self._resize_at:
            return None
        self._resize_at = None
        app.display.stage.redraw()
        # A tiling window manager may ignore the least size. The picture is then cropped.
        width, height = map(max, self._window.size, SMALLEST)
        return None if (width, height) == app.display.stage.window.size else (width, height)

    def _watch(self, app: App, event: pygame.Event, now: float) -> None:
        if event.type == pygame.WINDOWSIZECHANGED:
            self._resize_at = now + RESIZE_SETTLES
        elif event.type == pygame.WINDOWEXPOSED:
            app.display.stage.redraw()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._minimise(app, True)
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self._minimise(app, False)

    def _minimise(self, app: App, minimised: bool) -> None:
        self.minimised = minimised
        app.speaker.pause(minimised)
        app.display.stage.redraw()
