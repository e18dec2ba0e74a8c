"""What the coach says below the hands, with the odds of a marked move and of the better one."""

from pygame import Rect

from assets.art import figures
from assets.theme import Ink
from assets.words import Words
from game.players import Level
from game.rage.coaching.review import Mistake
from scenes.engine.layout import columns, cut_left, cut_right, inset, rows, within
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.sprites.piece import Art, art
from scenes.rage.looks import move_name

ODDS_SIZE = 0.8  # ems


def coach_face(mood: str) -> Art:
    return art(figures.robot_in_mood, Level.EXPERT, 0, mood)


def put_verdict(page: Page, t: Words, room: Rect, words: str, mistake: Mistake | None) -> None:
    face, room = cut_left(room, room.height, page.gap / 2)
    page.put(coach_face("calm"), within(face))
    room = page.plate(room, Ink.PLATE, Ink.GOLD if mistake else Ink.EDGE)
    if mistake:
        odds, room = cut_right(room, room.width * 0.3, page.gap)
        heading, *lines = rows(odds, 1 + len(mistake.chances))
        page.text(t("review.chances"), heading, ODDS_SIZE, Ink.DIM, LEFT)
        moves, inks = (mistake.made, mistake.better), (Ink.BAD, Ink.GOOD)
        for line, move, chance, ink in zip(lines, moves, mistake.chances, inks, strict=True):
            name, bar, number = columns(line, (4.2, 3.6, 2.2), page.gap / 2)
            page.name(move_name(move, t), name, ODDS_SIZE, align=LEFT)
            put_bar(page, inset(bar, 0, bar.height * (1 - 0.5) / 2), chance, ink)
            page.text(t.percent(chance), number, ODDS_SIZE, align=RIGHT)
    page.text(words, room, 0.95, align=LEFT)


def put_bar(page: Page, rect: Rect, share: float, ink: Ink) -> None:
    filled, empty = cut_left(rect, round(rect.width * share))
    page.fill(filled, ink)
    page.fill(empty, Ink.DARK)
