"""The scoreboard: past results, each player's wins and bids, and Quick draw's high scores."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from assets.theme import Ink
from game.refusal import Refusal
from game.task import Task
from saves.store import Result
from saves.tally import Career, Tally, tally
from scenes.app import App
from scenes.common.dialog import Dialog, reason
from scenes.common.faces import short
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
        return (yield from tally(results))

    def _line(self, result: Result) -> Row:
        t = self.t
        ranked = sorted(
            enumerate(result.players), key=lambda p: (p[0] not in result.winners, -p[1].score)
        )
        places = (
            f"{'✓ ' * (s in result.winners)}{short(p.name)} {t.show(p.score)}" for s, p in ranked
        )
        notes = [t(f"mode.{result.mode}")] if result.mode else []
        notes += [t("scores.helped")] * result.helped
        when = " · ".join([*notes, t.day(result.time.astimezone())])
        show = partial(self._open, result)
        return Row(result.id, ",  ".join(places), when, show, None, emblem(result.game), True, 0.3)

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
                    f"{n}.  {s.name}",
                    (str(s.points), str(s.battles), t.day(s.time.astimezone())),
                    n == 1,
                )
                for n, s in enumerate(counted.high_scores, 1)
            ]
            put_grid(page, body, [t(f"scores.{h}") for h in ("points", "battles", "day")], lines)

    def _put_careers(self, page: Page, rect: Rect, careers: Sequence[Career]) -> None:
        t, lines = self.t, []
        first = self._page % (1 + (len(careers) - 1) // PLAYERS_A_PAGE) * PLAYERS_A_PAGE
        for career in careers[first : first + PLAYERS_A_PAGE]:
            bids = career.exact, career.over, career.under
            shares = [
                t("percent", number=round(100 * n / sum(bids))) if any(bids) else "–" for n in bids
            ]
            lines.append(Line(None, career.name, (str(career.wins), str(career.games), *shares)))
        headings = [t(f"scores.{h}") for h in ("wins", "games", "exact", "over", "under")]
        put_grid(page, rect, headings, lines, 2)

    def _open(self, result: Result) -> None:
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
