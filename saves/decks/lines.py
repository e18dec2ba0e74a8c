"""Finds the cards on one line of a deck file, as a word processor or a spreadsheet leaves it.

Where a line could mean two things, it is refused: a wrong card would be worse than a message.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from game.krig.rules.cards import Card
from game.krig.rules.spelling import parse_card
from game.refusal import BadCard, quoted
from saves.decks.words import ABOUT, MONTH, spelt_plainly

PROBLEMS = {
    "split_number": "write {joined} for one card, or {parted} for two",
    "unclear_spaces": "a space does not part a whole number from a card; put ; between the cards",
    "unclear_commas": "its commas could be decimal marks or not; put ; between the cards",
    "thousands": "write it with no mark between the thousands: {joined}",
    "negative": "no card is negative; write {bare}",
    "has_unit": "a card has no unit; write {bare}",
    "green_without_digits": "a green card needs its digit count, as in ≈ 0,73 (4 digits)",
    "became_a_date": "a spreadsheet may have made a date of a fraction; write it as in 3/4",
}

_MAY_BE_SEVERAL = "not_a_card", "space_in_number", "too_many_digits"

_BULLET = r"[•◦▪▫■□●○‣⁃·*➢►✓\uf0b7\uf0a7\uf0d8]\s*|o\t"
_MARKER = re.compile(rf"{_BULLET}|\(?(?:[0-9]{{1,4}}|[a-zæøåäö]|[ivx]{{1,6}})(?:\.?\)\s*|\.\s+)")
_DASH = re.compile(r"[-–—]\s+")
_QUOTED = re.compile(r",? ?=?[\"“”„«»]([^\"“”„«»]*)[\"“”„«»] ?,?")
_BETWEEN_CELLS = re.compile(r"[;|\t\v\f\x85\u2028\u2029]")
# A full stop may end a line, but "12." is a list's empty item, and "0,333..." no card.
_WITH_A_FULL_STOP = re.compile(r"(.*[,./][0-9]+)\.")
_GLUED = re.compile(r" ?([+/:]) ?|(?<=[~≈]) | (?=%)")
_THOUSANDS = re.compile(
    r"[1-9][0-9]{0,2}(?:(?:\.[0-9]{3})+,[0-9]+|(?:,[0-9]{3})+\.[0-9]+|(?: [0-9]{3})+[.,][0-9]+)"
)
_DATE = re.compile(rf"[0-9]+([./-])[0-9]{{1,2}}\1[0-9]+|[0-9]{{1,2}}[.-] ?(?:{MONTH})\w*")
_NEGATIVE = re.compile(r"[-−–—] ?(.+)")
_WITH_UNIT = re.compile(r"(?:[$€£]|kr\.?)? ?([0-9][0-9.,/_ ]*?) ?(?:[A-Za-zµ$€£°]\w*\.?)?")


def has_list_marker(line: str) -> bool:
    return bool(_MARKER.match(line.casefold()) or _DASH.match(line))


def cells_of(line: str) -> list[str]:
    """The line's parts between semicolons, tabs and quotation marks."""
    cells = _BETWEEN_CELLS.split(_QUOTED.sub(r";\1;", line))
    return [cell for cell in (" ".join(cell.split()).strip("'’‘") for cell in cells) if cell]


def read_line(line: str, in_a_list: bool) -> Iterator[Card | BadCard]:
    """Each card, and each part that is none. `in_a_list` says that other lines have markers."""
    if _is_a_card(line):
        yield parse_card(line)
        return
    for cell in cells_of(_without_marker(spelt_plainly(line), in_a_list)):
        try:
            yield from _cards_in(cell)
        except BadCard as refusal:
            yield refusal


def _without_marker(line: str, in_a_list: bool) -> str:
    marker = _MARKER.match(line.casefold()) or _DASH.match(line)
    if marker is None:
        return line
    rest = line[marker.end() :]
    # On its own, "- 0,5" may be negative, "2. 5" may be 2.5, and "n. 0,5" is Finnish for ≈ 0,5.
    sign = marker[0].rstrip()
    doubtful = marker.re is _DASH or sign == "n." or (sign.endswith(".") and rest.isdecimal())
    return line if (doubtful and not in_a_list) or sign == "0." else rest


