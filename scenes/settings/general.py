"""The settings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from assets.theme import Ink
from assets.words import first_known, languages, texts_of
from scenes.app import App
from scenes.engine import region
from scenes.engine.form import Form, Row, option
from scenes.engine.input.keys import Intent
from scenes.engine.input.screen import MENU, Screen
from scenes.engine.layout import cut_bottom, halves
from scenes.engine.page import Page
from scenes.scene import KeyHint, Scene
from scenes.settings.keys import Keys
from scenes.settings.saves_folder import SavesFolder

VOLUMES = range(11)
PERCENT_A_STEP = 10


class Settings(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._forms = Form(self), Form(self)
        self._folder = SavesFolder(app)

    def screen(self, side: int | None) -> Screen:
        return MENU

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
        chosen = region.parse(self.app.language or self.app.store.settings.language).language
        # One that the game does not speak leaves the choice to the system.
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
