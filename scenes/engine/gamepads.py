"""Gamepads: the first plays the side of WASD, and the second that of the arrows."""

import math
from collections.abc import Iterator

import pygame
from msgspec import Struct, field
from pygame._sdl2 import controller

from scenes.engine.keys import SIDES, Intent, Press, Stroke

WAYS = (Intent.LEFT, Intent.RIGHT), (Intent.UP, Intent.DOWN)  # by axis, and then by sign
PUSHED, LET_GO = 0.67, 0.3  # of a full tilt; the gap stops a wobbling stick from pressing twice
REBOUND = 0.15  # seconds for which a stick that is let go may swing past the middle


class Stick:
    """A gamepad's stick, read as four buttons."""

    def __init__(self) -> None:
        self.pushed: Intent | None = None
        self._tilts = [0.0, 0.0]
        self._let_go: Intent | None = None  # the way that it is springing back from
        self._springing = 0.0

    def tilt(self, axis: int, tilt: float) -> None:
        self._tilts[axis] = tilt
        self._follow()

    def advance(self, seconds: float) -> None:
        """Let time pass.

        A push the other way that outlasts the rebound was meant, and counts now.
        """
        self._springing -= seconds
        self._follow()

    def _follow(self) -> None:
        if self.pushed and self._towards(self.pushed) < LET_GO:
            self.pushed, self._let_go, self._springing = None, self.pushed, REBOUND
        way = max((way for ways in WAYS for way in ways), key=self._towards)
        rebounding = self._springing > 0 and way is not self._let_go
        if not self.pushed and self._towards(way) > PUSHED and not rebounding:
            self.pushed = way

    def _towards(self, way: Intent) -> float:
        axis = int(way in WAYS[1])
        return self._tilts[axis] if way is WAYS[axis][1] else -self._tilts[axis]


DIRECTIONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Intent.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Intent.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Intent.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Intent.RIGHT,
}
# Each intent's button, and what is printed on it. Its text is `pad.INTENT`.
LABELLED = {
    Intent.CHOOSE: (pygame.CONTROLLER_BUTTON_A, "A"),
    Intent.BACK: (pygame.CONTROLLER_BUTTON_B, "B"),
    Intent.HINT: (pygame.CONTROLLER_BUTTON_X, "X"),
    Intent.LAST_TRICK: (pygame.CONTROLLER_BUTTON_Y, "Y"),
    Intent.TAKE_BACK: (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, "LB"),
    Intent.RULES: (pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"),
    Intent.SORT: (pygame.CONTROLLER_BUTTON_LEFTSTICK, "LS"),
    Intent.CARD_LIST: (pygame.CONTROLLER_BUTTON_RIGHTSTICK, "RS"),
    Intent.SCORES: (pygame.CONTROLLER_BUTTON_BACK, "Back"),
    Intent.PAUSE: (pygame.CONTROLLER_BUTTON_START, "Start"),
}
BUTTONS = DIRECTIONS | {button: intent for intent, (button, _) in LABELLED.items()}
CAPS = {intent: cap for intent, (_, cap) in LABELLED.items()}
ARROW_CAPS = {Intent.UP: "↑", Intent.DOWN: "↓", Intent.LEFT: "←", Intent.RIGHT: "→"}
KEYBOARD_LINGERS = 20  # seconds, so that the caps do not flicker when both are in use
SCREENSAVER_AFTER = 600  # It may start when no pad has been used for this many seconds.
AXES = {pygame.CONTROLLER_AXIS_LEFTX: 0, pygame.CONTROLLER_AXIS_LEFTY: 1}
FULL_TILT = 32_767


class _Pad(Struct):
    device: controller.Controller  # SDL reports a pad only while this is kept
    model: str
    side: int
    stick: Stick = field(default_factory=Stick)
    pushed: Intent | None = None


class Gamepads:
    """The gamepads that are plugged in.

    Each keeps its side, and gets it again if it is plugged back in.
    """

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        self._unplugged: list[tuple[str, int]] = []  # models and sides
        self.in_use = False  # the screen then shows a pad's buttons in place of keys
        self._keyboard_rested = self._pads_rested = math.inf

    def start(self) -> None:
        """Start listening.

        Pads that are already plugged in then arrive as events, like later ones.
        """
        controller.init()

    def sides(self) -> list[int]:
        """The side of each pad that is plugged in."""
        return [pad.side for pad in self._pads.values()]

    def cap(self, press: Press) -> str | None:
        """What is printed on the button for this press, or None if the keyboard is in use."""
        if not self.in_use or press.side not in (None, *self.sides()):
            return None
        intent = Intent.CHOOSE if press.intent in (Intent.GO, Intent.PLAY) else press.intent
        return (CAPS | ARROW_CAPS).get(intent)

    def note_use(self, of_a_pad: bool) -> None:
        if of_a_pad:
            # The system does not count a pad as activity, as it does the keyboard and the mouse.
            self._pads_rested = 0.0
            pygame.display.set_allow_screensaver(False)
        else:
            self._keyboard_rested = 0.0
        self.in_use = self._keyboard_rested > KEYBOARD_LINGERS

    def handle(self, event: pygame.Event) -> Stroke | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
            return None
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if pad is None:
            return None
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._pads[event.instance_id]
            self._unplugged.append((pad.model, pad.side))
            self.in_use &= bool(self._pads)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            press = Press(BUTTONS.get(event.button, Intent.OTHER), pad.side)
            return Stroke((event.instance_id, event.button), press)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            return Stroke((event.instance_id, event.button), None)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in AXES:
            pad.stick.tilt(AXES[event.axis], event.value / FULL_TILT)
        return None

    def advance(self, seconds: float) -> None:
        self._keyboard_rested += seconds
        if self._pads_rested <= SCREENSAVER_AFTER < self._pads_rested + seconds:
            pygame.display.set_allow_screensaver(True)
        self._pads_rested += seconds
        for pad in self._pads.values():
            pad.stick.advance(seconds)

    def stick_strokes(self) -> Iterator[Stroke]:
        """What the sticks have done since the last call. Each direction is a button."""
        for number, pad in list(self._pads.items()):
            before, pad.pushed = pad.pushed, pad.stick.pushed
            if before and before is not pad.pushed:
                yield Stroke((number, before), None)
            if pad.pushed and pad.pushed is not before:
                yield Stroke((number, pad.pushed), Press(pad.pushed, pad.side))

    def _plug_in(self, index: int) -> None:
        try:
            device = controller.Controller(index)
            joystick = device.as_joystick()
            number, model = joystick.get_instance_id(), joystick.get_guid()
        except pygame.error:
            return  # The pad has already been unplugged again.
        if number not in self._pads:
            self._pads[number] = _Pad(device, model, self._side_for(model))

    def _side_for(self, model: str) -> int:
        """The side that a pad of this model last had, or else the side with the fewest pads."""
        taken = self.sides()
        fewest = min(SIDES, key=taken.count)
        left = [side for known, side in self._unplugged if known == model]
        if not left:
            return fewest
        side = min(reversed(left), key=taken.count)
        self._unplugged.remove((model, side))
        # If another pad has taken that side meanwhile, this one goes to a side that has none.
        return fewest if side in taken and fewest not in taken else side
