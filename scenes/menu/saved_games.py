"""The unfinished games, newest first."""

from functools import partial

from assets.art import figures
from assets.theme import Ink
from game.rage.match import Level
from game.refusal import Refusal
from saves.store import SavedGame
from scenes.app import App
from scenes.common.dialog import Dialog, confirm, reason
from scenes.common.faces import short
from scenes.engine.form import Form, Row
from scenes.engine.input.keys import Intent, Press
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, art
from scenes.scene import KeyHint, Scene
from scenes.stack import Route


def emblem(game: str) -> Art:
    return art(figures.parrot, "idle") if game == "krig" else art(figures.robot, Level.NORMAL, 0)


class SavedGames(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form(self)

    def shown(self) -> None:
        self._lines = [self._line(saved) for saved in self.app.store.unfinished()]

    def _line(self, saved: SavedGame) -> Row:
        t = self.t
        stage = t("saved.round", round=saved.round, rounds=saved.rounds)
        if saved.game == "krig":
            stage = f"{t(f'mode.{saved.mode}')}, {t('battles', count=saved.battles)}"
        names = ", ".join(map(short, saved.names))
        label, value = f"{t(f'game.{saved.game}')}: {names}", f"{stage} · {t.moment(saved.time)}"
        resume = partial(self._resume, saved.id)
        return Row(saved.id, label, value, resume, picture=emblem(saved.game), typed=True)

    def compose(self, page: Page) -> None:
        body = page.board(self.t("menu.continue"), min(26, 2.9 * max(1, len(self._lines))))
        self._form.put(page, self._lines, body, 2.6)
        if not self._lines:
            page.text(self.t("saved.none"), body, 1.2, Ink.DIM)

    def _resume(self, game: str) -> None:
        try:
            match = self.app.store.resume(game)
        except Refusal as refusal:
            self.stack.push(Dialog(self.app, self.t("news.title"), reason(refusal, self.t)))
        else:
            self.close()
            self.stack.open(Route.TABLE, match)

    def key_hints(self) -> list[KeyHint]:
        delete = [(Intent.SCORES, self.t("saved.delete"))] * bool(self._lines)
        return [*super().key_hints(), *delete]

    def on(self, press: Press) -> None:
        if press.intent is Intent.SCORES and self._lines:
            discard = partial(self._discard, str(self.focus))
            confirm(self.app, self.t("saved.delete_question"), self.t("saved.delete"), discard)
        else:
            super().on(press)

    def _discard(self, game: str) -> None:
        self.app.store.discard(game)
        self.shown()
