"""The yellow cards, each a value to work out. A new kind is a class here, listed in `KINDS`."""

import re
from fractions import Fraction
from typing import Self

from game.krig.rules.cards import MOST_DIGITS, Exact, Number, Parts
from game.refusal import Flaw

MOST_TERMS = 6


class Ratio(Exact, frozen=True):
    """A fraction as written: 2/4 is another card than 1/2."""

    numerator: int
    denominator: int

    @classmethod
    def read(cls, word: str) -> Self | None:
        found = re.fullmatch(r"([0-9]+)/([0-9]+)", word)
        if not found:
            return None
        card = cls(_whole_number(found[1]), _whole_number(found[2]))
        if card.denominator == 0:
            raise Flaw("divides_by_zero")
        return card

    @property
    def value(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    @property
    def parts(self) -> Parts:
        return Parts(0, self.numerator, self.denominator)

    @property
    def decimal(self) -> Number | None:
        """30/100 is 0,30."""
        zeros = len(str(self.denominator)) - 1
        return Number(self.numerator, zeros) if self.denominator == 10**zeros else super().decimal

    @property
    def halfway_form(self) -> Exact | None:
        decimal = self.decimal
        if decimal is None or decimal.places == 0 or decimal.units == self.numerator:
            return None
        return Ratio(decimal.units, 10**decimal.places)

    def __str__(self) -> str:
        return f"{self.numerator}/{self.denominator}"


class Mixed(Exact, frozen=True):
    """A whole number and a proper fraction."""

    whole: int
    fraction: Ratio

    @classmethod
    def read(cls, word: str) -> Self | None:
        found = re.fullmatch(r"([0-9]+)_(.+)", word)
        fraction = Ratio.read(found[2]) if found else None
        if not (found and fraction):
            return None
        card = cls(_whole_number(found[1]), fraction)
        if card.whole == 0 or not 0 < fraction.value < 1:
            raise Flaw("not_mixed")
        return card

    def written(self, comma: str) -> str:
        """The space is as wide as a digit, or 1 2/3 would be read as 12/3."""
        return f"{self.whole}\N{FIGURE SPACE}{self.fraction}"

    @property
    def value(self) -> Fraction:
        return self.whole + self.fraction.value

    @property
    def parts(self) -> Parts:
        return self.fraction.parts._replace(whole=self.whole)

    @property
    def halfway_form(self) -> Exact | None:
        decimal = self.fraction.decimal
        return Sum((Number(self.whole, 0), decimal)) if decimal else None

    def __str__(self) -> str:
        return f"{self.whole}_{self.fraction}"


class Percent(Exact, frozen=True):
    hundredths: Number

    @classmethod
    def read(cls, word: str) -> Self | None:
        hundredths = Number.read(word.removesuffix("%")) if word.endswith("%") else None
        return cls(hundredths) if hundredths else None

    def written(self, comma: str) -> str:
        """The languages that write a decimal comma put a space before the sign."""
        space = "\xa0" if comma == "," else ""
        return f"{self.hundredths.written(comma)}{space}%"

    @property
    def value(self) -> Fraction:
        return self.hundredths.value / 100

    @property
    def decimal(self) -> Number:
        return Number(self.hundredths.units, self.hundredths.places + 2)

    @property
    def halfway_form(self) -> Exact:
        return Ratio(self.decimal.units, 10**self.decimal.places)

    def __str__(self) -> str:
        return f"{self.hundredths}%"


class Sum(Exact, frozen=True):
    added: tuple[Exact, ...]

    @classmethod
    def read(cls, word: str) -> Self | None:
        words = word.split("+")
        terms = [term for term in map(_term, words) if term]
        if len(words) < 2 or len(terms) < len(words):
            return None
        if len(terms) > MOST_TERMS:
            raise Flaw("too_many_terms")
        return cls(tuple(terms))

    def written(self, comma: str) -> str:
        return "\xa0+\xa0".join(term.written(comma) for term in self.added)

    @property
    def value(self) -> Fraction:
        return sum((term.value for term in self.added), Fraction())

    @property
    def terms(self) -> tuple[Exact, ...]:
        return self.added

    @property
    def decimal(self) -> Number | None:
        """With as many decimals as its longest term."""
        decimal = super().decimal
        places = max((term.decimal.places for term in self.added if term.decimal), default=0)
        return Number.of(decimal.value, places) if decimal else None

    def __str__(self) -> str:
        return "+".join(map(str, self.added))


KINDS: tuple[type[Exact], ...] = (Ratio, Mixed, Percent, Sum)


def _term(word: str) -> Exact | None:
    found = (kind.read(word) for kind in KINDS if kind is not Sum)
    return Number.read(word) or next(filter(None, found), None)


def _whole_number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise Flaw("too_many_digits")
    return int(digits)
