"""The cards that are out this round, suit by suit: those played, and those turned up for trump."""

from pygame import Rect

from assets.art import icons, rage_tiles
from assets.theme import Ink
from assets.words import Words
from game.rage.rules.cards import TOP_RANK, Card, Suit, in_order
from game.rage.rules.view import View
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_left, rows, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import art


def cards_out(view: View) -> tuple[Card, ...]:
    played = [play.card for trick in (*view.tricks, view.trick) for _, play in trick.played]
    return in_order([*played, *view.turned_up])


def put_card_list(page: Page, t: Words, rect: Rect, view: View) -> None:
    """Each number keeps its own column, so that the gaps show what is still to come."""
    space, out = page.px(3), cards_out(view)
    inside = page.plate(around(rect.center, rect.width, min(rect.height, page.px(560))))
    *lines, last = rows(inside, len(Suit) + 1, space)
    for suit, line in zip(Suit, lines, strict=True):
        badge, line = cut_left(line, min(line.height, page.px(44)), 2 * space)
        page.put(art(icons.suit_badge, suit), within(badge))
        ranks = {card.rank for card in out if card.suit is suit}
        for rank, cell in enumerate(columns(line, TOP_RANK + 1, space)):
            page.plate(cell, Ink.TEXT if rank in ranks else Ink.BAR)
            if rank in ranks:
                page.text(str(rank), cell, 1.0, Ink.DARK)
    actions = [card for card in out if not card.suit]
    width = min(last.width, len(actions) * (last.height + space))
    cells = columns(around(last.center, width, last.height), len(actions), space)
    for card, cell in zip(actions, cells, strict=True):
        page.put(art(rage_tiles.tile, card, None), within(cell, (1 + CARD_SHAPE) / 2))
