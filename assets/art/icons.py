"""Badges, icons and the logo."""

from pygame import Surface

from assets.art.palette import KRIG_COLOURS, SUIT_COLOURS, SUIT_INKS, SUIT_SHAPES
from assets.art.svg_files import Size, drawing
from assets.cache import picture
from game.krig.rules.cards import Colour
from game.rage.rules.cards import Action, Suit


@picture
def suit_badge(suit: Suit, size: Size) -> Surface:
    badge = drawing("suits/disc", size, colour=SUIT_COLOURS[suit])
    side = round(min(size) * 0.29) * 2 + min(size) % 2  # odd or even like the disc, to centre it
    shape = drawing("suits/plain", (side, side), pose=SUIT_SHAPES[suit], colour=SUIT_INKS[suit])
    badge.blit(shape, shape.get_rect(center=badge.get_rect().center))
    return badge


@picture
def colour_mark(colour: Colour, size: Size) -> Surface:
    """Blue is an anchor, red a flame, yellow a sun and green a leaf."""
    return drawing("cards/krig_mark", size, pose=colour, colour=KRIG_COLOURS[colour])


@picture
def icon(name: str, size: Size) -> Surface:
    """One of the files in svg/icons/."""
    return drawing(f"icons/{name}", size)


@picture
def action(card: Action, size: Size) -> Surface:
    return drawing(f"actions/{card.name.lower()}", size)


@picture
def logo(size: Size) -> Surface:
    return drawing("logo/logo", size)


@picture
def window_icon(size: Size) -> Surface:
    return drawing("logo/window_icon", size, pose="idle")
