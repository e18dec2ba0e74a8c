"""The report's page on what may lie behind the mistakes, with something to try for each cause."""

from pygame import Rect

from assets.art import figures
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.learning.report import Report, ReportParagraph, remarks_on
from scenes.engine.layout import columns, cut_bottom, cut_left, cut_top, inset, rows, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import art
from scenes.krig.looks import answer_in_words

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
        said = ", ".join(answer_in_words(answer, t) for answer in remark.examples[:examples])
        about += f"\n{t('report.for_example', answers=said)}"
    notes = ("bulb", t.show(remark.title), about), ("people", t("report.tip"), t.show(remark.tip))
    for place, (icon, title, text) in zip(places, notes, strict=True):
        inside = inset(page.plate(place, Ink.BAR), page.gap / 2, page.gap / 4)
        heading, inside = cut_top(inside, scale * page.px(12, ems=1), page.gap / 4)
        badge, heading = cut_left(heading, heading.height, page.gap / 2)
        page.icon(icon, badge)
        page.text(title, heading, scale * 1.15, Ink.GOLD, LEFT)
        page.text(text, inside, scale * 1.05, align=LEFT, weight=Weight.REGULAR, top=True)
