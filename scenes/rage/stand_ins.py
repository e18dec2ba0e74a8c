"""Handing a seat to a computer player when someone leaves the table, and back again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from msgspec import structs

from assets.fonts import Weight
from assets.theme import Ink
from game.players import Level, Player
from scenes.app import App
from scenes.common.faces import face_of, name_of
from scenes.engine.form import Form, option
from scenes.engine.input.keys import Intent
from scenes.engine.layout import cut_top, inset
from scenes.engine.page import Page
from scenes.scene import KeyHint, Scene


class StandIns(Scene):
    def __init__(self, app: App, players: list[Player], changed: Callable[[], None]) -> None:
        super().__init__(app)
        self._players = players
        self._changed = changed
        self._form = Form(self)

    def compose(self, page: Page) -> None:
        t = self.t
        board = page.board(t("pause.stand_ins"), 2.5 * (1 + len(self._players)))
        note, body = cut_top(board, page.px(ems=1.6), page.gap)
        page.text(t("rage.stand_ins"), note, 1, Ink.DIM, weight=Weight.REGULAR)
        lines = [
            replace(
                option(
                    seat,
                    name_of(player, self.t),
                    [None, *Level],
                    player.level,
                    lambda level: t(f"level.{level or 'person'}"),
                    partial(self._seat, seat),
                ),
                picture=face_of(player, seat),
                typed=True,
            )
            for seat, player in enumerate(self._players)
        ]
        self._form.put(page, lines, inset(body, page.px(120), 0))

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.RIGHT, self.t("do.change")), (Intent.BACK, self.t("do.back"))]

    def _seat(self, seat: int, level: Level | None) -> None:
        self._players[seat] = structs.replace(self._players[seat], level=level)
        self._changed()
