"""The settings: language, looks, sound, keys and the saves folder."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, Popen
from typing import Any

import pygame
from pygame import Rect

from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words, first_known, languages, texts_of
from scenes.dialog import Dialog
from scenes.engine.app import App
from scenes.engine.form import Form, Row, option, put_tabs
from scenes.engine.gamepads import CAPS
from scenes.engine.keys import (
    BINDABLE,
    MENU,
    NO_STEERING,
    REBINDABLE,
    SIDES,
    InputContext,
    Intent,
    Press,
    key_name,
)
from scenes.engine.layout import columns, cut_bottom, cut_left, cut_top, halves, inset, rows
from scenes.engine.page import LEFT, Page
from scenes.engine.scene import KeyHint, Scene

# A gamepad's picture, what its buttons do, and whose pads are plugged in.

DIRECTIONS = "←↑↓→"


def put_gamepad_chart(page: Page, t: Words, rect: Rect, plugged_in: Sequence[int]) -> None:
    """Put the picture of a gamepad. `plugged_in` has the side of each pad."""
    strip, chart = cut_bottom(rect, page.px(ems=3.2), page.gap)
    left, picture, right = columns(chart, (3, 2.4, 3), page.gap)
    page.icon("gamepad", picture)
    uses = [(cap, t(f"pad.{intent.name.lower()}")) for intent, cap in CAPS.items()]
    uses.insert(0, (DIRECTIONS, t("pad.directions")))
    half = (len(uses) + 1) // 2
    for column, part in (left, uses[:half]), (right, uses[half:]):
        spare = max(0.0, column.height - page.px(ems=half * 2.6))
        for line, (cap, use) in zip(rows(inset(column, 0, spare / 2), half), part, strict=False):
            key, words = cut_left(line, page.px(ems=3.4), page.gap)
            page.cap(cap, inset(key, 0, max(1, (key.height - page.px(ems=1.7)) / 2)), 0.85)
            page.text(use, words, align=LEFT)
    for side, place in zip(SIDES, columns(strip, len(SIDES), page.gap), strict=True):
        _put_side(page, t, place, side, plugged_in.count(side))


def _put_side(page: Page, t: Words, rect: Rect, side: int, pads: int) -> None:
    inside = page.plate(rect, Ink.BAR, Ink.GOOD if pads else Ink.EDGE)
    if pads:
        badge, inside = cut_left(inside, inside.height, page.gap)
        page.icon("gamepad", badge)
    has = t("pad.plugged_in", count=pads) if pads else t("pad.none")
    page.text(f"{t(f'pad.side_{side}')}:\n{has}", inside, ink=Ink.TEXT if pads else Ink.DIM)


# The screen on which keys are rebound, and a gamepad's buttons are shown.

TABS = "keyboard", "gamepads"


class Keys(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._forms = Form(self), Form(self)
        self._tab = int(app.gamepads.in_use)
        self._waiting: str | None = None  # the binding whose new key is asked for
        self._refused = ""

    def input_context(self, side: int | None) -> InputContext:
        return InputContext(self._waiting, NO_STEERING, guarded=False) if self._waiting else MENU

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


# Showing where the saves folder is, and opening it in the system's file manager.

OPENER = "open" if sys.platform == "darwin" else "xdg-open"


class SavesFolder:
    def __init__(self, app: App) -> None:
        self._app = app
        self._opener: Popen[bytes] | None = None
        # The Microsoft Store's Python redirects the folder, and says where only once it exists.
        with suppress(OSError):
            app.store.folder.mkdir(parents=True, exist_ok=True)
        self.path = Path(os.path.realpath(app.store.folder))

    def show(self) -> None:
        t = self._app.words
        answers = (t("settings.open_folder"), self._open), (t("do.back"), None)
        text = t("settings.folder_is", folder=self.path)
        self._app.stack.push(Dialog(self._app, t("settings.folder"), text, answers))

    def report_failure(self) -> None:
        """The opener is not waited for, since it may run for as long as the file manager does."""
        if self._opener and self._opener.poll():
            self._opener = None
            self._apologise()

    def _open(self) -> None:
        try:
            if sys.platform == "win32":
                os.startfile(self.path)
            else:
                self._opener = Popen(
                    [OPENER, self.path],
                    stdin=DEVNULL,
                    stdout=DEVNULL,
                    stderr=DEVNULL,
                    start_new_session=True,
                )
        except OSError:
            self._apologise()

    def _apologise(self) -> None:
        t = self._app.words
        text = t("settings.cannot_open", folder=self.path)
        self._app.stack.push(Dialog(self._app, t("settings.folder"), text))


# The settings.

VOLUMES = range(11)
PERCENT_A_STEP = 10


class SettingsScreen(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._forms = Form(self), Form(self)
        self._folder = SavesFolder(app)

    def compose(self, page: Page) -> None:
        board = page.board(self.t("menu.settings"))
        foot, body = cut_bottom(board, page.px(ems=2.2), page.gap)
        places = halves(body, page.gap)
        for form, lines, place in zip(self._forms, self._rows(), places, strict=True):
            form.put(page, lines, place, 3)
        page.as_label(page.name(str(self._folder.path), foot, 0.8, Ink.DIM))

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.RIGHT, self.t("do.change")), *super().key_hints()]

    def tick(self, seconds: float) -> None:
        self._folder.report_failure()

    def _rows(self) -> tuple[list[Row], list[Row]]:
        t, percent = self.t, self._percent
        seen = [
            self._language_row(),
            self._row("decimal_mark", ("language", "comma", "point"), self._mark),
            self._row("text_scale", (100, 125, 150), percent),
            self._row("high_contrast", (False, True), t.on_off),
            self._row("animation_speed", (50, 75, 100, 150, 200), percent),
            self._row("reduced_motion", (False, True), t.on_off),
        ]
        others = [
            self._row("music", VOLUMES, self._volume),
            self._row("effects", VOLUMES, self._volume),
            self._row("muted", (False, True), t.on_off),
            self._row("full_screen", (False, True), t.on_off),
            Row("keys", t("settings.keys"), "", lambda: self.stack.push(Keys(self.app))),
            Row("folder", t("settings.folder"), "", self._folder.show),
        ]
        return seen, others

    def _language_row(self) -> Row:
        chosen = self.app.language or self.app.store.settings.language
        # A stored language that the game does not speak is shown as the system's.
        shown = first_known([chosen], otherwise="")
        label, choices = self.t("settings.language"), ["", *languages()]
        return option("language", label, choices, shown, self._language_name, self._set_language)

    def _row(self, name: str, values: Sequence[Any], shown: Callable[[Any], str]) -> Row:
        value, change = getattr(self.app.store.settings, name), self.app.change_setting
        return option(name, self.t(f"settings.{name}"), values, value, shown, partial(change, name))

    def _percent(self, number: int) -> str:
        return self.t("percent", number=number)

    def _volume(self, steps: int) -> str:
        return self._percent(PERCENT_A_STEP * steps)

    def _mark(self, mark: str) -> str:
        return self.t(f"settings.mark_{mark}")

    def _language_name(self, code: str) -> str:
        return texts_of(code)["language.name"] if code else self.t("settings.system")

    def _set_language(self, code: str) -> None:
        self.app.language = None  # a choice made here outranks --lang
        self.app.change_setting("language", code)
