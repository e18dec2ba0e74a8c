"""The colours of the suits and of Krig's cards."""

from game.krig.rules.cards import Colour
from game.rage.rules.cards import Suit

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
