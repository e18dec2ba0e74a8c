"""Tells a slip from a press that is meant, so that no scene has to.

A double click, a held Enter and a run of taps have one thing in common: the button was already in
use on the screen before. Such a button does nothing on the new screen until it has rested.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from msgspec import Struct

from scenes.engine.keys import REST, SHORT_REST, SIDES, WAITING, Intent, Press, Screen

GLANCE = 0.2  # seconds: nobody answers a screen sooner than this, if it came by itself
TOGETHER = 0.08  # seconds: two keys this close were struck by one hand, in one movement

CONFIRMING = frozenset({Intent.CHOOSE, Intent.GO})
# These never make a move, and one more press undoes them. Only a true double is held back.
TOGGLES = frozenset(
    {Intent.PAUSE, Intent.RULES, Intent.MUTE, Intent.FULL_SCREEN}
    | {Intent.SCORES, Intent.LAST_TRICK, Intent.CARD_LIST}
)


class MouseButton(NamedTuple):
    number: int


class _Showing(Struct, eq=False):
    """One stay of a screen. A screen that goes and comes back is a new one."""

    scene: object
    screen: Screen
    since: float
    asked_for: bool  # a press brought it


class _Use(Struct):
    """The latest use of a button."""

    meant_for: _Showing | None  # None for one that was gone when the press came
    side: int | None
    at: float
    held: bool = True


class SlipGuard:
    """It has no clock of its own: `advance` tells it the time."""

    def __init__(self) -> None:
        self._now = 0.0
        self._showing: dict[int | None, _Showing] = {}
        self._uses: dict[Hashable, _Use] = {}

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def watch(
        self, scene: object, screen_of: Callable[[int | None], Screen], asked_for: bool
    ) -> None:
        """Note what each side is now shown, and whether a press has just brought it."""
        for side in (None, *SIDES):
            screen, old = screen_of(side), self._showing.get(side)
            if old is None or old.scene is not scene or old.screen != screen:
                self._showing[side] = _Showing(scene, screen, self._now, asked_for or not old)

    def admits(self, button: Hashable, press: Press) -> bool:
        """Note that a button went down, and say whether its press may act."""
        showing, intent = self._showing[press.side], press.intent
        steers = intent in showing.screen.steering
        guarded = showing.screen.rest > 0 and not steers
        if guarded and (
            self._is_left_over(button, showing, intent) or self._is_too_soon(showing, intent)
        ):
            # The rest begins anew, so that no tap of a run gets through.
            self._uses[button] = _Use(None, press.side, self._now)
            return False
        if (steers or intent is Intent.TYPE) and self._has_been_seen(showing):
            self._free_buttons_of(press.side)
        self._uses[button] = _Use(showing, press.side, self._now)
        return showing.screen != WAITING or intent in TOGGLES

    def release(self, button: Hashable) -> None:
        if use := self._uses.get(button):
            use.at, use.held = self._now, False

    def interrupt(self) -> None:
        """The window lost the keyboard. A key that is still held will come back as a new press."""
        for use in self._uses.values():
            use.meant_for = None

    def forget(self, button: Hashable) -> None:
        """Its next press is a new one, as a click is in another place."""
        self._uses.pop(button, None)

    def is_held_over(self, button: Hashable) -> bool:
        """Whether a button is down for the sake of an earlier screen."""
        use = self._uses.get(button)
        return use is not None and use.held and use.meant_for is not self._showing[use.side]

    def _is_left_over(self, button: Hashable, showing: _Showing, intent: Intent) -> bool:
        last = self._uses.get(button)
        if last is None or last.meant_for is showing:
            return False
        rest = SHORT_REST if intent in TOGGLES else showing.screen.rest
        if isinstance(button, MouseButton):
            rest = REST  # also in menus: a child's double click is slow, and nobody means one
        return last.held or self._now - last.at < rest

    def _is_too_soon(self, showing: _Showing, intent: Intent) -> bool:
        age = self._now - showing.since
        if showing.asked_for:
            return intent in CONFIRMING and showing.screen.rest == REST and age < TOGETHER
        return intent not in TOGGLES and age < GLANCE

    def _has_been_seen(self, showing: _Showing) -> bool:
        in_time = showing.asked_for or self._now - showing.since >= GLANCE
        return in_time and showing.screen.rest > 0

    def _free_buttons_of(self, side: int | None) -> None:
        """One who picks something out means the next press. Buttons of no side are theirs too."""
        self._uses = {
            button: use
            for button, use in self._uses.items()
            if use.held or use.side not in (side, None)
        }
