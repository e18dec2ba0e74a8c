"""The three seas, and who sails on them."""

from dataclasses import dataclass

from game.krig.rules.cards import Colour
from game.progress import Campaign

BLUE, RED, YELLOW, GREEN = Colour


@dataclass(frozen=True, slots=True)
class Sea:
    """Its texts are `sea.NUMBER.name` and `sea.NUMBER.about`."""

    number: int
    colours: tuple[Colour, ...]  # of a deck's cards, in turn
    near: tuple[str, ...]  # the pirates of the first rows
    far: tuple[str, ...]  # and those who join them further out
    captains: tuple[str, ...]  # one of whom ends each chart
    level: int  # hundredths that are added to the cards of its pirates


SEAS = {
    sea.number: sea
    for sea in (
        Sea(
            1,
            (BLUE, BLUE, RED),
            near=("tenths", "hundredths", "zeros", "thousandths"),
            far=("coins",),
            captains=("minnow", "halfmast", "limbo", "penny"),
            level=0,
        ),
        Sea(
            2,
            (BLUE, YELLOW, RED, BLUE, YELLOW),
            near=("fractions", "sums", "zeros", "thousandths"),
            far=("hundredths", "coins"),
            captains=("farout", "halfmast", "minnow"),
            level=0,
        ),
        Sea(
            3,
            (BLUE, GREEN, RED, YELLOW, BLUE, GREEN),
            near=("fog", "green", "fractions", "zeros"),
            far=("edge", "sums", "thousandths"),
            captains=("rounder", "farout", "limbo"),
            level=2,
        ),
    )
}
RAIDS = Campaign("sea", tuple(map(str, SEAS)), format_2_counter="raid.seas")
