"""The sign that says what wins: the measure and the clock, or an island's goal."""

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.modes.landing import Landing
from game.krig.modes.view import TableView
from scenes.engine.layout import around, columns, cut_left, inset, rows
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import Motion
from scenes.krig.looks import ICONS

ICON_MARGIN = 2
HURRY_SECONDS = 60  # the clock turns red


def put_goal(page: Page, t: Words, rect: Rect, view: TableView, clock: int) -> None:
    inside = page.plate(rect, Ink.BAR)
    if view.landing:
        *places, battle = rows(inside, (1, 1.35, 1, 0.85))
        _put_island(page, t, places, view.landing)
    else:
        goal, time, battle = rows(inside, (1.15, 1.3, 0.85))
        badge, words = cut_left(goal, goal.height)
        page.icon(ICONS[view.won_by], inset(badge, page.px(ICON_MARGIN)))
        page.text(t(f"krig.wins_{view.won_by}"), words, TextSize.BODY, Ink.GOLD)
        _put_clock(page, time, clock, bool(view.ending.minutes) and clock < HURRY_SECONDS)
    number, limit = view.battle + 1, view.ending.battles
    key = "krig.battle_of" if limit and number <= limit else "krig.battle"
    page.text(t(key, number=number, limit=limit), battle, TextSize.TINY, Ink.DIM)


def _put_clock(page: Page, rect: Rect, clock: int, hurry: bool) -> None:
    rect = around(rect.center, min(rect.width, page.px(44, ems=3)), rect.height)
    badge, time = cut_left(rect, rect.height)
    page.icon("clock", inset(badge, 2 * page.px(ICON_MARGIN)))
    minutes, seconds = divmod(clock, 60)
    ink = Ink.BAD if hurry else Ink.TEXT
    page.text(f"{minutes}:{seconds:02}", time, TextSize.LARGE, ink, weight=Weight.BLACK)


def _put_island(page: Page, t: Words, places: list[Rect], landing: Landing) -> None:
    goal, catches, mistakes = places
    page.text(t("voyage.goal", count=landing.to_catch), goal, TextSize.BODY, Ink.GOLD)
    put_marks(page, catches, "caught", landing.caught, landing.to_catch)
    page.text(t("voyage.mistakes_left", number=landing.mistakes_left), mistakes, TextSize.BODY)


def put_marks(page: Page, rect: Rect, icon: str, filled: int, count: int) -> None:
    """A row of so many icons, the first of them filled."""
    strip = around(rect.center, min(rect.width, count * rect.height), rect.height)
    for number, place in enumerate(columns(strip, count)):
        full = number < filled
        name, motion = (icon, Motion.POP) if full else (f"{icon}_empty", Motion.NONE)
        page.icon(name, place, key=(icon, number), motion=motion)
