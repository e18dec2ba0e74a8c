"""The day's two deals, with the family's scores. Earlier days are a step to the left."""

from datetime import date, timedelta
from functools import partial

from pygame import Rect

from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.arcade.day.match import DEALS, SEAT, DayMatch
from game.match import SAME_CARDS
from game.players import Player
from game.task import Task
from saves.arcade.day_scores import tries_at
from scenes.app import App
from scenes.arcade import parts
from scenes.arcade.day.scores import Standings, put_standings, read_scores, work_out_par
from scenes.arcade.who_plays import WhoPlays
from scenes.common.faces import name_of
from scenes.common.resuming import resume
from scenes.engine.form import Form, Row
from scenes.engine.input.screen import MENU, Screen
from scenes.engine.layout import columns, cut_bottom, cut_top
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.scene import Scene
from scenes.stack import Route

NAMED_DAYS = "today", "yesterday"
ICONS = {"krig": "swords", "rage": "cards"}


class Calendar(Scene):
    backdrop = parts.HALL
    by_direction = True

    def __init__(self, app: App, day: date | None = None) -> None:
        super().__init__(app)
        self._form = Form(self)
        self._who = WhoPlays(app, None, self.shown)
        self._day = min(day or date.today(), date.today())
        self._standings: dict[type[DayMatch], Standings] = {}
        self.focus = next((deal for deal in DEALS if not self._tried(deal)), DEALS[0])

    def shown(self) -> None:
        self._unfinished = self.app.store.unfinished()
        self._standings = dict.fromkeys(DEALS, Standings())
        self.work(self._read(), lambda _: None)

    def _read(self) -> Task[None]:
        for deal in DEALS:
            self._standings[deal] = yield from read_scores(self.app.store, deal, self._day)
        for deal in DEALS:
            self.app.refresh()
            par = yield from work_out_par(deal, self._day)
            self._standings[deal] = self._standings[deal]._replace(par=par)

    def screen(self, side: int | None) -> Screen:
        return MENU

    def compose(self, page: Page) -> None:
        t, height = self.t, page.px(ems=BUTTON_HEIGHT)
        head, body = cut_top(page.board(t("day.title")), height, page.gap)
        foot, body = cut_bottom(body, height, page.gap)
        ago = (date.today() - self._day).days
        label = t(f"day.{NAMED_DAYS[ago]}") if 0 <= ago < len(NAMED_DAYS) else t("day.earlier")
        back = partial(self._step, -1)
        self._form.put(
            page, [Row("day", label, t.day(self._day), back, self._step)], head, BUTTON_HEIGHT
        )
        for deal, column in zip(DEALS, columns(body, len(DEALS), 2 * page.gap), strict=True):
            self._put_deal(page, column, deal)
        self._who.put(page, foot)

    def _put_deal(self, page: Page, column: Rect, deal: type[DayMatch]) -> None:
        t = self.t
        heading, column = cut_top(column, page.px(ems=1.7))
        page.text(t(f"day.name.{deal.topic}"), heading, 1.2, Ink.GOLD, weight=Weight.BLACK)
        button, column = cut_bottom(column, page.px(ems=BUTTON_HEIGHT), page.gap / 2)
        put_standings(page, t, column, self._standings[deal], self._who.people[0].id, deal.topic)
        does = "go_on" if self._begun(deal) else "again" if self._tried(deal) else "play"
        page.button(deal, t(f"day.{does}"), button, partial(self._play, deal), ICONS[deal.topic])

    def _step(self, days: int) -> None:
        if (day := self._day + timedelta(days)) > date.today():
            self.sound(Effect.REFUSE)
        else:
            self._day = day
            self.shown()

    def _tried(self, deal: type[DayMatch]) -> bool:
        return deal.counter(self._day) in self._who.progress

    def _begun(self, deal: type[DayMatch]) -> str | None:
        """The id of these people's unfinished try."""
        ids = {person.id for person in self._who.people}
        for game in tries_at(self._unfinished, deal, self._day):
            if {person.id for person in game.players[SEAT].people} == ids:
                return game.id
        return None

    def _play(self, deal: type[DayMatch]) -> None:
        if begun := self._begun(deal):
            resume(self.app, begun)
            return
        people = self._who.people
        together = Player(" & ".join(name_of(p, self.t) for p in people), members=tuple(people))
        match = deal.dealt(self._day, together if len(people) > 1 else people[0])
        if self._tried(deal):
            match.marks.add(SAME_CARDS)
        self.stack.switch(Route.TABLE, match)
