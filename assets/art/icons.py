"""The colours of the suits and of Krig's cards, their badges, the icons and the logo."""

from pygame import Surface

from assets.art.svg_files import drawing
from assets.painting import Size, picture
from game.krig.rules.cards import Colour
from game.rage.rules.cards import Action, Suit

BLACK = "#0c0a14"
WHITE = "#ffffff"

# These six stay apart under the common kinds of colour blindness.
SUIT_COLOURS = {
    Suit.YELLOW: "#ffe94d",
    Suit.ORANGE: "#f59b23",
    Suit.RED: "#b3202c",
    Suit.PURPLE: "#4b1d7a",
    Suit.GREEN: "#1fa187",
    Suit.BLUE: "#5ab4ff",
}
SUIT_SHAPES = {
    Suit.YELLOW: "star",
    Suit.ORANGE: "triangle",
    Suit.RED: "heart",
    Suit.PURPLE: "diamond",
    Suit.GREEN: "club",
    Suit.BLUE: "circle",
}
SUIT_INKS = {suit: WHITE if suit in (Suit.RED, Suit.PURPLE) else BLACK for suit in Suit}

KRIG_COLOURS = {
    Colour.BLUE: "#2478d4",
    Colour.RED: "#d03232",
    Colour.YELLOW: "#f7bd1e",
    Colour.GREEN: "#27964a",
}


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
