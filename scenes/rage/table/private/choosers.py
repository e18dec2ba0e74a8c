"""Choosing a bid, on the felt or in a corner, and naming a suit. Lengths are units."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from assets import skins
from assets.art import icons
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.rage.rules.cards import Bid, Play
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    within,
)
from scenes.engine.page import Page
from scenes.engine.sprites.piece import art
from scenes.rage.table.private.turn import Turn

SPACE = 5
BID_WIDTH = 84
TITLE = 1.1  # type sizes


def put_bid_board(page: Page, t: Words, felt: Rect, turn: Turn) -> None:
    """It grows downwards for a note under a bid, so that the buttons stay where they are."""
    view, unit = turn.view, page.unit
    count, chances = view.hand_size + 1, turn.advice.chances if turn.advice else ()
    width = max(page.px(count * BID_WIDTH + 60), page.px(ems=22))
    board = around(felt.center, width, page.px(135, ems=2.6)).clip(felt)
    noted, note_height = bool(chances) or len(view.legal_moves) < count, round(page.px(30))
    board.height -= 0 if noted else note_height
    title, inside = cut_top(page.panel(board), page.px(ems=1.5), page.gap / 2)
    page.text(t("rage.chances" if chances else "rage.how_many"), title, TITLE, Ink.GOLD)
    strip = around(inside.center, min(inside.width, page.px(count * BID_WIDTH)), inside.height)
    for tricks, column in enumerate(columns(strip, count, page.px(SPACE))):
        bid, (note, key) = Bid(tricks), cut_bottom(column, note_height if noted else 0)
        page.button(bid, str(tricks), key, partial(turn.make, bid), size=1.5)
        if bid not in view.legal_moves:
            page.icon("lock", inset(note, unit))
        elif chances:
            page.text(t.percent(chances[tricks]), note, 0.8, Ink.SKY)


def put_bid_stepper(page: Page, t: Words, rect: Rect, turn: Turn) -> None:
    """One bid at a time, between two arrows, where there is no room for them all."""
    bids = [Bid(tricks) for tricks in range(turn.view.hand_size + 1)]
    chosen = page.focus if isinstance(page.focus, Bid) and page.focus in bids else bids[0]
    rect = around(rect.center, min(rect.width, page.px(330)), rect.height)
    if turn.advice:
        note, rect = cut_right(rect, page.px(62))
        page.text(t.percent(turn.advice.chances[chosen.tricks]), note, 1, Ink.SKY)
    less, rect = cut_left(rect, rect.height)
    more, middle = cut_right(rect, rect.height)
    for place, degrees, way in (less, 180, Intent.LEFT), (more, 0, Intent.RIGHT):
        page.put(art(skins.arrow, degrees, page.theme[Ink.GOLD]), inset(place, page.px(SPACE)))
        page.control(None, place, partial(turn.on, Press(way)))
    for bid in bids:
        page.control(bid, middle if bid == chosen else None, partial(turn.make, bid))
    legal = chosen in turn.view.legal_moves
    page.plate(middle, Ink.GOLD if legal else Ink.ALARM, Ink.TEXT)
    words, ink = t("rage.i_bid", tricks=chosen.tricks), Ink.DARK if legal else Ink.TEXT
    page.text(words, inset(middle, page.px(SPACE), 0), TITLE, ink, weight=Weight.BLACK)


def put_suits(page: Page, t: Words, rect: Rect, plays: Sequence[Play], turn: Turn) -> None:
    rect = around(rect.center, min(rect.width, page.px(len(plays) * 190)), rect.height)
    for play, place in zip(plays, columns(rect, len(plays), page.px(SPACE)), strict=True):
        focused = page.control(play, place, partial(turn.make, play))
        badge, ink = page.button_face(place, focused, lit=play.named is turn.view.trump)
        if place.width >= page.px(118):
            badge, word = cut_left(badge, min(badge.height, badge.width * 0.25), page.px(SPACE))
            page.text(t.show(play.named), word, 1, ink, weight=Weight.BLACK)
        page.put(art(icons.suit_badge, play.named), within(badge))
