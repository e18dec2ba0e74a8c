"""With SDL's own virtual gamepads, so that plugging in and pressing take the real path."""

import ctypes
from pathlib import Path

import pygame
import pytest

from game.krig.rules.cards import Outcome
from tests.screens.samples import krig_match

MAPS = Path("/proc/self/maps")
pytestmark = pytest.mark.skipif(not MAPS.exists(), reason="finds SDL the Linux way")


@pytest.fixture
def sdl():
    paths = (line.split(maxsplit=5)[-1] for line in MAPS.read_text().splitlines())
    sdl = ctypes.CDLL(next(path for path in paths if "/libSDL2-2" in path))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    yield sdl
    while sdl.SDL_NumJoysticks() > 0 and sdl.SDL_JoystickDetachVirtual(0) == 0:
        pass
    pygame.event.clear()


def test_a_pad_for_each_side_also_when_plugged_in_during_play(sit, sdl):
    match = krig_match(("1 2 3", "2 1 4"))
    s = sit(match)
    s.loop.input.gamepads.start()
    pygame.event.clear()

    def plug_in():
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        s.send(*pygame.event.get())
        return ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def push(setter, pad, number, *values):
        for value in values:
            setter(pad, number, value)
            s.send(*pygame.event.get())

    button, axis = sdl.SDL_JoystickSetVirtualButton, sdl.SDL_JoystickSetVirtualAxis
    first = plug_in()
    push(button, first, pygame.CONTROLLER_BUTTON_A, 1, 0)
    second = plug_in()
    push(axis, second, pygame.CONTROLLER_AXIS_LEFTY, 100, 30_000, 21_000, 30_000, 0)
    push(button, first, pygame.CONTROLLER_BUTTON_DPAD_UP, 1, 0)
    said = [(reply.side, reply.answer.said) for reply in match.replies]
    assert said == [(1, Outcome.BOTTOM), (0, Outcome.TOP)]

    sdl.SDL_JoystickDetachVirtual(0)
    s.send(*pygame.event.get())
    s.until(lambda: s.scene == "Explaining").wait(1).press("space").wait(1).press("space")
    push(button, plug_in(), pygame.CONTROLLER_BUTTON_DPAD_LEFT, 1, 0)
    assert (match.replies[-1].side, match.replies[-1].answer.said) == (0, Outcome.WAR)
