"""Each action card's own moment: a token that shows what the card does."""

from assets.art import icons
from game.rage.rules.cards import Action
from game.rage.rules.events import CardPlayed
from scenes.engine.layout import around
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, PieceOptions, Role, art
from scenes.rage.table.layout import Layout


def put_flourish(page: Page, layout: Layout, event: CardPlayed) -> None:
    card, side = layout.played[event.seat], 96 * page.unit
    token, trump = around(card.center, side, side), around(layout.trump.center, side, side)
    how = PieceOptions(key="flourish", role=Role.DECOR, seconds=0.4, delay=0.2, origin=token)
    match event.play.card:
        case Action.PLUS_FIVE | Action.MINUS_FIVE as five:
            plus = five is Action.PLUS_FIVE
            how["motion"] = Motion.POP if plus else Motion.SHAKE
            page.put(art(icons.action, five), token.move(0, side * (-0.5 if plus else 0.5)), **how)
        case Action.NO_TRUMP:
            page.icon("no_trump", trump, **how)
        case Action.CHANGE_TRUMP:
            how["motion"] = Motion.FLIP
            page.put(art(icons.action, Action.CHANGE_TRUMP), trump, **how)
        case Action.JOKER:
            how["motion"] = Motion.POP
            page.put(art(icons.suit_badge, event.play.named), token, **how)
