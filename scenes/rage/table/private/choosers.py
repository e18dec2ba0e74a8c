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
BID_WIDTH, BOARD_MARGIN, BOARD_HEIGHT, NOTE_HEIGHT = 84, 60, 135, 30
BOARD_EMS, NARROWEST_BOARD_EMS, TITLE_EMS = 2.6, 22, 1.5
TITLE, NUMBER, CHANCE = 1.1, 1.5, 0.8  # type sizes
WIDEST_STEPPER, CHANCE_WIDTH = 330, 62
BADGE_SHARE = 0.25  # of a suit's button
NARROWEST_WORDED_SUIT, WIDEST_SUIT = 118, 190


def put_bid_board(page: Page, t: Words, felt: Rect, turn: Turn) -> None:
    """It grows downwards for a note under a bid, so that the buttons stay where they are."""
    view, unit = turn.view, page.unit
    count, chances = view.hand_size + 1, turn.advice.chances if turn.advice else ()
    width = max((count * BID_WIDTH + BOARD_MARGIN) * unit, NARROWEST_BOARD_EMS * page.em)
    board = around(felt.center, width, page.length(BOARD_HEIGHT, BOARD_EMS)).clip(felt)
    noted, note_height = bool(chances) or len(view.legal_moves) < count, round(NOTE_HEIGHT * unit)
    board.height -= 0 if noted else note_height
    title, inside = cut_top(page.panel(board), TITLE_EMS * page.em, page.gap / 2)
    page.text(t("rage.chances" if chances else "rage.how_many"), title, TITLE, Ink.GOLD)
    strip = around(inside.center, min(inside.width, count * BID_WIDTH * unit), inside.height)
    for tricks, column in enumerate(columns(strip, count, SPACE * unit)):
        bid, (note, key) = Bid(tricks), cut_bottom(column, note_height if noted else 0)
        page.button(bid, str(tricks), key, partial(turn.make, bid), size=NUMBER)
        if bid not in view.legal_moves:
            page.icon("lock", inset(note, unit))
        elif chances:
            page.text(t.percent(chances[tricks]), note, CHANCE, Ink.SKY)


def put_bid_stepper(page: Page, t: Words, rect: Rect, turn: Turn) -> None:
    """One bid at a time, between two arrows, where there is no room for them all."""
    bids = [Bid(tricks) for tricks in range(turn.view.hand_size + 1)]
    chosen = page.focus if isinstance(page.focus, Bid) and page.focus in bids else bids[0]
    rect = around(rect.center, min(rect.width, WIDEST_STEPPER * page.unit), rect.height)
    if turn.advice:
        note, rect = cut_right(rect, CHANCE_WIDTH * page.unit)
        page.text(t.percent(turn.advice.chances[chosen.tricks]), note, 1, Ink.SKY)
    less, rect = cut_left(rect, rect.height)
    more, middle = cut_right(rect, rect.height)
    for place, degrees, way in (less, 180, Intent.LEFT), (more, 0, Intent.RIGHT):
        page.put(art(skins.arrow, degrees, page.theme[Ink.GOLD]), inset(place, SPACE * page.unit))
        page.control(None, place, partial(turn.on, Press(way)))
    for bid in bids:
        page.control(bid, middle if bid == chosen else None, partial(turn.make, bid))
    legal = chosen in turn.view.legal_moves
    page.plate(middle, Ink.GOLD if legal else Ink.ALARM, Ink.TEXT)
    words, ink = t("rage.i_bid", tricks=chosen.tricks), Ink.DARK if legal else Ink.TEXT
    page.text(words, inset(middle, SPACE * page.unit, 0), TITLE, ink, weight=Weight.BLACK)


def put_suits(page: Page, t: Words, rect: Rect, plays: Sequence[Play], turn: Turn) -> None:
    unit = page.unit
    rect = around(rect.center, min(rect.width, len(plays) * WIDEST_SUIT * unit), rect.height)
    for play, place in zip(plays, columns(rect, len(plays), SPACE * unit), strict=True):
        focused = page.control(play, place, partial(turn.make, play))
        badge, ink = page.button_face(place, focused, lit=play.named is turn.view.trump)
        if place.width >= NARROWEST_WORDED_SUIT * unit:
            badge, word = cut_left(
                badge, min(badge.height, badge.width * BADGE_SHARE), SPACE * unit
            )
            page.text(t.show(play.named), word, 1, ink, weight=Weight.BLACK)
        page.put(art(icons.suit_badge, play.named), within(badge))