def _cards_in(text: str) -> list[Card]:
    try:
        return [parse_card(text)]
    except BadCard as refusal:
        parts = _parts_of(text) if refusal.code in _MAY_BE_SEVERAL else [text]
        if parts == [text]:
            raise _with_advice(text) or refusal from None
    return [card for part in parts for card in _cards_in(part)]


def _parts_of(text: str) -> list[str]:
    """Split at the surest separator that the text has. Each way gives None if it does not apply."""
    if _THOUSANDS.fullmatch(text):
        raise _bad("thousands", text, joined=re.sub(r"[ .,](?=.*[.,])", "", text))
    ways = [_without_punctuation, _at_spaced_commas]
    if not _with_advice(text):
        ways += _at_commas_between_points, _at_spaces, _at_commas_between_fractions
    return next((parts for way in ways if (parts := way(text)) is not None), [text])


def _without_punctuation(text: str) -> list[str] | None:
    trimmed = text.rstrip(", ")
    if sentence := _WITH_A_FULL_STOP.fullmatch(trimmed):
        trimmed = sentence[1]
    return None if trimmed == text else [trimmed] if trimmed else []


def _at_spaced_commas(text: str) -> list[str] | None:
    """0,5, 0,25"""
    parts = _split(r" ?, ", text)
    if len(parts) == 2 and all(map(str.isdecimal, parts)):
        raise _split_number(text, parts)
    return _unless_a_decimal_was_split(text, parts)


def _at_commas_between_points(text: str) -> list[str] | None:
    """0.5,0.25, but not 0,5 0.25"""
    has_decimal_comma = any("," in word and _is_a_card(word) for word in text.split())
    if has_decimal_comma or not re.search(r"\.[0-9]", text):
        return None
    return _unless_a_decimal_was_split(text, _split(",", text))


def _at_spaces(text: str) -> list[str] | None:
    """0,5 0,25 3/4, but only where none of the cards is a bare whole number."""
    words = _GLUED.sub(lambda sign: sign[1] or "", text).split()
    if len(words) < 2 or not all(re.search(r"[0-9]", word) or _is_a_card(word) for word in words):
        return None
    if any(map(str.isdecimal, words)):
        raise _split_number(text, words)
    return words


def _at_commas_between_fractions(text: str) -> list[str] | None:
    """1/2,3/4. Beside a bare whole number, a comma could be a decimal mark."""
    parts = _split(",", text)
    if not all(map(_is_a_card, parts)):
        return None
    if not any(map(str.isdecimal, parts)):
        return parts
    if len(parts) > 2:
        raise _bad("unclear_commas", text)
    return None


def _unless_a_decimal_was_split(text: str, parts: list[str]) -> list[str] | None:
    if any(first == "0" and second.isdecimal() for first, second in pairwise(parts)):
        raise _bad("unclear_commas", text)
    return parts if len(parts) > 1 else None


def _with_advice(text: str) -> BadCard | None:
    """The refusal for a mistake that has a name."""
    if (found := _NEGATIVE.fullmatch(text)) and _is_a_card(found[1]):
        return _bad("negative", text, bare=found[1])
    if _DATE.fullmatch(text.casefold()):
        return _bad("became_a_date", text)
    if re.fullmatch(rf"(?:{ABOUT}) ?[0-9.,]+", text.casefold()):
        return _bad("green_without_digits", text)
    found = _WITH_UNIT.fullmatch(text)
    if found and _is_a_card(found[1]) and not _is_a_card(text[found.end(1) :]):
        return _bad("has_unit", text, bare=found[1])
    return None


def _split(separator: str, text: str) -> list[str]:
    return [part.strip() for part in re.split(separator, text) if part.strip()]


def _is_a_card(text: str) -> bool:
    with suppress(BadCard):
        return bool(parse_card(text))
    return False


def _split_number(text: str, parts: list[str]) -> BadCard:
    joined, parted = "".join(text.split()), "; ".join(parts)
    if len(parts) > 2 or not _is_a_card(joined):
        return _bad("unclear_spaces", text)
    return _bad("split_number", text, joined=joined, parted=parted)


def _bad(code: str, text: str, **advice: str) -> BadCard:
    shown, advice = quoted(text), {name: quoted(words) for name, words in advice.items()}
    message = f"{shown} is not a card: {PROBLEMS[code].format(**advice)}"
    return BadCard(code, message, text=shown, **advice)
