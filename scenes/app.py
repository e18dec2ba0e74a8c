"""The scene stack: it hands input to the scene on top, and shows what that scene describes."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

import pygame
from pygame import Rect, Surface

from assets import cache
from assets.sound import Speaker
from assets.theme import HIGH_CONTRAST, USUAL, WOODEN
from assets.words import Words, first_known
from saves.store import Store
from scenes.engine.footer import put_footer
from scenes.engine.input.gamepads import Gamepads
from scenes.engine.input.keys import MODIFIERS, Intent, Keyboard, Press
from scenes.engine.input.mouse import Mouse
from scenes.engine.page import Control, Page
from scenes.engine.sprites.confetti import Confetti
from scenes.engine.sprites.piece import Piece
from scenes.engine.sprites.stage import Stage
from scenes.scene import Scene

COMMAS = {"comma": ",", "point": "."}


class App:
    def __init__(
        self,
        store: Store,
        size: tuple[int, int],
        rules: Callable[["App"], object],
        language: str | None = None,
        seed: int | None = None,
    ) -> None:
        """`rules` opens the rules from any screen. `language` overrides the setting."""
        self.store = store
        self.language = language
        self.random = Random(seed)
        self.speaker = Speaker()
        self.gamepads = Gamepads()
        self.mouse = Mouse(self)
        self.stack: list[Scene] = []
        self._rules = rules
        self._stale = True
        self._controls: list[Control] = []
        self._upcoming: list[Piece] | None = None
        self.resize(size)
        self.apply_settings()

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def topic(self) -> str:
        """The game that the screens are about, if any."""
        return next((scene.topic for scene in reversed(self.stack) if scene.topic), "")

    def apply_settings(self) -> None:
        settings = self.store.settings
        system = [locale["language"] for locale in pygame.system.get_pref_locales()]
        language = first_known([self.language or settings.language, *system])
        self.words = Words(language, COMMAS.get(settings.decimal_mark))
        self.keyboard = Keyboard(settings.keys, self.words)
        loudness = 0 if settings.muted else 0.1
        self.speaker.set_volumes(settings.music * loudness, settings.effects * loudness)
        self.refresh()

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.store.settings, name, value)
        self.store.save_settings()
        self.apply_settings()

    def resize(self, size: tuple[int, int]) -> None:
        cache.start_afresh(size)
        self.stage = Stage(size)
        self._upcoming = None
        if self.stack:
            self.settle()

    def push(self, scene: Scene) -> None:
        self._restack([*self.stack, scene])

    def pop(self) -> None:
        self._restack(self.stack[:-1])

    def replace(self, scene: Scene) -> None:
        self._restack([*self.stack[:-1], scene])

    def go_home(self, *scenes: Scene) -> None:
        """Back to the menu, with these scenes on top of it."""
        self._restack([self.stack[0], *scenes])

    def quit(self) -> None:
        self._restack([])

    def _restack(self, stack: list[Scene]) -> None:
        wipe = bool(self.stack) and not self.top.shows_secrets
        if self.stack:
            self.top.hidden()
        self.stack = stack
        self._upcoming = None
        self.mouse.let_go()
        self.stage.clear(wipe)
        self.refresh()
        if stack:
            self.speaker.play_tune(next((s.tune for s in reversed(stack) if s.tune), None))
            self.top.shown()

    def refresh(self) -> None:
        """Have the scene described again before the next frame."""
        self._stale = True

    def settle(self) -> None:
        """Put every piece straight into its place, now. What happens next will move again."""
        self.refresh()
        self.compose()
        self.stage.settle()

    def celebrate(self) -> None:
        if not self.store.settings.reduced_motion:
            self.stage.confetti = Confetti(self.stage.window)

    def cap(self, intent: Intent, side: int | None = None) -> str:
        return self.keyboard.cap(Press(intent, side))

    def handle(self, events: Iterable[pygame.Event]) -> None:
        for event in events:
            if not self.stack:
                return
            if event.type == pygame.QUIT:
                self.quit()
            elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
                self.top.unattended()
                self.refresh()
            elif event.type == pygame.KEYMAPCHANGED:
                self.apply_settings()
            elif self.top.on_event(event):
                self.refresh()
            elif event.type == pygame.KEYDOWN:
                if event.scancode not in MODIFIERS:
                    self.press(self.keyboard.press(event))
            elif press := self.gamepads.press(event):
                self.press(press)
            else:
                self.mouse.handle(event)

    def press(self, press: Press) -> None:
        settings = self.store.settings
        if press.intent is Intent.MUTE:
            self.change_setting("muted", not settings.muted)
        elif press.intent is Intent.FULL_SCREEN:
            self.change_setting("full_screen", not settings.full_screen)
        elif press.intent is Intent.RULES:
            self._rules(self)
        else:
            self.top.on(press)
        self.refresh()

    def update(self, seconds: float) -> None:
        settings = self.store.settings
        paced = seconds * settings.animation_speed / 100
        if self.stack:
            self.top.tick(seconds)
        if self.stack:
            self.top.advance_script(paced)
        if self.stack:
            self.compose()
            self.stage.advance(math.inf if settings.reduced_motion else paced)

    def controls(self) -> list[Control]:
        """As the last press left them, even if that was in this very frame."""
        self.compose()
        return self._controls

    def compose(self) -> None:
        if not self._stale:
            return
        page = self.page()
        keys = [control.key for control in page.controls if control.key is not None]
        if keys and self.top.focus not in keys:
            self.top.focus_on(keys[0])
            page = self.page()
        self._controls = page.controls
        backdrop = next(scene.backdrop for scene in reversed(self.stack) if scene.backdrop)
        self.stage.show(backdrop, self.store.settings.high_contrast, page.pieces)
        self._stale = False

    def paint_ahead(self) -> None:
        """Have one more upcoming picture ready in the cache."""
        if self._upcoming is None:
            self.top.upcoming(page := self._blank_page())
            self._upcoming = page.pieces[::-1]
        if self._upcoming:
            self._upcoming.pop().paint()

    def _blank_page(self) -> Page:
        settings = self.store.settings
        theme = WOODEN if self.topic == "krig" else USUAL
        theme = HIGH_CONTRAST if settings.high_contrast else theme
        return Page(self.stage.window.size, settings.text_scale / 100, theme, self.top.focus)

    def page(self) -> Page:
        settings, scene, page = self.store.settings, self.top, self._blank_page()
        scene.compose(page)
        keys = [
            (self.cap(intent), does, partial(self.press, Press(intent)))
            for intent, does in scene.key_hints()
        ]
        put_footer(page, keys, self.words("not_saved") * self.store.unsaved, settings.muted)
        return page

    def draw(self, screen: Surface) -> list[Rect]:
        return self.stage.draw(screen) if self.stack else []
