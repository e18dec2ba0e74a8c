"""The report's page of charts, one for each skill."""

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.learning.report import Report, SkillProgress
from scenes.engine.chart import put_chart
from scenes.engine.layout import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.engine.page import LEFT, RIGHT, Page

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
        page.icon("star", badge)
    if not progress.points:
        about = f"{t(f'skill.{progress.skill}.about')}\n{t('report.not_tried')}"
        page.text(about, rect, 0.9, Ink.DIM, weight=Weight.REGULAR)
        return
    count, rect = cut_top(rect, page.px(8, ems=0.8))
    right = t("report.right", right=progress.right, count=progress.answers)
    page.text(right, count, 0.85, align=LEFT, weight=Weight.REGULAR)
    _put_points(page, t, rect, progress)


def _put_points(page: Page, t: Words, rect: Rect, progress: SkillProgress) -> None:
    points, last = progress.points, len(progress.points) - 1
    days, rect = cut_bottom(rect, page.px(22))
    line = tuple((n / last if last else 0.5, point.share) for n, point in enumerate(points))
    marks = [(share, t.percent(share)) for share in MARKED_SHARES]
    put_chart(page, rect, [(page.theme[Ink.GOOD], line)], marks)
    first, latest = columns(cut_left(days, page.px(50))[1], 2)
    page.text(t.day(points[0].first_day), first, DAY_SIZE, Ink.DIM, LEFT)
    page.text(t.day(points[-1].last_day), latest, DAY_SIZE, Ink.DIM, RIGHT)
