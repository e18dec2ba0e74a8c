"""One player's badges with their progress, and the looks that they can wear."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from assets.art import prizes
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.arcade.prizes import BADGES, LOOKS, Badge, BadgeFamily, Look, LookKind
from game.profile import Profile
from game.progress import stars_of
from scenes import rewards
from scenes.engine.app import App
from scenes.engine.form import put_tabs
from scenes.engine.layout import (
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page
from scenes.engine.piece import Art, Motion, Role, art
from scenes.engine.scene import Scene
from scenes.seats import Seats
from scenes.staging import put_burst

TABS = "badges", "looks"
ACROSS = 8
MARK = 0.36  # a lock's or a tick's size, as a share of its tile's height


class Collection(Scene):
    backdrop = rewards.HALL
    by_direction = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = 0
        self._item: Badge | Look = BADGES[0]  # the one that the foot of the screen is about
        self.work(app.store.credit_earlier_games(), lambda _: None)

    @property
    def _profile(self) -> Profile:
        return self.app.store.players.profile(self.app.store.players.latest())

    def focus_on(self, key: Hashable) -> None:
        super().focus_on(key)
        if isinstance(key, Badge | Look):
            self._item = key

    def compose(self, page: Page) -> None:
        t, profile = self.t, self._profile
        head, body = cut_top(page.board(), page.px(ems=BUTTON_HEIGHT), page.gap)
        tabs, player, stars = columns(head, (5, 4, 2), page.gap)
        put_tabs(page, tabs, [t(f"collection.{tab}") for tab in TABS], self._tab, self._show_tab)
        Seats(self.app).put_button(page, "player", player)
        rewards.put_count(page, stars, "star", str(stars_of(profile.progress)))
        details, body = cut_bottom(body, page.px(44, ems=2.6), page.gap)
        (self._put_looks if self._tab else self._put_badges)(page, body)
        self._put_details(page, page.plate(details, Ink.BAR))

    def _show_tab(self, tab: int) -> None:
        self._tab = tab
        self._item = (
            next(look for look in LOOKS if look.is_worn(self._profile)) if tab else BADGES[0]
        )

    def _put_badges(self, page: Page, rect: Rect) -> None:
        progress = self._profile.progress
        for family, line in zip(
            BadgeFamily, rows(rect, len(BadgeFamily), page.gap / 2), strict=True
        ):
            badges = [badge for badge in BADGES if badge.family is family]
            for badge, tile in zip(badges, columns(line, len(badges), page.gap / 2), strict=True):
                focused = page.control(badge, tile, partial(self.focus_on, badge))
                inside, ink = page.button_face(tile, focused, lit=badge.won(progress))
                bar, inside = cut_bottom(inset(inside, 0, page.gap / 3), page.px(10))
                name, inside = cut_bottom(inside, page.px(24))
                label = self.t(f"badge.{badge.id}.name")
                page.name(label, name.inflate(page.gap, 0), 0.72 / page.text_scale, ink)
                page.put(rewards.medal_of(badge, badge.won(progress)), within(inside))
                rewards.put_bar(page, bar, badge.reached(progress) / badge.goal)

    def _put_looks(self, page: Page, rect: Rect) -> None:
        of_kinds = ([look for look in LOOKS if look.kind is kind] for kind in LookKind)
        lines = [same[at : at + ACROSS] for same in of_kinds for at in range(0, len(same), ACROSS)]
        for looks, line in zip(lines, rows(rect, len(lines), page.gap / 2), strict=True):
            for look, tile in zip(looks, columns(line, len(looks), page.gap / 2), strict=True):
                self._put_look(page, look, tile)

    def _put_look(self, page: Page, look: Look, tile: Rect) -> None:
        worn, is_open = look.is_worn(self._profile), look.is_open(self._profile.progress)
        focused = page.control(look, tile, partial(self._wear, look))
        inside = inset(page.button_face(tile, focused, lit=worn)[0], 0, page.gap / 4)
        picture = (
            rewards.picture_of(look) if is_open else art(prizes.faded, *rewards.picture_of(look))
        )
        page.put(picture, within(inside, rewards.SHAPES[look.kind]))
        if worn or not is_open:
            mark = Rect(0, 0, tile.height * MARK, tile.height * MARK)
            mark.bottomright = inset(tile, page.gap / 3).bottomright
            page.icon("tick" if worn else "lock", mark, role=Role.DECOR, motion=Motion.POP)

    def _wear(self, look: Look) -> None:
        self.focus_on(look)
        if look.is_open(self._profile.progress):
            look.wear(self._profile)
            self.app.store.players.save(self._profile)
        else:
            self.sound(Effect.REFUSE)

    def _put_details(self, page: Page, rect: Rect) -> None:
        t, item, progress = self.t, self._item, self._profile.progress
        picture: Art
        if isinstance(item, Badge):
            won, shape = item.won(progress), 1.0
            picture, name = rewards.medal_of(item, won), t(f"badge.{item.id}.name")
            how, (part, whole) = self._task_of(item), (item.reached(progress), item.goal)
        else:
            won, shape = item.is_open(progress), rewards.SHAPES[item.kind]
            picture, name = rewards.picture_of(item), t(f"look.{item.id}")
            how, (part, whole) = self._way_to(item), item.reached(progress)
        place, rect = cut_left(rect, rect.height * max(1, shape), page.gap)
        if won:
            put_burst(page, place, spread=1.3)
        page.put(picture, within(place, shape), motion=Motion.POP)
        count, rect = cut_right(rect, page.px(90, ems=4), page.gap)
        if won:
            page.icon("tick", inset(count, page.gap))
        else:
            page.text(t("so_many_of", part=part, whole=whole), count, 1.3, weight=Weight.BLACK)
        title, words = rows(rect, (2, 3))
        page.text(name, title, 1.3, Ink.GOLD, LEFT, Weight.BLACK)
        page.text(how, words, align=LEFT)

    def _task_of(self, badge: Badge) -> str:
        task = self.t(f"badge.{badge.id}.task", goal=badge.goal)
        opened = next((look for look in LOOKS if look.badge is badge), None)
        if opened is None:
            return task
        return (
            f"{task} {self.t(f'collection.opens_{opened.kind}', look=self.t(f'look.{opened.id}'))}"
        )

    def _way_to(self, look: Look) -> str:
        t = self.t
        if look.is_open(self._profile.progress):
            return t(f"collection.{'worn' if look.is_worn(self._profile) else 'wear'}_{look.kind}")
        if look.badge:
            return t(f"badge.{look.badge.id}.task", goal=look.badge.goal)
        return t("collection.needs_stars", stars=look.stars)
