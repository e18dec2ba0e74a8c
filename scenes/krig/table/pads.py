"""A side's answer pad: its three keys, then that it has answered, and at last how that went."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.modes.referee import Verdict
from game.krig.modes.view import SideView, TableView
from game.krig.rules.cards import Outcome
from scenes.app import App
from scenes.common.faces import name_of
from scenes.engine.input.keys import Intent
from scenes.engine.layout import around, columns, cut_left, cut_right, cut_top, inset, rows
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.sprites.piece import Motion
from scenes.krig.looks import ICONS
from scenes.krig.table.playback import Playback

CALLS = {
    Intent.UP: Outcome.TOP,
    Intent.LEFT: Outcome.WAR,
    Intent.RIGHT: Outcome.WAR,
    Intent.DOWN: Outcome.BOTTOM,
}
KEY_GAP, CAP_GAP = 5, 2


def put_pad(
    page: Page,
    app: App,
    rect: Rect,
    playback: Playback,
    side: int,
    call: Callable[[Outcome], object],
) -> None:
    t, view, verdict = app.words, playback.view, playback.verdict
    shown = view.sides[side]
    inside = _put_frame(page, t, rect, shown)
    if verdict and _took_part(verdict, side):
        _put_result(page, t, inside, view, verdict, side)
    elif shown.says and shown.called:
        page.text(t.show(shown.says), inside, TextSize.LARGE, Ink.GOLD, motion=Motion.POP)
    elif shown.says:
        page.text(t.show(shown.says), inside, TextSize.BODY, Ink.DIM)
    elif shown.called:
        _put_waiting(page, inside, "lock", t("krig.answered"))
    elif shown.player.computer:
        _put_waiting(page, inside, "bulb", t("krig.thinking" if shown.asked else "krig.ready"))
    else:
        _put_keys(page, app, inside, side, call)


def _put_frame(page: Page, t: Words, rect: Rect, side: SideView) -> Rect:
    """Gives the space below the name."""
    lit = side.asked and not side.player.computer
    inside = page.plate(rect, edge=Ink.GOLD if lit else Ink.EDGE)
    heading, inside = cut_top(inside, page.px(16, ems=0.8))
    if side.streak_label:
        corner, heading = cut_right(heading, page.px(66))
        flame, count = cut_left(corner, page.px(26))
        page.icon("flame", flame, motion=Motion.POP)
        page.text(
            side.streak_label, count, TextSize.LEAD, Ink.GOLD, LEFT, Weight.BLACK, motion=Motion.HOP
        )
    page.name(name_of(side.answering, t), heading, TextSize.BODY, Ink.GOLD if lit else Ink.DIM)
    return inset(inside, 0, page.px(KEY_GAP))


def _put_keys(
    page: Page, app: App, rect: Rect, side: int, call: Callable[[Outcome], object]
) -> None:
    calls = dict.fromkeys(CALLS.values())
    for place, said in zip(rows(rect, len(calls), page.px(KEY_GAP)), calls, strict=True):
        page.control(None, place, partial(call, said))
        names = [app.cap(intent, side) for intent, made in CALLS.items() if made is said]
        _put_call(page, page.button_face(place, False)[0], names, app.words(f"call.{said}"))


def _put_call(page: Page, rect: Rect, keys: list[str], call: str) -> None:
    caps, words = cut_left(rect, page.px(74), page.gap / 2)
    if len(keys) == 1 and len(keys[0]) == 1:
        caps = around(caps.center, caps.width / 2, caps.height)
    for cap, name in zip(columns(caps, len(keys), page.px(CAP_GAP)), keys, strict=True):
        page.cap(name, inset(cap, 0, page.px(CAP_GAP)))
    page.text(call, words, TextSize.BODY, align=LEFT)


def _put_waiting(page: Page, rect: Rect, icon: str, words: str) -> None:
    above, below = rows(inset(rect, 0, page.gap), (3, 2))
    page.icon(icon, above, motion=Motion.POP)
    page.text(words, below, TextSize.LEAD)


def _took_part(verdict: Verdict, side: int) -> bool:
    """The slower side in a race did not, unless points were handed to it."""
    return side in [r.side for r in verdict.replies] + [a.side for a in verdict.awards]


def _put_result(
    page: Page, t: Words, rect: Rect, view: TableView, verdict: Verdict, side: int
) -> None:
    mark, said, won = rows(rect, (4, 2.4, 2.6))
    calls = [reply.call for reply in verdict.replies if reply.side == side and reply.call]
    for call in calls[:1]:
        page.icon("tick" if call.right else "cross", mark, motion=Motion.POP)
        page.text(t(f"call.{call.said}"), said, TextSize.BODY, Ink.GOOD if call.right else Ink.BAD)
    if not calls:
        page.text(t("krig.handed_over"), mark.union(said), TextSize.LEAD)
    amount = sum(award.amount for award in verdict.awards if award.side == side)
    if amount and view.earns and not view.landing:
        words = t.signed(amount)
        width = won.height + page.width_of(words, TextSize.FIGURE, Weight.BLACK) + page.gap
        badge, won = cut_left(around(won.center, min(won.width, width), won.height), won.height)
        page.icon(ICONS[view.earns], badge, motion=Motion.POP)
        page.text(words, won, TextSize.FIGURE, Ink.GOLD, weight=Weight.BLACK, motion=Motion.POP)
