"""What every screen has: a page to describe, a focus, a script that animates, and slow work."""

from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING, TypeAlias, TypeVar

import pygame

from assets.sound import Effect, Tune
from assets.words import Words
from game.task import Task
from scenes.engine.input.keys import Intent, Press
from scenes.engine.page import Control, Page
from scenes.engine.sprites.piece import Backdrop

if TYPE_CHECKING:
    from saves.record import Match
    from scenes.app import App

T = TypeVar("T")

Script: TypeAlias = Iterator[float]
"""Changes what the scene shows, step by step, and yields the seconds to wait after each."""


class SoundOnlyWait(float):
    """The wait after a step that only made a sound, and so needs no new picture."""


KeyHint: TypeAlias = tuple[Intent, str]
STEPS = {Intent.UP: -1, Intent.LEFT: -1, Intent.DOWN: 1, Intent.RIGHT: 1}


class Scene:
    backdrop: Backdrop | None = None  # None keeps that of the scene below, and so does the tune
    tune: Tune | None = None
    topic = ""  # the game whose colours the screen has, and whose rules F1 opens at
    by_direction = False  # arrows go to the nearest control that way, and not through them in order

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: Hashable = None
        self._script: Script | None = None
        self._wait = 0.0
        self._skipping = False
        self._work: Task[None] | None = None

    @property
    def t(self) -> Words:
        return self.app.words

    # What a scene fills in.

    def compose(self, page: Page) -> None:
        """Describe the screen as it should now be. Called again after anything has happened."""
        raise NotImplementedError

    def upcoming(self, page: Page) -> None:
        """Put slow pictures that it will soon show. They are painted, unseen, in idle frames."""

    def key_hints(self) -> list[KeyHint]:
        """The keys for the foot of the screen, with what they do. They can be clicked too."""
        return [(Intent.CHOOSE, self.t("do.choose")), (Intent.BACK, self.t("do.back"))]

    def on(self, press: Press) -> None:
        if not self.work_controls(press) and press.intent in (Intent.BACK, Intent.PAUSE):
            self.sound(Effect.BACK)
            self.close()

    def on_event(self, event: pygame.Event) -> bool:
        """A first look at raw events, for typing and dropped files. True keeps the event."""
        return False

    def tick(self, seconds: float) -> None:
        """Real time passes while the scene is on top. Call `app.refresh` if the screen changes."""

    def shown(self) -> None:
        """The scene has come to the top of the stack, for the first time or again."""

    def hidden(self) -> None:
        """The scene is about to be covered or closed."""

    def unattended(self) -> None:
        """The window has lost the keyboard."""

    def match_in_play(self) -> "Match | None":
        """The game to save and report if something goes wrong."""
        return None

    @property
    def shows_secrets(self) -> bool:
        """Such a screen is replaced at once, with no transition."""
        return False

    # What a scene calls.

    def close(self) -> None:
        self.app.pop()

    def sound(self, effect: Effect, step: int = 0) -> None:
        if not self._skipping:
            self.app.speaker.play(effect, step)

    def focus_on(self, key: Hashable) -> None:
        self.focus = key

    def work_controls(self, press: Press) -> bool:
        """Move the focus, or choose or adjust the control that has it. True if the press did."""
        controls = [control for control in self.app.controls() if control.key is not None]
        if not controls:
            return False
        place = next((n for n, control in enumerate(controls) if control.key == self.focus), 0)
        control, step = controls[place], STEPS.get(press.intent)
        if press.intent in (Intent.CHOOSE, Intent.GO):
            self.sound(Effect.CHOOSE)
            control.choose()
        elif step and control.adjust and press.intent in (Intent.LEFT, Intent.RIGHT):
            self.sound(Effect.MOVE)
            control.adjust(step)
        elif step:
            self.sound(Effect.MOVE)
            nearest = _nearest(control, controls, press.intent) if self.by_direction else None
            self.focus_on((nearest or controls[(place + step) % len(controls)]).key)
        else:
            return False
        return True

    @property
    def playing(self) -> bool:
        return self._script is not None

    def play(self, script: Script) -> None:
        """Start a script in place of any other. Its first step is taken at once."""
        self._script, self._wait = script, 0.0
        self._take_step()

    def skip(self) -> None:
        """Take the script's steps at once and in silence, up to any that opens another scene."""
        script, self._skipping = self._script, True
        while script and self._script is script and self.app.top is self:
            self._take_step()
        self._skipping = False
        if script:
            self.app.settle()

    def work(self, search: Task[T], then: Callable[[T], object]) -> None:
        """Run a search in the frames' spare time, in place of any other."""

        def to_the_end() -> Task[None]:
            result = yield from search
            self._work = None
            then(result)
            self.app.refresh()

        self._work = to_the_end()

    def stop_work(self) -> None:
        self._work = None

    @property
    def working(self) -> bool:
        return self._work is not None

    # What the app calls.

    def advance_script(self, seconds: float) -> None:
        self._wait -= seconds
        if self._script and self._wait <= 0:
            self._take_step()

    def advance_work(self) -> None:
        if self._work:
            next(self._work, None)

    def _take_step(self) -> None:
        script = self._script
        wait = next(script, None) if script else None
        if self._script is script:  # unless the step started another script
            self._script, self._wait = (None, 0.0) if wait is None else (script, wait)
        if not isinstance(wait, SoundOnlyWait):
            self.app.refresh()


def _nearest(start: Control, controls: list[Control], way: Intent) -> Control | None:
    row = [c for c in controls if c.rect and start.rect and c.rect.top == start.rect.top]
    if way in (Intent.LEFT, Intent.RIGHT) and len(row) > 1:
        return row[(row.index(start) + STEPS[way]) % len(row)]
    ahead = []
    for number, control in enumerate(controls):
        if start.rect and control.rect:
            x, y = pygame.Vector2(control.rect.center) - start.rect.center
            if (x if way in (Intent.LEFT, Intent.RIGHT) else y) * STEPS[way] > 4:
                # Rows come first: the nearest row, and then the nearest in it.
                ahead.append((abs(y) // 4, abs(x) // 4, number))
    return controls[min(ahead)[2]] if ahead else None
