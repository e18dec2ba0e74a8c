"""A player's report: their skills, their wrong rules, and what to do about them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from assets.art import figures
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.adventure import island_for
from game.krig.explaining.columns import RowKind, RowValue, lay_out
from game.krig.learning.answers import Answer, Bounds
from game.krig.learning.report import (
    MOST_MISTAKES,
    Report,
    ReportParagraph,
    SkillProgress,
    remarks_on,
    report_on,
)
from game.krig.learning.skills import Skill
from game.krig.rules.cards import Card, Number
from game.krig.rules.spelling import parse_card
from game.players import Player
from game.profile import AskBounds, HelpStep
from game.task import Task
from scenes.engine.app import App
from scenes.engine.charts import put_chart
from scenes.engine.form import Form, Row, option, put_tabs
from scenes.engine.keys import Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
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
from scenes.engine.page import BUTTON_HEIGHT, LEFT, RIGHT, Page
from scenes.engine.piece import art
from scenes.engine.scene import KeyHint, Scene
from scenes.faces import face_of, krig_face, name_of, short
from scenes.krig.explaining import Explaining, put_digits, topic_of_answer
from scenes.krig.looks import answer_in_words
from scenes.routes import Route

# The report's first page: the skill to practise, and the latest mistakes.

HEADING_HEIGHT = 14, 1  # units and ems
HEADING_SIZE, TEXT_SIZE = 1.1, 1.0

_SAMPLES = {
    Skill.PLACE_VALUE: "0,3 0,4",
    Skill.LENGTHS: "4,8 4,63",
    Skill.ZEROS: "4,7 4,08",
    Skill.FRACTIONS: "3/4 25%",
    Skill.ROUNDED: "~0,73:4 0,728",
    Skill.BOUNDS: "~0,3:3 ~0,73:4",
}


def put_advice(
    page: Page, t: Words, rect: Rect, report: Report, practise: Callable[[], object]
) -> None:
    advice = report.advice
    button, rect = cut_bottom(rect, page.px(ems=BUTTON_HEIGHT), page.gap)
    inside = inset(page.plate(rect, Ink.BAR), page.gap / 2)
    heading, inside = cut_top(inside, page.px(*HEADING_HEIGHT))
    page.text(t(f"advice.{advice.why}.title"), heading, HEADING_SIZE, Ink.DIM, LEFT)
    skill, record, causes = rows(inside, (3, 2, 2.6), page.gap / 2)
    samples, name = cut_left(skill, skill.width * 0.4, page.gap)
    _put_cards(page, t, samples, [*map(parse_card, _SAMPLES[advice.skill].split())])
    page.text(t(f"skill.{advice.skill}.name"), name, 1.6, Ink.GOLD, LEFT, Weight.BLACK)
    how = t(f"advice.{advice.why}.about", right=advice.right, count=advice.count)
    about = t(f"skill.{advice.skill}.about")
    page.text(f"{about}\n{how}", record, TEXT_SIZE, align=LEFT, weight=Weight.REGULAR)
    if report.diagnosis.findings or report.diagnosis.habit:
        bulb, causes = cut_left(causes, page.px(40), page.gap)
        page.icon("bulb", bulb)
        titles = "\n".join(t.show(remark.title) for remark in remarks_on(report))
        page.text(titles, causes, TEXT_SIZE, Ink.SKY, LEFT)
    page.button("practise", t("report.practise_now"), button, practise, "play", 1.3)


def put_mistakes(
    page: Page,
    t: Words,
    rect: Rect,
    mistakes: Sequence[Answer],
    explain: Callable[[Answer], object],
) -> None:
    heading, rect = cut_top(rect, page.px(*HEADING_HEIGHT), page.gap / 2)
    title = t("report.mistakes" if mistakes else "report.no_mistakes")
    page.as_label(page.text(title, heading, HEADING_SIZE, Ink.DIM, LEFT))
    if not mistakes:
        page.text(t("report.no_mistakes_about"), rect, TEXT_SIZE, Ink.DIM, weight=Weight.REGULAR)
    places = rows(rect, MOST_MISTAKES, page.gap / 2)
    for number, (mistake, place) in enumerate(zip(mistakes, places, strict=False), 1):
        focused = page.control(number, place, partial(explain, mistake))
        inside, ink = page.button_face(place, focused)
        key, inside = cut_right(inside, page.px(40), page.gap / 2)
        page.cap(str(number), within(key))
        cards, inside = cut_left(inside, 2 * CARD_SHAPE * inside.height, page.gap)
        _put_cards(page, t, cards, [mistake.card] if isinstance(mistake, Bounds) else mistake.cards)
        page.text(mistake_in_words(mistake, t), inside, TEXT_SIZE, ink, LEFT)


def mistake_in_words(mistake: Answer, t: Words) -> str:
    """A move in a Duel is told as what was done, since the player said nothing."""
    if isinstance(mistake, Bounds) or not mistake.unasked or mistake.said.winner is None:
        return answer_in_words(mistake, t)
    played, led = mistake.cards[mistake.said.winner], mistake.cards[1 - mistake.said.winner]
    return t("said.in_a_duel", played=t.card(played), led=t.card(led))


def _put_cards(page: Page, t: Words, rect: Rect, cards: Sequence[Card]) -> None:
    width = min(rect.width, len(cards) * CARD_SHAPE * rect.height)
    places = columns(around(rect.center, width, rect.height), len(cards))
    for card, place in zip(cards, places, strict=True):
        page.put(krig_face(card, t), within(place, CARD_SHAPE))


# The report's page on what may lie behind the mistakes, with something to try for each cause.

HALVES = 1.45, 1  # the cause and the tip


def put_causes(page: Page, t: Words, rect: Rect, report: Report) -> None:
    remarks = remarks_on(report)
    if report.diagnosis.findings or report.diagnosis.habit:
        footnote, rect = cut_bottom(rect, page.px(8, ems=0.9), page.gap / 2)
        page.text(t("report.ask_them"), footnote, 0.9, Ink.DIM, weight=Weight.REGULAR)
    if len(remarks) == 1:
        host, rect = cut_left(rect, 0.2 * rect.width, page.gap)
        page.put(art(figures.parrot, "think"), within(host))
        _put_remark(page, t, rows(rect, HALVES, page.gap), remarks[0], 1.2, 3)
        return
    for remark, strip in zip(remarks, rows(rect, len(remarks), page.gap), strict=True):
        _put_remark(page, t, columns(strip, HALVES, page.gap), remark)


def _put_remark(
    page: Page,
    t: Words,
    places: list[Rect],
    remark: ReportParagraph,
    scale: float = 1,
    examples: int = 1,
) -> None:
    about = t.show(remark.about)
    if remark.examples:
        said = "; ".join(mistake_in_words(answer, t) for answer in remark.examples[:examples])
        about += f"\n{t('report.for_example', answers=said)}"
    notes = ("bulb", t.show(remark.title), about), ("people", t("report.tip"), t.show(remark.tip))
    for place, (icon, title, text) in zip(places, notes, strict=True):
        inside = inset(page.plate(place, Ink.BAR), page.gap / 2, page.gap / 4)
        heading, inside = cut_top(inside, scale * page.px(12, ems=1), page.gap / 4)
        badge, heading = cut_left(heading, heading.height, page.gap / 2)
        page.icon(icon, badge)
        page.text(title, heading, scale * 1.15, Ink.GOLD, LEFT)
        page.text(text, inside, scale * 1.05, align=LEFT, weight=Weight.REGULAR, top=True)


# The report's page of charts, one for each skill.

DAY_SIZE = 0.7
MARKED_SHARES = 0, 0.5, 1


def put_progress(page: Page, t: Words, rect: Rect, report: Report) -> None:
    cells = [cell for row in rows(rect, 2, page.gap) for cell in columns(row, 3, page.gap)]
    for cell, progress in zip(cells, report.skills, strict=True):
        _put_skill(page, t, page.plate(cell, Ink.BAR), progress)


def _put_skill(page: Page, t: Words, rect: Rect, progress: SkillProgress) -> None:
    title, rect = cut_top(rect, page.px(14, ems=1))
    badge, title = cut_right(title, title.height)
    page.text(t(f"skill.{progress.skill}.name"), title, ink=Ink.GOLD, align=LEFT)
    if progress.mastered:
        page.icon("tick", badge)
    right = t("report.right", right=progress.right, count=progress.answers)
    if not progress.points:
        so_far = right if progress.answers else t(f"skill.{progress.skill}.about")
        page.text(f"{so_far}\n{t('report.not_tested')}", rect, 0.9, Ink.DIM, weight=Weight.REGULAR)
        return
    count, rect = cut_top(rect, page.px(8, ems=0.8))
    page.text(right, count, 0.85, align=LEFT, weight=Weight.REGULAR)
    trend, rect = cut_top(rect, page.px(8, ems=0.8), page.gap / 4)
    verdict = "risen" if progress.has_risen else "mastered" if progress.mastered else "no_rise"
    ink = Ink.DIM if verdict == "no_rise" else Ink.GOOD
    page.text(t(f"report.{verdict}"), trend, 0.85, ink, LEFT, Weight.REGULAR)
    _put_points(page, t, rect, progress)


def _put_points(page: Page, t: Words, rect: Rect, progress: SkillProgress) -> None:
    points, last = progress.points, len(progress.points) - 1
    days, rect = cut_bottom(rect, page.px(22))
    line = tuple((n / last if last else 0.5, point.share) for n, point in enumerate(points))
    marks = [(share, t.percent(share)) for share in MARKED_SHARES]
    put_chart(page, rect, [(page.theme[Ink.GOOD if progress.has_risen else Ink.SKY], line)], marks)
    first, latest = columns(cut_left(days, page.px(50))[1], 2)
    page.text(t.day(points[0].first_day), first, DAY_SIZE, Ink.DIM, LEFT)
    page.text(t.day(points[-1].last_day), latest, DAY_SIZE, Ink.DIM, RIGHT)


# The report's pages, and the player's help settings.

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
        """Read the report again, since a game or a lesson may have added answers."""
        if len(self._profile.answers) != self._answers_reported:
            self.work(self._load(), partial(setattr, self, "_report"))

    def _load(self) -> Task[Report]:
        self._profile = yield from self.app.store.players.load(self._profile.player)
        report = yield from report_on(self._profile)
        self._answers_reported = len(self._profile.answers)
        return report

    def compose(self, page: Page) -> None:
        room = inset(page.body, page.gap)
        board = around(room.center, room.width, min(room.height, page.px(860)))
        header, body = cut_top(page.panel(board), page.px(ems=2.1), page.gap)
        who, tabs, check_up = columns(header, (1, 3.9, 0.95), page.gap)
        face, name = cut_left(who, who.height, page.gap / 2)
        page.put(face_of(self._profile.player), face)
        page.name(name_of(self._profile.player, self.t), name, 1.4, Ink.GOLD, LEFT)
        labels = [self.t(f"report.{tab}") for tab in self._tabs]
        put_tabs(page, tabs, labels, self._tab, partial(setattr, self, "_tab"))
        if self._report is None:
            page.text(self.t("loading"), body, ink=Ink.DIM)
        else:
            [*self._tabs.values()][self._tab](page, body, self._report)
        sit = partial(self.stack.open, Route.CHECK_UP, self._profile.player)
        page.button("check_up", self.t("check_up.title"), check_up, sit, "target", 1.05)

    def _put_practise(self, page: Page, rect: Rect, report: Report) -> None:
        advice, mistakes = columns(rect, (1, 1.15), page.gap)
        put_advice(page, self.t, advice, report, partial(self._practise, report))
        put_mistakes(page, self.t, mistakes, report.mistakes, partial(self._explain, report))

    def _practise(self, report: Report) -> None:
        self.app.store.players.note_playing([self._profile.player])
        self.stack.open(Route.ADVENTURE, island_for(report.advice.skill, self._profile))

    def _explain(self, report: Report, mistake: Answer) -> None:
        name = short(name_of(self._profile.player, self.t))
        heading = f"{name}: {mistake_in_words(mistake, self.t)}"
        topic = topic_of_answer(mistake, heading, report.diagnosis.rules)
        self.stack.push(Explaining(self.app, [topic]))

    def _put_help(self, page: Page, rect: Rect, report: Report) -> None:
        t = self.t
        steps = None, *HelpStep
        fitted = t("report.fitted", step=t(f"report.{report.help_step}"))
        rows = [
            self._row("lengths", steps, lambda step: t(f"report.{step}") if step else fitted),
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
