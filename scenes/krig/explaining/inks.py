"""The colour in which an explanation shows a card."""

from assets.theme import Ink
from game.krig.rules.cards import Card, Colour

_INKS = {Colour.BLUE: Ink.SKY, Colour.RED: Ink.BAD, Colour.YELLOW: Ink.GOLD, Colour.GREEN: Ink.GOOD}
NEUTRAL = Ink.TEXT


def ink_of(card: Card | None) -> Ink:
    """Its own, so that no marker can be taken for another card. What is no card is neutral."""
    return _INKS[card.colour] if card and card.colour else NEUTRAL
