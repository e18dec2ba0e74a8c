"""The unfinished games, newest first."""

from functools import partial

from assets.theme import Ink
from scenes.app import App
from scenes.common.dialog import confirm
from scenes.common.game_row import ROW_HEIGHT, game_row
from scenes.common.resuming import resume
from scenes.engine.form import Form
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import MENU, Screen
from scenes.engine.page import Page
from scenes.scene import KeyHint, Scene

ROW_STEP = ROW_HEIGHT + 0.3  # ems


class SavedGames(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form(self)

    def screen(self, side: int | None) -> Screen:
        return MENU

    def shown(self) -> None:
        self._games = self.app.store.unfinished()

    def compose(self, page: Page) -> None:
        t = self.t
        rows = [game_row(game, t, partial(resume, self.app, game.id)) for game in self._games]
        body = page.board(t("menu.continue"), min(26, ROW_STEP * max(1, len(rows))))
        self._form.put(page, rows, body, ROW_HEIGHT, lowest=ROW_HEIGHT)
        if not rows:
            page.as_label(page.text(t("saved.none"), body, 1.2, Ink.DIM))

    def key_hints(self) -> list[KeyHint]:
        delete = [(Intent.SCORES, self.t("saved.delete"))] if self._games else []
        return [*super().key_hints(), *delete]

    def on(self, press: Press) -> None:
        if press.intent is Intent.SCORES and self._games:
            discard = partial(self._discard, str(self.focus))
            confirm(self.app, self.t("saved.delete_question"), self.t("saved.delete"), discard)
        else:
            super().on(press)

    def _discard(self, game: str) -> None:
        self.app.store.discard(game)
        self.shown()
