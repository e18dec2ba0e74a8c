"""The Voyage's sea chart: ten islands, and the pirate who holds each."""

from functools import partial
from itertools import pairwise

from pygame import Rect, Vector2

from assets import skins
from assets.art import backdrops, figures
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.krig.islands import ISLANDS, MOST_STARS, Island
from game.krig.lessons import island_lesson
from game.krig.match import KrigMatch
from game.krig.modes import is_open, way_to
from game.profile import Profile
from scenes.engine.app import App
from scenes.engine.keys import Intent, Press
from scenes.engine.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    inset,
    rows,
)
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.piece import Backdrop, Motion, Role, art
from scenes.engine.scene import KeyHint, Scene
from scenes.routes import Route
from scenes.seats import Seats

ROUTE_HEIGHTS = 0.68, 0.22  # of the sea. The route zigzags, so left and right follow it.
SHIP_SIZE = 0.5  # of an island
SAILING, GROWING = 0.4, 0.15  # seconds


class VoyageChart(Scene):
    backdrop = Backdrop(backdrops.sea_chart)
    tune = Tune.KRIG
    topic = "krig"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seats = Seats(app, changed=lambda _: self._board())
        self._board()

    def _board(self) -> None:
        self._profile = self.app.store.players.profile(self._seats.people[0])
        self.focus = [island for island in ISLANDS if is_open(island, self._profile)][-1]

    def compose(self, page: Page) -> None:
        info, sea = cut_bottom(inset(page.body, page.gap), page.px(75, ems=3), page.gap)
        cells = columns(inset(sea, page.px(70), 0), len(ISLANDS))
        side = min(sea.height * 0.36, cells[0].width * 1.65)
        places = [
            around((cell.centerx, sea.y + sea.height * ROUTE_HEIGHTS[n % 2]), side, side)
            for n, cell in enumerate(cells)
        ]
        dot, size = art(skins.dot, page.theme[Ink.ALARM], page.theme[Ink.TEXT]), page.px(10)
        for start, end in pairwise(places):
            for share in (0.36, 0.44, 0.52, 0.6, 0.68):
                point = Vector2(start.center).lerp(end.center, share)
                page.put(dot, around(tuple(point), size, size), role=Role.DECOR)
        for island, place in zip(ISLANDS, places, strict=True):
            self._put_island(page, island, place)
        island = self.focus if isinstance(self.focus, Island) else ISLANDS[0]
        ship = around(places[island.number].midleft, side * SHIP_SIZE, side * SHIP_SIZE)
        ship.move_ip(Vector2((0.05, 0.15)) * side)
        page.icon("ship", ship, key="ship", role=Role.DECOR, seconds=SAILING)
        inside = page.panel(info)
        sailor, inside = cut_right(inside, page.px(250), page.gap)
        lesson, inside = cut_right(inside, page.px(190), page.gap)
        self._put_info(page, inside, island)
        self._put_lesson(page, lesson, island)
        self._put_sailor(page, sailor)

    def _put_island(self, page: Page, island: Island, place: Rect) -> None:
        focused = page.control(island, place, partial(self._sail, island))
        growth = place.width * (1 / 8) * focused
        picture = art(figures.island, island.number)
        page.put(
            picture, place.inflate(growth, growth), key=island, role=Role.DECOR, seconds=GROWING
        )
        sign = around(place.midbottom, page.px(118), page.px(34))
        inside = page.plate(sign.move(0, page.px(8)), edge=Ink.GOLD if focused else Ink.EDGE)
        number, marks = cut_left(inside, page.px(24))
        page.text(str(island.number + 1), number, TextSize.SMALL, Ink.GOLD, weight=Weight.BLACK)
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
        title, motto, advice = rows(inside, (1.3, 1, 1))
        page.text(
            f"{t(f'{about}.name')} · {t(f'{about}.topic')}", title, TextSize.LARGE, Ink.GOLD, LEFT
        )
        says = t("voyage.says", pirate=t(f"{about}.pirate"), motto=t(f"{about}.motto"))
        page.text(says, motto, TextSize.BODY, align=LEFT)
        how = t(f"voyage.how_{way_to(island, self._profile).id}")
        page.text(how, advice, TextSize.SMALL, Ink.SKY, LEFT, Weight.REGULAR)

    def _put_lesson(self, page: Page, rect: Rect, island: Island) -> None:
        """The button is lit until the lesson has been taken."""
        button = rows(rect, (1, 1.6))[1]
        page.control(None, button, self._take_lesson)
        untaken = island_lesson(island.id) not in self._profile.lessons
        planks, words = cut_left(page.button_face(button, False, untaken)[0], page.px(44))
        page.icon("planks", planks)
        page.text(self.t("island_lesson.take"), words, TextSize.LEAD)

    def _take_lesson(self) -> None:
        assert isinstance(self.focus, Island)
        self.stack.open(Route.ISLAND_LESSON, self.focus.id, self._profile.player)

    def _put_sailor(self, page: Page, rect: Rect) -> None:
        label, button = rows(rect, (1, 1.6))
        page.text(self.t("voyage.sailor"), label, TextSize.SMALL, Ink.DIM)
        self._seats.put_button(page, None, button)

    def _sail(self, island: Island) -> None:
        def deal(profile: Profile) -> None:
            match = KrigMatch.solo(way_to(island, profile), profile, self.app.random)
            self.sound(Effect.PIRATE)
            self.stack.switch(Route.TABLE, match)

        self.work(self.app.store.players.load(self._profile.player), deal)

    def key_hints(self) -> list[KeyHint]:
        closed = isinstance(self.focus, Island) and not is_open(self.focus, self._profile)
        keys = (
            (Intent.RIGHT, "do.move"),
            (Intent.CHOOSE, "voyage.take_test" if closed else "voyage.sail"),
            (Intent.HINT, "island_lesson.take"),
            (Intent.SCORES, "voyage.change_sailor"),
            (Intent.BACK, "do.back"),
        )
        return [(intent, self.t(key)) for intent, key in keys]

    def on(self, press: Press) -> None:
        if press.intent is Intent.SCORES:
            self._seats.pick()
        elif press.intent is Intent.HINT:
            self._take_lesson()
        else:
            super().on(press)
