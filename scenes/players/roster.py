"""Everyone who plays here."""

from functools import partial

from assets.fonts import Weight
from assets.theme import Ink
from game.players import FACES, Player
from game.task import Task
from saves.games.tally import Career, careers
from scenes.app import App
from scenes.common.faces import face_of, name_of
from scenes.common.picking import ask_name
from scenes.common.tiles import Tile, Tiles
from scenes.engine.input.screen import MENU, Screen
from scenes.engine.layout import columns, cut_bottom, cut_top, within
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.sprites.piece import Motion
from scenes.players.card import PlayerCard
from scenes.scene import Scene


class Players(Scene):
    by_direction = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tiles = Tiles()
        self._careers: dict[str, Career] = {}

    def screen(self, side: int | None) -> Screen:
        return MENU

    def shown(self) -> None:
        self.work(self._count(), self._careers.update)

    def _count(self) -> Task[dict[str, Career]]:
        results = yield from self.app.store.results()
        counted = yield from careers(results, self.app.store.players.all())
        return {career.player.id: career for career in counted}

    def compose(self, page: Page) -> None:
        t = self.t
        people = self.app.store.players.all()
        board = page.board(t("menu.players"), 24 if people else 13)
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
        page.buttons(strip, ("add", t("players.new"), add, "people"))

    def _tile(self, player: Player) -> Tile:
        career = self._careers.get(player.id)
        games = self.t("players.games", count=career.games) if career else "…"
        show = partial(self._show, player)
        return Tile(player.id, face_of(player), show, name_of(player, self.t), games)

    def _show(self, player: Player) -> None:
        self.stack.push(PlayerCard(self.app, player))
