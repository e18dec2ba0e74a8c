"""Two things that SDL does and pygame's `Window` does not pass on. Both can be done without."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect

_SdlRect = ctypes.c_int * 4


@cache
def library() -> ctypes.CDLL | None:
    """The very SDL that pygame has loaded, if it can be reached."""
    # Outside Windows, a look-up in one of pygame's own modules also searches what it links to.
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl if pygame.get_sdl_version()[0] == 2 else None


def usable_desktop() -> Rect:
    """The first screen, less its taskbar, dock and menu bar."""
    sdl, bounds = library(), _SdlRect()
    if sdl and sdl.SDL_GetDisplayUsableBounds(0, bounds) == 0:
        return Rect(*bounds)
    return Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def flip_areas(window: pygame.Window, areas: Sequence[Rect]) -> None:
    """Like `Window.flip`, but only for what has changed, which is far less in a large window."""
    sdl = library()
    if sdl is None:
        window.flip()
        return
    whole = window.get_surface().get_rect()
    rects = (_SdlRect * len(areas))(*(_SdlRect(*area.clip(whole)) for area in areas))
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(areas))
