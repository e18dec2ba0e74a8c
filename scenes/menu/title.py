"""The title screen. It leads with what the player can do next, and has the rest below that."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from assets.art import backdrops, icons
from assets.sound import Tune
from game.arcade.badges import BADGES
from game.arcade.looks import stars_of
from scenes.app import App
from scenes.arcade import parts
from scenes.arcade.who_plays import change_player
from scenes.common import announcement_card
from scenes.common.announcement_card import Announcing
from scenes.common.dialog import Dialog
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import MENU, Screen
from scenes.engine.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Backdrop, art
from scenes.menu import tiles
from scenes.menu.next_step import next_step
from scenes.scene import KeyHint
from scenes.stack import Route

DEMO_AFTER = 30.0  # seconds, as are the next three
BEAT = 1.6
BLINK_EVERY, BLINK = 3.7, 0.15

Entry = tuple[str, str, Route | Callable[[], object]]  # a key, an icon, and where it leads
ADVENTURES: tuple[Entry, ...] = (
    ("raid", "swords", Route.RAID),
    ("voyage", "ship", Route.VOYAGE),
    ("ladder", "ladder", Route.LADDER),
    ("day", "calendar", Route.DAY),
)
LESSONS = (
    ("mode.duel", Route.DUEL_LESSON),
    ("game.krig", Route.KRIG_LESSON),
    ("game.rage", Route.RAGE_LESSON),
)


class Menu(Announcing):
    backdrop = Backdrop(backdrops.title)
    tune = Tune.MENU
    by_direction = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "next"

    def shown(self) -> None:
        self._unfinished = self.app.store.unfinished()
        self._age = self._idle = 0.0
        if self.focus in ("krig", "rage", "player", *(key for key, _, _ in ADVENTURES)):
            self.focus = "next"

    def screen(self, side: int | None) -> Screen:
        return MENU

    def compose(self, page: Page) -> None:
        t, gap, beat = self.t, page.gap, self._beat
        room = inset(page.body, gap)
        room = around(room.center, room.width, min(room.height, page.px(860)))
        foot, room = cut_bottom(room, page.px(8, ems=1.5), gap * 1.5)
        column = around(room.center, page.px(520, ems=9), room.height)
        adventures, column = cut_bottom(column, page.px(16, ems=1.7), gap * 0.7)
        games, column = cut_bottom(column, page.px(160, ems=0.8), gap)
        lead, logo = cut_bottom(column, page.px(50, ems=1.7), gap / 2)
        self._put_lead(page, lead)
        krig, rage = columns(games, 2, gap)
        tiles.put_krig(page, t, krig, self._way(Route.KRIG_SETUP), beat, self._blinking)
        tiles.put_rage(page, t, rage, self._way(Route.RAGE_SETUP), beat)
        self._put_row(page, adventures, ADVENTURES, 1.05)
        foot = around(foot.center, min(foot.width, page.px(660, ems=16)), foot.height)
        self._put_row(page, foot, self._others(), 0.9)
        between = self._put_corners(page)
        self._put_logo(page, logo.clip(between.x, logo.y, between.width, logo.height))

    def _put_logo(self, page: Page, room: Rect) -> None:
        """It ducks under any news."""
        if self.announcement:
            top, room = cut_top(room, page.px(*announcement_card.HEIGHT), page.gap / 2)
            width = min(top.width, page.px(*announcement_card.WIDTH))
            self.announcement.put(page, around(top.center, width, top.height))
        logo = within(room, 3)
        logo.y += self._beat % 2 * round(page.px(4))
        above = logo.move_to(bottom=0)  # it drops in, so the first frame need not wait for it
        page.put(art(icons.logo), logo, key="logo", origin=above, seconds=BEAT / 2)

    def _put_lead(self, page: Page, rect: Rect) -> None:
        player = self.app.store.players.latest()
        step = next_step(self.app, player, self._unfinished, date.today())
        saved, rest = cut_right(rect, rect.width * 0.27, page.gap)
        tiles.put_next_step(page, self.t, rest if self._unfinished else rect, step, self._beat)
        if self._unfinished:
            self._put_row(page, saved, [("continue", "clock", Route.SAVED_GAMES)], 1)

    def _put_corners(self, page: Page) -> Rect:
        """Who is playing, and what they have won. Gives the space between the two."""
        roster, width = self.app.store.players, page.px(130, ems=5)
        player = roster.latest()
        progress = roster.profile(player).progress
        top, _ = cut_top(inset(page.body, page.gap), page.px(26, ems=1.9))
        left, top = cut_left(top, width, page.gap)
        right, between = cut_right(top, width, page.gap)
        choose = partial(change_player, self.app, [])
        parts.put_player_button(page, self.t, "player", left, player, choose)
        focused = page.control("badges", right, self._way(Route.COLLECTION))
        inside, ink = page.button_face(right, focused)
        label, counts = rows(inside, 2)
        page.text(self.t("menu.badges"), label, 0.85, ink)
        badges, stars = columns(counts, (3, 2))
        won = sum(badge.won(progress) for badge in BADGES)
        parts.put_count(page, badges, "medal", f"{won}/{len(BADGES)}", ink)
        parts.put_count(page, stars, "star", str(stars_of(progress)), ink)
        return between

    def _others(self) -> tuple[Entry, ...]:
        return (
            ("lessons", "bulb", self._offer_lessons),
            ("rules", "book", Route.RULES),
            ("scores", "trophy", Route.SCORES),
            ("players", "people", Route.PLAYERS),
            ("settings", "gear", Route.SETTINGS),
            ("quit", "door", self.stack.quit),
        )

    def _put_row(self, page: Page, rect: Rect, entries: Sequence[Entry], size: float) -> None:
        """Each button is as wide as its label needs."""
        labels = [self.t(f"menu.{key}") for key, _, _ in entries]
        widths = [page.width_of(label, size) + 2 * rect.height for label in labels]
        places = columns(rect, widths, page.gap * 0.7)
        for (key, icon, go), label, place in zip(entries, labels, places, strict=True):
            page.button(key, label, place, self._way(go), icon, size)

    def _way(self, go: Route | Callable[[], object]) -> Callable[[], object]:
        return partial(self.stack.open, go) if isinstance(go, Route) else go

    def _offer_lessons(self) -> None:
        t, lessons = self.t, [(self.t(name), self._way(route)) for name, route in LESSONS]
        self.stack.push(Dialog(self.app, t("menu.lessons"), t("menu.which_lesson"), lessons))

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
        return self._age % BLINK_EVERY > BLINK_EVERY - BLINK

    def tick(self, seconds: float) -> None:
        before = self._beat, self._blinking
        self._age += seconds
        self._idle += seconds
        if before != (self._beat, self._blinking):
            self.app.refresh()
        if self._idle > DEMO_AFTER and not self.app.store.settings.reduced_motion:
            self.stack.open(Route.DEMO)
