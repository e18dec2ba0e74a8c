"""The screens that list the players, and that rename, dress or delete one of them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from assets.art import icons
from assets.fonts import Weight
from assets.theme import Ink
from game.players import FACES, Player
from game.refusal import Refusal
from game.task import Task
from saves.deleted import DAYS_KEPT
from saves.games.tally import Career, careers
from scenes.dialog import Dialog, confirm
from scenes.engine.app import App
from scenes.engine.form import Form, Row
from scenes.engine.layout import columns, cut_bottom, cut_top, inset, within
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.piece import Motion, art
from scenes.engine.scene import Scene
from scenes.faces import face_of, name_of, short
from scenes.naming import Naming
from scenes.routes import Route
from scenes.seats import FacePicker, Seats, Tile, Tiles, ask_name

CardEntry: TypeAlias = tuple[str, str, Callable[[], object]]
"""A key under [players] in the texts, an icon, and what choosing the entry does."""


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
        rows = [
            Row(key, t(f"players.{key}"), "", choose, picture=art(icons.icon, icon))
            for key, icon, choose in self.entries()
        ]
        self._form.put(page, rows, actions, 15 / len(rows))

    def entries(self) -> list[CardEntry]:
        t, player = self.t, self._profile.player
        question = t("players.delete_question", name=short(self._name), days=DAYS_KEPT)
        return [
            ("report", "report", partial(self.stack.open, Route.REPORT, player)),
            ("face", "brush", lambda: self.stack.push(FacePicker(self.app, player))),
            ("rename", "feather", self._ask_name),
            ("export", "export", lambda: self.work(self._export(), self._exported)),
            (
                "delete",
                "cross",
                partial(confirm, self.app, question, t("saved.delete"), self._delete),
            ),
        ]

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


class CurrentPlayer(PlayerCard):
    """What the menu's corner opens."""

    def __init__(self, app: App) -> None:
        super().__init__(app, app.store.players.latest())

    def shown(self) -> None:
        """The player may have been changed or deleted meanwhile."""
        self._profile = self.app.store.players.profile(self.app.store.players.latest())

    def entries(self) -> list[CardEntry]:
        return [
            ("change", "hand", Seats(self.app, changed=lambda _: self.close()).pick),
            ("badges", "medal", partial(self.stack.open, Route.COLLECTION)),
            ("report", "report", partial(self.stack.open, Route.REPORT, self._profile.player)),
            ("all", "people", partial(self.stack.open, Route.PLAYERS)),
        ]


class Players(Scene):
    by_direction = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tiles = Tiles()
        self._careers: dict[str, Career] = {}

    def shown(self) -> None:
        store = self.app.store
        self._any_deleted = bool(store.players.deleted() or store.deleted_games())
        self.work(self._count(), self._careers.update)

    def _count(self) -> Task[dict[str, Career]]:
        results = yield from self.app.store.results()
        counted = yield from careers(results, self.app.store.players.all())
        return {career.player.id: career for career in counted}

    def compose(self, page: Page) -> None:
        t = self.t
        people = self.app.store.players.all()
        board = page.board(t("players.all"), 24 if people else 13)
        note, body = cut_top(board, page.px(ems=1.8), page.gap)
        strip, body = cut_bottom(body, page.px(ems=BUTTON_HEIGHT), page.gap)
        about = t("players.about" if people else "players.none")
        page.as_label(page.text(about, note, 1, Ink.DIM, weight=Weight.REGULAR))
        if people:
            self._tiles.put(page, t, body, [self._tile(player) for player in people])
        else:
            for face, place in zip(FACES, columns(body, len(FACES), page.gap), strict=True):
                page.put(face_of(Player(face=face)), within(place), motion=Motion.POP)
        add = partial(ask_name, self.app, None, (), lambda player: self.focus_on(player.id))
        deleted = "deleted", t("deleted.title"), partial(self.stack.open, Route.DELETED), "broom"
        page.buttons(
            strip, ("add", t("players.new"), add, "people"), *[deleted] * self._any_deleted
        )

    def _tile(self, player: Player) -> Tile:
        career = self._careers.get(player.id)
        games = self.t("players.games", count=career.games) if career else "…"
        show = partial(self._show, player)
        return Tile(player.id, face_of(player), show, name_of(player, self.t), games)

    def _show(self, player: Player) -> None:
        self.stack.push(PlayerCard(self.app, player))
