"""What the monkey does with its hands: single presses, and a child's doubles, holds and chords."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

import pygame
from pygame import Event, Rect


class Meaning(Enum):
    MEANT = auto()
    REPEAT = auto()  # the same button again, before it has rested
    CHORD = auto()


class Step(NamedTuple):
    events: list[Event]
    meaning: Meaning = Meaning.MEANT
    pause: float = 0.0  # the seconds before it


def _keys(**shares: int) -> list[int]:
    return [getattr(pygame, f"KSCAN_{name}") for name in Counter(shares).elements()]


COMMON_KEYS = _keys(RETURN=12, SPACE=6, UP=5, DOWN=5, LEFT=4, RIGHT=4, W=3, S=2, A=1, D=1)
RARE_KEYS = _keys(H=1, L=1, U=1, TAB=1, COMMA=1, KP_8=1, **dict.fromkeys("0125", 1))
LEAVING_KEYS = _keys(ESCAPE=1, BACKSPACE=1, F1=1)
CHORD_KEYS = _keys(RETURN=2, SPACE=1, W=1, M=1, TAB=1, UP=1, ESCAPE=1)
CHORD_MODIFIERS = pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LCTRL, pygame.KMOD_LGUI
EDITING_KEYS = pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_HOME, pygame.K_DELETE, pygame.K_a, 0
TEXTS = "a", "Åse", " ", "🦜", "\u200b", "<b>&", "\x00", "=1+1", "W" * 90, "e\u0301", "{x}"
SCANCODES = 512

DOUBLE_GAPS = 0.0, 0.05, 0.15  # seconds
HAMMER_GAPS = 0.1, 0.25, 0.45
DRAG_TIMES = 0.05, 0.5, 3
REPEAT_DELAY, REPEAT_GAP = 0.6, 0.03
DRIFT = 6  # pixels between the two halves of a double click


def _drifted(spot: tuple[int, int], targets: Sequence[Rect]) -> tuple[int, int]:
    """Not onto another target: a miss and then a hit, on one screen, is no slip."""
    drifted = spot[0] + DRIFT, spot[1]
    same = all(rect.collidepoint(spot) == rect.collidepoint(drifted) for rect in targets)
    return drifted if same else spot


class Gestures:
    def __init__(self, random: Random) -> None:
        self._random = random

    def any(self, targets: Sequence[Rect], aims: Sequence[Rect]) -> list[Step]:
        """One gesture. `targets` are all that can be clicked. The mouse goes into one of `aims`."""
        random = self._random
        rect = random.choice(aims)
        spot = random.randint(rect.left, rect.right), random.randint(rect.top, rect.bottom)
        key = random.choice(COMMON_KEYS)
        shares = {
            lambda: [Step(self.tap(key))]: 50,
            lambda: [Step(self.tap(random.choice(RARE_KEYS)))]: 6,
            lambda: [Step(self.tap(random.randrange(SCANCODES)))]: 2,
            lambda: [Step(self._click(spot))]: 10,
            lambda: self._drag(spot, random.choice(aims).center): 4,
            lambda: [Step([self._other_event()])]: 7,
            lambda: self._double(self.tap(key), self.tap(key)): 6,
            lambda: self._double(self._click(spot), self._click(_drifted(spot, targets))): 5,
            lambda: self._hammer(key): 3,
            lambda: self._hold(key): 3,
            self._chord: 4,
        }
        return random.choices(list(shares), list(shares.values()))[0]()

    def leave(self) -> list[Step]:
        return [Step(self.tap(self._random.choice(LEAVING_KEYS)))]

    def tap(self, scancode: int, mod: int = 0) -> list[Event]:
        key = self._random.choice(EDITING_KEYS)
        mod |= self._random.choice((0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_NUM))
        kinds = pygame.KEYDOWN, pygame.KEYUP
        return [Event(kind, scancode=scancode, key=key, mod=mod, unicode="") for kind in kinds]

    def _click(self, spot: tuple[int, int]) -> list[Event]:
        motion = Event(pygame.MOUSEMOTION, pos=spot, rel=(0, 0), buttons=(0, 0, 0))
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return [motion, *(Event(kind, pos=spot, button=pygame.BUTTON_LEFT) for kind in kinds)]

    def _drag(self, start: tuple[int, int], end: tuple[int, int]) -> list[Step]:
        (motion, down, _), (onward, _, up) = self._click(start), self._click(end)
        return [Step([motion, down]), Step([onward, up], pause=self._random.choice(DRAG_TIMES))]

    def _double(self, first: list[Event], second: list[Event]) -> list[Step]:
        return [Step(first), Step(second, Meaning.REPEAT, self._random.choice(DOUBLE_GAPS))]

    def _hammer(self, scancode: int) -> list[Step]:
        gaps = self._random.choices(HAMMER_GAPS, k=self._random.randint(2, 12))
        again = (Step(self.tap(scancode), Meaning.REPEAT, gap) for gap in gaps)
        return [Step(self.tap(scancode)), *again]

    def _hold(self, scancode: int) -> list[Step]:
        down, up = self.tap(scancode)
        gaps = REPEAT_DELAY, REPEAT_GAP, REPEAT_GAP
        return [Step([down]), *(Step([down], Meaning.REPEAT, gap) for gap in gaps), Step([up])]

    def _chord(self) -> list[Step]:
        key, mod = self._random.choice(CHORD_KEYS), self._random.choice(CHORD_MODIFIERS)
        return [Step(self.tap(key, mod), Meaning.CHORD)]

    def _other_event(self) -> Event:
        choice = self._random.choice
        text = Event(pygame.TEXTINPUT, text=choice(TEXTS))
        wheel = Event(pygame.MOUSEWHEEL, x=0, y=choice((-1, 1)))
        composing = Event(pygame.TEXTEDITING, text=choice(("", "", *TEXTS)), start=0, length=0)
        focus = Event(choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))
        dropped = Event(pygame.DROPFILE, file=choice((__file__, "", "/")))
        events = text, wheel, composing, focus, dropped
        return self._random.choices(events, (30, 20, 3, 10, 1))[0]
