"""From keys to intents. Keys are bound by scancode, so they keep their place on any layout."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

import pygame

from assets.words import Words


class Intent(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CHOOSE = auto()
    BACK = auto()
    GO = auto()
    PAUSE = auto()
    HINT = auto()
    LAST_TRICK = auto()
    SCORES = auto()
    TAKE_BACK = auto()
    RULES = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    TYPE = auto()  # a digit or a decimal mark
    OTHER = auto()  # any other key, which can still skip an animation


class Press(NamedTuple):
    intent: Intent
    side: int | None = None  # the Krig side whose key or gamepad it was
    text: str = ""


REBINDABLE = {
    "bottom_up": (Press(Intent.UP, 0), pygame.KSCAN_W),
    "bottom_down": (Press(Intent.DOWN, 0), pygame.KSCAN_S),
    "bottom_left": (Press(Intent.LEFT, 0), pygame.KSCAN_A),
    "bottom_right": (Press(Intent.RIGHT, 0), pygame.KSCAN_D),
    "top_up": (Press(Intent.UP, 1), pygame.KSCAN_UP),
    "top_down": (Press(Intent.DOWN, 1), pygame.KSCAN_DOWN),
    "top_left": (Press(Intent.LEFT, 1), pygame.KSCAN_LEFT),
    "top_right": (Press(Intent.RIGHT, 1), pygame.KSCAN_RIGHT),
    "go": (Press(Intent.GO), pygame.KSCAN_SPACE),
    "hint": (Press(Intent.HINT), pygame.KSCAN_H),
    "last_trick": (Press(Intent.LAST_TRICK), pygame.KSCAN_L),
    "scores": (Press(Intent.SCORES), pygame.KSCAN_TAB),
    "take_back": (Press(Intent.TAKE_BACK), pygame.KSCAN_U),
    "rules": (Press(Intent.RULES), pygame.KSCAN_F1),
    "mute": (Press(Intent.MUTE), pygame.KSCAN_M),
    "full_screen": (Press(Intent.FULL_SCREEN), pygame.KSCAN_F11),
}

# These always work, so that nobody can lock themselves out of the menus.
FIXED = {
    pygame.KSCAN_UP: Press(Intent.UP),
    pygame.KSCAN_DOWN: Press(Intent.DOWN),
    pygame.KSCAN_LEFT: Press(Intent.LEFT),
    pygame.KSCAN_RIGHT: Press(Intent.RIGHT),
    pygame.KSCAN_RETURN: Press(Intent.CHOOSE),
    pygame.KSCAN_KP_ENTER: Press(Intent.CHOOSE),
    pygame.KSCAN_BACKSPACE: Press(Intent.BACK),
    pygame.KSCAN_ESCAPE: Press(Intent.PAUSE),
    **{
        first + place: Press(Intent.TYPE, text=digit)
        for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
        for place, digit in enumerate("1234567890")
    },
    **dict.fromkeys(
        (pygame.KSCAN_COMMA, pygame.KSCAN_PERIOD, pygame.KSCAN_KP_PERIOD),
        Press(Intent.TYPE, text=","),
    ),
}
MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)

_ARROWS = {
    pygame.KSCAN_UP: "↑",
    pygame.KSCAN_DOWN: "↓",
    pygame.KSCAN_LEFT: "←",
    pygame.KSCAN_RIGHT: "→",
}
_NAMED = {
    pygame.KSCAN_SPACE: "space",
    pygame.KSCAN_RETURN: "enter",
    pygame.KSCAN_BACKSPACE: "backspace",
    pygame.KSCAN_ESCAPE: "escape",
    pygame.KSCAN_TAB: "tab",
}


class Keyboard:
    def __init__(self, rebound: Mapping[str, int], words: Words) -> None:
        self._words = words
        self._caps: dict[Press, str] = {}
        usual = {name: scancode for name, (_, scancode) in REBINDABLE.items()}
        self.bound = {name: rebound.get(name, scancode) for name, scancode in usual.items()}
        # Only a settings file edited by hand can hold a clash. Its keys go back to the usual.
        while clashing := [n for n, s in self.bound.items() if s != usual[n] and self.clash(n, s)]:
            self.bound[clashing[0]] = usual[clashing[0]]
        self._presses = FIXED | {code: REBINDABLE[name][0] for name, code in self.bound.items()}

    def clash(self, name: str, scancode: int) -> str | None:
        """What stops `name` from having this key: another binding's name, or "fixed"."""
        other = next((n for n, s in self.bound.items() if s == scancode and n != name), None)
        fixed = FIXED.get(scancode)
        taken = scancode in MODIFIERS or (fixed and fixed.intent is not REBINDABLE[name][0].intent)
        return other or ("fixed" if taken else None)

    def press(self, event: pygame.Event) -> Press:
        press = self._presses.get(event.scancode, Press(Intent.OTHER))
        if press.intent is Intent.OTHER and getattr(event, "unicode", "") in (",", "."):
            return Press(Intent.TYPE, text=",")
        return press

    def cap(self, press: Press) -> str:
        """What is printed on the key that makes this press."""
        if press not in self._caps:
            keys = [*self._presses.items(), *FIXED.items()]
            self._caps[press] = key_name(next(c for c, made in keys if made == press), self._words)
        return self._caps[press]


def key_name(scancode: int, words: Words) -> str:
    if scancode in _NAMED:
        return words(f"key.{_NAMED[scancode]}")
    return _ARROWS.get(scancode) or _on_this_layout(scancode)


def _on_this_layout(scancode: int) -> str:
    # pygame maps only from a key's letter to its place, so look for the letter that is here.
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    letters = (*range(ord("a"), ord("z") + 1), *range(33, 0x180), *range(0x3B1, 0x460))
    printed = scancode < pygame.KSCAN_CAPSLOCK or scancode == pygame.KSCAN_NONUSBACKSLASH
    letter = next((n for n in letters if places[n] == scancode), None) if printed else None
    if letter:
        return chr(letter).upper()
    return pygame.key.name(scancode | 1 << 30, use_compat=False) or f"#{scancode}"
