"""The shortest true argument between two cards that each have one value.

An argument is a clause about the cards alone. It never depends on what anybody answered.
"""

from collections.abc import Callable
from fractions import Fraction
from math import floor, lcm
from typing import NamedTuple

from game.krig.explaining.arithmetic import deciding_power, decimal_of, digit_at
from game.krig.explaining.columns import place_name
from game.krig.explaining.workings import Bar, bars_of
from game.krig.rules.cards import Exact
from game.krig.rules.fractions import Parts
from game.krig.rules.yellow_cards import Ratio
from game.sentence import Sentence, say

NAMED_PIECES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 20, 100)  # each has a text, `pieces.N`
_EASY_COMMON_DENOMINATOR = 30


class Argument(NamedTuple):
    why: Sentence
    bars: tuple[Bar, ...] = ()  # its picture, where it needs no decimals


def argue(winner: Exact, loser: Exact) -> Argument:
    """The cards may be equal, and then their order does not matter."""
    ways = _WAYS_TO_TIE if winner.value == loser.value else _WAYS_TO_WIN
    return next(filter(None, (way(winner, loser) for way in ways)))


def _same_card(first: Exact, second: Exact) -> Argument | None:
    return Argument(say("argument.same_card", card=first)) if first == second else None


def _end_zeros(first: Exact, second: Exact) -> Argument | None:
    if not (first.plain and second.plain):
        return None
    return Argument(say("argument.end_zeros", first=first, second=second))


def _same_fraction(first: Exact, second: Exact) -> Argument | None:
    if not (first.parts and second.parts and first.parts.whole == second.parts.whole):
        return None
    why = say("argument.same_fraction", first=first, second=second)
    return Argument(why, bars_of((first, first.parts), (second, second.parts)))


def _same_decimal(first: Exact, second: Exact) -> Argument:
    plain = first.plain or second.plain
    return Argument(say("argument.equal", value=plain or decimal_of(first)))


def _whole_parts(winner: Exact, loser: Exact) -> Argument | None:
    high, low = floor(winner.value), floor(loser.value)
    in_sight = all(card.plain or (card.parts and card.parts.whole) for card in (winner, loser))
    if not in_sight or high == low:
        return None
    return Argument(say("argument.whole_parts", high=high, low=low))


def _plain_decimals(winner: Exact, loser: Exact) -> Argument | None:
    if not (winner.plain and loser.plain):
        return None
    zero_first = loser.plain.decimals.startswith("0") and loser.value % 1
    if zero_first and deciding_power(winner.value, loser.value) == -1:
        return _first_difference("argument.zero_matters", winner, loser)
    return _first_difference("argument.first_difference", winner, loser)


def _same_pieces(winner: Exact, loser: Exact) -> Argument | None:
    """3/8 against 5/8, and 30 % against 29/100."""
    high, low = _pieces_of(winner), _pieces_of(loser)
    if not (high and low and (high.whole, high.denominator) == (low.whole, low.denominator)):
        return None
    why = say("argument.same_pieces", high=high.numerator, low=low.numerator)
    if high.denominator in NAMED_PIECES:
        why = say("argument.same_named_pieces", pieces=_named(high), **why.details)
    return Argument(why, bars_of((winner, high), (loser, low)))


def _as_many_pieces(winner: Exact, loser: Exact) -> Argument | None:
    """1/4 against 1/5."""
    high, low = winner.parts, loser.parts
    if not (high and low and (high.whole, high.numerator) == (low.whole, low.numerator)):
        return None
    kind = "as_many" if high.numerator > 1 else "smaller"
    if high.denominator in NAMED_PIECES and low.denominator in NAMED_PIECES:
        sizes = {"small": _named(low), "big": _named(high)}
        why = say(f"argument.{kind}_named_pieces", number=high.numerator, **sizes)
    else:
        counts = {"many": low.denominator, "few": high.denominator}
        why = say(f"argument.{kind}_pieces", number=high.numerator, **counts)
    return Argument(why, bars_of((winner, high), (loser, low)))


def _either_side_of_a_landmark(winner: Exact, loser: Exact) -> Argument | None:
    """A fraction is seen to be less or more than one whole, or than a half."""
    has_sum = any(len(card.terms) > 1 for card in (winner, loser))
    if has_sum or not (winner.parts or loser.parts):
        return None
    if loser.parts and loser.value < 1 == winner.value and winner.plain:
        return Argument(say("argument.less_than_one", smaller=loser))
    for name, landmark in ("one", 1), ("half", Fraction(1, 2)):
        if loser.value < landmark < winner.value:
            why = say(f"argument.around_{name}", greater=winner, smaller=loser)
            if winner.parts and loser.parts and not winner.parts.whole:
                return Argument(why, bars_of((winner, winner.parts), (loser, loser.parts)))
            return Argument(why)
    return None


def _common_denominator(winner: Exact, loser: Exact) -> Argument | None:
    high, low = winner.parts, loser.parts
    if not (high and low and high.whole == low.whole):
        return None
    common = lcm(high.denominator, low.denominator)
    if common > max(_EASY_COMMON_DENOMINATOR, high.denominator, low.denominator):
        return None
    greater, smaller = (
        Parts(parts.whole, parts.numerator * common // parts.denominator, common)
        for parts in (high, low)
    )
    why = say(
        "argument.common_denominator", greater=Ratio(*greater[1:]), smaller=Ratio(*smaller[1:])
    )
    return Argument(why, bars_of((winner, greater), (loser, smaller)))


def _worked_out(winner: Exact, loser: Exact) -> Argument:
    return _first_difference("argument.worked_out", winner, loser)


def _first_difference(key: str, winner: Exact, loser: Exact) -> Argument:
    power = deciding_power(winner.value, loser.value)
    why = say(
        key,
        greater=decimal_of(winner, loser),
        smaller=decimal_of(loser, winner),
        place=place_name(power),
        high=digit_at(winner.value, power),
        low=digit_at(loser.value, power),
    )
    return Argument(why)


def _pieces_of(card: Exact) -> Parts | None:
    """A percentage counts hundredths, though it is not written as a fraction."""
    return card.parts or (card.halfway_form.parts if card.halfway_form else None)


def _named(parts: Parts) -> Sentence:
    return say(f"pieces.{parts.denominator}")


_Way = Callable[[Exact, Exact], Argument | None]
# The shortest first. The last of each always applies.
_WAYS_TO_TIE: tuple[_Way, ...] = (_same_card, _end_zeros, _same_fraction, _same_decimal)
_WAYS_TO_WIN: tuple[_Way, ...] = (
    _whole_parts,
    _plain_decimals,
    _same_pieces,
    _as_many_pieces,
    _either_side_of_a_landmark,
    _common_denominator,
    _worked_out,
)
