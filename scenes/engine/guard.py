"""Tells a slip from a press that is meant, so that no scene has to.

A double click, a held Enter and a run of taps have one thing in common: the button was already in
use on the screen before. Where something is at stake, such a button must rest before it acts.
Elsewhere only the second half of a double press is dropped.
"""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from msgspec import Struct

from scenes.engine.keys import HURRYING, SIDES, WAITING, InputContext, Intent, Press

# In seconds.
REST = 0.5  # In a guarded context, a button must be let go for this long before it acts.
DOUBLE_PRESS, DOUBLE_CLICK = 0.2, 0.6  # the longest time from the first half to the second
GLANCE = 0.2  # Nobody can answer a screen that came by itself sooner than this.
TOGETHER = 0.08  # two keys this close were struck by one hand, in one movement
NOTICE = 1.5  # The screen says for this long that a press was held back.

CONFIRMING = frozenset({Intent.CHOOSE, Intent.GO})
# These never make a move, and one more press undoes them, so they are never guarded.
TOGGLES = frozenset(
    {Intent.PAUSE, Intent.RULES, Intent.MUTE, Intent.FULL_SCREEN}
    | {Intent.SCORES, Intent.LAST_TRICK, Intent.CARD_LIST}
)


class MouseButton(NamedTuple):
    number: int


class Slip(NamedTuple):
    """A press that was held back because something was at stake."""

    button: Hashable
    press: Press


class _Visit(Struct, eq=False):
    """One stay in a context. Leaving a context and coming back to it makes a new visit."""

    scene: object
    context: InputContext
    since: float
    asked_for: bool  # a press brought it


class _ButtonState(Struct):
    meant_for: _Visit | None = None  # the visit in which its latest press acted, if it did
    side: int | None = None
    acted_at: float = -math.inf
    moved_at: float = -math.inf  # when it last went down or came up
    held: bool = False


class SlipGuard:
    """Decides which presses may act. It has no clock of its own: `advance` tells it the time."""

    def __init__(self) -> None:
        self.slip: Slip | None = None  # the latest, for as long as the screen should show it
        self._now = self._slipped_at = 0.0
        self._visits: dict[int | None, _Visit] = {}
        self._buttons: dict[Hashable, _ButtonState] = {}

    def advance(self, seconds: float) -> None:
        self._now += seconds
        if self._now - self._slipped_at > NOTICE:
            self.slip = None

    def watch(
        self, scene: object, context_of: Callable[[int | None], InputContext], asked_for: bool
    ) -> None:
        """Note each side's context, and whether a press has just brought it."""
        for side in (None, *SIDES):
            context, old = context_of(side), self._visits.get(side)
            if old is None or old.scene is not scene or old.context != context:
                self._visits[side] = _Visit(scene, context, self._now, asked_for or not old)
                self.slip = None

    def admits(self, button: Hashable, press: Press) -> bool:
        """Note that a button went down, and say whether its press may act."""
        visit, intent = self._visits[press.side], press.intent
        context, state = visit.context, self._buttons.get(button) or _ButtonState()
        steers = intent in context.steering
        if steers or context == HURRYING:
            meant = True
        elif context.guarded and intent not in TOGGLES:
            meant = not (self._is_restless(state, visit) or self._is_too_soon(visit, intent))
            if not meant and context != WAITING:
                self.slip, self._slipped_at = Slip(button, press), self._now
        else:
            meant = not self._is_doubled(button, state, visit)
        if meant:
            self.slip, state.acted_at = None, self._now
            if (steers or intent is Intent.TYPE) and self._has_been_seen(visit):
                self._free_buttons_of(press.side)
        state.meant_for, state.side = visit if meant else None, press.side
        state.moved_at, state.held = self._now, True
        self._buttons[button] = state
        return meant and (context != WAITING or intent in TOGGLES)

    def release(self, button: Hashable) -> None:
        if state := self._buttons.get(button):
            state.moved_at, state.held = self._now, False

    def interrupt(self) -> None:
        """The window lost the keyboard. A key that is still held will come back as a new press."""
        for state in self._buttons.values():
            state.meant_for = None
            state.acted_at = self._now if state.held else state.moved_at

    def forget(self, button: Hashable) -> None:
        """Let the button's next press count as a first one, as a click in another place does."""
        self._buttons.pop(button, None)

    def is_held_over(self, button: Hashable) -> bool:
        """Whether a button is down for the sake of an earlier screen."""
        state = self._buttons.get(button)
        return state is not None and state.held and state.meant_for is not self._visits[state.side]

    def _is_restless(self, state: _ButtonState, visit: _Visit) -> bool:
        """Whether the button has yet to rest.

        Every tap restarts the rest, so no tap of a run gets through.
        """
        return state.meant_for is not visit and (state.held or self._now - state.moved_at < REST)

    def _is_doubled(self, button: Hashable, state: _ButtonState, visit: _Visit) -> bool:
        """Whether this is the second half of a double press.

        The time runs from the last press that acted, so a run of taps is never shut out.
        """
        gap = DOUBLE_CLICK if isinstance(button, MouseButton) else DOUBLE_PRESS
        return state.meant_for is not visit and (state.held or self._now - state.acted_at < gap)

    def _is_too_soon(self, visit: _Visit, intent: Intent) -> bool:
        age = self._now - visit.since
        return intent in CONFIRMING and age < TOGETHER if visit.asked_for else age < GLANCE

    def _has_been_seen(self, visit: _Visit) -> bool:
        in_time = visit.asked_for or self._now - visit.since >= GLANCE
        return in_time and visit.context != HURRYING

    def _free_buttons_of(self, side: int | None) -> None:
        """Moving the selection shows that the player has seen the screen, so their next press
        counts at once. That includes Enter and the other keys that belong to no side."""
        self._buttons = {
            button: state
            for button, state in self._buttons.items()
            if state.held or state.side not in (side, None)
        }
