"""Facts about fractions that several kinds of card share."""

from fractions import Fraction
from typing import NamedTuple


class Parts(NamedTuple):
    """A fraction as it is written. `whole` is 0 unless it is a mixed number."""

    whole: int
    numerator: int
    denominator: int


def has_finite_decimals(value: Fraction) -> bool:
    return pow(10, value.denominator.bit_length(), value.denominator) == 0
