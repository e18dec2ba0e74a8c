"""What every screen has: a page to describe, a focus, an animation, and slow work."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Protocol, TypeAlias, TypeVar

import pygame
from pygame import Vector2

from assets.sound import Effect, Tune
from assets.words import Words
from game.match import Match
from game.task import Task
from scenes.engine.app import App
from scenes.engine.keys import MENU, SIDEWAYS, InputContext, Intent, Press
from scenes.engine.page import Control, Page
from scenes.engine.piece import Backdrop
from scenes.engine.stack import SceneStack

Script: TypeAlias = Iterator[float]
"""Changes what the scene shows, step by step, and yields the seconds to wait after each."""


class ScriptRunner:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.script: Script | None = None
        self.skipping = False
        self._changed = changed
        self._wait = 0.0

    def start(self, script: Script) -> None:
        self.script = script
        self._take_step()

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self.script and self._wait <= 0:
            self._take_step()

    def skip(self, wanted: Callable[[], bool]) -> None:
        """Take the steps at once, until the script ends, starts another, or is not wanted."""
        script, self.skipping = self.script, True
        while script and self.script is script and wanted():
            self._take_step()
        self.skipping = False

    def _take_step(self) -> None:
        script = self.script
        wait = next(script, None) if script else None
        if self.script is script:  # unless the step started another script
            self.script, self._wait = (None, 0.0) if wait is None else (script, wait)
        self._changed()


# Keyboard and gamepad focus, which pygame-gui lacks: the control that an arrow leads to.

STEPS = {Intent.UP: -1, Intent.LEFT: -1, Intent.DOWN: 1, Intent.RIGHT: 1}
LEVEL = 4  # pixels within which two controls count as being in line


class Focused(Protocol):
    """A scene, as far as a list or the mouse needs to know it."""

    focus: Hashable

    def focus_on(self, key: Hashable) -> None: ...


def following(start: Control, controls: Sequence[Control], way: Intent) -> Control:
    """The next or the previous control, in the order in which they were put on the page."""
    return controls[(controls.index(start) + STEPS[way]) % len(controls)]


def nearest(start: Control, controls: Sequence[Control], way: Intent) -> Control:
    """The nearest control that way. Left and right stay in their row."""
    row = [c for c in controls if c.rect and start.rect and c.rect.top == start.rect.top]
    if way in SIDEWAYS and len(row) > 1:
        return following(start, row, way)
    ahead = []
    for number, control in enumerate(controls):
        if start.rect and control.rect:
            x, y = Vector2(control.rect.center) - start.rect.center
            if (x if way in SIDEWAYS else y) * STEPS[way] > LEVEL:
                # Rows come first: the nearest row, and then the nearest in it.
                ahead.append((abs(y) // LEVEL, abs(x) // LEVEL, number))
    return controls[min(ahead)[2]] if ahead else following(start, controls, way)


T = TypeVar("T")
KeyHint: TypeAlias = tuple[Intent, str]

PlaySound: TypeAlias = Callable[..., None]
"""A scene's `sound`, which is silent while its animation is being skipped."""


class Scene:
    backdrop: Backdrop | None = None  # None keeps the backdrop of the scene below
    tune: Tune | None = None  # None lets the tune of the scene below play on
    topic = ""  # This names the game whose colours the screen has, and whose rules F1 shows.
    by_direction = False  # arrows go to the nearest control that way, and not through them in order
    is_the_rules = False  # if so, the scene gets the rules key, which opens nothing

    def __init__(self, app: App) -> None:
        self.app = app
        self.stack: SceneStack[Scene] = app.stack
        self.focus: Hashable = None
        self.animation = ScriptRunner(app.refresh)
        self._work: Task[None] | None = None

    @property
    def t(self) -> Words:
        return self.app.words

    # What a scene fills in.

    def compose(self, page: Page) -> None:
        """Describe the screen as it should now be. Called again after anything has happened."""
        raise NotImplementedError

    def upcoming(self, page: Page) -> None:
        """Put the slow pictures that the scene will soon show, to be cached in idle frames."""

    def side_of_hint(self, intent: Intent) -> int | None:
        """The side whose key the footer shows for this intent, if only one side's key works."""
        return None

    def key_hints(self) -> list[KeyHint]:
        """The keys for the foot of the screen, with what they do. They can be clicked too."""
        return [(Intent.CHOOSE, self.t("do.choose")), (Intent.BACK, self.t("do.back"))]

    def input_context(self, side: int | None) -> InputContext:
        """What this side's press would now mean. Give a guarded one where a slip would cost."""
        return MENU

    def on(self, press: Press) -> None:
        if not self.work_controls(press) and press.intent in (Intent.BACK, Intent.PAUSE):
            self.sound(Effect.BACK)
            self.close()

    def on_event(self, event: pygame.Event) -> bool:
        """Look at a raw event first, for typing and dropped files.

        Return True if the event is used up.
        """
        return False

    def tick(self, seconds: float) -> None:
        """Real time passes while the scene is on top. Call `app.refresh` if the screen changes."""

    def shown(self) -> None:
        """The scene has come to the top of the stack, for the first time or again."""

    def hidden(self) -> None:
        """The scene is about to be covered or closed."""

    def unattended(self) -> None:
        """The window has lost the keyboard."""

    def match_in_play(self) -> Match | None:
        """The game to save and report if something goes wrong."""
        return None

    @property
    def shows_secrets(self) -> bool:
        """Whether the screen may show a secret, and so must be replaced with no transition."""
        return False

    # What a scene calls.

    def close(self) -> None:
        self.stack.pop()

    def sound(self, effect: Effect, step: int = 0) -> None:
        if not self.animation.skipping:
            self.app.speaker.play(effect, step)

    def focus_on(self, key: Hashable) -> None:
        self.focus = key

    def work_controls(self, press: Press) -> bool:
        """Move the focus, or choose or adjust the control that has it.

        Return whether the press was used.
        """
        controls = [control for control in self.app.display.controls() if control.key is not None]
        if not controls:
            return False
        control = next((control for control in controls if control.key == self.focus), controls[0])
        if press.intent in (Intent.CHOOSE, Intent.GO):
            self.sound(Effect.CHOOSE)
            control.choose()
        elif control.adjust and press.intent in SIDEWAYS:
            self.sound(Effect.MOVE)
            control.adjust(STEPS[press.intent])
        elif press.intent in STEPS:
            self.sound(Effect.MOVE)
            find = nearest if self.by_direction else following
            self.focus_on(find(control, controls, press.intent).key)
        else:
            return False
        return True

    @property
    def playing(self) -> bool:
        return self.animation.script is not None

    def play(self, script: Script) -> None:
        """Start a script in place of any other. Its first step is taken at once."""
        self.animation.start(script)

    def skip(self) -> None:
        """Take the script's steps at once and in silence, up to any that opens another scene."""
        if self.playing:
            self.animation.skip(lambda: self.stack.top is self)
            self.app.display.settle()

    def work(self, task: Task[T], then: Callable[[T], object]) -> None:
        """Run a task in the frames' spare time, in place of any other."""

        def to_the_end() -> Task[None]:
            result = yield from task
            self._work = None
            then(result)
            self.app.refresh()

        self._work = to_the_end()

    def stop_work(self) -> None:
        self._work = None

    @property
    def working(self) -> bool:
        return self._work is not None

    def advance_work(self) -> None:
        if self._work:
            next(self._work, None)


def topic_of(scenes: Iterable[Scene]) -> str:
    """The game that these scenes, from the top down, are about, if any."""
    return next((scene.topic for scene in scenes if scene.topic), "")
