"""How a yellow card is worked out: as steps to its decimal, as a column sum, or as a bar."""

from dataclasses import dataclass
from math import ceil

from game.krig.explaining.arithmetic import decimal_of
from game.krig.rules.cards import Card, Exact, Number
from game.krig.rules.fractions import Parts

_MOST_PIECES = 60  # in a bar; more could not be counted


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


@dataclass(frozen=True, slots=True)
class Bar:
    """A fraction as shaded pieces. A mixed number's whole part is left to its label."""

    card: Exact
    parts: Parts
    wholes: int  # the bar's length, which is the same for both cards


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


def bars_of(*fractions: tuple[Exact, Parts]) -> tuple[Bar, ...]:
    """No bars, where they would have too many pieces."""
    wholes = max(1, *(ceil(parts.numerator / parts.denominator) for _, parts in fractions))
    if any(wholes * parts.denominator > _MOST_PIECES for _, parts in fractions):
        return ()
    return tuple(Bar(card, parts, wholes) for card, parts in fractions)
