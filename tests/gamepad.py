"""SDL's own virtual gamepads, so that plugging in and pressing take the real path."""

import ctypes
import sys
from contextlib import contextmanager
from pathlib import Path

import pygame


class VirtualPad:
    def __init__(self, sdl, driver):
        self._sdl, self._driver = sdl, driver
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self._number = sdl.SDL_JoystickGetDeviceInstanceID(index)
        self._next_frame()
        self._handle = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(self._number))

    def _next_frame(self):
        self._driver.send(*pygame.event.get())

    def tap(self, button):
        for down in 1, 0:
            self._sdl.SDL_JoystickSetVirtualButton(self._handle, button, down)
            self._next_frame()

    def press(self, *names):
        """As one who has looked first. Gives the driver."""
        for name in names:
            self._driver.mean()
            self.tap(getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"))
        return self._driver

    def tilt(self, *values):
        """One value for each frame."""
        for value in values:
            self._sdl.SDL_JoystickSetVirtualAxis(self._handle, pygame.CONTROLLER_AXIS_LEFTY, value)
            self._next_frame()

    def unplug(self):
        indexes = range(self._sdl.SDL_NumJoysticks())
        numbers = [self._sdl.SDL_JoystickGetDeviceInstanceID(index) for index in indexes]
        self._sdl.SDL_JoystickDetachVirtual(numbers.index(self._number))
        self._next_frame()


@contextmanager
def sockets():
    """Gives a function that plugs a new pad into a driver's game."""
    # pygame has no virtual pads. Outside Windows, a look-up in its module also searches its SDL.
    module = Path(pygame.display.__file__)
    sdl = ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")

    def plug_in(driver):
        driver.app.gamepads.start()
        pygame.event.clear()
        pad = VirtualPad(sdl, driver)
        pad.tilt(100, 0)  # SDL takes an axis's first values for its resting place
        return pad

    yield plug_in
    while sdl.SDL_NumJoysticks() > 0 and sdl.SDL_JoystickDetachVirtual(0) == 0:
        pass
    pygame.event.clear()
