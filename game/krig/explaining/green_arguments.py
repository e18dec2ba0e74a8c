"""What is said about a green card: in a battle, and about its lowest and highest value."""

from game.krig.explaining.arithmetic import decimal_of, is_halfway_above, rounded_like
from game.krig.learning.answers import Bounds
from game.krig.rules.cards import Exact, Rounded
from game.sentence import Sentence, say


def argue_with_green(green: Rounded, other: Exact) -> Sentence:
    decimal = decimal_of(other, green)
    value = decimal if other.plain else say("explain.worth", card=other, value=decimal)
    if other.value < green.lowest.value:
        return say("argument.green_above", lowest=green.lowest, value=value)
    if other.value <= green.highest.value:
        return say("argument.within", lowest=green.lowest, highest=green.highest, value=value)
    if is_halfway_above(other.value, green):
        rounded = rounded_like(other.value, green)
        return say("argument.halfway", highest=green.highest, value=value, rounded=rounded)
    return say("argument.green_below", highest=green.highest, value=value)


def argue_between_greens(winner: Rounded, loser: Rounded) -> Sentence:
    """In a war their order does not matter."""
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
    """It always gives both true ends, and says what is so about the first end that was wrong."""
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
