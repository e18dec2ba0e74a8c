"""The sign that says what wins: the measure and the clock, or an island's goal."""

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.modes.landing import Landing
from game.krig.modes.view import TableView
from scenes.engine.layout import around, columns, cut_left, inset, rows
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion
from scenes.krig.looks import ICONS
from scenes.krig.measures import Length, Type

RACE_ROWS = 1.15, 1.3, 0.85  # what wins, the clock, the battle
ISLAND_ROWS = 1, 1.35, 1, 0.85  # the goal, the catches, the mistakes left, the battle
CLOCK_WIDTH = Length(44, 3)
ICON_MARGIN = Length(2)
HURRY_SECONDS = 60  # the clock turns red


def put_goal(page: Page, t: Words, rect: Rect, view: TableView, clock: int) -> None:
    inside = page.plate(rect, Ink.BAR)
    if view.landing:
        *places, battle = rows(inside, ISLAND_ROWS)
        _put_island(page, t, places, view.landing)
    else:
        goal, time, battle = rows(inside, RACE_ROWS)
        badge, words = cut_left(goal, goal.height)
        page.icon(ICONS[view.won_by], inset(badge, ICON_MARGIN.on(page)))
        page.text(t(f"krig.wins_{view.won_by}"), words, Type.BODY, Ink.GOLD)
        _put_clock(page, time, clock, bool(view.ending.minutes) and clock < HURRY_SECONDS)
    number, limit = view.battle + 1, view.ending.battles
    key = "krig.battle_of" if limit and number <= limit else "krig.battle"
    page.text(t(key, number=number, limit=limit), battle, Type.TINY, Ink.DIM)


def _put_clock(page: Page, rect: Rect, clock: int, hurry: bool) -> None:
    rect = around(rect.center, min(rect.width, CLOCK_WIDTH.on(page)), rect.height)
    badge, time = cut_left(rect, rect.height)
    page.icon("clock", inset(badge, 2 * ICON_MARGIN.on(page)))
    minutes, seconds = divmod(clock, 60)
    ink = Ink.BAD if hurry else Ink.TEXT
    page.text(f"{minutes}:{seconds:02}", time, Type.LARGE, ink, weight=Weight.BLACK)


def _put_island(page: Page, t: Words, places: list[Rect], landing: Landing) -> None:
    goal, catches, mistakes = places
    page.text(t("voyage.goal", count=landing.to_catch), goal, Type.BODY, Ink.GOLD)
    put_marks(page, catches, "caught", landing.caught, landing.to_catch)
    page.text(t("voyage.mistakes_left", number=landing.mistakes_left), mistakes, Type.BODY)


def put_marks(page: Page, rect: Rect, icon: str, filled: int, count: int) -> None:
    """A row of so many icons, the first of them filled."""
    strip = around(rect.center, min(rect.width, count * rect.height), rect.height)
    for number, place in enumerate(columns(strip, count)):
        full = number < filled
        name, motion = (icon, Motion.POP) if full else (f"{icon}_empty", Motion.NONE)
        page.icon(name, place, key=(icon, number), motion=motion)
