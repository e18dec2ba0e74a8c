"""The scoreboard: past results, each player's wins and bids, and Quick draw's high scores."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from assets.theme import Ink
from game.refusal import Refusal
from game.task import Task
from saves.games.summary import Summary
from saves.games.tally import Career, HighScore, careers, high_scores
from scenes.app import App
from scenes.common.dialog import Dialog, reason
from scenes.common.faces import name_of, short
from scenes.engine.focus import STEPS
from scenes.engine.form import Form, Row, put_tabs
from scenes.engine.grid import Line, put_grid
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import cut_top, rows
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion
from scenes.menu.saved_games import emblem
from scenes.scene import KeyHint, Scene
from scenes.stack import Route

TABS = "results", "players", "quick_draw"
LATEST_RESULTS = 200
PLAYERS_A_PAGE = 9


class Tally(NamedTuple):
    careers: list[Career]
    high_scores: list[HighScore]


class Scores(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = self._page = 0
        self._form = Form(self)
        self._results: list[Row] = []
        self._tally: Tally | None = None
        self.work(self._load(), partial(setattr, self, "_tally"))

    def _load(self) -> Task[Tally]:
        results = yield from self.app.store.results()
        for result in results[:LATEST_RESULTS]:
            self._results.append(self._line(result))
            yield
        people = yield from careers(results, self.app.store.players.all())
        return Tally([c for c in people if c.games], high_scores(results).get("quick_draw", []))

    def _line(self, result: Summary) -> Row:
        t, outcome = self.t, result.result
        assert outcome
        places = (
            f"{'✓ ' * (seat in outcome.winners)}{short(name_of(player, t))} {outcome.scores[seat]}"
            for seat, player in enumerate(result.players)
        )
        notes = [t.show(result.title), *(t(f"mark.{mark}") for mark in outcome.marks)]
        when = " · ".join([*notes, t.day(result.time.astimezone())])
        show = partial(self._open, result)
        return Row(result.id, ",  ".join(places), when, show, None, emblem(result), True, 0.3)

    def compose(self, page: Page) -> None:
        t, counted = self.t, self._tally
        top, body = cut_top(page.board(), 2.1 * page.em, page.gap)
        labels = [t(f"scores.{tab}") for tab in TABS]
        put_tabs(page, top, labels, self._tab, partial(setattr, self, "_tab"))
        if counted is None:
            page.text(t("loading"), body, 1.2, Ink.DIM)
        elif not (self._results, counted.careers, counted.high_scores)[self._tab]:
            _, trophy, words = rows(body, (1, 2, 2))
            page.icon("trophy", trophy, motion=Motion.POP)
            page.text(t(f"scores.no_{TABS[self._tab]}"), words, 1.2, Ink.DIM)
        elif TABS[self._tab] == "results":
            self._form.put(page, self._results, body, 2.2)
        elif TABS[self._tab] == "players":
            self._put_careers(page, body, counted.careers)
        else:
            lines = [
                Line(
                    None,
                    f"{s.rank}.  {name_of(s.player, t)}",
                    (str(s.score), t.day(s.summary.time.astimezone())),
                    s.rank == 1,
                )
                for s in counted.high_scores
            ]
            put_grid(page, body, [t(f"scores.{h}") for h in ("points", "day")], lines)

    def _put_careers(self, page: Page, rect: Rect, careers: Sequence[Career]) -> None:
        t, lines = self.t, []
        first = self._page % (1 + (len(careers) - 1) // PLAYERS_A_PAGE) * PLAYERS_A_PAGE
        for career in careers[first : first + PLAYERS_A_PAGE]:
            bids = [career.stats[name] for name in ("exact", "over", "under")]
            shares = [
                t("percent", number=round(100 * n / sum(bids))) if any(bids) else "–" for n in bids
            ]
            lines.append(
                Line(
                    None, name_of(career.player, t), (str(career.wins), str(career.games), *shares)
                )
            )
        headings = [t(f"scores.{h}") for h in ("wins", "games", "exact", "over", "under")]
        put_grid(page, rect, headings, lines, 2)

    def _open(self, result: Summary) -> None:
        try:
            self.stack.open(Route.TABLE, self.app.store.record(result))
        except Refusal as refusal:
            self.stack.push(Dialog(self.app, self.t("news.title"), reason(refusal, self.t)))

    def key_hints(self) -> list[KeyHint]:
        keys = [(Intent.RIGHT, self.t("do.next_page"))]
        if TABS[self._tab] == "players" and self._tally and self._tally.careers[PLAYERS_A_PAGE:]:
            keys.append((Intent.DOWN, self.t("scores.more")))
        return [*keys, *super().key_hints()]

    def on(self, press: Press) -> None:
        if press.intent in (Intent.LEFT, Intent.RIGHT):
            self.focus = "tabs"
        elif press.intent in STEPS and TABS[self._tab] == "players":
            self._page += STEPS[press.intent]
        super().on(press)
