"""The arithmetic that an explanation shows: a card as a decimal, and rounding."""

from fractions import Fraction
from math import floor

from game.krig.rules.cards import Card, Number, Rounded
from game.krig.rules.yellow_cards import Ratio, Sum


def decimal_of(card: Number | Ratio | Sum) -> Number:
    """A decimal keeps its written zeros, and 30/100 is 0,30."""
    if isinstance(card, Number):
        return card
    if isinstance(card, Sum):
        return Number.of(card.value, max(decimal_of(term).places for term in card.terms))
    zeros = len(str(card.denominator)) - 1
    return Number.of(card.value, zeros if card.denominator == 10**zeros else 0)


def ends_of(card: Card) -> tuple[Number, Number]:
    """The lowest and the highest value, as decimals."""
    if isinstance(card, Rounded):
        return card.lowest, card.highest
    return decimal_of(card), decimal_of(card)


def steps_of(card: Ratio | Sum) -> tuple[Card, ...]:
    """Equal values, from the card to its decimal: 3/4, 75/100, 0,75."""
    decimal = decimal_of(card)
    between: Card = card
    if isinstance(card, Sum):
        between = Sum(tuple(Number.of(term.value, decimal.places) for term in card.terms))
    elif decimal.places:
        between = Ratio(decimal.units, 10**decimal.places)
    return (card, decimal) if between == card else (card, between, decimal)


def rounded_like(number: Number, green: Rounded) -> Number:
    """Rounded half up, in one step, to as many decimals as the green card shows."""
    places = green.shown.places
    return Number(floor(number.value * 10**places + Fraction(1, 2)), places)
