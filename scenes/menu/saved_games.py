"""The unfinished games, newest first."""

from functools import partial

from assets.theme import Ink
from game.players import Player
from game.refusal import Refusal
from saves.games.summary import Summary
from scenes.app import App
from scenes.common.dialog import Dialog, confirm, reason
from scenes.common.faces import face_of, name_of, short
from scenes.engine.form import Form, Row
from scenes.engine.input.keys import Intent, Press
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art
from scenes.scene import KeyHint, Scene
from scenes.stack import Route


def emblem(summary: Summary) -> Art:
    return face_of(Player(face=summary.emblem))


class SavedGames(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form(self)

    def shown(self) -> None:
        self._lines = [self._line(saved) for saved in self.app.store.unfinished()]

    def _line(self, saved: Summary) -> Row:
        t = self.t
        names = ", ".join(short(name_of(player, t)) for player in saved.players)
        label = f"{t.show(saved.title)} · {names}"
        value = f"{t.show(saved.stage)} · {t.moment(saved.time)}"
        resume = partial(self._resume, saved.id)
        return Row(saved.id, label, value, resume, picture=emblem(saved), typed=True)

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
