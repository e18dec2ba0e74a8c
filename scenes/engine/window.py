"""The window: its size, full screen, and whether anyone can see it.

A Retina screen has two pixels to each of the desktop's points. The game knows only pixels: this
file turns the mouse's points into them.
"""

import time

import pygame
from pygame import Rect, Surface

from assets.art import icons
from assets.painting import Size
from scenes.engine.app import App

SMALLEST = 1024, 600
USUAL_SIZE = 1280, 720
TITLE_BAR, BORDER = 36, 8  # room for the frame around a window of the usual size
TASKBAR = 48  # room for a taskbar or a dock, since pygame does not tell their size
ICON = 64, 64
RESIZE_SETTLES = 0.15
POINTER_EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP


def first_place(desktop: Size) -> Rect:
    """Where the window opens, so that neither the desktop's edge nor a taskbar hides any of it."""
    zoom = max(1.0, (2 / 3) * min(desktop[0] / USUAL_SIZE[0], desktop[1] / USUAL_SIZE[1]))
    room = Rect(0, 0, desktop[0], desktop[1] - round(TASKBAR * zoom))
    # Some desktops put the title bar above the place that is asked for, and some push it all down.
    room.inflate_ip(-2 * BORDER * zoom, -2 * TITLE_BAR * zoom)
    zoom = min(zoom, room.width / USUAL_SIZE[0], room.height / USUAL_SIZE[1])
    width, height = map(max, (round(zoom * side) for side in USUAL_SIZE), SMALLEST)
    place = Rect(0, 0, width, height).move_to(center=room.center)
    return place.move_to(left=max(place.left, 0), top=max(place.top, room.top))


class Window:
    def __init__(self, size: Size | None = None) -> None:
        place = first_place(pygame.display.get_desktop_sizes()[0])
        self._window = pygame.Window(
            "Krig & Rage",
            size or place.size,
            pygame.WINDOWPOS_CENTERED if size else place.topleft,
            resizable=True,
            allow_high_dpi=True,
        )
        self._window.minimum_size = SMALLEST
        self._window.get_surface()  # pictures are converted to its format
        pygame.display.set_allow_screensaver(True)
        pygame.key.stop_text_input()
        self.minimised = False
        self._full_screen = False
        self._resize_at: float | None = None

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def size(self) -> Size:
        """The size in pixels.

        If a tiling window manager ignores the least size, the picture is cut off.
        """
        width, height = map(max, self.surface.get_size(), SMALLEST)
        return width, height

    def set_icon(self) -> None:
        self._window.set_icon(icons.window_icon(ICON))

    def close(self) -> None:
        """Close the window, which would otherwise stay open in an editor such as IDLE."""
        self._window.destroy()

    def flip(self) -> None:
        self._window.flip()

    def follow(self, app: App, events: list[pygame.Event]) -> Size | None:
        """Follow the desktop and the settings, and return a new size once it has settled."""
        now = time.perf_counter()
        app.pixels_per_point = self.surface.width / self._window.size[0]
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
        return None if self.size == app.display.stage.window.size else self.size

    def _watch(self, app: App, event: pygame.Event, now: float) -> None:
        if event.type in POINTER_EVENTS:
            event.pos = tuple(round(along * app.pixels_per_point) for along in event.pos)
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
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
