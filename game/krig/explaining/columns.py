"""Numbers laid out in place-value columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.krig.explaining.arithmetic import Digits, deciding_power, digit_at
from game.krig.rules.cards import Card, Exact, Number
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
    number: Digits
    card: Card | None = None  # None for what a player said


@dataclass(frozen=True, slots=True)
class Cell:
    digit: int
    faint: bool  # a zero that is filled in, not written on the card


@dataclass(frozen=True, slots=True)
class Row:
    entry: Entry
    cells: tuple[Cell, ...]  # one for each column
    compared: bool  # one of the two rows in which the deciding column is lit

    @property
    def goes_on(self) -> bool:
        """Its decimals never end."""
        return self.entry.number.decimal is None


@dataclass(frozen=True, slots=True)
class Column:
    name: Sentence | None  # "tenths"; the far places have none
    worth: Exact  # 1/10, for a heading where the name is too wide


@dataclass(frozen=True, slots=True)
class Columns:
    """Two to four rows. A dealt card needs at most 6 columns, and a deck file's many more."""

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
    columns = tuple(Column(_heading(power), _worth(power)) for power in powers)
    values = [entry.number.value for entry in compared]
    deciding = powers.index(deciding_power(*values)) if values else None
    return Columns(columns, whole, rows, deciding)


def place_name(power: int) -> Sentence:
    """As it stands in a sentence, which in some languages is not as in a heading."""
    if power in _PLACE_NAMES:
        return say(f"place.{_PLACE_NAMES[power]}")
    if power < 0:
        return say("place.far_right", number=-power)
    return say("place.far_left", number=power + 1)


def _heading(power: int) -> Sentence | None:
    return say(f"column.{_PLACE_NAMES[power]}") if power in _PLACE_NAMES else None


def _cell(number: Digits, power: int) -> Cell:
    filled_in = power >= len(number.whole) or (
        number.decimal is not None and power < -number.places
    )
    return Cell(digit_at(number.value, power), filled_in)


def _worth(power: int) -> Exact:
    return Number(10**power, 0) if power >= 0 else Ratio(1, 10**-power)
