"""Reads one Krig card from its spelling, with the spaces that people put in."""

import re
from fractions import Fraction

from game.krig.rules import yellow_cards
from game.krig.rules.cards import MOST_DIGITS, Card, Number, Parrot, Rounded, has_finite_decimals
from game.refusal import BadCard, Flaw, quoted

MOST_CHARACTERS = 200

_KINDS: tuple[type[Card], ...] = (Number, Rounded, Parrot, *yellow_cards.KINDS)
# A tab is no such gap: it parts the cells of a spreadsheet.
_GAP_IN_MIXED_NUMBER = re.compile(r"((?:^|\+)\s*[0-9]+)[ \xa0\u2000-\u200a\u202f]+(?=[0-9]+\s*/)")
_SPACE_IN_NUMBER = re.compile(r"[0-9.,]\s+[0-9.,]")

PROBLEMS = {
    "not_a_card": "expected a decimal (0,29), a fraction (3/4), a mixed number (1_1/2),"
    " a percentage (25%), a sum (0,2+0,09), a green card (~0,73:4) or parrot",
    "not_a_number": "expected a decimal number, such as 0,725",
    "space_in_number": "it has a space between digits; write the number without it",
    "too_many_digits": f"a number may have at most {MOST_DIGITS} digits",
    "too_many_terms": f"a sum may have at most {yellow_cards.MOST_TERMS} terms",
    "divides_by_zero": "it divides by zero; write a denominator above 0",
    "not_mixed": "a mixed number is a whole number above 0 and a fraction between 0 and 1",
    "green_zero": "a green card cannot show zero; write a value above 0",
    "green_too_few_digits": "a green card must have had more digits than it shows, as in ~0,73:4",
    "green_ambiguous": "its lowest value has a shorter whole part, so its digit count is"
    " ambiguous; choose another value",
}


def parse_card(text: str) -> Card:
    try:
        return _card(text)
    except Flaw as flaw:
        raise _bad(str(flaw), text) from None


def parse_number(text: str) -> Number:
    """A plain decimal, with a comma or a point."""
    try:
        number = Number.read(text)
    except Flaw as flaw:
        raise _bad(str(flaw), text) from None
    if number is None:
        raise _bad("not_a_number", text)
    return number


def _card(text: str) -> Card:
    if len(text) > MOST_CHARACTERS:
        raise Flaw("too_many_digits")
    spaced = _GAP_IN_MIXED_NUMBER.sub(r"\1_", text.casefold())
    if _SPACE_IN_NUMBER.search(spaced):
        raise Flaw("space_in_number")
    word = "".join(spaced.split())
    card = next(filter(None, (kind.read(word) for kind in _KINDS)), None)
    if card is None:
        raise Flaw("not_a_card")
    if _is_too_long(card):
        raise Flaw("too_many_digits")
    return card


def _is_too_long(card: Card) -> bool:
    """Whether the card's value, or one of its terms, is too long to write out."""
    exact = card.exact
    if exact is None or exact.plain:
        return False
    values = (term.value for term in (exact, *exact.terms))
    return any(map(_needs_too_many_digits, values))


def _needs_too_many_digits(value: Fraction) -> bool:
    if has_finite_decimals(value):
        return Number.of(value).digits > MOST_DIGITS
    return len(str(max(value.numerator, value.denominator))) > MOST_DIGITS


def _bad(code: str, text: str) -> BadCard:
    shown = quoted(text.strip())
    return BadCard(code, f"{shown} is not a card: {PROBLEMS[code]}", text=shown)
