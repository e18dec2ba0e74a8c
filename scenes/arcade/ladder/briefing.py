"""What a climber should know before a rung: the robots, their habits, and the new rule."""

from collections.abc import Callable

from pygame import Rect

from assets.art import prizes
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.rage.ladder.rivals import Rival
from game.rage.ladder.rungs import Rung
from scenes.common.staging import put_bubble, put_burst
from scenes.engine.layout import columns, cut_left, cut_right, cut_top, inset, rows, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Motion, art

HOST, RULE = 5.2, 2.4  # shares of the height


def put_briefing(
    page: Page, t: Words, rect: Rect, rung: Rung, people: int, play: Callable[[], object]
) -> None:
    host, *others = rung.rivals(people)
    top, *middle, bottom = rows(rect, (HOST, 2.1, RULE) if others else (HOST, RULE), page.gap / 2)
    _put_host(page, t, top, host)
    for line in middle:
        for rival, place in zip(others, columns(line, len(others), page.gap / 2), strict=True):
            _put_other(page, t, page.plate(place, Ink.PLATE), rival)
    button, bottom = cut_right(bottom, bottom.width * 0.17, page.gap / 2)
    _put_play(page, t, button, play)
    name, rule = rows(page.plate(bottom, Ink.BAR, Ink.SKY), (2, 3))
    title = t("ladder.new_rule", rule=t(f"rung.{rung.option}.name"))
    page.text(title, name, 1.1, Ink.SKY, weight=Weight.BLACK)
    page.text(t(f"rung.{rung.option}.rule"), rule, 0.95)


def _put_play(page: Page, t: Words, rect: Rect, play: Callable[[], object]) -> None:
    """For the mouse. The keys play a rung from the ladder."""
    inside, ink = page.button_face(rect, page.control(None, rect, play), lit=True)
    arrow, word = rows(inset(inside, 0, page.gap / 2), (3, 2))
    page.icon("play", arrow)
    page.text(t("ladder.play"), word, 1.2, ink, weight=Weight.BLACK)


def _put_host(page: Page, t: Words, rect: Rect, host: Rival) -> None:
    place, words = cut_left(rect, min(rect.height, rect.width * 0.32), page.gap)
    face = within(place)
    put_burst(page, face, Ink.SKY, spread=1.25)
    page.put(art(prizes.rival, host.id, "glad"), face, motion=Motion.HOP)
    bubble, name, habit, tip = rows(words, (1.3, 0.9, 1.2, 1.5))
    page.text(t(host.text("name")), name, 1.6, Ink.GOLD, LEFT, Weight.BLACK)
    page.text(t(host.text("habit")), habit, 1.1, align=LEFT)
    bulb, tip = cut_left(tip, page.px(ems=1.6), page.gap / 2)
    page.icon("bulb", bulb)
    page.text(t(host.text("tip")), tip, 1, Ink.GOOD, LEFT)
    speaker = Rect(face.x, bubble.y, face.width, bubble.height)
    put_bubble(page, bubble.inflate(page.gap, page.gap), t(host.text("hello")), speaker)


def _put_other(page: Page, t: Words, rect: Rect, rival: Rival) -> None:
    face, words = cut_left(rect, min(rect.height, rect.width / 4), page.gap / 2)
    page.put(art(prizes.rival, rival.id, "calm"), within(face), motion=Motion.POP)
    line = t("ladder.habit_of", name=t(rival.text("name")), habit=t(rival.text("habit")))
    page.text(line, words, 0.9, align=LEFT)


def put_locked(page: Page, t: Words, rect: Rect, rung: Rung, people: int) -> None:
    words, shadows = cut_top(rect, rect.height * 0.25)
    page.text(t("ladder.locked", number=rung.number - 1), words, 1.3, Ink.DIM)
    rivals = rung.rivals(people)
    for rival, place in zip(rivals, columns(shadows, len(rivals)), strict=True):
        page.put(art(prizes.unmet_rival, rival.id), within(inset(place, page.gap)))
