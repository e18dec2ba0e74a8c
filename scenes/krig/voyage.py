"""The Voyage's sea chart: ten islands, and the pirate who holds each."""

from functools import partial
from itertools import pairwise

from pygame import Rect, Vector2

from assets import skins
from assets.art import backdrops, figures
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.krig.modes.islands import ISLANDS, Island
from game.krig.modes.voyage import MOST_STARS, is_open, new_island_match
from game.players import Player
from game.profile import Profile
from scenes.app import App
from scenes.common.faces import face_of, name_of
from scenes.common.picking import pick_player
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Backdrop, Motion, Role, art
from scenes.krig.table.scene import KrigTable
from scenes.scene import KeyHint, Scene


class Chart(Scene):
    backdrop = Backdrop(backdrops.sea_chart)
    tune = Tune.KRIG
    topic = "krig"

    def __init__(self, app: App, sailor: str = "") -> None:
        super().__init__(app)
        self._board(sailor or app.store.settings.krig.bottom)

    def _board(self, sailor: str) -> None:
        [player] = self.app.store.players.seated([sailor])
        self._profile = self.app.store.players.profile(player)
        self.work(self.app.store.players.load(player), self._aboard)

    def _aboard(self, profile: Profile) -> None:
        self._profile = profile
        self.focus = [island for island in ISLANDS if is_open(island, profile)][-1]

    def compose(self, page: Page) -> None:
        info, sea = cut_bottom(inset(page.body, page.gap), 75 * page.unit + 3 * page.em, page.gap)
        # The route zigzags from left to right, so left and right follow it.
        cells = columns(inset(sea, 70 * page.unit, 0), len(ISLANDS))
        side = min(sea.height * 0.36, cells[0].width * 1.65)
        places = [
            around((cell.centerx, sea.y + sea.height * (0.22 if n % 2 else 0.68)), side, side)
            for n, cell in enumerate(cells)
        ]
        dot = art(skins.dot, page.theme[Ink.ALARM], page.theme[Ink.TEXT])
        for start, end in pairwise(places):
            for share in (0.36, 0.44, 0.52, 0.6, 0.68):
                point = Vector2(start.center).lerp(end.center, share)
                page.put(dot, around(tuple(point), 10 * page.unit, 10 * page.unit), role=Role.DECOR)
        for island, place in zip(ISLANDS, places, strict=True):
            self._put_island(page, island, place)
        island = self.focus if isinstance(self.focus, Island) else ISLANDS[0]
        ship = around(places[island.number].midleft, side * 0.5, side * 0.5)
        page.icon(
            "ship", ship.move(side * 0.05, side * 0.15), key="ship", role=Role.DECOR, seconds=0.4
        )
        self._put_info(page, info, island)

    def _put_island(self, page: Page, island: Island, place: Rect) -> None:
        focused = page.control(island, place, partial(self._sail, island))
        picture = place.inflate(place.width / 8, place.width / 8) if focused else place
        page.put(
            art(figures.island, island.number), picture, key=island, role=Role.DECOR, seconds=0.15
        )
        sign = around(place.midbottom, 118 * page.unit, 34 * page.unit).move(0, 8 * page.unit)
        inside = page.plate(sign, edge=Ink.GOLD if focused else Ink.EDGE)
        number, marks = cut_left(inside, 24 * page.unit)
        page.text(str(island.number + 1), number, 0.9, Ink.GOLD, weight=Weight.BLACK)
        if not is_open(island, self._profile):
            page.icon("lock", marks)
            return
        for star, mark in enumerate(columns(marks, MOST_STARS)):
            page.icon(
                "star" if star < self._profile.islands.get(island.id, 0) else "star_empty", mark
            )

    def _put_info(self, page: Page, rect: Rect, island: Island) -> None:
        t, about = self.t, f"island.{island.id}"
        inside = page.panel(rect)
        portrait, inside = cut_left(inside, inside.height, page.gap)
        pirate = art(figures.pirate_portrait, island.number, "smug")
        page.put(pirate, portrait, key="pirate", motion=Motion.HOP)
        sailor, inside = cut_right(inside, 250 * page.unit, page.gap)
        title, motto, advice = rows(inside, (1.3, 1, 1))
        page.text(f"{t(f'{about}.name')} · {t(f'{about}.topic')}", title, 1.3, Ink.GOLD, LEFT)
        says = t("voyage.says", pirate=t(f"{about}.pirate"), motto=t(f"{about}.motto"))
        page.text(says, motto, 1, align=LEFT)
        key = "voyage.how" if is_open(island, self._profile) else "voyage.locked"
        page.text(t(key), advice, 0.9, Ink.SKY, LEFT, Weight.REGULAR)
        label, name = rows(sailor, (1, 1.6))
        page.text(t("voyage.sailor"), label, 0.85, Ink.DIM)
        page.control(None, name, self._rename)
        face, name = cut_left(page.button_face(name, False)[0], 44 * page.unit)
        page.put(face_of(self._profile.player), within(face))
        page.name(name_of(self._profile.player, t), name, 1.1)

    def _sail(self, island: Island) -> None:
        if self.working or not is_open(island, self._profile):
            self.sound(Effect.REFUSE)
            return
        match = new_island_match(island, self._profile, self.app.random)
        self.stack.home(KrigTable(self.app, match))

    def _rename(self) -> None:
        def board(sailor: Player) -> None:
            self.app.store.settings.krig.bottom = sailor.id
            self.app.store.save_settings()
            self._board(sailor.id)

        pick_player(self.app, self._profile.player, [], board)

    def key_hints(self) -> list[KeyHint]:
        keys = (
            (Intent.RIGHT, "do.move"),
            (Intent.CHOOSE, "voyage.sail"),
            (Intent.SCORES, "voyage.change_sailor"),
            (Intent.BACK, "do.back"),
        )
        return [(intent, self.t(key)) for intent, key in keys]

    def on(self, press: Press) -> None:
        if press.intent is Intent.SCORES:
            self._rename()
        else:
            super().on(press)
