"""The day's deals: the calendar, the family's standings, and the call to look away."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from pygame import Rect

from assets.art import figures
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.arcade.day import DEALS, SEAT, DayMatch
from game.players import Level, Player, crew_of
from game.task import Task
from saves.games.tally import HighScore, day_scores, tries_at
from saves.store import Store
from scenes import rewards
from scenes.engine.app import App
from scenes.engine.form import Form, Row
from scenes.engine.keys import GUARDED, InputContext
from scenes.engine.layout import around, columns, cut_bottom, cut_left, cut_top, inset, rows, within
from scenes.engine.page import BUTTON_HEIGHT, LEFT, RIGHT, Page
from scenes.engine.piece import Art, Motion, art
from scenes.engine.scene import Scene
from scenes.faces import face_of, name_of, short
from scenes.routes import Route
from scenes.saved_games import resume
from scenes.seats import Seats

# A day's par and the family's first tries, side by side.

LINES = 6  # The standings have this many lines, par included.
HOSTS = {"krig": art(figures.parrot, "cheer"), "rage": art(figures.robot, Level.NORMAL, 0)}

# Pars are kept, since each takes a whole game to find.
_pars: dict[tuple[type[DayMatch], date], int] = {}


class DayStandings(NamedTuple):
    par: int | None = None  # None while it is being worked out
    scores: tuple[HighScore, ...] = ()
    waiting: tuple[Player, ...] = ()  # those who have their first try left


def yet_to_try(store: Store, deal: type[DayMatch], day: date) -> list[Player]:
    profiles = map(store.players.refreshed, store.players.all())
    return [profile.player for profile in profiles if deal.counter(day) not in profile.progress]


def read_scores(store: Store, deal: type[DayMatch], day: date) -> Task[DayStandings]:
    results = yield from store.results()
    scores, waiting = day_scores(results, deal.kind, day), yet_to_try(store, deal, day)
    return DayStandings(_pars.get((deal, day)), tuple(scores), tuple(waiting))


def work_out_par(deal: type[DayMatch], day: date) -> Task[int]:
    if (deal, day) not in _pars:
        _pars[deal, day] = yield from deal.par(day)
    return _pars[deal, day]


def put_standings(
    page: Page, t: Words, rect: Rect, standings: DayStandings, own: str, topic: str
) -> None:
    """The day's scores, with par in its place among them. The person `own` is always in sight."""
    par, shown = standings.par, list(standings.scores[: LINES - 1])
    mine = [s for s in standings.scores if any(p.id == own for p in s.player.people)]
    if mine and mine[0] not in shown:
        shown[-1] = mine[0]
    above_par = sum(par is not None and entry.score >= par for entry in shown)
    lines = rows(rect, LINES, page.gap / 3)
    _put_par(page, t, lines.pop(above_par), par)
    for entry, line in zip(shown, lines, strict=False):
        rank, who, distance, score = _cells(page, line, Ink.PLATE, entry in mine)
        ink = rewards.rank_ink(entry.rank)
        page.text(str(entry.rank), rank, 1.2, ink, weight=Weight.BLACK)
        page.name(name_of(entry.player, t), rewards.put_faces(page, who, entry.player), align=LEFT)
        if par is not None:
            ahead = Ink.GOOD if entry.score >= par else Ink.DIM
            page.text(t.signed(entry.score - par), distance, 0.9, ahead, RIGHT)
        page.text(t.show(entry.score), score, 1.3, ink, RIGHT, Weight.BLACK)
    if not shown:
        _put_invitation(page, t, lines[0].unionall(lines), HOSTS[topic])
        return
    for player, line in zip(standings.waiting, lines[len(shown) :], strict=False):
        _, who, distance, score = _cells(page, line, Ink.PANEL, lit=False)
        page.name(name_of(player, t), rewards.put_faces(page, who, player), 1, Ink.DIM, LEFT)
        page.text(t("day.not_yet"), distance.union(score), 0.9, Ink.DIM, RIGHT)


def _put_invitation(page: Page, t: Words, rect: Rect, host: Art) -> None:
    picture, words = rows(inset(rect, page.gap), (3, 1))
    page.put(host, within(picture), motion=Motion.HOP)
    page.text(t("day.nobody_yet"), words, 1.05, Ink.DIM)


def _put_par(page: Page, t: Words, line: Rect, par: int | None) -> None:
    _, who, distance, score = _cells(page, line, Ink.BAR, lit=False)
    face, words = cut_left(who, min(who.height, who.width / 4), page.gap / 2)
    page.put(art(figures.robot, Level.EXPERT, 0), within(face))
    page.text(t("day.par"), words.union(distance), 0.95, Ink.SKY, LEFT)
    shown = "…" if par is None else t.show(par)
    page.text(shown, score, 1.3, Ink.SKY, RIGHT, Weight.BLACK, motion=Motion.POP)


def _cells(page: Page, line: Rect, ink: Ink, lit: bool) -> list[Rect]:
    page.plate(line, ink, Ink.GOLD if lit else Ink.EDGE)
    return columns(inset(line, page.gap, page.gap / 4), (0.7, 6, 1.5, 1.7), page.gap / 2)


# Before a day's cards are shown, those who have their first try left are asked to look away.

MOST_FACES = 6


def onlookers(app: App, match: DayMatch) -> list[Player]:
    playing = {person.id for person in match.players[SEAT].people}
    return [p for p in yet_to_try(app.store, type(match), match.day) if p.id not in playing]


