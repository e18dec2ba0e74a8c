"""The title screen and main menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from assets.art import backdrops, cards, figures, icons
from assets.fonts import Weight
from assets.sound import Tune
from game.krig.rules.cards import Number
from game.rage.rules.cards import Action, Card, Suit, SuitCard
from scenes.common.dialog import Dialog
from scenes.common.faces import krig_face, rage_face
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_bottom, cut_top, rows, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, Backdrop, Motion, art
from scenes.scene import KeyHint, Scene
from scenes.stack import Route

DEMO_AFTER = 30.0
BEAT = 1.6
KRIG_PAIRS = (
    (Number(8, 1), Number(63, 2)),
    (Number(29, 2), Number(281, 3)),
    (Number(45, 2), Number(4502, 4)),
)
RAGE_FANS: tuple[tuple[Card, ...], ...] = (
    (SuitCard(Suit.YELLOW, 7), SuitCard(Suit.RED, 15), Action.JOKER, SuitCard(Suit.BLUE, 3)),
    (
        SuitCard(Suit.GREEN, 12),
        Action.PLUS_FIVE,
        SuitCard(Suit.PURPLE, 9),
        SuitCard(Suit.ORANGE, 1),
    ),
)


class Menu(Scene):
    backdrop = Backdrop(backdrops.title)
    tune = Tune.MENU
    by_direction = True

    def shown(self) -> None:
        self._can_continue = self.app.store.has_unfinished()
        self._age = self._idle = 0.0
        if self.focus in (None, "krig", "rage") and self._can_continue:
            self.focus = "continue"

    def compose(self, page: Page) -> None:
        u, t = page.unit, self.t
        column = around(page.body.center, 520 * u + 6.5 * page.em, min(page.body.height, 700 * u))
        small, column = cut_bottom(column.inflate(0, -2 * page.gap), 4.2 * page.em, page.gap)
        tiles, column = cut_bottom(column, 215 * u, page.gap)
        if self._can_continue:
            strip, column = cut_bottom(column, 2.2 * page.em, page.gap)
            strip = around(strip.center, strip.width * 0.55, strip.height)
            self._button(page, "continue", strip, "play", Route.SAVED_GAMES, 1.3)
        logo = within(column, 3).move(0, self._beat % 2 * round(4 * u))
        page.put(art(icons.logo), logo, key="logo", seconds=0.9)

        left, right = columns(tiles, 2, page.gap)
        pair = [krig_face(card, t) for card in KRIG_PAIRS[self._beat // 2 % len(KRIG_PAIRS)]]
        pose = "blink" if self._blinking else "cheer" if page.focus == "krig" else "idle"
        self._tile(page, "krig", left, Route.KRIG_SETUP, pair, art(figures.parrot, pose))
        fan = [rage_face(card, t) for card in RAGE_FANS[(self._beat + 1) // 2 % len(RAGE_FANS)]]
        self._tile(page, "rage", right, Route.RAGE_SETUP, fan, None)

        entries: tuple[tuple[str, str, Route | Callable[[], None]], ...] = (
            ("voyage", "ship", Route.VOYAGE),
            ("lessons", "bulb", self._offer_lessons),
            ("scores", "trophy", Route.SCORES),
            ("players", "people", Route.PLAYERS),
            ("settings", "gear", Route.SETTINGS),
            ("rules", "book", Route.RULES),
            ("quit", "door", self.stack.quit),
        )
        upper, lower = rows(small, 2, page.gap * 0.7)
        places = columns(upper, 3, page.gap) + columns(lower, (1, 1.2, 1, 1), page.gap)
        for place, (key, icon, go) in zip(places, entries, strict=True):
            self._button(page, key, place, icon, go, 1)

    def _button(
        self,
        page: Page,
        key: str,
        rect: Rect,
        icon: str,
        go: Route | Callable[[], None],
        size: float,
    ) -> None:
        page.button(key, self.t(f"menu.{key}"), rect, self._way(go), icon, size)

    def _tile(
        self,
        page: Page,
        game: str,
        rect: Rect,
        go: Route | Callable[[], None],
        faces: list[Art],
        host: Art | None,
    ) -> None:
        focused = page.control(game, rect, self._way(go))
        inside, ink = page.button_face(rect, focused)
        words, picture = cut_bottom(inside, 48 * page.unit + page.em)
        name, motto = cut_top(words, 46 * page.unit)
        page.text(self.t(f"game.{game}"), name, 1.7, ink, weight=Weight.BLACK)
        page.text(self.t(f"menu.{game}_motto"), motto, 0.82, ink)
        height = picture.height - 14 * page.unit
        width = height * CARD_SHAPE
        step = (1.3 if host else 0.42) * width * (1.45 if host or focused else 1)
        if host:
            page.put(host, around(picture.center, height, height), group=game)
        for number, face in enumerate(faces):
            x = picture.centerx + (number - (len(faces) - 1) / 2) * step * (1.15 if host else 1)
            place = around((x, picture.centery + 4 * page.unit), width, height)
            back = art(cards.krig_back if host else cards.rage_back)
            page.put(face, place, key=(game, number), motion=Motion.FLIP, back=back, group=game)

    def _way(self, go: Route | Callable[[], None]) -> Callable[[], None]:
        return partial(self.stack.open, go) if isinstance(go, Route) else go

    def _offer_lessons(self) -> None:
        app = self.app
        lessons = (
            (self.t("game.krig"), partial(app.stack.open, Route.KRIG_LESSON)),
            (self.t("game.rage"), partial(app.stack.open, Route.RAGE_LESSON)),
        )
        app.stack.push(Dialog(app, self.t("menu.lessons"), self.t("menu.which_lesson"), lessons))

    def key_hints(self) -> list[KeyHint]:
        keys = Intent.CHOOSE, Intent.RULES, Intent.MUTE, Intent.FULL_SCREEN
        return [(intent, self.t(f"do.{intent.name.lower()}")) for intent in keys]

    def on(self, press: Press) -> None:
        if not self.work_controls(press) and press.intent is Intent.PAUSE:
            self.focus = "quit"

    def on_event(self, event: pygame.Event) -> bool:
        self._idle = 0.0
        if event.type == pygame.DROPFILE:
            self.stack.open(Route.KRIG_SETUP, Path(event.file))
        return event.type == pygame.DROPFILE

    @property
    def _beat(self) -> int:
        return 0 if self.app.store.settings.reduced_motion else int(self._age / BEAT)

    @property
    def _blinking(self) -> bool:
        return self._age % 3.7 > 3.55

    def tick(self, seconds: float) -> None:
        before = self._beat, self._blinking
        self._age += seconds
        self._idle += seconds
        if before != (self._beat, self._blinking):
            self.app.refresh()
        if self._idle > DEMO_AFTER and not self.app.store.settings.reduced_motion:
            self.stack.open(Route.DEMO)
