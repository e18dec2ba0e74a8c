"""Numbers laid out in place-value columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.krig.rules.cards import Number
from game.krig.rules.yellow_cards import Ratio
from game.sentence import Sentence, say

_PLACE_NAMES = {
    2: "hundreds",
    1: "tens",
    0: "ones",
    -1: "tenths",
    -2: "hundredths",
    -3: "thousandths",
    -4: "ten_thousandths",
}


class Role(StrEnum):
    """What a row shows. Its label is `explain.row.VALUE`."""

    VALUE = "value"  # a card's value
    LOWEST = "lowest"  # of a green card
    HIGHEST = "highest"
    GIVEN_LOWEST = "given_lowest"  # what the player said it was
    GIVEN_HIGHEST = "given_highest"


@dataclass(frozen=True, slots=True)
class Entry:
    side: int | None  # whose card it is; None when bounds are explained
    role: Role
    number: Number


@dataclass(frozen=True, slots=True)
class Cell:
    digit: int
    faint: bool  # a zero that is filled in, not written on the card


@dataclass(frozen=True, slots=True)
class Row:
    entry: Entry
    cells: tuple[Cell, ...]  # one for each column
    compared: bool  # one of the two rows in which the deciding column is lit


@dataclass(frozen=True, slots=True)
class Column:
    name: Sentence  # "tenths"
    worth: Number | Ratio  # 1/10, for a heading where the name is too wide


@dataclass(frozen=True, slots=True)
class Columns:
    """Two to four rows. A dealt card needs at most 6 columns, and a deck file's up to 39."""

    columns: tuple[Column, ...]  # left to right
    whole_columns: int  # the decimal mark comes after this many
    rows: tuple[Row, ...]
    deciding: int | None  # an index into `columns`; None in a war, and for right bounds


def lay_out(entries: Sequence[Entry], compared: Sequence[Entry]) -> Columns:
    """`compared` is the two entries that settle the matter, or none."""
    whole = max(len(entry.number.whole) for entry in entries)
    powers = range(whole - 1, -max(entry.number.places for entry in entries) - 1, -1)
    rows = tuple(
        Row(entry, tuple(_cell(entry.number, power) for power in powers), entry in compared)
        for entry in entries
    )
    columns = tuple(Column(place_name(power), _worth(power)) for power in powers)
    deciding = powers.index(deciding_power(*(e.number for e in compared))) if compared else None
    return Columns(columns, whole, rows, deciding)


def deciding_power(first: Number, second: Number) -> int:
    """The first place in which two unequal numbers differ, as a power of ten: -1 is tenths."""
    power = max(len(first.whole), len(second.whole))
    while digit_at(first, power) == digit_at(second, power):
        power -= 1
    return power


def digit_at(number: Number, power: int) -> int:
    shift = number.places + power
    return int(number.units // 10**shift % 10) if shift >= 0 else 0


def place_name(power: int) -> Sentence:
    if power in _PLACE_NAMES:
        return say(f"place.{_PLACE_NAMES[power]}")
    if power < 0:
        return say("place.far_right", number=-power)
    return say("place.far_left", number=power + 1)


def _cell(number: Number, power: int) -> Cell:
    return Cell(digit_at(number, power), not -number.places <= power < len(number.whole))


def _worth(power: int) -> Number | Ratio:
    return Number(10**power, 0) if power >= 0 else Ratio(1, 10**-power)
