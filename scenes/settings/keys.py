"""The screen on which keys are rebound, and a gamepad's buttons are shown."""

from functools import partial

import pygame
from pygame import Rect

from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from scenes.app import App
from scenes.engine.form import Form, Row, put_tabs
from scenes.engine.input.keyboard import BINDABLE, key_name
from scenes.engine.input.keys import REBINDABLE, Intent, Press
from scenes.engine.input.screen import MENU, NO_STEERING, SHORT_REST, Screen
from scenes.engine.layout import cut_bottom, cut_top, halves
from scenes.engine.page import Page
from scenes.scene import KeyHint, Scene
from scenes.settings.gamepad_chart import put_gamepad_chart

TABS = "keyboard", "gamepads"


class Keys(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._forms = Form(self), Form(self)
        self._tab = int(app.gamepads.in_use)
        self._waiting: str | None = None  # the binding whose new key is asked for
        self._refused = ""

    def screen(self, side: int | None) -> Screen:
        return Screen(self._waiting, NO_STEERING, rest=SHORT_REST) if self._waiting else MENU

    def compose(self, page: Page) -> None:
        t = self.t
        tabs, body = cut_top(page.board(t("settings.keys")), page.px(ems=1.9), page.gap)
        note, body = cut_bottom(body, page.px(ems=1.6), page.gap)
        put_tabs(page, tabs, [t(f"keys.tab_{tab}") for tab in TABS], self._tab, self._show_tab)
        if TABS[self._tab] == "keyboard":
            self._put_bindings(page, body)
        else:
            put_gamepad_chart(page, t, body, self.app.gamepads.sides())
        advice = t("keys.press" if self._waiting else f"keys.note_{TABS[self._tab]}")
        ink = Ink.BAD if self._refused else Ink.GOLD if self._waiting else Ink.DIM
        page.as_label(page.text(self._refused or advice, note, 0.9, ink, weight=Weight.REGULAR))

    def _put_bindings(self, page: Page, rect: Rect) -> None:
        """The two sides' own keys first, and then those that all share."""
        own: list[Row] = []
        shared: list[Row] = []
        for name, scancode in self.app.keyboard.bound.items():
            key = "…" if name == self._waiting else key_name(scancode, self.t)
            wait = partial(self._wait_for, name)
            row = Row(name, self.t(f"keys.{name}"), key, wait, share=0.3)
            (shared if REBINDABLE[name][0].side is None else own).append(row)
        reset = partial(self.app.change_setting, "keys", {})
        shared.append(Row("reset", self.t("keys.reset"), "", reset))
        places = halves(rect, page.gap)
        for form, lines, place in zip(self._forms, (own, shared), places, strict=True):
            form.put(page, lines, place)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.PAUSE, self.t("do.cancel"))] if self._waiting else super().key_hints()

    def _show_tab(self, tab: int) -> None:
        self._tab, self._waiting, self._refused = tab, None, ""

    def _wait_for(self, name: str) -> None:
        self._waiting, self._refused = name, ""

    def on(self, press: Press) -> None:
        self._refused = ""
        if self._waiting:
            self._waiting = None  # Esc, a gamepad or the mouse calls it off
        else:
            super().on(press)

    def on_event(self, event: pygame.Event) -> bool:
        name = self._waiting
        if not name or event.type != pygame.KEYDOWN or event.scancode == pygame.KSCAN_ESCAPE:
            return False
        if event.scancode in BINDABLE:
            self._waiting = None
            self._bind(name, event.scancode)
        return True

    def _bind(self, name: str, scancode: int) -> None:
        keyboard = self.app.keyboard
        if clash := keyboard.clash(name, scancode):
            self.sound(Effect.REFUSE)
            key, use = key_name(scancode, self.t), self.t(f"keys.{clash}")
            self._refused = self.t("keys.clash", key=key, use=use)
        else:
            self.app.change_setting("keys", keyboard.bound | {name: scancode})
