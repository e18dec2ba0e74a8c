"""The deleted players and games that can still be brought back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from assets.theme import Ink
from game.players import Player
from saves.games.summary import Summary
from scenes.dialog import Dialog
from scenes.engine.app import App
from scenes.engine.form import Form, Row
from scenes.engine.layout import cut_left, cut_right, within
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.scene import Scene
from scenes.faces import face_of, name_of, short
from scenes.saved_games import ROW_HEIGHT, ROW_STEP, game_row


class RecentlyDeleted(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form(self)

    def shown(self) -> None:
        store = self.app.store
        rows = [(self._player_row(player), days) for player, days in store.players.deleted()]
        rows += ((self._game_row(game), days) for game, days in store.deleted_games())
        self._rows = [replace(row, contents=partial(self._put, row, days)) for row, days in rows]

    def compose(self, page: Page) -> None:
        height = min(26, ROW_STEP * max(1, len(self._rows)))
        body = page.board(self.t("deleted.title"), height)
        self._form.put(page, self._rows, body, ROW_HEIGHT, lowest=ROW_HEIGHT)
        if not self._rows:
            page.as_label(page.text(self.t("deleted.none"), body, 1.2, Ink.DIM))

    def _put(self, row: Row, days_left: int, page: Page, rect: Rect, ink: Ink) -> None:
        days, rect = cut_right(rect, page.px(ems=6), page.gap)
        assert row.contents
        row.contents(page, rect, ink)
        left = self.t("deleted.days_left", count=days_left)
        page.text(left if days_left else self.t("deleted.last_day"), days, 0.8, ink, RIGHT)

    def _player_row(self, player: Player) -> Row:
        roster, name = self.app.store.players, name_of(player, self.t)

        def put(page: Page, rect: Rect, ink: Ink) -> None:
            face, words = cut_left(rect, rect.height, page.gap / 2)
            page.put(face_of(player), within(face))
            page.name(name, words, 1, ink, LEFT)

        question = self.t("deleted.player_question", name=short(name))
        answers = partial(roster.restore, player), partial(roster.wipe, player)
        return Row(player.id, "", "", partial(self._ask, question, *answers), contents=put)

    def _game_row(self, game: Summary) -> Row:
        store, question = self.app.store, self.t("deleted.game_question")
        answers = partial(store.restore, game.id), partial(store.wipe, game.id)
        return game_row(game, self.t, partial(self._ask, question, *answers))

    def _ask(self, question: str, restore: Callable[[], None], wipe: Callable[[], None]) -> None:
        t = self.t
        answers = [
            (t("deleted.restore"), partial(self._answer, restore)),
            (t("deleted.wipe"), partial(self._answer, wipe)),
        ]
        self.stack.push(Dialog(self.app, t("deleted.title"), question, answers, harmful=True))

    def _answer(self, do: Callable[[], None]) -> None:
        do()
        self.shown()
