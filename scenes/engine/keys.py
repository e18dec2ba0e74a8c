"""What a player can ask for, and the way from a key event to such a press."""

import sys
from collections.abc import Hashable, Mapping
from enum import Enum, auto
from typing import NamedTuple

import pygame
from msgspec import Struct

from assets.words import Words

SIDES = 0, 1  # two people at one keyboard: the one at WASD, and the one at the arrows
ON_A_MAC = sys.platform == "darwin"


class Intent(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CHOOSE = auto()
    PLAY = auto()  # makes the move in a corner of the Rage table, and does nothing elsewhere
    BACK = auto()
    GO = auto()
    PAUSE = auto()
    HINT = auto()
    LAST_TRICK = auto()
    CARD_LIST = auto()
    SORT = auto()
    SCORES = auto()
    TAKE_BACK = auto()
    RULES = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    TYPE = auto()  # a digit or a decimal mark
    OTHER = auto()  # any other key, which can still skip an animation


class Press(NamedTuple):
    intent: Intent
    side: int | None = None  # the side whose key or gamepad it was
    text: str = ""


class Stroke(NamedTuple):
    """A button going down, with the press that it makes, or coming up, with none."""

    button: Hashable
    press: Press | None


REBINDABLE = {
    "bottom_up": (Press(Intent.UP, 0), pygame.KSCAN_W),
    "bottom_down": (Press(Intent.DOWN, 0), pygame.KSCAN_S),
    "bottom_left": (Press(Intent.LEFT, 0), pygame.KSCAN_A),
    "bottom_right": (Press(Intent.RIGHT, 0), pygame.KSCAN_D),
    "bottom_play": (Press(Intent.PLAY, 0), pygame.KSCAN_E),
    "top_up": (Press(Intent.UP, 1), pygame.KSCAN_UP),
    "top_down": (Press(Intent.DOWN, 1), pygame.KSCAN_DOWN),
    "top_left": (Press(Intent.LEFT, 1), pygame.KSCAN_LEFT),
    "top_right": (Press(Intent.RIGHT, 1), pygame.KSCAN_RIGHT),
    "top_play": (Press(Intent.PLAY, 1), pygame.KSCAN_SLASH),
    "go": (Press(Intent.GO), pygame.KSCAN_SPACE),
    "hint": (Press(Intent.HINT), pygame.KSCAN_H),
    "last_trick": (Press(Intent.LAST_TRICK), pygame.KSCAN_L),
    "card_list": (Press(Intent.CARD_LIST), pygame.KSCAN_C),
    "sort": (Press(Intent.SORT), pygame.KSCAN_O),
    "scores": (Press(Intent.SCORES), pygame.KSCAN_TAB),
    "take_back": (Press(Intent.TAKE_BACK), pygame.KSCAN_U),
    "rules": (Press(Intent.RULES), pygame.KSCAN_F1),
    "mute": (Press(Intent.MUTE), pygame.KSCAN_M),
    # A Mac keeps F11 for itself.
    "full_screen": (Press(Intent.FULL_SCREEN), pygame.KSCAN_F if ON_A_MAC else pygame.KSCAN_F11),
}


SIDEWAYS = frozenset({Intent.LEFT, Intent.RIGHT})
ARROWS = SIDEWAYS | {Intent.UP, Intent.DOWN}
NO_STEERING: frozenset[Intent] = frozenset()


class Typing(Enum):
    NOTHING = auto()
    NUMBER = auto()  # a key that types a digit or a decimal mark does so, whatever it is bound to
    TEXT = auto()  # every key that types goes to the text


class InputContext(Struct, frozen=True):
    """What a press would now mean. A scene gives a different one whenever that changes."""

    name: Hashable = None
    steering: frozenset[Intent] = ARROWS  # these only move a selection, so they are never held back
    typing: Typing = Typing.NOTHING
    guarded: bool = True  # something is at stake, so a key from the context before must rest first


MENU = InputContext("menu", guarded=False)
"""A wrong choice costs only a step back, so a quick player may run through. It is the default."""

GUARDED = InputContext("guarded")
"""For a screen on which a slip would cost a card, a hand, coins, a score sheet or stored data."""

HURRYING = InputContext("hurrying", guarded=False)
"""A press can only hurry an animation, so even a double press gets through."""

WAITING = InputContext("waiting")
"""It is the other side's turn at the keys. This side's own keys do nothing."""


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
MODIFIERS = {
    *range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1),
    pygame.KSCAN_MODE,
    pygame.KSCAN_NUMLOCKCLEAR,
}
LETTERS = range(pygame.KSCAN_Z, pygame.KSCAN_A - 1, -1)
SCANCODES = 512
BINDABLE = set(range(pygame.KSCAN_A, SCANCODES)) - MODIFIERS
SYSTEM_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
NUMPAD_ARROWS = {
    pygame.KSCAN_KP_8: pygame.KSCAN_UP,
    pygame.KSCAN_KP_2: pygame.KSCAN_DOWN,
    pygame.KSCAN_KP_4: pygame.KSCAN_LEFT,
    pygame.KSCAN_KP_6: pygame.KSCAN_RIGHT,
}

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
    """Turns a key event into a press, and a press into what is printed on its key."""

    def __init__(self, rebound: Mapping[str, int], words: Words) -> None:
        self._words = words
        self._caps: dict[Press, str] = {}
        usual = {name: scancode for name, (_, scancode) in REBINDABLE.items()}
        self.bound = {name: rebound.get(name, scancode) for name, scancode in usual.items()}
        self._make_room_for(rebound)
        # Only a settings file edited by hand can bind a key twice. Those bindings go back to their
        # defaults.
        while clashing := [n for n, s in self.bound.items() if s != usual[n] and self.clash(n, s)]:
            self.bound[clashing[0]] = usual[clashing[0]]
        self._presses = FIXED | {code: REBINDABLE[name][0] for name, code in self.bound.items()}

    def _make_room_for(self, rebound: Mapping[str, int]) -> None:
        """Move an unchanged binding to a free letter if the settings have given its key away."""
        for name in self.bound:
            if name not in rebound and self.bound[name] in rebound.values():
                self.bound[name] = next(key for key in LETTERS if key not in self.bound.values())

    def clash(self, name: str, scancode: int) -> str | None:
        """What stops `name` from having this key: another binding's name, or "fixed"."""
        other = next((n for n, s in self.bound.items() if s == scancode and n != name), None)
        fixed = FIXED.get(scancode)
        taken = scancode in MODIFIERS or (fixed and fixed.intent is not REBINDABLE[name][0].intent)
        return other or ("fixed" if taken else None)

    def press(self, event: pygame.Event, typing: Typing) -> Press | None:
        """The event's press, or None for a chord, which belongs to the system."""
        scancode = event.scancode if typing is Typing.NUMBER else _place_of(event)
        press = self._presses.get(scancode, Press(Intent.OTHER))
        if is_chord(event):
            alt_enter = press.intent is Intent.CHOOSE and event.mod & pygame.KMOD_ALT
            return Press(Intent.FULL_SCREEN) if alt_enter else None
        if typing is Typing.TEXT and _types(scancode):
            return Press(Intent.OTHER)
        typed = _number_character(event)
        if typed and (typing is Typing.NUMBER or press.intent is Intent.OTHER):
            return Press(Intent.TYPE, text=typed)
        return press

    def cap(self, press: Press) -> str:
        """What is printed on the key that makes this press."""
        if press not in self._caps:
            keys = [*self._presses.items(), *FIXED.items()]
            self._caps[press] = key_name(next(c for c, made in keys if made == press), self._words)
        return self._caps[press]


