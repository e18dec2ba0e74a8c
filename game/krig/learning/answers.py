"""The two kinds of answer that a player gives."""

from typing import ClassVar, TypeAlias

from msgspec import Struct

from game.krig.rules.cards import Number, Outcome, Pair, Rounded, compare


class Call(Struct, frozen=True, gc=False):
    """Which card is the greater, or war."""

    cards: Pair
    said: Outcome
    # Read from a move in a Duel. Only plainly wrong moves are noted, so these calls are no fair
    # sample: they are shown as mistakes, and stay out of every share and diagnosis.
    unasked: bool = False

    @property
    def right(self) -> bool:
        return self.said is compare(*self.cards)


class Bounds(Struct, frozen=True, gc=False):
    """A green card's lowest and highest value."""

    card: Rounded
    lowest: Number
    highest: Number
    unasked: ClassVar[bool] = False

    @property
    def right(self) -> bool:
        given = self.lowest.value, self.highest.value
        return given == (self.card.lowest.value, self.card.highest.value)


Answer: TypeAlias = Call | Bounds
