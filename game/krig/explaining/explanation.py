"""Why a battle went as it did, as data that a screen draws without doing any maths."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor, lcm
from typing import NamedTuple

from game.krig.explaining.columns import (
    ColumnSum,
    PlaceTable,
    RowKind,
    RowValue,
    Steps,
    column_sum_of,
    deciding_power,
    decimal_of,
    digit_at,
    ends_of,
    is_halfway_above,
    lay_out,
    place_name,
    rounded_like,
    steps_of,
)
from game.krig.explaining.lengths import (
    Bench,
    closing_in,
    comparison_of,
    foggy,
    plank_in_parts,
    plank_of,
    reach_of,
    with_cutting,
)
from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.learning.wrong_rules import WrongRule, follows
from game.krig.rules.cards import Card, Exact, Pair, Parts, Rounded, compare
from game.krig.rules.yellow_cards import Ratio
from game.sentence import Sentence, say

# The shortest true argument between two cards that each have one value.

NAMED_PIECES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 20, 100, 1000)  # each has a text, `pieces.N`
_EASY_COMMON_DENOMINATOR = 30


class Argument(NamedTuple):
    """A clause about the cards alone. It never depends on what anybody answered."""

    why: Sentence
    fractions: tuple[Parts, ...] = ()  # the two cards as it counts them, if it needs no decimals


def argue(winner: Exact, loser: Exact) -> Argument:
    """The shortest true argument between two cards. Equal cards may come in either order."""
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
    return Argument(why, (first.parts, second.parts))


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
    return Argument(why, (high, low))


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
    return Argument(why, (high, low))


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
                return Argument(why, (winner.parts, loser.parts))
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
    return Argument(why, (greater, smaller))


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
# The shortest arguments come first, and the last in each list always applies.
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


# What is said about a green card: in a battle, and about its lowest and highest value.


def argue_with_green(green: Rounded, other: Exact) -> Sentence:
    decimal = decimal_of(other, green)
    value = decimal if other.plain else say("explain.worth", card=other, value=decimal)
    if other.value < green.lowest.value:
        return say("argument.green_above", lowest=green.lowest, value=value)
    if other.value <= green.highest.value:
        return say("argument.within", lowest=green.lowest, highest=green.highest, value=value)
    if is_halfway_above(other.value, green):
        ends = {"shown": green.shown, "rounded": rounded_like(other.value, green)}
        return say("argument.halfway", highest=green.highest, value=value, **ends)
    return say("argument.green_below", highest=green.highest, value=value)


def argue_between_greens(winner: Rounded, loser: Rounded) -> Sentence:
    """Two green cards that are at war may come in either order."""
    if winner.beats(loser):
        ends = {"lowest": winner.lowest, "highest": loser.highest}
        return say("argument.greens_apart", greater=winner, smaller=loser, **ends)
    start = max(winner.lowest, loser.lowest, key=lambda number: number.value)
    end = min(winner.highest, loser.highest, key=lambda number: number.value)
    return say("argument.greens_overlap", start=start, end=end)


def rounding_note(green: Rounded, other: Exact) -> Sentence | None:
    """How the card that meets a green card rounds, where that helps."""
    value, rounded = decimal_of(other, green), rounded_like(other.value, green)
    far_apart = abs(rounded.units - green.shown.units) > 1
    if far_apart or other.value == rounded.value or is_halfway_above(other.value, green):
        return None
    if rounded != green.shown or other.value <= green.highest.value:
        return say("explain.note.rounds", value=value, rounded=rounded)
    details = {"value": value, "shown": green.shown, "digits": green.digits}
    if other.decimal is None:
        return say("explain.note.endless", **details)
    return say("explain.note.too_long", its_digits=other.decimal.digits, **details)


def sentence_on_bounds(answer: Bounds) -> Sentence:
    """The sentence gives both true ends, and explains the first end that was given wrongly."""
    card = answer.card
    given = answer.lowest if answer.lowest.value != card.lowest.value else answer.highest
    return say(
        f"explain.bounds.{_fault_in(answer)}",
        given=given,
        rounded=rounded_like(given.value, card),
        shown=card.shown,
        lowest=card.lowest,
        highest=card.highest,
        digits=card.digits,
    )


def _fault_in(answer: Bounds) -> str:
    card = answer.card
    if answer.right:
        return "right"
    if Bounds(card, answer.highest, answer.lowest).right:
        return "swapped"
    lowest_is_wrong = answer.lowest.value != card.lowest.value
    given = (answer.lowest if lowest_is_wrong else answer.highest).value
    rounded = rounded_like(given, card)
    if is_halfway_above(given, card):
        return "halfway"
    if rounded != card.shown:
        return "had_more_digits" if rounded.value == given else "rounds_elsewhere"
    if given > card.highest.value:
        return "too_long"
    return "go_lower" if lowest_is_wrong else "go_higher"


# A general truth to go with a wrong answer.


def reminder_for(answer: Answer, found: Collection[WrongRule]) -> Sentence | None:
    """A general truth to go with a wrong answer.

    One wrong answer proves nothing, so a reminder never says what the player thought. It speaks
    to a wrong rule only if the report has found that rule, and this answer follows it.
    """
    if answer.right:
        return None
    if rule := next((rule for rule in found if follows(rule, answer)), None):
        return say(f"rule.{rule}.reminder")
    return _on_length(answer) if isinstance(answer, Call) else None


def _on_length(call: Call) -> Sentence | None:
    """A reminder for one who chose the longer or the shorter decimal, which lost."""
    if call.said.winner is None:
        return None
    chosen, other = call.cards[call.said.winner].plain, call.cards[1 - call.said.winner].plain
    if not (chosen and other and other.beats(chosen)) or chosen.digits == other.digits:
        return None
    return say("explain.not_longer" if chosen.digits > other.digits else "explain.not_shorter")


# The whole explanation.


@dataclass(frozen=True, slots=True)
class Explanation:
    """The top side's card comes first throughout. A battle with a parrot has only the sentence."""

    sentence: Sentence  # for a battle: why, and then which card wins or that it is war
    benches: tuple[Bench, ...] = ()  # the steps that the planks go through
    columns: PlaceTable | None = None  # None where the argument needs no decimals
    sums: tuple[ColumnSum, ...] = ()
    steps: tuple[Steps, ...] = ()
    note: Sentence | None = None  # how the card that meets a green card rounds
    reminder: Sentence | None = None


