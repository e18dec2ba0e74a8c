"""The Voyage's sea chart: ten islands, and the pirate who holds each."""

from functools import partial
from itertools import pairwise

from pygame import Rect, Vector2

from assets import skins
from assets.art import backdrops, figures
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.krig.match import KrigMatch
from game.krig.modes.islands import ISLANDS, Island
from game.krig.modes.landing import MOST_STARS
from game.krig.modes.voyage import is_open, way_to
from game.players import Player
from game.profile import Profile
from scenes.app import App
from scenes.common.faces import face_of, name_of
from scenes.common.picking import pick_player
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import MENU, Screen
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
from scenes.krig.measures import Length, Type
from scenes.scene import KeyHint, Scene
from scenes.stack import Route

INFO = Length(75, 3)
INFO_ROWS = 1.3, 1, 1  # the island, its pirate's motto, advice
SAILOR, SAILOR_FACE = Length(250), Length(44)
SAILOR_ROWS = 1, 1.6
SEA_MARGIN = Length(70)
ROUTE_HEIGHTS = 0.68, 0.22  # of the sea. The route zigzags, so left and right follow it.
ISLAND_HEIGHT, ISLAND_WIDTH = 0.36, 1.65  # at most, of the sea and of an island's column
FOCUS_GROWS = 1 / 8
DOT, DOTS = Length(10), (0.36, 0.44, 0.52, 0.6, 0.68)  # on the way from one island to the next
SHIP_SIZE, SHIP_OFFSET = 0.5, (0.05, 0.15)  # of an island
SAILING, GROWING = 0.4, 0.15  # seconds
SIGN_WIDTH, SIGN_HEIGHT, SIGN_DROP, SIGN_NUMBER = Length(118), Length(34), Length(8), Length(24)


class Chart(Scene):
    backdrop = Backdrop(backdrops.sea_chart)
    tune = Tune.KRIG
    topic = "krig"

    def __init__(self, app: App, sailor: str = "") -> None:
        """`sailor` is a player's id."""
        super().__init__(app)
        self._board(sailor or app.store.settings.krig.bottom)

    def _board(self, sailor: str) -> None:
        [player] = self.app.store.players.seated([sailor])
        self._profile = self.app.store.players.profile(player)
        self.focus = [island for island in ISLANDS if is_open(island, self._profile)][-1]

    def compose(self, page: Page) -> None:
        info, sea = cut_bottom(inset(page.body, page.gap), INFO.on(page), page.gap)
        cells = columns(inset(sea, SEA_MARGIN.on(page), 0), len(ISLANDS))
        side = min(sea.height * ISLAND_HEIGHT, cells[0].width * ISLAND_WIDTH)
        places = [
            around((cell.centerx, sea.y + sea.height * ROUTE_HEIGHTS[n % 2]), side, side)
            for n, cell in enumerate(cells)
        ]
        dot, size = art(skins.dot, page.theme[Ink.ALARM], page.theme[Ink.TEXT]), DOT.on(page)
        for start, end in pairwise(places):
            for share in DOTS:
                point = Vector2(start.center).lerp(end.center, share)
                page.put(dot, around(tuple(point), size, size), role=Role.DECOR)
        for island, place in zip(ISLANDS, places, strict=True):
            self._put_island(page, island, place)
        island = self.focus if isinstance(self.focus, Island) else ISLANDS[0]
        ship = around(places[island.number].midleft, side * SHIP_SIZE, side * SHIP_SIZE)
        ship.move_ip(Vector2(SHIP_OFFSET) * side)
        page.icon("ship", ship, key="ship", role=Role.DECOR, seconds=SAILING)
        inside = page.panel(info)
        sailor, inside = cut_right(inside, SAILOR.on(page), page.gap)
        self._put_info(page, inside, island)
        self._put_sailor(page, sailor)

    def _put_island(self, page: Page, island: Island, place: Rect) -> None:
        focused = page.control(island, place, partial(self._sail, island))
        growth = place.width * FOCUS_GROWS * focused
        picture = art(figures.island, island.number)
        page.put(
            picture, place.inflate(growth, growth), key=island, role=Role.DECOR, seconds=GROWING
        )
        sign = around(place.midbottom, SIGN_WIDTH.on(page), SIGN_HEIGHT.on(page))
        inside = page.plate(
            sign.move(0, SIGN_DROP.on(page)), edge=Ink.GOLD if focused else Ink.EDGE
        )
        number, marks = cut_left(inside, SIGN_NUMBER.on(page))
        page.text(str(island.number + 1), number, Type.SMALL, Ink.GOLD, weight=Weight.BLACK)
        if not is_open(island, self._profile):
            page.icon("lock", marks)
            return
        stars = self._profile.islands.get(island.id, 0)
        for star, mark in enumerate(columns(marks, MOST_STARS)):
            page.icon("star" if star < stars else "star_empty", mark)

    def _put_info(self, page: Page, rect: Rect, island: Island) -> None:
        t, about = self.t, f"island.{island.id}"
        portrait, inside = cut_left(rect, rect.height, page.gap)
        pirate = art(figures.pirate_portrait, island.number, "smug")
        page.put(pirate, portrait, key="pirate", motion=Motion.HOP)
        title, motto, advice = rows(inside, INFO_ROWS)
        page.text(
            f"{t(f'{about}.name')} · {t(f'{about}.topic')}", title, Type.LARGE, Ink.GOLD, LEFT
        )
        says = t("voyage.says", pirate=t(f"{about}.pirate"), motto=t(f"{about}.motto"))
        page.text(says, motto, Type.BODY, align=LEFT)
        how = t(f"voyage.how_{way_to(island, self._profile).id}")
        page.text(how, advice, Type.SMALL, Ink.SKY, LEFT, Weight.REGULAR)

    def _put_sailor(self, page: Page, rect: Rect) -> None:
        label, button = rows(rect, SAILOR_ROWS)
        page.text(self.t("voyage.sailor"), label, Type.SMALL, Ink.DIM)
        page.control(None, button, self._change_sailor)
        face, name = cut_left(page.button_face(button, False)[0], SAILOR_FACE.on(page))
        page.put(face_of(self._profile.player), within(face))
        page.name(name_of(self._profile.player, self.t), name, Type.LEAD)

    def _sail(self, island: Island) -> None:
        def deal(profile: Profile) -> None:
            match = KrigMatch.solo(way_to(island, profile), profile, self.app.random)
            self.sound(Effect.PIRATE)
            self.stack.switch(Route.TABLE, match)

        self.work(self.app.store.players.load(self._profile.player), deal)

    def _change_sailor(self) -> None:
        def board(sailor: Player) -> None:
            self.app.store.settings.krig.bottom = sailor.id
            self.app.store.save_settings()
            self._board(sailor.id)

        pick_player(self.app, self._profile.player, [], board)

    def key_hints(self) -> list[KeyHint]:
        closed = isinstance(self.focus, Island) and not is_open(self.focus, self._profile)
        keys = (
            (Intent.RIGHT, "do.move"),
            (Intent.CHOOSE, "voyage.take_test" if closed else "voyage.sail"),
            (Intent.SCORES, "voyage.change_sailor"),
            (Intent.BACK, "do.back"),
        )
        return [(intent, self.t(key)) for intent, key in keys]

    def screen(self, side: int | None) -> Screen:
        return MENU

    def on(self, press: Press) -> None:
        if press.intent is Intent.SCORES:
            self._change_sailor()
        else:
            super().on(press)