class LookAway(Scene):
    backdrop = rewards.HALL

    def __init__(self, app: App, people: list[Player], table: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._people = people[:MOST_FACES]
        self._table = table

    def input_context(self, side: int | None) -> InputContext:
        return GUARDED

    def compose(self, page: Page) -> None:
        t = self.t
        inside = page.board(t("day.look_away"), 15)
        foot, inside = cut_bottom(inside, page.px(ems=BUTTON_HEIGHT), page.gap)
        faces, names, why = rows(inside, (3, 0.8, 2))
        width = min(faces.width, page.px(len(self._people) * 190))
        places = columns(around(faces.center, width, faces.height), len(self._people), page.gap)
        for person, place in zip(self._people, places, strict=True):
            page.put(face_of(person), within(place), motion=Motion.HOP)
            label = around((place.centerx, names.centery), place.width, names.height)
            page.name(name_of(person, t), label, 1.1, Ink.SKY)
        words = t("day.why_look_away", count=len(self._people))
        page.text(words, why, 1.15, weight=Weight.REGULAR)
        page.buttons(foot, ("deal", t("day.deal"), self._deal, "eye"))

    def _deal(self) -> None:
        self.stack.replace(self._table())


# The day's two deals, with the family's scores. Earlier days are a step to the left.

NAMED_DAYS = "today", "yesterday"
ICONS = {"krig": "swords", "rage": "joker"}


class Calendar(Scene):
    backdrop = rewards.HALL
    by_direction = True

    def __init__(self, app: App, day: date | None = None) -> None:
        super().__init__(app)
        self._form = Form(self)
        self._seats = Seats(app, changed=lambda _: self.shown())
        self._today = date.today()
        self._day = min(day or self._today, self._today)
        self._standings: dict[type[DayMatch], DayStandings] = {}
        self.focus = next((deal for deal in DEALS if self._untried(deal)), DEALS[0])

    def shown(self) -> None:
        for person in self._seats.people:
            self.app.store.players.refreshed(person)
        self._unfinished = self.app.store.unfinished()
        self._standings = dict.fromkeys(DEALS, DayStandings())
        self.work(self._read(), lambda _: None)

    def tick(self, seconds: float) -> None:
        """At midnight, a page that shows today turns to the new day."""
        if (today := date.today()) != self._today:
            self._day = today if self._day == self._today else min(self._day, today)
            self._today = today
            self.shown()
            self.app.refresh()

    def _read(self) -> Task[None]:
        for deal in DEALS:
            self._standings[deal] = yield from read_scores(self.app.store, deal, self._day)
        for deal in DEALS:
            self.app.refresh()
            par = yield from work_out_par(deal, self._day)
            self._standings[deal] = self._standings[deal]._replace(par=par)

    def compose(self, page: Page) -> None:
        t, height = self.t, page.px(ems=BUTTON_HEIGHT)
        head, body = cut_top(page.board(t("day.title")), height, page.gap)
        foot, body = cut_bottom(body, height, page.gap)
        ago = (self._today - self._day).days
        label = t(f"day.{NAMED_DAYS[ago]}") if ago < len(NAMED_DAYS) else t("day.earlier")
        back = partial(self._step, -1)
        self._form.put(
            page, [Row("day", label, t.day(self._day), back, self._step)], head, BUTTON_HEIGHT
        )
        for deal, column in zip(DEALS, columns(body, len(DEALS), 2 * page.gap), strict=True):
            self._put_deal(page, column, deal)
        self._seats.put(page, foot)

    def _put_deal(self, page: Page, column: Rect, deal: type[DayMatch]) -> None:
        t = self.t
        heading, column = cut_top(column, page.px(ems=1.7))
        page.text(t(f"day.name.{deal.topic}"), heading, 1.2, Ink.GOLD, weight=Weight.BLACK)
        button, column = cut_bottom(column, page.px(ems=BUTTON_HEIGHT), page.gap / 2)
        put_standings(page, t, column, self._standings[deal], self._seats.people[0].id, deal.topic)
        page.button(deal, self._label(deal), button, partial(self._play, deal), ICONS[deal.topic])

    def _label(self, deal: type[DayMatch]) -> str:
        t, untried = self.t, self._untried(deal)
        if self._begun(deal):
            return t("day.go_on")
        if not untried:
            return t("day.again")
        if untried == self._seats.people:
            return t("day.play")
        return t("day.play_alone", name=short(name_of(untried[0], t)))

    def _step(self, days: int) -> None:
        if (day := self._day + timedelta(days)) > self._today:
            self.sound(Effect.REFUSE)
        else:
            self._day = day
            self.shown()

    def _untried(self, deal: type[DayMatch]) -> list[Player]:
        """The people at the keys who have their first try left."""
        profile, counter = self.app.store.players.profile, deal.counter(self._day)
        return [person for person in self._seats.people if counter not in profile(person).progress]

    def _begun(self, deal: type[DayMatch]) -> str | None:
        """The id of these people's unfinished try."""
        ids = {person.id for person in self._seats.people}
        for game in tries_at(self._unfinished, deal.kind, self._day):
            if {person.id for person in game.players[SEAT].people} == ids:
                return game.id
        return None

    def _play(self, deal: type[DayMatch]) -> None:
        if begun := self._begun(deal):
            resume(self.app, begun)
            return
        # A try shared with one who knows the cards would not count, so a first try is made alone.
        people = self._untried(deal) or self._seats.people
        match = deal.dealt(self._day, crew_of(people))
        self.stack.switch(Route.TABLE, match)
