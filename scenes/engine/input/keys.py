"""What a player can ask for, and the usual key for each. Keys go by place, on any layout."""

import sys
from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

import pygame

SIDES = 0, 1  # two people at one keyboard: the one at WASD, and the one at the arrows
ON_A_MAC = sys.platform == "darwin"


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
    "top_up": (Press(Intent.UP, 1), pygame.KSCAN_UP),
    "top_down": (Press(Intent.DOWN, 1), pygame.KSCAN_DOWN),
    "top_left": (Press(Intent.LEFT, 1), pygame.KSCAN_LEFT),
    "top_right": (Press(Intent.RIGHT, 1), pygame.KSCAN_RIGHT),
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
