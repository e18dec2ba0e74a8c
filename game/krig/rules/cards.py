"""Krig's cards and their exact values. `str` gives a card's spelling in records.

Cards and answers are `gc=False`: a profile may hold 100,000 of them, and the garbage collector's
walk through so many would drop frames.
"""

from enum import StrEnum
from fractions import Fraction
from typing import TypeAlias

from msgspec import Struct


class Colour(StrEnum):
    BLUE = "blue"
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"


class Number(Struct, frozen=True, gc=False):
    """A decimal as written: 0,80 is `Number(80, 2)`, and is another card than 0,8."""

    units: int
    places: int

    @staticmethod
    def of(value: Fraction, places: int = 0) -> "Number":
        """A value with a finite decimal form, with at least this many decimals."""
        if not has_finite_decimals(value):
            raise ValueError(f"{value} has no finite decimal form")
        while 10**places % value.denominator:
            places += 1
        return Number(int(value * 10**places), places)

    @property
    def value(self) -> Fraction:
        return Fraction(self.units, 10**self.places)

    @property
    def whole(self) -> str:
        return str(self.units // 10**self.places)

    @property
    def decimals(self) -> str:
        return str(self.units % 10**self.places).zfill(self.places) if self.places else ""

    @property
    def digits(self) -> int:
        """The whole part counts, a leading zero too."""
        return len(self.whole) + self.places

    def written(self, comma: str) -> str:
        return f"{self.whole}{comma}{self.decimals}" if self.places else self.whole

    def __str__(self) -> str:
        return self.written(",")


class Ratio(Struct, frozen=True, gc=False):
    """A fraction as written: 2/4 is another card than 1/2."""

    numerator: int
    denominator: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    def __str__(self) -> str:
        return f"{self.numerator}/{self.denominator}"


class Sum(Struct, frozen=True, gc=False):
    terms: tuple[Number | Ratio, ...]

    @property
    def value(self) -> Fraction:
        return sum((term.value for term in self.terms), Fraction())

    def __str__(self) -> str:
        return "+".join(map(str, self.terms))


class Rounded(Struct, frozen=True, gc=False):
    """A green card: a number of `digits` digits that rounds, half up, to `shown`."""

    shown: Number
    digits: int

    @property
    def places(self) -> int:
        """How many decimals the number had before it was rounded."""
        return self.digits - len(self.shown.whole)

    @property
    def lowest(self) -> Number:
        step = 10 ** (self.places - self.shown.places)
        return Number(self.shown.units * step - step // 2, self.places)

    @property
    def highest(self) -> Number:
        step = 10 ** (self.places - self.shown.places)
        return Number(self.shown.units * step + step // 2 - 1, self.places)

    def __str__(self) -> str:
        return f"~{self.shown}:{self.digits}"


class Parrot(Struct, frozen=True, gc=False):
    def __str__(self) -> str:
        return "parrot"


PARROT = Parrot()

NumberCard: TypeAlias = Number | Ratio | Sum | Rounded
Card: TypeAlias = NumberCard | Parrot
Pair: TypeAlias = tuple[Card, Card]  # the bottom side's card, then the top side's


class Outcome(StrEnum):
    BOTTOM = "bottom"
    TOP = "top"
    WAR = "war"

    @property
    def winner(self) -> int | None:
        return {Outcome.BOTTOM: 0, Outcome.TOP: 1}.get(self)


def has_finite_decimals(value: Fraction) -> bool:
    return pow(10, value.denominator.bit_length(), value.denominator) == 0


def colour_of(card: NumberCard) -> Colour:
    if isinstance(card, Number):
        return Colour.BLUE if card.places <= 2 else Colour.RED
    return Colour.GREEN if isinstance(card, Rounded) else Colour.YELLOW


def stretch_of(card: NumberCard) -> tuple[Fraction, Fraction]:
    """The lowest and the highest value that a card can have. They differ only on a green card."""
    if isinstance(card, Rounded):
        return card.lowest.value, card.highest.value
    return card.value, card.value


def compare(bottom: Card, top: Card) -> Outcome:
    """A card wins only where it is certainly the greater."""
    if _beats(bottom, top):
        return Outcome.BOTTOM
    return Outcome.TOP if _beats(top, bottom) else Outcome.WAR


def _beats(card: Card, other: Card) -> bool:
    if isinstance(other, Parrot):
        return False
    return isinstance(card, Parrot) or stretch_of(card)[0] > stretch_of(other)[1]
