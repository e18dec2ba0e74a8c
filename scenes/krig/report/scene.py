"""The report's pages, and the player's help settings."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pygame import Rect

from assets.theme import Ink
from game.krig.explaining.columns import RowKind, RowValue, lay_out
from game.krig.learning.answers import Answer
from game.krig.learning.report import Report, report_on
from game.krig.match import KrigMatch
from game.krig.modes.practice import Practice
from game.krig.rules.cards import Number
from game.players import Player
from game.profile import AskBounds
from game.task import Task
from scenes.app import App
from scenes.common.faces import face_of, name_of, short
from scenes.engine.form import Form, Row, option, put_tabs
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import MENU, Screen
from scenes.engine.layout import around, columns, cut_left, cut_top, inset
from scenes.engine.page import LEFT, Page
from scenes.krig.explaining.columns import put_digits
from scenes.krig.explaining.scene import Explaining
from scenes.krig.explaining.topics import topic_of_answer
from scenes.krig.report.advice import mistake_in_words, put_advice, put_mistakes
from scenes.krig.report.causes import put_causes
from scenes.krig.report.progress import put_progress
from scenes.scene import KeyHint, Scene
from scenes.stack import Route

T = TypeVar("T")

PREVIEW_SIZE = (420, 170)
PREVIEW = lay_out(
    [RowValue(0, RowKind.VALUE, Number(48, 1)), RowValue(1, RowKind.VALUE, Number(463, 2))], ()
)


class ReportScene(Scene):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self._profile = app.store.players.profile(player)
        self._report: Report | None = None
        self._answers_reported: int | None = None
        self._form = Form(self)
        self._tab = 0
        self._tabs: dict[str, Callable[[Page, Rect, Report], None]] = {
            "practise": self._put_practise,
            "causes": lambda page, rect, report: put_causes(page, self.t, rect, report),
            "progress": lambda page, rect, report: put_progress(page, self.t, rect, report),
            "help": self._put_help,
        }

    def shown(self) -> None:
        """Again after a game of practice, which has added answers."""
        if len(self._profile.answers) != self._answers_reported:
            self.work(self._load(), partial(setattr, self, "_report"))

    def _load(self) -> Task[Report]:
        self._profile = yield from self.app.store.players.load(self._profile.player)
        report = yield from report_on(self._profile)
        self._answers_reported = len(self._profile.answers)
        return report

    def screen(self, side: int | None) -> Screen:
        return MENU

    def compose(self, page: Page) -> None:
        room = inset(page.body, page.gap)
        board = around(room.center, room.width, min(room.height, page.px(860)))
        header, body = cut_top(page.panel(board), page.px(ems=2.1), page.gap)
        who, tabs = columns(header, (1, 3.6), page.gap)
        face, name = cut_left(who, who.height, page.gap / 2)
        page.put(face_of(self._profile.player), face)
        page.name(name_of(self._profile.player, self.t), name, 1.4, Ink.GOLD, LEFT)
        labels = [self.t(f"report.{tab}") for tab in self._tabs]
        put_tabs(page, tabs, labels, self._tab, partial(setattr, self, "_tab"))
        if self._report is None:
            page.text(self.t("loading"), body, ink=Ink.DIM)
        else:
            [*self._tabs.values()][self._tab](page, body, self._report)

    def _put_practise(self, page: Page, rect: Rect, report: Report) -> None:
        advice, mistakes = columns(rect, (1, 1.15), page.gap)
        put_advice(page, self.t, advice, report, partial(self._practise, report))
        put_mistakes(page, self.t, mistakes, report.mistakes, partial(self._explain, report))

    def _practise(self, report: Report) -> None:
        match = KrigMatch.solo(Practice(report.advice.skill), self._profile, self.app.random)
        self.stack.open(Route.TABLE, match)

    def _explain(self, report: Report, mistake: Answer) -> None:
        name = short(name_of(self._profile.player, self.t))
        heading = f"{name}: {mistake_in_words(mistake, self.t)}"
        topic = topic_of_answer(mistake, heading, report.diagnosis.rules)
        self.stack.push(Explaining(self.app, [topic]))

    def _put_help(self, page: Page, rect: Rect, _: Report) -> None:
        t = self.t
        rows = [
            self._row("aligned_columns", (False, True), t.on_off),
            self._row("ask_bounds", tuple(AskBounds), lambda when: t(f"report.{when}")),
        ]
        rest = self._form.put(page, rows, page.within_margins(rect, (96, 12)), 2.5)
        about, preview = cut_top(rest, page.px(ems=3))
        page.text(t("report.help_about"), about, ink=Ink.DIM)
        if self._profile.aligned_columns:
            size = (page.px(length) for length in PREVIEW_SIZE)
            put_digits(page, t, around(preview.center, *size).clip(preview), PREVIEW)

    def _row(self, name: str, values: tuple[T, ...], shown: Callable[[T], str]) -> Row:
        def change(value: T) -> None:
            setattr(self._profile, name, value)
            self.app.store.players.save(self._profile)

        label, value = self.t(f"report.{name}"), getattr(self._profile, name)
        return option(name, label, values, value, shown, change)

    def on(self, press: Press) -> None:
        """A mistake's number opens its explanation."""
        if self._report and self._tab == 0 and press.intent is Intent.TYPE:
            numbered = {str(n): mistake for n, mistake in enumerate(self._report.mistakes, 1)}
            if press.text in numbered:
                self._explain(self._report, numbered[press.text])
        else:
            super().on(press)

    def key_hints(self) -> list[KeyHint]:
        turn = [(Intent.RIGHT, self.t("do.next_page"))] if self.focus == "tabs" else []
        return [*turn, *super().key_hints()]
