"""What all scenes share: the store, the language, the sound, the display and the stack."""

import locale
import os
from collections.abc import Callable
from enum import Enum
from functools import cache
from pkgutil import resolve_name
from random import Random
from typing import Any

import pygame

from assets.painting import start_afresh
from assets.sound import Speaker
from assets.words import Words, first_known
from saves.store import Store
from scenes.engine.gamepads import Gamepads
from scenes.engine.keys import Intent, Keyboard, Press
from scenes.engine.page import Control, Page
from scenes.engine.stack import SceneStack
from scenes.engine.stage import Stage
from scenes.engine.widgets import Gui

MARKS = {"comma": ",", "point": "."}


class Display:
    """Shows the scene's page, and asks for a new one only after something has happened."""

    describe: Callable[[], Page]  # the presenter sets this

    def __init__(self, size: tuple[int, int]) -> None:
        self._gui = Gui()
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        start_afresh(size)
        self._gui.clear_and_reset()  # type: ignore[no-untyped-call]
        self.stage = Stage(size, self._gui.sprite_for)
        self.refresh()

    def refresh(self) -> None:
        """Have the page described again before the next frame."""
        self._page: Page | None = None

    def compose(self) -> Page:
        """The page as the last press left it, even if that was in this very frame."""
        if self._page is None:
            page = self.describe()
            self.stage.show(page.backdrop, page.dimmed, page.pieces)
            self._page = page
        return self._page

    def controls(self) -> list[Control]:
        return self.compose().controls

    def send(self, event: pygame.Event) -> bool:
        """Hand a mouse event to the widgets. True if it ends a click on a button."""
        self.compose()
        self.stage.paint()
        self.refresh()
        return self._gui.send(event)

    def settle(self) -> None:
        """Put every piece straight into its place. Later changes are animated as usual."""
        self.refresh()
        self.compose()
        self.stage.settle()


class App:
    def __init__(
        self,
        store: Store,
        size: tuple[int, int],
        language: str | None = None,
        seed: int | None = None,
    ) -> None:
        """`language` overrides the setting."""
        self.store = store
        self.language = language
        self.random = Random(seed)
        self.speaker = Speaker()
        self.gamepads = Gamepads()
        self.pointer = -1, -1  # where the mouse was last seen
        self.pixels_per_point = 1.0  # two on a Retina screen
        self.display = Display(size)
        self.stack: SceneStack[Any] = SceneStack(self._scene_for, self.refresh)
        self.apply_settings()

    def _scene_for(self, route: Enum, *arguments: object) -> Any:
        return resolve_name(route.value)(self, *arguments)

    def apply_settings(self) -> None:
        settings = self.store.settings
        language = first_known([self.language or settings.language, *system_languages()])
        # Unless a mark is chosen, it is a comma if either the system or the language has one.
        mark = MARKS.get(settings.decimal_mark, "," if system_decimal_mark() == "," else None)
        self.words = Words(language, mark)
        self.keyboard = Keyboard(settings.keys, self.words)
        loudness = 0 if settings.muted else 0.1
        self.speaker.set_volumes(settings.music * loudness, settings.effects * loudness)
        self.refresh()

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.store.settings, name, value)
        self.store.save_settings()
        self.apply_settings()

    def refresh(self) -> None:
        """Have the scene described again before the next frame."""
        self.display.refresh()

    def celebrate(self) -> None:
        if not self.store.settings.reduced_motion:
            self.display.stage.throw_confetti()

    def cap(self, intent: Intent, side: int | None = None) -> str:
        """What is printed on the key for this intent, or on the button if gamepads are in use."""
        press = Press(intent, side)
        return self.gamepads.cap(press) or self.keyboard.cap(press)


def system_languages() -> list[str]:
    """The most wanted first. SDL alone would overlook LC_ALL and LC_MESSAGES."""
    if named := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), ""):
        return [named, *os.environ.get("LANGUAGE", "").split(":")]
    return [wanted["language"] for wanted in pygame.system.get_pref_locales()]


@cache
def system_decimal_mark() -> str:
    try:
        locale.setlocale(locale.LC_NUMERIC, "")
        return locale.localeconv()["decimal_point"]
    except locale.Error:  # the environment names a locale that is not installed
        return "."
    finally:
        locale.setlocale(locale.LC_NUMERIC, "C")  # C libraries expect a point when they parse
