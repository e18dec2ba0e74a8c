"""The keys and the mouse that set a green card's bounds."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.krig.rules.cards import Number, Rounded
from scenes.engine.focus import SIDEWAYS, STEPS
from scenes.engine.input.keys import Intent, Press
from scenes.krig.table.bounds.entry import BoundsEntry


class BoundsControl:
    def __init__(self, card: Rounded, give: Callable[[Number, Number], object]) -> None:
        self.entry = BoundsEntry(card)
        self.line = Rect()  # where the number line was last put
        self.grip = Rect()  # where a press of the mouse takes hold of a marker
        self._give = give
        self._dragging = False

    def on(self, press: Press) -> bool:
        """True if the press did something."""
        entry = self.entry
        if press.intent is Intent.TYPE:
            return entry.type(press.text)
        if press.intent is Intent.BACK:
            entry.erase()
        elif press.intent in SIDEWAYS:
            entry.step(STEPS[press.intent])
        elif press.intent in STEPS:
            entry.leap(-STEPS[press.intent])
        elif press.intent in (Intent.CHOOSE, Intent.GO):
            return self.give() or entry.go_on()
        else:
            return False
        return True

    def give(self) -> bool:
        """False until both ends are set."""
        if answer := self.entry.answer:
            self._give(*answer)
        return answer is not None

    def on_mouse(self, event: pygame.Event) -> bool:
        """True if the event is part of a drag along the line."""
        button = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and button and self.grip.collidepoint(event.pos):
            self._dragging = True
            self.entry.turn_to(self.entry.nearest(self._share(event)))
        elif event.type == pygame.MOUSEBUTTONUP and button and self._dragging:
            self._dragging = False
            self.entry.drag(self._share(event))
            self.entry.go_on()
            return True
        elif not (event.type == pygame.MOUSEMOTION and self._dragging):
            return False
        self.entry.drag(self._share(event))
        return True

    def _share(self, event: pygame.Event) -> float:
        return float(event.pos[0] - self.line.left) / self.line.width