def explain(answer: Answer, found: Collection[WrongRule] = ()) -> Explanation:
    """Explain a call or a green card's bounds, right or wrong.

    `found` is the rules in the report.
    """
    facts = explain_battle(answer.cards) if isinstance(answer, Call) else _explain_bounds(answer)
    return replace(facts, reminder=reminder_for(answer, found))


def explain_battle(cards: Pair) -> Explanation:
    bottom, top = cards
    if bottom.is_parrot or top.is_parrot:
        return Explanation(say("explain.two_parrots" if bottom == top else "explain.parrot"))
    side = compare(bottom, top).winner
    winner, loser = cards[::-1] if side == 1 else cards
    why, fractions = _argument(winner, loser)
    sentence = say("explain.war" if side is None else "explain.wins", why=why, card=winner)
    if fractions:
        recut = [plank_in_parts(parts) for parts in (fractions if side == 1 else fractions[::-1])]
        return Explanation(sentence, tuple(comparison_of((top, bottom), recut)))
    entries = _entries(0, bottom, top), _entries(1, top, bottom)
    # The loser's highest value is compared with the winner's lowest.
    compared = [] if side is None else [entries[1 - side][-1], entries[side][0]]
    exact = [(card.exact, other) for card, other in ((top, bottom), cards) if card.exact]
    notes = [rounding_note(other.green, card) for card, other in exact if other.green]
    return Explanation(
        sentence,
        _as_decimals(top, bottom),
        columns=lay_out(entries[1] + entries[0], compared),
        sums=tuple(filter(None, (column_sum_of(card) for card, _ in exact))),
        steps=tuple(filter(None, (steps_of(card, other) for card, other in exact))),
        note=notes[0] if notes else None,
    )


def _as_decimals(*cards: Card) -> tuple[Bench, ...]:
    """A yellow card's plank is cut again, into the pieces that its columns count."""
    decimals = [(card.exact and card.exact.decimal) or card for card in cards]
    benches = comparison_of(cards, [plank_of(card) for card in decimals])
    first, second = (card.plain for card in cards)
    return tuple(with_cutting(benches, first, second) if first and second else benches)


def _argument(winner: Card, loser: Card) -> Argument:
    if winner.exact and loser.exact:
        return argue(winner.exact, loser.exact)
    if winner.green and loser.green:
        return Argument(argue_between_greens(winner.green, loser.green))
    green, exact = winner.green or loser.green, winner.exact or loser.exact
    assert green and exact
    return Argument(argue_with_green(green, exact))


def _explain_bounds(answer: Bounds) -> Explanation:
    """Each end of the card has a row, and under it the player's own if that was wrong."""
    card = answer.card
    rows: list[RowValue] = []
    compared: list[RowValue] = []
    givens = (
        RowValue(None, RowKind.GIVEN_LOWEST, answer.lowest),
        RowValue(None, RowKind.GIVEN_HIGHEST, answer.highest),
    )
    for true, given in zip(_entries(None, card), givens, strict=True):
        rows.append(true)
        if given.number.value != true.number.value:
            rows.append(given)
            compared = compared or [true, given]
    planks = [plank_of(card)]
    if not answer.right:
        planks.append(foggy(*sorted((answer.lowest, answer.highest), key=lambda end: end.value)))
    benches = closing_in(planks, reach_of(planks))
    steps = benches[0].emptied(), *benches
    return Explanation(sentence_on_bounds(answer), steps, lay_out(rows, compared))


def _entries(side: int | None, card: Card, against: Card | None = None) -> list[RowValue]:
    roles = (RowKind.LOWEST, RowKind.HIGHEST) if card.green else (RowKind.VALUE,)
    ends = zip(roles, ends_of(card, against), strict=True)
    return [RowValue(side, role, number, card) for role, number in ends]
