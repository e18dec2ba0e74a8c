"""A side's answer pad: its three keys, then that it has answered, and at last how that went."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.learning.answers import Call
from game.krig.modes.referee import Verdict
from game.krig.rules.cards import Outcome
from scenes.app import App
from scenes.engine.input.keys import Intent
from scenes.engine.layout import around, columns, cut_left, cut_right, cut_top, inset, rows
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Motion

CALLS = {
    Intent.UP: Outcome.TOP,
    Intent.LEFT: Outcome.WAR,
    Intent.RIGHT: Outcome.WAR,
    Intent.DOWN: Outcome.BOTTOM,
}


def put_pad(page: Page, rect: Rect, name: str, streak: str, lit: bool) -> Rect:
    """Gives the space below the name."""
    inside = page.plate(rect, edge=Ink.GOLD if lit else Ink.EDGE)
    heading, inside = cut_top(inside, 16 * page.unit + 0.8 * page.em)
    if streak:
        corner, heading = cut_right(heading, 66 * page.unit)
        flame, count = cut_left(corner, 26 * page.unit)
        page.icon("flame", flame, motion=Motion.POP)
        page.text(streak, count, 1.1, Ink.GOLD, LEFT, Weight.BLACK, motion=Motion.HOP)
    page.name(name, heading, 1, Ink.GOLD if lit else Ink.DIM)
    return inset(inside, 0, 4 * page.unit)


def put_keys(
    page: Page, app: App, rect: Rect, side: int, call: Callable[[int, Outcome], object]
) -> None:
    for place, said in zip(
        rows(rect, 3, 5 * page.unit), dict.fromkeys(CALLS.values()), strict=True
    ):
        page.control(None, place, partial(call, side, said))
        caps, words = cut_left(page.button_face(place, False)[0], 74 * page.unit, page.gap / 2)
        intents = [intent for intent, made in CALLS.items() if made is said]
        names = [app.cap(intent, side) for intent in intents]
        if len(names) == 1 and len(names[0]) == 1:
            caps = around(caps.center, caps.width / 2, caps.height)
        for cap, name in zip(columns(caps, len(names), 2 * page.unit), names, strict=True):
            page.cap(name, inset(cap, 0, 2 * page.unit))
        page.text(app.words(f"call.{said}"), words, 1, align=LEFT)


def put_waiting(page: Page, rect: Rect, icon: str, words: str) -> None:
    above, below = rows(inset(rect, 0, 8 * page.unit), (3, 2))
    page.icon(icon, above, motion=Motion.POP)
    page.text(words, below, 1.05)


def has_result(verdict: Verdict, side: int) -> bool:
    """In Quick draw the slower side has none, unless points were handed to it."""
    return side in [r.side for r in verdict.replies] + [a.side for a in verdict.awards]


def put_result(page: Page, t: Words, rect: Rect, verdict: Verdict, side: int) -> None:
    mark, said, won = rows(rect, (4, 2.4, 2.6))
    for reply in verdict.replies:
        if reply.side == side and isinstance(reply.answer, Call):
            right = reply.answer.right
            page.icon("tick" if right else "cross", mark, motion=Motion.POP)
            page.text(t(f"call.{reply.answer.said}"), said, 1, Ink.GOOD if right else Ink.BAD)
    awards = [award for award in verdict.awards if award.side == side]
    stars, points = sum(a.stars for a in awards), sum(a.points for a in awards)
    if points:
        page.text(f"+{points}", won, 1.5, Ink.GOLD, weight=Weight.BLACK, motion=Motion.POP)
    strip = around(won.center, min(won.width, stars * won.height), won.height)
    for number, place in enumerate(columns(strip, stars)):
        page.icon("star", place, motion=Motion.POP, delay=0.1 * number)
