"""The settings, and the screen on which keys are rebound."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame

from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import first_known, languages, texts_of
from scenes.app import App
from scenes.common.dialog import Dialog
from scenes.engine import region
from scenes.engine.form import Form, Row, option
from scenes.engine.input.keyboard import MODIFIERS, key_name
from scenes.engine.input.keys import REBINDABLE, Intent, Press
from scenes.engine.layout import columns, cut_bottom
from scenes.engine.page import Page
from scenes.scene import KeyHint, Scene


class Settings(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._forms = Form(self), Form(self)

    def compose(self, page: Page) -> None:
        t, app = self.t, self.app
        foot, body = cut_bottom(page.board(t("menu.settings")), 2.2 * page.em, page.gap)
        percent = self._percent
        chosen = region.parse(app.language or app.store.settings.language).language
        seen = [
            option(
                "language",
                t("settings.language"),
                ["", *languages()],
                first_known([chosen]) if chosen else "",
                lambda code: texts_of(code)["language.name"] if code else t("settings.system"),
                self._set_language,
            ),
            self._row("decimal_mark", ("language", "comma", "point"), self._mark),
            self._row("text_scale", (100, 125, 150), percent),
            self._row("high_contrast", (False, True), t.on_off),
            self._row("animation_speed", (50, 75, 100, 150, 200), percent),
            self._row("reduced_motion", (False, True), t.on_off),
        ]
        heard = [
            self._row("music", range(11), lambda volume: percent(10 * volume)),
            self._row("effects", range(11), lambda volume: percent(10 * volume)),
            self._row("muted", (False, True), t.on_off),
            self._row("full_screen", (False, True), t.on_off),
            Row("keys", t("settings.keys"), "", lambda: app.stack.push(Keys(app))),
            Row("folder", t("settings.folder"), "", self._show_folder),
        ]
        for form, lines, place in zip(
            self._forms, (seen, heard), columns(body, 2, 2 * page.gap), strict=True
        ):
            form.put(page, lines, place, 3)
        page.name(str(app.store.folder), foot, 0.8, Ink.DIM)

    def _row(self, name: str, values: Sequence[Any], shown: Callable[[Any], str]) -> Row:
        value, change = getattr(self.app.store.settings, name), self.app.change_setting
        return option(name, self.t(f"settings.{name}"), values, value, shown, partial(change, name))

    def _percent(self, number: int) -> str:
        return self.t("percent", number=number)

    def _mark(self, mark: str) -> str:
        return self.t(f"settings.mark_{mark}")

    def _set_language(self, code: str) -> None:
        self.app.language = None  # a choice made here outranks --lang
        self.app.change_setting("language", code)

    def _show_folder(self) -> None:
        text = self.t("settings.folder_is", folder=self.app.store.folder)
        self.stack.push(Dialog(self.app, self.t("settings.folder"), text))

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.RIGHT, self.t("do.change")), *super().key_hints()]


class Keys(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._forms = Form(self), Form(self)
        self._waiting: str | None = None
        self._refused = ""

    def compose(self, page: Page) -> None:
        t = self.t
        note, body = cut_bottom(page.board(t("settings.keys")), 2 * page.em, page.gap)
        lines = [
            Row(
                name,
                t(f"keys.{name}"),
                "…" if name == self._waiting else key_name(scancode, t),
                partial(self._wait_for, name),
                share=0.3,
            )
            for name, scancode in self.app.keyboard.bound.items()
        ]
        reset = Row("reset", t("keys.reset"), "", partial(self.app.change_setting, "keys", {}))
        half = len(REBINDABLE) // 2
        left, right = columns(body, 2, 2 * page.gap)
        self._forms[0].put(page, lines[:half], left)
        self._forms[1].put(page, [*lines[half:], reset], right)
        advice = t("keys.press") if self._waiting else t("keys.gamepads")
        ink = Ink.BAD if self._refused else Ink.GOLD if self._waiting else Ink.DIM
        page.text(self._refused or advice, note, 0.9, ink, weight=Weight.REGULAR)

    def _wait_for(self, name: str) -> None:
        self._waiting, self._refused = name, ""

    def on(self, press: Press) -> None:
        self._refused = ""
        if self._waiting:
            self._waiting = None  # a gamepad or the mouse calls it off
        else:
            super().on(press)

    def on_event(self, event: pygame.Event) -> bool:
        name = self._waiting
        if not name or event.type != pygame.KEYDOWN or event.scancode == pygame.KSCAN_ESCAPE:
            return False
        if event.scancode in MODIFIERS or not 4 <= event.scancode < 512:
            return True
        keyboard, self._waiting = self.app.keyboard, None
        if clash := keyboard.clash(name, event.scancode):
            self.sound(Effect.REFUSE)
            key = key_name(event.scancode, self.t)
            self._refused = self.t("keys.clash", key=key, use=self.t(f"keys.{clash}"))
        else:
            self.app.change_setting("keys", keyboard.bound | {name: event.scancode})
        return True
