"""The arithmetic that an explanation shows: cards as decimals, in columns and worked out."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor
from typing import TypeAlias

from game.krig.rules.cards import Card, Exact, Number, Rounded
from game.krig.rules.yellow_cards import Ratio
from game.sentence import Sentence, say

# A card as a decimal, its digits, and rounding.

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
    """A card as a decimal.

    An endless one is written out until it differs from the card that it meets.
    """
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
    """The value rounded half up, in one step, to as many decimals as the green card shows."""
    places = green.shown.places
    return Number(floor(value * 10**places + Fraction(1, 2)), places)


def is_halfway_above(value: Fraction, green: Rounded) -> bool:
    """Whether this is the very first value that rounds to more than the card shows."""
    return value - green.shown.value == Fraction(1, 2 * 10**green.shown.places)


# Numbers laid out in place-value columns.

_PLACE_NAMES = {
    2: "hundreds",
    1: "tens",
    0: "ones",
    -1: "tenths",
    -2: "hundredths",
    -3: "thousandths",
    -4: "ten_thousandths",
}


class RowKind(StrEnum):
    """What a row shows. Its label is `explain.row.VALUE`."""

    VALUE = "value"  # a card's value
    LOWEST = "lowest"  # of a green card
    HIGHEST = "highest"
    GIVEN_LOWEST = "given_lowest"  # what the player said it was
    GIVEN_HIGHEST = "given_highest"


@dataclass(frozen=True, slots=True)
class RowValue:
    side: int | None  # whose card it is; None when bounds are explained
    role: RowKind
    number: Digits
    card: Card | None = None  # None for what a player said


@dataclass(frozen=True, slots=True)
class DigitCell:
    digit: int
    faint: bool  # a zero that is filled in, not written on the card


@dataclass(frozen=True, slots=True)
class DigitRow:
    entry: RowValue
    cells: tuple[DigitCell, ...]  # one for each column
    compared: bool  # one of the two rows in which the deciding column is lit

    @property
    def goes_on(self) -> bool:
        """Whether the number's decimals never end."""
        return self.entry.number.decimal is None


@dataclass(frozen=True, slots=True)
class PlaceColumn:
    name: Sentence | None  # "tenths"; the far places have none
    worth: Exact  # 1/10, for a heading where the name is too wide


@dataclass(frozen=True, slots=True)
class PlaceTable:
    """Two to four rows. A dealt card needs at most 6 columns, and a deck file's many more."""

    columns: tuple[PlaceColumn, ...]  # left to right
    whole_columns: int  # the decimal mark comes after this many
    rows: tuple[DigitRow, ...]
    deciding: int | None  # an index into `columns`; None in a war, and for right bounds


def lay_out(entries: Sequence[RowValue], compared: Sequence[RowValue]) -> PlaceTable:
    """Lay the entries out in columns. `compared` is the two that settle the matter, or none."""
    whole = max(len(entry.number.whole) for entry in entries)
    powers = range(whole - 1, -max(entry.number.places for entry in entries) - 1, -1)
    rows = tuple(
        DigitRow(entry, tuple(_cell(entry.number, power) for power in powers), entry in compared)
        for entry in entries
    )
    columns = tuple(PlaceColumn(_heading(power), _worth(power)) for power in powers)
    values = [entry.number.value for entry in compared]
    deciding = powers.index(deciding_power(*values)) if values else None
    return PlaceTable(columns, whole, rows, deciding)


def place_name(power: int) -> Sentence:
    """The name of a place inside a sentence. Some languages inflect it, unlike a heading."""
    if power in _PLACE_NAMES:
        return say(f"place.{_PLACE_NAMES[power]}")
    if power < 0:
        return say("place.far_right", number=-power)
    return say("place.far_left", number=power + 1)


def _heading(power: int) -> Sentence | None:
    return say(f"column.{_PLACE_NAMES[power]}") if power in _PLACE_NAMES else None


def _cell(number: Digits, power: int) -> DigitCell:
    filled_in = power >= len(number.whole) or (
        number.decimal is not None and power < -number.places
    )
    return DigitCell(digit_at(number.value, power), filled_in)


def _worth(power: int) -> Exact:
    return Number(10**power, 0) if power >= 0 else Ratio(1, 10**-power)


# How a yellow card is worked out: as steps to its decimal, as a column sum, or as a bar.


@dataclass(frozen=True, slots=True)
class Steps:
    """Equal values, to be drawn with = between them: 3/4, 75/100, 0,75."""

    forms: tuple[Exact, ...]  # the card first


@dataclass(frozen=True, slots=True)
class ColumnSum:
    """Terms with equally many decimals, to be drawn one above another."""

    card: Exact
    terms: tuple[Number, ...]
    total: Number


def column_sum_of(card: Exact) -> ColumnSum | None:
    terms = [term.decimal for term in card.terms if term.decimal]
    if card.decimal is None or len(terms) < max(2, len(card.terms)):
        return None
    places = card.decimal.places
    return ColumnSum(card, tuple(Number.of(term.value, places) for term in terms), card.decimal)


def steps_of(card: Exact, against: Card) -> Steps | None:
    if card.plain or column_sum_of(card):
        return None
    return Steps(tuple(filter(None, (card, card.halfway_form, decimal_of(card, against)))))
