"""What all scenes share: the store, the language, the sound, the display and the stack."""

from enum import Enum
from pkgutil import resolve_name
from random import Random
from typing import Any

from assets.sound import Speaker
from assets.words import Words, first_known
from saves.store import Store
from scenes.engine import region
from scenes.engine.display import Display
from scenes.engine.gamepads import Gamepads
from scenes.engine.keys import Intent, Keyboard, Press
from scenes.engine.stack import SceneStack

MARKS = {"comma": ",", "point": "."}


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
        self.pixels_per_point = 1.0  # two on a Retina screen
        self.display = Display(size)
        self.stack: SceneStack[Any] = SceneStack(self._scene_for, self.refresh)
        self.apply_settings()

    def _scene_for(self, route: Enum, *arguments: object) -> Any:
        return resolve_name(route.value)(self, *arguments)

    def apply_settings(self) -> None:
        settings = self.store.settings
        chosen = region.parse(self.language or settings.language).language
        language = first_known([chosen, *region.system_languages()])
        # Left to itself, the mark is a comma if either the region or the language has one.
        mark = MARKS.get(settings.decimal_mark, "," if region.writes_comma() else None)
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
