"""The scoreboard: the latest results, and each player's wins."""

from functools import partial
from math import ceil

from pygame import Rect

from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.refusal import Refusal
from game.task import Task
from saves.games.summary import Summary
from saves.games.tally import Career, careers
from scenes.app import App
from scenes.common.dialog import Dialog
from scenes.common.game_row import ROW_HEIGHT, game_row
from scenes.engine.focus import SIDEWAYS, STEPS
from scenes.engine.form import Form, put_tabs
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import MENU, Screen
from scenes.engine.layout import columns, cut_bottom, cut_top, inset, rows
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.sprites.piece import Motion
from scenes.scene import KeyHint, Scene
from scenes.scoreboard.careers import A_PAGE, put_careers, ranked
from scenes.stack import Route

TABS = RESULTS, PLAYERS = "results", "players"
OFFERS = {"krig": Route.KRIG_SETUP, "rage": Route.RAGE_SETUP}  # while there is nothing to show
LATEST_RESULTS = 200
NOTE_SIZE = 1.2


class Scores(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab, self._page, self._old_games = RESULTS, 0, 0
        self._form = Form(self)
        self._results: list[Summary] | None = None
        self._careers: list[tuple[int, Career]] = []
        self.work(self._load(), partial(setattr, self, "_results"))

    def _load(self) -> Task[list[Summary]]:
        results = yield from self.app.store.results()
        self._careers = ranked((yield from careers(results, self.app.store.players.all())))
        return results[:LATEST_RESULTS]

    def tick(self, seconds: float) -> None:
        if (left := self.app.store.old_results_left) != self._old_games:
            self._old_games = left
            self.app.refresh()

    def screen(self, side: int | None) -> Screen:
        return MENU

    def compose(self, page: Page) -> None:
        t = self.t
        if self._results == []:
            self._put_offer(page, page.board(t("scores.title"), 17))
            return
        top, body = cut_top(page.board(), page.px(ems=2.1), page.gap)
        labels = [t(f"scores.{tab}") for tab in TABS]
        tabs, button = columns(top, (2, 1), 2 * page.gap)
        put_tabs(page, tabs, labels, TABS.index(self._tab), self._show_tab)
        page.button("high_scores", t("high_scores.title"), button, self._high_scores, "trophy")
        if self._results is None:
            left = self._old_games
            waiting = t("scores.old_games" if left else "loading", count=left)
            page.as_label(page.text(waiting, body, NOTE_SIZE, Ink.DIM))
        elif self._tab == RESULTS:
            lines = [game_row(game, t, partial(self._open, game)) for game in self._results]
            self._form.put(page, lines, body, ROW_HEIGHT, lowest=ROW_HEIGHT)
        elif self._careers:
            first = self._page % ceil(len(self._careers) / A_PAGE) * A_PAGE
            put_careers(page, t, body, self._careers[first : first + A_PAGE])
        else:
            page.as_label(page.text(t("scores.no_players"), body, NOTE_SIZE, Ink.DIM))

    def _put_offer(self, page: Page, rect: Rect) -> None:
        strip, rect = cut_bottom(rect, page.px(ems=BUTTON_HEIGHT), page.gap)
        trophy, words = rows(rect, (3, 2))
        page.icon("trophy", inset(trophy, page.gap), motion=Motion.POP)
        page.as_label(page.text(self.t("scores.empty"), words, NOTE_SIZE, weight=Weight.REGULAR))
        offers = (
            (game, self.t(f"scores.play_{game}"), partial(self.stack.switch, route), "play")
            for game, route in OFFERS.items()
        )
        page.buttons(strip, *offers)

    def key_hints(self) -> list[KeyHint]:
        if not self._results:
            return super().key_hints()
        keys = [
            (Intent.RIGHT, self.t("do.next_page")),
            (Intent.SCORES, self.t("high_scores.title")),
        ]
        if self._has_pages:
            keys.append((Intent.DOWN, self.t("players.more")))
        return [*keys, *super().key_hints()]

    def on(self, press: Press) -> None:
        if press.intent is Intent.SCORES:
            self._high_scores()
        elif self._results and press.intent in SIDEWAYS:
            self._step_along_the_top(STEPS[press.intent])
        elif press.intent in (Intent.UP, Intent.DOWN) and self._has_pages:
            self._page += STEPS[press.intent]
        else:
            super().on(press)

    def _step_along_the_top(self, step: int) -> None:
        """The high scores' button stands in the row like a third tab."""
        self.sound(Effect.MOVE)
        place = len(TABS) if self.focus == "high_scores" else TABS.index(self._tab)
        place = (place + step) % (len(TABS) + 1)
        if place == len(TABS):
            self.focus = "high_scores"
        else:
            self.focus, self._tab = "tabs", TABS[place]

    @property
    def _has_pages(self) -> bool:
        return self._tab == PLAYERS and len(self._careers) > A_PAGE

    def _high_scores(self) -> None:
        self.stack.open(Route.HIGH_SCORES)

    def _show_tab(self, number: int) -> None:
        self._tab = TABS[number]

    def _open(self, result: Summary) -> None:
        try:
            self.stack.open(Route.TABLE, self.app.store.record(result))
        except Refusal as refusal:
            self.stack.push(Dialog(self.app, self.t("news.title"), self.t.reason(refusal)))
