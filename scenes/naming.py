"""Typing a name: on any keyboard layout, through an input method, or with a gamepad."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from assets.theme import Ink
from game.players import LONGEST_NAME
from scenes.engine.app import App
from scenes.engine.keys import InputContext, Intent, Press, Typing
from scenes.engine.layout import around, columns, cut_bottom, inset, rows
from scenes.engine.page import Page
from scenes.engine.piece import art
from scenes.engine.scene import KeyHint, Scene
from scenes.engine.widgets import NameLine

MOUSE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
EDITING = Intent.OTHER, Intent.TYPE, Intent.BACK, Intent.LEFT, Intent.RIGHT
SUGGESTIONS = 4
BLINKS = 10  # times a second that the cursor is drawn anew
TYPE_SIZE = 1.2
RUB_OUT, SPACE = "←", "_"
LETTERS = "ABCDEFGHIJKL", "MNOPQRSTUVWX", f"YZÆØÅÄÖÉ-{SPACE}{RUB_OUT}"


class Naming(Scene):
    def __init__(self, app: App, name: str, done: Callable[[str], object]) -> None:
        super().__init__(app)
        self._name = name
        self._done = done
        players = app.store.players.all()
        self._known = [p.name for p in players if p.name != name and not p.character]
        self._age = 0.0
        self._edits = 0
        self._composing = ""  # what an input method holds, and has not yet handed over
        self.by_direction = self._has_letters = app.gamepads.in_use
        self.focus = LETTERS[0][0] if self._has_letters else "ok"

    def input_context(self, side: int | None) -> InputContext:
        return InputContext(typing=Typing.TEXT, guarded=False)

    def shown(self) -> None:
        self._line = NameLine(self._name, LONGEST_NAME)

    def hidden(self) -> None:
        self._name, self._composing = self._line.text, ""
        self._line.close()

    def compose(self, page: Page) -> None:
        letters_height = page.px(ems=self._has_letters * len(LETTERS) * 1.7)
        height = min(page.px(130, ems=8.5) + letters_height, page.body.height)
        board = around(page.body.center, page.px(780), height)
        inside = page.panel(board, self.t("naming.title"))
        _, inside = cut_bottom(inside, letters_height)
        line, names, buttons = rows(inside, (3, 2, 3), page.gap)
        buttons.move_ip(0, letters_height)
        self._put_line(page, line)
        cancel, ok = columns(buttons, 2, page.gap)
        page.button("ok", self.t("do.ok"), ok, lambda: self._finish(self._line.text))
        if self._composing:
            page.name(self._composing, names, TYPE_SIZE, Ink.GOLD)
        else:
            self._put_known(page, names)
        if self._has_letters:
            top = names.bottom + page.gap // 2
            self._put_letters(page, Rect(names.x, top, names.width, letters_height))
        page.button("cancel", self.t("do.cancel"), cancel, self.close)

    def _put_line(self, page: Page, rect: Rect) -> None:
        line = page.within_margins(page.plate(rect, Ink.TEXT, Ink.GOLD), (1, 2))
        self._line.place(line, round(page.px(ems=TYPE_SIZE)), page.theme)
        moment = self._edits, int(self._age * BLINKS)
        page.put(art(self._line.picture, moment), line, key="line")
        # An input method shows its candidates beside this place.
        pygame.key.set_text_input_rect([side / self.app.pixels_per_point for side in line])

    def _put_known(self, page: Page, rect: Rect) -> None:
        typed = self._line.text.casefold() if self._edits else ""
        known = [name for name in self._known if name.casefold().startswith(typed)]
        for name, place in zip(known, columns(rect, SUGGESTIONS, page.gap), strict=False):
            focused = page.control(("known", name), place, partial(self._finish, name))
            inside, ink = page.button_face(place, focused)
            page.name(name, inside, 1, ink)

    def _put_letters(self, page: Page, rect: Rect) -> None:
        for letters, strip in zip(LETTERS, rows(rect, len(LETTERS)), strict=True):
            places = columns(inset(strip, 0, page.gap / 4), len(LETTERS[0]), page.gap / 2)
            for letter, place in zip(letters, places, strict=False):
                page.button(letter, letter, place, partial(self._pick, letter), size=1)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.CHOOSE, self.t("do.choose")), (Intent.PAUSE, self.t("do.cancel"))]

    def on(self, press: Press) -> None:
        if self.app.gamepads.in_use and not self._has_letters:
            self.by_direction = self._has_letters = True
        if press.intent is Intent.BACK and self._has_letters and self._line.text:
            self._pick(RUB_OUT)
        else:
            super().on(press)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type in MOUSE:
            self._line.handle(event)
        elif event.type == pygame.TEXTEDITING:
            self._composing = event.text
            return True
        elif event.type == pygame.KEYDOWN and self._composing:
            return True  # Enter, Esc and the arrows are the input method's for now
        elif event.type == pygame.TEXTINPUT or self._edits_the_line(event):
            self._composing, self.focus = "", "ok"
            self._edit(event)
            return True
        return False

    def tick(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        self._line.update(seconds)
        if int(before * BLINKS) != int(self._age * BLINKS):
            self.app.refresh()

    def _edits_the_line(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        press = self.app.keyboard.press(event, Typing.TEXT)
        return press is None or press.intent in EDITING

    def _edit(self, event: pygame.Event) -> None:
        self._line.handle(event)
        self._edits += 1

    def _pick(self, letter: str) -> None:
        """Add a letter that was picked with a gamepad.

        It has no Shift, so each word begins with a capital.
        """
        if letter == RUB_OUT:
            self._edit(pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0))
            return
        begins_a_word = not self._edits or self._line.text[-1:] in ("", " ", "-")
        text = " " if letter == SPACE else letter if begins_a_word else letter.lower()
        self._edit(pygame.Event(pygame.TEXTINPUT, text=text))

    def _finish(self, name: str) -> None:
        self.close()
        self._done(name.strip())
