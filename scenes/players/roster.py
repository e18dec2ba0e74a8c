"""The players whom Krig remembers, each with a report."""

from functools import partial

from assets.fonts import Weight
from assets.theme import Ink
from game.players import Player
from scenes.app import App
from scenes.common.faces import face_of, name_of
from scenes.common.naming import Naming
from scenes.engine.form import Form, Row
from scenes.engine.layout import cut_top, inset
from scenes.engine.page import Page
from scenes.krig.report import ReportScene
from scenes.scene import Scene


class Players(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form(self)

    def shown(self) -> None:
        self._people = self.app.store.players.all()

    def compose(self, page: Page) -> None:
        board = page.board(self.t("menu.players"), min(26, 6 + 2.6 * len(self._people)))
        note, body = cut_top(board, 2.6 * page.em, page.gap)
        page.text(self.t("players.about"), note, 1, Ink.DIM, weight=Weight.REGULAR)
        lines = [
            Row(n, name_of(p, self.t), "", partial(self._open, p), picture=face_of(p), typed=True)
            for n, p in enumerate(self._people)
        ]
        add = Row(
            "add",
            self.t("players.add"),
            "",
            lambda: self.stack.push(Naming(self.app, "", self._add)),
        )
        self._form.put(page, [*lines, add], inset(body, 14 * page.gap, 0), 2.3)

    def _open(self, player: Player) -> None:
        self.stack.push(ReportScene(self.app, player))

    def _add(self, name: str) -> None:
        if name:
            people = self.app.store.players
            people.save(people.profile(player := people.named(name)))
            self.stack.push(ReportScene(self.app, player, new=True))
