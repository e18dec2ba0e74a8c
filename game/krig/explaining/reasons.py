"""Chooses the one sentence that speaks to the answer given."""

from game.krig.explaining.arithmetic import decimal_of, ends_of, rounded_like
from game.krig.explaining.columns import deciding_power, digit_at, place_name
from game.krig.learning.answers import Bounds, Call
from game.krig.learning.wrong_rules import FRACTION_RULES, WrongRule, follows, misread
from game.krig.rules.cards import Card, Number, Outcome, Rounded, compare
from game.krig.rules.yellow_cards import Ratio, Sum
from game.sentence import Sentence, say

Exact = Number | Ratio | Sum


def reason_for_call(bottom: Card, top: Card, said: Outcome | None) -> Sentence:
    outcome = compare(bottom, top)
    mistake = Call((bottom, top), said) if said and said is not outcome else None
    if mistake and (sentence := _misread_fraction(mistake)):
        return sentence
    # In a war the order does not matter.
    winner, loser = (top, bottom) if outcome is Outcome.TOP else (bottom, top)
    war = outcome is Outcome.WAR
    if isinstance(winner, Rounded):
        if isinstance(loser, Rounded):
            return _two_greens(winner, loser, war, mistake)
        return _one_green(winner, decimal_of(loser), mistake)
    if isinstance(loser, Rounded):
        return _one_green(loser, decimal_of(winner), mistake)
    return _equal(winner, loser) if war else _unequal(winner, loser, mistake)


def reason_for_bounds(answer: Bounds) -> Sentence:
    card = answer.card
    ends = {"shown": card.shown, "lowest": card.lowest, "highest": card.highest}
    if answer.right:
        return say("explain.bounds.right", digits=card.digits, **ends)
    if Bounds(card, answer.highest, answer.lowest).right:
        return say("explain.bounds.swapped", **ends)
    for rule in (WrongRule.ROUNDED_IS_EXACT, WrongRule.CUT_OFF):
        if follows(rule, answer):
            return say(f"explain.bounds.{rule}", **ends)
    lowest_is_wrong = answer.lowest.value != card.lowest.value
    given = answer.lowest if lowest_is_wrong else answer.highest
    rounded = rounded_like(given, card)
    if rounded != card.shown:
        halfway = 2 * given.value == card.shown.value + rounded.value
        kind = "halfway" if halfway else "rounds_elsewhere"
        return say(f"explain.bounds.{kind}", given=given, rounded=rounded, **ends)
    if given.value > card.highest.value:
        return say("explain.bounds.too_long", given=given, digits=card.digits, **ends)
    kind = "go_lower" if lowest_is_wrong else "go_higher"
    return say(f"explain.bounds.{kind}", given=given, digits=card.digits, **ends)


def _misread_fraction(mistake: Call) -> Sentence | None:
    for rule in FRACTION_RULES:
        if not follows(rule, mistake):
            continue
        for card in mistake.cards:
            if isinstance(card, Ratio) and misread(rule, card).value != card.value:
                return say(
                    "explain.fraction_misread",
                    fraction=card,
                    misread=misread(rule, card),
                    numerator=card.numerator,
                    denominator=card.denominator,
                    value=decimal_of(card),
                )
    return None


def _equal(first: Exact, second: Exact) -> Sentence:
    if first != second and isinstance(first, Number) and isinstance(second, Number):
        return say("explain.end_zeros", first=first, second=second)
    return say("explain.equal", value=Number.of(first.value))


def _unequal(winner: Exact, loser: Exact, mistake: Call | None) -> Sentence:
    greater, smaller = decimal_of(winner), decimal_of(loser)
    power = deciding_power(greater, smaller)
    plain = isinstance(winner, Number) and isinstance(loser, Number)
    if plain and power >= 0:
        high, low = int(greater.whole), int(smaller.whole)
        return say("explain.whole_parts", greater=greater, smaller=smaller, high=high, low=low)
    return say(
        f"explain.{_mistake_in(greater, smaller, mistake) if plain else 'worked_out'}",
        greater=greater,
        smaller=smaller,
        place=place_name(power),
        high=digit_at(greater, power),
        low=digit_at(smaller, power),
    )


def _mistake_in(greater: Number, smaller: Number, mistake: Call | None) -> str:
    """What went wrong with two plain decimals that have the same whole part."""
    if mistake is None:
        return "first_difference"
    if mistake.said is Outcome.WAR:
        return "far_digits_count" if follows(WrongRule.MONEY, mistake) else "not_equal"
    if smaller.decimals.startswith("0") and follows(WrongRule.WHOLE_NUMBER, mistake):
        return "zero_holds_a_place" if deciding_power(greater, smaller) == -1 else "not_longer"
    if smaller.places == greater.places:
        return "same_length"
    return "not_longer" if smaller.places > greater.places else "not_shorter"


def _one_green(green: Rounded, value: Number, mistake: Call | None) -> Sentence:
    rounded = rounded_like(value, green)
    said_war = mistake is not None and mistake.said is Outcome.WAR
    if value.value < green.lowest.value:
        kind = "green_above_no_war" if said_war else "green_above"
    elif value.value > green.highest.value:
        kind = "green_below_no_war" if said_war else "green_below"
        if said_war and 2 * value.value == green.shown.value + rounded.value:
            kind = "halfway"
    elif mistake and follows(WrongRule.ROUNDED_IS_EXACT, mistake):
        kind = "not_exact"
    else:
        kind = "within"
    lowest, highest = ends_of(green)
    return say(
        f"explain.{kind}",
        value=value,
        rounded=rounded,
        shown=green.shown,
        lowest=lowest,
        highest=highest,
    )


def _two_greens(winner: Rounded, loser: Rounded, war: bool, mistake: Call | None) -> Sentence:
    if war:
        start = max(winner.lowest, loser.lowest, key=lambda number: number.value)
        end = min(winner.highest, loser.highest, key=lambda number: number.value)
        return say("explain.greens_overlap", start=start, end=end)
    said_war = mistake is not None and mistake.said is Outcome.WAR
    kind = "greens_apart_no_war" if said_war else "greens_apart"
    return say(f"explain.{kind}", lowest=winner.lowest, highest=loser.highest)
