"""Typing a name."""

from collections.abc import Callable
from functools import partial

import pygame

from assets.theme import Ink
from game.players import LONGEST_NAME
from scenes.app import App
from scenes.engine.input.keys import Intent
from scenes.engine.layout import around, columns, inset, rows
from scenes.engine.page import Page
from scenes.engine.sprites.piece import art
from scenes.engine.widgets.name_line import NameLine
from scenes.scene import KeyHint, Scene

MOUSE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
OWN_KEYS = pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_ESCAPE, pygame.KSCAN_F1
SUGGESTIONS = 4


class Naming(Scene):
    def __init__(self, app: App, name: str, done: Callable[[str], object]) -> None:
        super().__init__(app)
        self._name = name
        self._done = done
        self._known = [
            p.name for p in app.store.players.all() if p.name != name and not p.character
        ]
        self._age = 0.0
        self._edits = 0
        self.focus = "ok"

    def shown(self) -> None:
        self._line = NameLine(self._name, LONGEST_NAME)

    def hidden(self) -> None:
        self._name = self._line.text
        self._line.close()

    def compose(self, page: Page) -> None:
        typed = self._line.text.casefold() if self._edits else ""
        known = [name for name in self._known if name.casefold().startswith(typed)][:SUGGESTIONS]
        board = around(page.body.center, 780 * page.unit, 130 * page.unit + 8.5 * page.em)
        line, names, buttons = rows(page.panel(board, self.t("naming.title")), (3, 2, 3), page.gap)
        line = inset(page.plate(line, Ink.TEXT, Ink.GOLD), page.unit, 2 * page.unit)
        self._line.place(line, round(1.2 * page.em), page.theme)
        page.put(art(self._line.picture, (self._edits, int(self._age * 10))), line, key="line")
        cancel, ok = columns(buttons, 2, page.gap)
        page.button("ok", self.t("do.ok"), ok, lambda: self._finish(self._line.text))
        for name, place in zip(known, columns(names, SUGGESTIONS, page.gap), strict=False):
            focused = page.control(("known", name), place, partial(self._finish, name))
            inside, ink = page.button_face(place, focused)
            page.name(name, inside, 1, ink)
        page.button("cancel", self.t("do.cancel"), cancel, self.close)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.CHOOSE, self.t("do.choose")), (Intent.PAUSE, self.t("do.cancel"))]

    def on_event(self, event: pygame.Event) -> bool:
        if event.type in MOUSE:
            self._line.handle(event)
        if event.type == pygame.KEYDOWN:
            if event.scancode in (*OWN_KEYS, pygame.KSCAN_UP, pygame.KSCAN_DOWN, pygame.KSCAN_F11):
                return False
        elif event.type != pygame.TEXTINPUT:
            return False
        self._line.handle(event)
        self._edits += 1
        self.focus = "ok"
        return True

    def tick(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        self._line.update(seconds)
        if int(before * 10) != int(self._age * 10):
            self.app.refresh()

    def _finish(self, name: str) -> None:
        self.close()
        self._done(name.strip())
