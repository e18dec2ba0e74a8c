"""Gamepads: the first plays Krig's bottom side and the second its top. Any works the menus."""

import pygame
from pygame._sdl2 import controller

from scenes.engine.input.keys import Intent, Press

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Intent.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Intent.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Intent.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Intent.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Intent.CHOOSE,
    pygame.CONTROLLER_BUTTON_B: Intent.BACK,
    pygame.CONTROLLER_BUTTON_X: Intent.HINT,
    pygame.CONTROLLER_BUTTON_Y: Intent.LAST_TRICK,
    pygame.CONTROLLER_BUTTON_BACK: Intent.SCORES,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Intent.TAKE_BACK,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Intent.RULES,
    pygame.CONTROLLER_BUTTON_START: Intent.PAUSE,
}
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Intent.LEFT, Intent.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Intent.UP, Intent.DOWN),
}
PUSHED, LET_GO = 22_000, 10_000  # of 32,767; the gap stops a wobbling stick from pressing twice


class Gamepads:
    def __init__(self) -> None:
        self._pads: dict[int, tuple[int, controller.Controller]] = {}
        self._pushed: dict[int, int] = {}  # the axis that each pad's stick is held along

    def start(self) -> None:
        """Pads that are there already then arrive as events, like those plugged in later."""
        controller.init()

    def press(self, event: pygame.Event) -> Press | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.instance_id in self._pads:
            return Press(BUTTONS.get(event.button, Intent.OTHER), self._pads[event.instance_id][0])
        elif event.type == pygame.CONTROLLERAXISMOTION and event.instance_id in self._pads:
            return self._stick(event.instance_id, event.axis, event.value)
        return None

    def _plug_in(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
            number = pad.as_joystick().get_instance_id()
        except pygame.error:
            return  # pulled out again already
        sides = [side for side, _ in self._pads.values()]
        self._pads.setdefault(number, (min((0, 1), key=sides.count), pad))

    def _stick(self, pad: int, axis: int, value: int) -> Press | None:
        if self._pushed.get(pad) == axis and abs(value) < LET_GO:
            del self._pushed[pad]
        elif axis in STICK and pad not in self._pushed and abs(value) > PUSHED:
            self._pushed[pad] = axis
            return Press(STICK[axis][value > 0], self._pads[pad][0])
        return None
