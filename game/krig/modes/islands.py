"""The Voyage's ten islands, each with a pirate who believes one wrong rule."""

from msgspec import Struct

from game.krig.learning.wrong_rules import WrongRule
from game.progress import Campaign


class Island(Struct, frozen=True):
    """Its texts are `island.ID.name`, `.topic`, `.pirate` and `.motto` (the pirate's belief)."""

    id: str  # stored in profiles and records, so it never changes
    rule: WrongRule
    battles: int

    @property
    def number(self) -> int:
        """Its place on the chart and its pirate's portrait, from 0 to 9."""
        return ISLANDS.index(self)


ISLANDS = (
    Island("tenths", WrongRule.RECIPROCAL, 10),
    Island("hundredths", WrongRule.LONGER_IS_LARGER, 10),
    Island("zeros", WrongRule.WHOLE_NUMBER, 12),
    Island("thousandths", WrongRule.SHORTER_IS_LARGER, 12),
    Island("coins", WrongRule.MONEY, 12),
    Island("fractions", WrongRule.FRACTION_AS_DIGITS, 12),
    Island("sums", WrongRule.FRACTION_AS_COMMA, 12),
    Island("fog", WrongRule.ROUNDED_IS_EXACT, 12),
    Island("edge", WrongRule.UPPER_BOUND, 12),
    Island("green", WrongRule.CUT_OFF, 14),
)
VOYAGE = Campaign("island", tuple(island.id for island in ISLANDS))
