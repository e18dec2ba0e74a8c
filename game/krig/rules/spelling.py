"""Reads a Krig card from the way people write it."""

import re

from game.krig.rules.cards import PARROT, Card, Number, Ratio, Rounded, Sum, has_finite_decimals
from game.refusal import BadCard, quoted

MOST_DIGITS = 20
MOST_TERMS = 6
MOST_CHARACTERS = 200

_DECIMAL = re.compile(r"([0-9]+)|([0-9]*)[.,]([0-9]+)")
_FRACTION = re.compile(r"([0-9]+)/([0-9]+)")
_GREEN = re.compile(r"[~≈]([0-9.,]+):([0-9]+)")
_SPACE_IN_NUMBER = re.compile(r"[0-9.,]\s+[0-9.,]")
_PARROTS = ("parrot", "papegøye", "papukaija")

PROBLEMS = {
    "not_a_card": "expected a decimal (0,29), a fraction (3/4), a sum (0,2+0,09),"
    " a green card (~0,73:4) or parrot",
    "not_a_number": "expected a decimal number, such as 0,725",
    "space_in_number": "it has a space between digits",
    "too_many_digits": f"a number may have at most {MOST_DIGITS} digits",
    "too_many_terms": f"a sum may have at most {MOST_TERMS} terms",
    "divides_by_zero": "it divides by zero",
    "endless_fraction": "a fraction must have a finite decimal form",
    "green_zero": "a green card cannot show zero",
    "green_too_few_digits": "a green card must have had more digits than it shows",
    "green_ambiguous": "its lowest value has a shorter whole part, so its digit count is ambiguous",
}


def parse_card(text: str) -> Card:
    if len(text) > MOST_CHARACTERS:
        raise _bad("too_many_digits", text)
    if _SPACE_IN_NUMBER.search(text):
        raise _bad("space_in_number", text)
    if text.strip().casefold() in _PARROTS:
        return PARROT
    word = "".join(text.split())
    if green := _GREEN.fullmatch(word):
        return _green(_term(green[1], text), int(green[2]), text)
    terms = tuple(_term(term, text) for term in word.split("+"))
    if len(terms) > MOST_TERMS:
        raise _bad("too_many_terms", text)
    card = terms[0] if len(terms) == 1 else Sum(terms)
    if Number.of(card.value).digits > MOST_DIGITS:
        raise _bad("too_many_digits", text)
    return card


def parse_number(text: str) -> Number:
    """A plain decimal, with a comma or a point."""
    if not _DECIMAL.fullmatch(text):
        raise _bad("not_a_number", text)
    return _decimal(text, text)


def _decimal(word: str, text: str) -> Number:
    whole, _, decimals = word.replace(".", ",").partition(",")
    if len(whole or "0") + len(decimals) > MOST_DIGITS:
        raise _bad("too_many_digits", text)
    return Number(int(whole + decimals), len(decimals))


def _term(word: str, text: str) -> Number | Ratio:
    if _DECIMAL.fullmatch(word):
        return _decimal(word, text)
    fraction = _FRACTION.fullmatch(word)
    if not fraction:
        raise _bad("not_a_card", text)
    ratio = Ratio(_decimal(fraction[1], text).units, _decimal(fraction[2], text).units)
    if ratio.denominator == 0:
        raise _bad("divides_by_zero", text)
    if not has_finite_decimals(ratio.value):
        raise _bad("endless_fraction", text)
    if Number.of(ratio.value).digits > MOST_DIGITS:
        raise _bad("too_many_digits", text)
    return ratio


def _green(shown: Number | Ratio, digits: int, text: str) -> Rounded:
    if not isinstance(shown, Number):
        raise _bad("not_a_card", text)
    if digits > MOST_DIGITS:
        raise _bad("too_many_digits", text)
    if shown.units == 0:
        raise _bad("green_zero", text)
    if digits <= shown.digits:
        raise _bad("green_too_few_digits", text)
    card = Rounded(shown, digits)
    if len(card.lowest.whole) < len(shown.whole):
        raise _bad("green_ambiguous", text)
    return card


def _bad(code: str, text: str) -> BadCard:
    shown = quoted(text.strip())
    return BadCard(code, f"{shown} is not a card: {PROBLEMS[code]}", text=shown)
