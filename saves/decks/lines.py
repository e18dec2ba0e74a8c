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
    # On its own, "- 0,5" may be negative, and "2. 5" may be 2.5.
    doubtful = marker.re is _DASH or (marker[0].rstrip().endswith(".") and rest.isdecimal())
    return line if (doubtful and not in_a_list) or marker[0].startswith("0.") else rest


def _cards_in(text: str) -> list[Card]:
    try:
        return [parse_card(text)]
    except BadCard as refusal:
        parts = _parts_of(text) if refusal.code in _MAY_BE_SEVERAL else [text]
        if parts == [text]:
            raise _with_advice(text) or refusal from None
    return [card for part in parts for card in _cards_in(part)]


def _parts_of(text: str) -> list[str]:
    """Split at the surest separator that the text has."""
    trimmed = text.rstrip(", ")
    if sentence := _WITH_A_FULL_STOP.fullmatch(trimmed):
        trimmed = sentence[1]
    if trimmed != text:
        return [trimmed] if trimmed else []
    if _THOUSANDS.fullmatch(text):
        raise _bad("thousands", text, joined=re.sub(r"[ .,](?=.*[.,])", "", text))
    if len(parts := _split(r" ?, ", text)) > 1:
        two_halves = len(parts) == 2 and all(map(str.isdecimal, parts))
        if two_halves or _has_a_split_decimal(parts):
            raise _split_number(text, parts) if two_halves else _bad("unclear_commas", text)
        return parts
    if _with_advice(text):
        return [text]
    if re.search(r"\.[0-9]", text) and len(parts := _split(",", text)) > 1 and not _is_mixed(text):
        if _has_a_split_decimal(parts):
            raise _bad("unclear_commas", text)
        return parts
    words = _GLUED.sub(lambda sign: sign[1] or "", text).split()
    if len(words) > 1:
        return _between_spaces(text, words)
    parts = _split(",", text)
    if text.count(",") > 1 and any(map(str.isdecimal, parts)) and not re.search(r"[^0-9,%/]", text):
        raise _bad("unclear_commas", text)
    return [text] if any(not _is_a_card(part) or part.isdecimal() for part in parts) else parts


def _between_spaces(text: str, words: list[str]) -> list[str]:
    """Spaces separate cards only where none of them is a bare whole number."""
    if not all(re.search(r"[0-9]", word) or _is_a_card(word) for word in words):
        return [text]
    if any(map(str.isdecimal, words)):
        raise _split_number(text, words)
    return words


def _is_mixed(text: str) -> bool:
    """Whether it has both marks, in different words: 0,5 0.25."""
    return any("," in word and "." not in word and _is_a_card(word) for word in text.split())


def _has_a_split_decimal(parts: list[str]) -> bool:
    return any(first == "0" and second.isdecimal() for first, second in pairwise(parts))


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
