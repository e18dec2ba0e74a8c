"""Krig's cards and their exact values. Each kind answers for itself, so nothing tests for a type.

`str` gives a card's spelling in records. The yellow kinds are in `yellow_cards.py`.
Cards and answers are `gc=False`: a walk through a profile's 100,000 of them would drop frames.
"""

import re
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from math import inf
from operator import attrgetter
from typing import NamedTuple, Self, TypeAlias

from msgspec import Struct

from game.refusal import Flaw
from game.sentence import Sentence, say

MOST_DIGITS = 20
MOST_BLUE_PLACES = 2


class Parts(NamedTuple):
    """A fraction as it is written. `whole` is 0 unless it is a mixed number."""

    whole: int
    numerator: int
    denominator: int


def has_finite_decimals(value: Fraction) -> bool:
    return pow(10, value.denominator.bit_length(), value.denominator) == 0


class Colour(StrEnum):
    BLUE = "blue"
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"


class Card(Struct, frozen=True, gc=False):
    """What every card answers. A kind overrides only what is true of it."""

    @classmethod
    def read(cls, word: str) -> Self | None:
        """The card that a record spells so, or None if the word is of another kind."""
        raise NotImplementedError

    def written(self, comma: str) -> str:
        """The value as players read it. Its spaces never break a line."""
        return str(self).replace(",", comma)

    @property
    def caption(self) -> Sentence | None:
        """What the card says in words."""
        return None

    @property
    def colour(self) -> Colour | None:
        return None

    @property
    def stretch(self) -> tuple[Fraction | float, Fraction | float]:
        """The lowest and the highest value that it can have."""
        raise NotImplementedError

    @property
    def order(self) -> Fraction | float:
        """A sort key by which no card comes before one that it beats."""
        return sum(self.stretch) / 2

    def beats(self, other: "Card") -> bool:
        """A card wins only where it is certainly the greater."""
        return self.stretch[0] > other.stretch[1]

    @property
    def is_parrot(self) -> bool:
        return self.colour is None

    @property
    def exact(self) -> "Exact | None":
        """The card itself, if it has one value."""
        return None

    @property
    def plain(self) -> "Number | None":
        """The card itself, if it is a decimal with nothing to work out."""
        return None

    @property
    def green(self) -> "Rounded | None":
        """The card itself, if it has bounds to find."""
        return None

    @property
    def parts(self) -> Parts | None:
        """Its numerator and denominator, if it is written as a fraction."""
        return None


class Parrot(Card, frozen=True):
    @classmethod
    def read(cls, word: str) -> Self | None:
        return cls() if word in ("parrot", "papegøye", "papukaija") else None

    def written(self, comma: str) -> str:
        return ""

    @property
    def caption(self) -> Sentence:
        return say("card.parrot")

    @property
    def stretch(self) -> tuple[float, float]:
        return inf, inf

    def __str__(self) -> str:
        return "parrot"


class Exact(Card, frozen=True):
    """A card with one value. It is yellow, a value to work out, unless its kind says otherwise."""

    @property
    def value(self) -> Fraction:
        raise NotImplementedError

    @property
    def colour(self) -> Colour:
        return Colour.YELLOW

    @property
    def exact(self) -> Self:
        return self

    @property
    def stretch(self) -> tuple[Fraction, Fraction]:
        value = self.value
        return value, value

    @property
    def terms(self) -> "tuple[Exact, ...]":
        """What is added up to make it."""
        return (self,)

    @property
    def decimal(self) -> "Number | None":
        """Its value as a decimal, with the zeros that its form implies. None if that never ends."""
        return Number.of(self.value) if has_finite_decimals(self.value) else None

    @property
    def halfway_form(self) -> "Exact | None":
        """The step between the card and its decimal: 75/100 for 3/4."""
        return None


class Number(Exact, frozen=True):
    """A decimal as written: 0,80 is `Number(80, 2)`, and is another card than 0,8."""

    units: int
    places: int

    @classmethod
    def read(cls, word: str) -> Self | None:
        if not re.fullmatch(r"[0-9]+|[0-9]*[.,][0-9]+", word):
            return None
        whole, _, decimals = word.replace(".", ",").partition(",")
        if len(whole or "0") + len(decimals) > MOST_DIGITS:
            raise Flaw("too_many_digits")
        return cls(int(whole + decimals), len(decimals))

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
    def colour(self) -> Colour:
        return Colour.BLUE if self.places <= MOST_BLUE_PLACES else Colour.RED

    @property
    def plain(self) -> Self:
        return self

    @property
    def decimal(self) -> Self:
        return self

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

    def beats(self, other: Card) -> bool:
        """Compare two decimals without fractions, which would slow a simulation severalfold."""
        if number := other.plain:
            return bool(self.units * 10**number.places > number.units * 10**self.places)
        return super().beats(other)

    def __str__(self) -> str:
        return f"{self.whole},{self.decimals}" if self.places else self.whole


class Rounded(Card, frozen=True):
    """A green card: a number of `digits` digits that rounds, half up, to `shown`."""

    shown: Number
    digits: int

    @classmethod
    def read(cls, word: str) -> Self | None:
        found = re.fullmatch(r"[~≈]([0-9.,]+):([0-9]+)", word)
        shown = Number.read(found[1]) if found else None
        if not (found and shown):
            return None
        card = cls(shown, int(found[2]))
        if card.digits > MOST_DIGITS:
            raise Flaw("too_many_digits")
        if shown.units == 0:
            raise Flaw("green_zero")
        if card.digits <= shown.digits:
            raise Flaw("green_too_few_digits")
        if len(card.lowest.whole) < len(shown.whole):
            raise Flaw("green_ambiguous")
        return card

    def written(self, comma: str) -> str:
        return f"≈\xa0{self.shown.written(comma)}"

    @property
    def caption(self) -> Sentence:
        return say("card.digits", count=self.digits)

    @property
    def colour(self) -> Colour:
        return Colour.GREEN

    @property
    def green(self) -> Self:
        return self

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

    @property
    def stretch(self) -> tuple[Fraction, Fraction]:
        return self.lowest.value, self.highest.value

    def __str__(self) -> str:
        return f"~{self.shown}:{self.digits}"


PARROT = Parrot()

Pair: TypeAlias = tuple[Card, Card]  # the bottom side's card, then the top side's


class Outcome(StrEnum):
    BOTTOM = "bottom"
    TOP = "top"
    WAR = "war"

    @property
    def winner(self) -> int | None:
        return {Outcome.BOTTOM: 0, Outcome.TOP: 1}.get(self)


# Dealing and diagnosis compare the same few cards thousands of times.
_stretch = lru_cache(maxsize=2048)(attrgetter("stretch"))


def compare(bottom: Card, top: Card) -> Outcome:
    (low, high), (top_low, top_high) = _stretch(bottom), _stretch(top)
    if low > top_high:
        return Outcome.BOTTOM
    return Outcome.TOP if top_low > high else Outcome.WAR
