"""The report's page on what may lie behind the mistakes, with something to try for each cause."""

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.learning.remarks import remarks_on
from game.krig.learning.report import Report
from scenes.engine.layout import columns, cut_bottom, cut_left, cut_top, inset, rows
from scenes.engine.page import LEFT, Page

TALLEST_REMARK = 150, 5  # units and ems
HEADING_HEIGHT, FOOTNOTE_HEIGHT = (12, 1), (8, 0.9)
HEADING_SIZE, TEXT_SIZE, FOOTNOTE_SIZE = 1.15, 1.05, 0.9
HALVES = 1.1, 1  # the cause and the tip


def put_causes(page: Page, t: Words, rect: Rect, report: Report) -> None:
    remarks = remarks_on(report)
    if report.diagnosis.findings or report.diagnosis.habit:
        footnote, rect = cut_bottom(rect, page.length(*FOOTNOTE_HEIGHT), page.gap / 2)
        page.text(t("report.ask_them"), footnote, FOOTNOTE_SIZE, Ink.DIM, weight=Weight.REGULAR)
    rect = cut_top(rect, min(rect.height, len(remarks) * page.length(*TALLEST_REMARK)))[0]
    for remark, strip in zip(remarks, rows(rect, len(remarks), page.gap), strict=True):
        cause, tip = columns(strip, HALVES, page.gap)
        _put_note(page, cause, "bulb", t.show(remark.title), t.show(remark.about))
        _put_note(page, tip, "people", t("report.tip"), t.show(remark.tip))


def _put_note(page: Page, rect: Rect, icon: str, title: str, text: str) -> None:
    inside = inset(page.plate(rect, Ink.BAR), page.gap / 2, page.gap / 4)
    heading, inside = cut_top(inside, page.length(*HEADING_HEIGHT), page.gap / 4)
    badge, heading = cut_left(heading, heading.height, page.gap / 2)
    page.icon(icon, badge)
    page.text(title, heading, HEADING_SIZE, Ink.GOLD, LEFT)
    page.text(text, inside, TEXT_SIZE, align=LEFT, weight=Weight.REGULAR, top=True)