def is_chord(event: pygame.Event) -> bool:
    return bool(event.mod & SYSTEM_MODIFIERS)


def is_paste(event: pygame.Event) -> bool:
    """Whether the event is Ctrl+V, or Cmd+V."""
    is_v = event.type == pygame.KEYDOWN and event.key == pygame.K_v
    return is_v and bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))


def _place_of(event: pygame.Event) -> int:
    """With NumLock off, the numpad's arrows stand for the arrows. A Mac has no NumLock."""
    scancode: int = event.scancode
    digits = ON_A_MAC or event.mod & pygame.KMOD_NUM
    return scancode if digits else NUMPAD_ARROWS.get(scancode, scancode)


def _number_character(event: pygame.Event) -> str:
    """The digit or decimal mark that the key types on this layout, if any."""
    typed: str = event.unicode
    return "," if typed in (",", ".") else typed if typed.isascii() and typed.isdigit() else ""


def _types(scancode: int) -> bool:
    return (
        pygame.KSCAN_A <= scancode <= pygame.KSCAN_0
        or pygame.KSCAN_SPACE <= scancode <= pygame.KSCAN_SLASH
        or scancode == pygame.KSCAN_NONUSBACKSLASH
    )


def key_name(scancode: int, words: Words) -> str:
    if scancode in _NAMED:
        return words(f"key.{_NAMED[scancode]}")
    return _ARROWS.get(scancode) or _on_this_layout(scancode)


def _on_this_layout(scancode: int) -> str:
    # pygame maps only from a key's letter to its place, so look for the letter that is here.
    places = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    letters = (*range(ord("a"), ord("z") + 1), *range(33, 0x180), *range(0x3B1, 0x460))
    letter = next((n for n in letters if places[n] == scancode), None) if _types(scancode) else None
    if letter:
        return chr(letter).upper()
    return pygame.key.name(scancode | 1 << 30, use_compat=False) or f"#{scancode}"
