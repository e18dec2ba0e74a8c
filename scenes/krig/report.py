"""One player's report for a parent or teacher, with that player's help settings."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from game.krig.learning.report import Progress, Report, description_of, name_of, report_on
from game.players import Player
from game.profile import AskBounds
from game.task import Task
from scenes.app import App
from scenes.common import faces
from scenes.engine.chart import put_chart
from scenes.engine.form import Form, Row, option, put_tabs
from scenes.engine.input.keys import Intent
from scenes.engine.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.krig.looks import answer_in_words
from scenes.scene import KeyHint, Scene

T = TypeVar("T")

TABS = "progress", "practise", "help"


class ReportScene(Scene):
    def __init__(self, app: App, player: Player, new: bool = False) -> None:
        super().__init__(app)
        self._profile = app.store.players.profile(player)
        self._report: Report | None = None
        self._tab = TABS.index("help") if new else 0
        self._form = Form(self)
        self.work(self._load(player), partial(setattr, self, "_report"))

    def _load(self, player: Player) -> Task[Report]:
        self._profile = yield from self.app.store.players.load(player)
        return (yield from report_on(self._profile))

    def compose(self, page: Page) -> None:
        top, body = cut_top(page.panel(inset(page.body, page.gap)), 2.1 * page.em, page.gap)
        name, tabs = columns(top, (1, 2.6), page.gap)
        page.name(faces.name_of(self._profile.player, self.t), name, 1.5, Ink.GOLD, LEFT)
        labels = [self.t(f"report.{tab}") for tab in TABS]
        put_tabs(page, tabs, labels, self._tab, partial(setattr, self, "_tab"))
        if self._report is None:
            page.text(self.t("loading"), body, 1.2, Ink.DIM)
        else:
            (self._put_progress, self._put_practise, self._put_help)[self._tab](
                page, body, self._report
            )

    def _put_progress(self, page: Page, rect: Rect, report: Report) -> None:
        cells = [cell for row in rows(rect, 2, page.gap) for cell in columns(row, 3, page.gap)]
        for cell, progress in zip(cells, report.skills, strict=True):
            self._put_skill(page, page.plate(cell, Ink.BAR), progress)

    def _put_skill(self, page: Page, rect: Rect, progress: Progress) -> None:
        t, points = self.t, progress.points
        title, rect = cut_top(rect, 14 * page.unit + page.em)
        badge, title = cut_right(title, title.height)
        page.text(t(f"skill.{progress.skill}.name"), title, 1, Ink.GOLD, LEFT)
        if progress.mastered:
            page.icon("star", badge)
        if not points:
            about = f"{t(f'skill.{progress.skill}.about')}\n{t('report.not_tried')}"
            page.text(about, rect, 0.9, Ink.DIM, weight=Weight.REGULAR)
            return
        count, rect = cut_top(rect, 8 * page.unit + 0.8 * page.em)
        right = t("report.right", right=progress.right, count=progress.answers)
        page.text(right, count, 0.85, align=LEFT, weight=Weight.REGULAR)
        days, rect = cut_bottom(rect, 22 * page.unit)
        last = len(points) - 1
        line = tuple((n / last if last else 0.5, point.share) for n, point in enumerate(points))
        marks = [(n / 100, t("percent", number=n)) for n in (0, 50, 100)]
        put_chart(page, rect, [(page.theme[Ink.GOOD], line)], marks)
        first, latest = columns(cut_left(days, 50 * page.unit)[1], 2)
        page.text(t.day(points[0].first_day), first, 0.7, Ink.DIM, LEFT)
        page.text(t.day(points[-1].last_day), latest, 0.7, Ink.DIM, RIGHT)

    def _put_practise(self, page: Page, rect: Rect, report: Report) -> None:
        t, finding = self.t, report.finding
        parts = [("bulb", t("report.no_rule"), t("report.no_rule_why"))]
        if finding:
            examples = "\n".join(answer_in_words(answer, t) for answer in report.examples)
            rule = t("report.likely", rule=name_of(finding.rule))
            parts = [("bulb", rule, t.show(description_of(finding.rule)))]
            parts.append(("cross", t("report.examples"), examples))
        parts.append(("star", t("report.tip"), t.show(report.tip)))
        for place, (icon, title, text) in zip(rows(rect, 3, page.gap), parts, strict=False):
            badge, inside = cut_left(page.plate(place, Ink.BAR), 64 * page.unit, page.gap)
            page.icon(icon, badge)
            heading, inside = cut_top(inside, 16 * page.unit + page.em)
            page.text(title, heading, 1.15, Ink.GOLD, LEFT)
            page.text(text, inside, 1.05, align=LEFT, weight=Weight.REGULAR)

    def _put_help(self, page: Page, rect: Rect, _: Report) -> None:
        t = self.t
        lines = [
            self._row("aligned_columns", (False, True), t.on_off),
            self._row("ask_bounds", tuple(AskBounds), lambda when: t(f"report.{when}")),
        ]
        self._form.put(page, lines, inset(rect, 8 * page.gap, page.gap), 2.5)

    def _row(self, name: str, values: tuple[T, ...], shown: Callable[[T], str]) -> Row:
        def change(value: T) -> None:
            setattr(self._profile, name, value)
            self.app.store.players.save(self._profile)

        label, value = self.t(f"report.{name}"), getattr(self._profile, name)
        return option(name, label, values, value, shown, change)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.RIGHT, self.t("do.next_page")), *super().key_hints()]
