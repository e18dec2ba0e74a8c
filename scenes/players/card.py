"""One player: their face and name, and what can be done about them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from assets.art import icons
from assets.theme import Ink
from game.players import Player
from game.refusal import Refusal
from game.task import Task
from scenes.app import App
from scenes.common.dialog import Dialog, confirm
from scenes.common.faces import face_of, name_of, short
from scenes.common.naming import Naming
from scenes.common.picking import FacePicker
from scenes.engine.form import Form, Row
from scenes.engine.layout import columns, cut_bottom, inset, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, art
from scenes.scene import Scene
from scenes.stack import Route


class PlayerCard(Scene):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self._profile = app.store.players.profile(player)
        self._form = Form(self)

    @property
    def _name(self) -> str:
        return name_of(self._profile.player, self.t)

    def compose(self, page: Page) -> None:
        t, player = self.t, self._profile.player
        portrait, actions = columns(page.board(ems=13.5), (2, 3), 2 * page.gap)
        name, face = cut_bottom(page.plate(portrait, Ink.BAR), page.px(ems=2.6))
        page.put(face_of(player), within(inset(face, page.gap)), key="face", motion=Motion.HOP)
        page.name(self._name, name, 1.7, Ink.GOLD)
        question = t("players.delete_question", name=short(self._name))
        entries: list[tuple[str, str, Callable[[], object]]] = [
            ("report", "bulb", partial(self.stack.open, Route.REPORT, player)),
            ("face", "brush", lambda: self.stack.push(FacePicker(self.app, player))),
            ("rename", "feather", self._ask_name),
            ("export", "book", lambda: self.work(self._export(), self._exported)),
            (
                "delete",
                "cross",
                partial(confirm, self.app, question, t("saved.delete"), self._delete),
            ),
        ]
        rows = [
            Row(key, t(f"players.{key}"), "", choose, picture=art(icons.icon, icon))
            for key, icon, choose in entries
        ]
        self._form.put(page, rows, actions, 3)

    def _ask_name(self) -> None:
        name = "" if self._profile.unnamed else self._profile.name
        self.stack.push(Naming(self.app, name, self._rename))

    def _rename(self, name: str) -> None:
        try:
            if name != self._profile.name and (name or not self._profile.unnamed):
                self.app.store.players.rename(self._profile.player, name)
        except Refusal as refusal:
            self.stack.push(Dialog(self.app, self.t("players.rename"), self.t.reason(refusal)))

    def _export(self) -> Task[Path]:
        store = self.app.store
        profile = yield from store.players.load(self._profile.player)
        return (yield from store.export_answers(self._name, profile.answers, self.t.comma, self.t))

    def _exported(self, path: Path) -> None:
        t = self.t
        news = t("not_saved") if self.app.store.unsaved else t("players.exported", path=path)
        self.stack.push(Dialog(self.app, t("players.export"), news))

    def _delete(self) -> None:
        self.app.store.players.delete(self._profile.player)
        self.close()
