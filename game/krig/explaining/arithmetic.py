"""The arithmetic that an explanation shows: a card as a decimal, its digits, and rounding."""

from fractions import Fraction
from math import floor
from typing import TypeAlias

from game.krig.rules.cards import Card, Exact, Number, Rounded

_FEWEST_ENDLESS_PLACES = 3


class Endless(Exact, frozen=True):
    """The start of a decimal that never ends, such as 0,333…"""

    of: Fraction
    places: int

    @property
    def value(self) -> Fraction:
        return self.of

    @property
    def whole(self) -> str:
        return str(floor(self.of))

    def __str__(self) -> str:
        return f"{Number(floor(self.of * 10**self.places), self.places)}…"


Digits: TypeAlias = Number | Endless


def decimal_of(card: Exact, against: Card | None = None) -> Digits:
    """One that never ends is written out far enough to part from the card that it meets."""
    if card.decimal:
        return card.decimal
    others = (Fraction(end) for end in against.stretch) if against and against.colour else ()
    needed = (-deciding_power(card.value, other) for other in others if other != card.value)
    return Endless(card.value, max([_FEWEST_ENDLESS_PLACES, *needed]))


def ends_of(card: Card, against: Card | None = None) -> tuple[Digits, ...]:
    """A green card's lowest and highest value, another card's one value, and a parrot's none."""
    if card.green:
        return card.green.lowest, card.green.highest
    return (decimal_of(card.exact, against),) if card.exact else ()


def deciding_power(first: Fraction, second: Fraction) -> int:
    """The first place in which two unequal values differ, as a power of ten: -1 is tenths."""
    power = len(str(floor(max(first, second))))
    while digit_at(first, power) == digit_at(second, power):
        power -= 1
    return power


def digit_at(value: Fraction, power: int) -> int:
    return floor(value / Fraction(10) ** power) % 10


def rounded_like(value: Fraction, green: Rounded) -> Number:
    """Rounded half up, in one step, to as many decimals as the green card shows."""
    places = green.shown.places
    return Number(floor(value * 10**places + Fraction(1, 2)), places)


def is_halfway_above(value: Fraction, green: Rounded) -> bool:
    """Whether it is the very first value that rounds to more than the card shows."""
    return value - green.shown.value == Fraction(1, 2 * 10**green.shown.places)
