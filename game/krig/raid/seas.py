"""The three seas, and how good the cards on them are. `benchmarks.raid` measures the balance.

A deck's level is the mean of its values, in hundredths.
"""

from dataclasses import dataclass

from game.krig.rules.cards import Colour
from game.progress import Campaign

BLUE, RED, YELLOW, GREEN = Colour

DECK_SIZE = 13
CREW_LEVEL = 38
ROW_WIDTHS = (2, 3, 2, 3, 2, 3, 1)
ROW_LEVELS = (34, 39, 45, 50, 55, 60, 71)  # gentle until the last, so that a child gets to see it
TREASURE_GUARD = 4  # how much better the deck is where a treasure lies
# These pirates' rules seldom fail them, so they get poorer cards than the rest of their row.
SELDOM_WRONG = ("coins", "fog", "edge", "green")
SELDOM_WRONG_LEVEL = -6


@dataclass(frozen=True, slots=True)
class Sea:
    """Its texts are `sea.NUMBER.name` and `sea.NUMBER.about`."""

    number: int
    colours: tuple[Colour, ...]  # of a deck's cards, in turn
    near: tuple[str, ...]  # the pirates of the first rows
    far: tuple[str, ...]  # and those who join them further out
    level: int  # added to every pirate's deck, since only a trade can change a yellow or green card


SEAS = {
    sea.number: sea
    for sea in (
        Sea(1, (BLUE, BLUE, RED), ("tenths", "hundredths", "zeros", "thousandths"), ("coins",), 0),
        Sea(
            2,
            (BLUE, YELLOW, RED, BLUE, YELLOW),
            ("fractions", "sums", "zeros", "thousandths"),
            ("hundredths", "coins"),
            -1,
        ),
        Sea(
            3,
            (BLUE, GREEN, RED, YELLOW, BLUE, GREEN),
            ("fog", "green", "fractions", "zeros"),
            ("edge", "sums", "thousandths"),
            2,
        ),
    )
}
RAIDS = Campaign("sea", tuple(map(str, SEAS)), format_2_counter="raid.seas")
