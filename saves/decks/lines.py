"""Finds the cards on one line of a deck file, or in one cell of its table.

Text that could mean two things is refused, because a wrong card is worse than a message.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from game.krig.rules.cards import Card
from game.krig.rules.spelling import parse_card
from game.refusal import BadCard, quoted

PROBLEMS = {
    "split_number": "write {joined} for one card, or {parted} for two",
    "number_before_card": "write {listed} if the first number counts the lines,"
    " or {parted} for two cards",
    "unclear_spaces": "a space does not part a whole number from a card; put ; between the cards",
    "unclear_commas": "its commas could be decimal marks or not; put ; between the cards",
    "thousands": "write it with no mark between the thousands: {joined}",
    "negative": "no card is negative; write {bare}",
    "has_unit": "a card has no unit; write {bare}",
    "green_without_digits": "a green card needs its digit count, as in ≈ 0,73 (4 digits)",
    "became_a_date": "a spreadsheet may have made a date of a fraction; write it as in 3/4",
    "date_serial": "a spreadsheet may have made a date's number of a card; type the card again,"
    " or write {decimal} if this number is meant",
    "cards_after_words": "put the heading on a line of its own, with a colon at its end",
    "needs_percent_sign": "its column is headed as percentages; write {percentage}",
    "not_a_row_number": "it stands in the column that numbers the rows; move it to the cards",
    "no_count": "its row needs a whole number of copies, such as 2",
    "outside_table": "its row has more cells than the header; put quotes around a decimal comma",
    "column_of_words": "its column, {column}, holds no cards; delete the column",
    "unclear_column": "its column, {column}, could hold cards, copies or row numbers;"
    " head it Cards, Count or Nr, with one Count at most",
}

# The words are English, Norwegian and Finnish, whichever language the game is set to.
ABOUT = (
    r"[~≈≃≅]|about|approximately|approx\.?"
    r"|ca\.?|cirka|circa|omtrent|tilnærmet(?: lik)?"
    r"|noin|n\.|likimain"
)
_MONTH = "jan|feb|ma[ryi]|apr|ju[nl]|aug|sep|o[ck]t|nov|de[cs]|tammi|helmi|maalis|huhti|touko|kesä"
_DIGITS = r"digits?|siffer|siffre|sifre|numeroa?"
_COUNTS = {
    2: "two to kaksi",
    3: "three tre kolme",
    4: "four fire neljä",
    5: "five fem viisi",
    6: "six seks kuusi",
    7: "seven sju syv seitsemän",
    8: "eight åtte kahdeksan",
    9: "nine ni yhdeksän",
}
_COUNT_OF = {word: count for count, words in _COUNTS.items() for word in words.split()}
_COUNT = "|".join(("[0-9]+", *_COUNT_OF))
_GREEN = re.compile(
    rf"(?:(?<![^\W\d])(?:{ABOUT})\s?|(?<![0-9.,]))(?P<shown>[0-9]+(?:[.,][0-9]+)?)"
    rf"(?:[\s,;:(–-]{{1,4}}(?:with |med )?(?P<count>{_COUNT})[ -]?(?:{_DIGITS})\b\)?)",
    re.IGNORECASE,
)
_PERCENT = re.compile(r"(?<=[0-9]) ?(?:per ?cent|prosent(?:tia?)?)\b", re.IGNORECASE)
_PARROT = re.compile(
    r"\b(?:(?:pirate|sjørøver|pirat|merirosvo)[ -]?)?(?:parrot|papeg[øo]ye|papukaija)\b|🦜",
    re.IGNORECASE,
)
_SMALL_FRACTION = re.compile(
    r"(?:(?<![0-9.,/])(?P<whole>[0-9]+) ?)?"
    r"(?P<fraction>[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]{1,20}[/⁄][₀-₉]{1,20})(?![0-9])"
)
_SIGNS = str.maketrans("⁄∕／％＋", "///%+")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0f\ufeff]")
_SPACES = re.compile("[ \xa0\u2000-\u200a\u202f\u3000]+")
_QUOTATION_MARK = re.compile(r'=?["“”„«»]')  # Excel writes ="0,80" to keep a cell as text.

# Text that `parse_card` refuses with one of these codes may hold several cards.
_MAY_BE_SEVERAL = "not_a_card", "space_in_number", "too_many_digits"

_BULLET = r"[•◦▪▫■□●○‣⁃·*➢►✓\uf0b7\uf0a7\uf0d8]\s*|o\t"
_MARKER = re.compile(rf"{_BULLET}|\(?(?:[0-9]{{1,4}}|[a-zæøåäö]|[ivx]{{1,6}})(?:\.?\)\s*|\.\s+)")
_DASH = re.compile(r"[-–—]\s+")
_QUOTED = re.compile(r',? ?"([^"]*)" ?,?')
_BETWEEN_CELLS = re.compile(r"[;|\t\v\f\x85\u2028\u2029]")
# A full stop may end a line. But "12." is an empty item of a list, and "0,333..." is no card.
_WITH_A_FULL_STOP = re.compile(r"(.*[,./][0-9]+)\.")
_GLUED = re.compile(r" ?([+/:]) ?|(?<=[~≈]) | (?=%)")
_THOUSANDS = re.compile(
    r"[1-9][0-9]{0,2}(?:(?:\.[0-9]{3})+,[0-9]+|(?:,[0-9]{3})+\.[0-9]+|(?: [0-9]{3})+[.,][0-9]+)"
)
_DATE = re.compile(
    rf"[0-9]+([./-])[0-9]{{1,2}}\1[0-9]+"
    rf"|[0-9]{{1,2}}[.-] ?(?:{_MONTH})\w*|(?:{_MONTH})\w*[.-][0-9]+"
)
_NEGATIVE = re.compile(r"[-−–—] ?(.+)")
_WITH_UNIT = re.compile(r"(?:[$€£]|kr\.?)? ?([0-9][0-9.,/_ ]*?) ?(?:[A-Za-zµ$€£°]\w*\.?)?")
_BLANK = r"(?<![.,/_])(?:__+|[□☐▢◯])|(?<= )(?:[_?…○]|\.{3,})(?= )"
_AND = r"(?<= )(?:and|og|ja|&)(?= )"
_ON_A_WORKSHEET = re.compile(
    rf"{_BLANK}|{_AND}|[<>=≤≥≠]|(?<= )(?:or|eller|tai|vai|vs\.?)(?= )", re.IGNORECASE
)
_MIXED_NUMBER_IN_WORDS = re.compile(r"([0-9]+) (?:and|og|ja|&) ([0-9]+/[0-9]+)", re.IGNORECASE)


class Line(NamedTuple):
    """A line of a deck file that is not blank."""

    number: int
    text: str


class Markers(NamedTuple):
    """What the whole file says about signs that could begin either a list's item or a card."""

    numbers: bool = False  # Several lines have a marker, so "2. 5" is an item and not 2.5.
    dashes: bool = False  # Every line has a dash, so "- 0,5" is an item and not negative.


def markers_of(lines: list[Line]) -> Markers:
    texts = [line.text.strip().casefold() for line in lines]
    numbers = sum(bool(_MARKER.match(text)) for text in texts) > 1
    return Markers(numbers, len(texts) > 1 and all(map(_DASH.match, texts)))


def is_a_marker(text: str) -> bool:
    """Whether the text is only a list's number, letter or bullet, such as "3." or "a)"."""
    return bool(_MARKER.fullmatch(f"{text.casefold()} ") or text in ("o", "-", "–"))


def tidied(line: str) -> str:
    """The line with plain spaces and quotes, and without the invisible marks that pasting leaves.

    Tabs stay, even at the ends, because they keep a table's cells in their columns.
    """
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFC", line))
    return _QUOTATION_MARK.sub('"', _SPACES.sub(" ", visible)).strip(" ")


def spelt_plainly(line: str) -> str:
    """A tidied line as a record would spell it: 1½ as 1_1/2, ca. 0,73 (fire siffer) as ~0,73:4."""
    line = _SMALL_FRACTION.sub(_fraction, line).translate(_SIGNS)
    return _PARROT.sub("parrot", _PERCENT.sub("%", _GREEN.sub(_green, line)))


def cells_of(line: str) -> list[str]:
    """The line's parts between semicolons, tabs and quotation marks, without the empty ones."""
    cells = _BETWEEN_CELLS.split(_QUOTED.sub(r";\1;", line))
    return [cell for cell in (" ".join(cell.split()).strip("'’‘") for cell in cells) if cell]


def read_line(line: str, markers: Markers) -> Iterator[Card | BadCard]:
    """Each card on the line, and a refusal for each part that is no card."""
    if is_a_card(line):
        yield parse_card(line)
        return
    for cell in cells_of(_without_marker(spelt_plainly(line.strip()), markers)):
        try:
            # A worksheet may have several exercises on a line, each with its own letter.
            yield from _cards_in(_without_marker(cell, Markers()))
        except BadCard as refusal:
            yield refusal


def _without_marker(line: str, markers: Markers) -> str:
    if markers.dashes and (dash := _DASH.match(line)):
        return line[dash.end() :]
    marker = _MARKER.match(line.casefold())
    if marker is None:
        return line
    sign, rest = marker[0].rstrip(), line[marker.end() :]
    # Outside a list, "2. 5" may be 2.5, and "n. 0,5" is Finnish for ≈ 0,5.
    doubtful = sign == "n." or (sign.endswith(".") and rest.isdecimal())
    return line if (doubtful and not markers.numbers) or sign == "0." else rest


def _fraction(found: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", found["fraction"])
    return f"{found['whole']}_{fraction}" if found["whole"] else fraction


def _green(found: re.Match[str]) -> str:
    return f"~{found['shown']}:{_COUNT_OF.get(found['count'].lower(), found['count'])}"


def _cards_in(text: str) -> list[Card]:
    try:
        return [parse_card(text)]
    except BadCard as refusal:
        parts = _parts_of(text) if refusal.code in _MAY_BE_SEVERAL else [text]
        if parts == [text]:
            raise _with_advice(text) or refusal from None
    return [card for part in parts for card in _cards_in(part)]


def _parts_of(text: str) -> list[str]:
    """Split the text at its surest separator. A way of splitting that does not fit gives None."""
    if _THOUSANDS.fullmatch(text):
        raise bad_card("thousands", text, joined=re.sub(r"[ .,](?=.*[.,])", "", text))
    ways = [_without_punctuation, _at_worksheet_signs, _at_spaced_commas]
    if not _with_advice(text):
        ways += _at_commas_between_points, _at_spaces, _at_commas_between_fractions
    return next((parts for way in ways if (parts := way(text)) is not None), [text])


def _without_punctuation(text: str) -> list[str] | None:
    trimmed = text.rstrip(", ")
    if sentence := _WITH_A_FULL_STOP.fullmatch(trimmed):
        trimmed = sentence[1]
    return None if trimmed == text else [trimmed] if trimmed else []


def _at_worksheet_signs(text: str) -> list[str] | None:
    """Split "0,7 < 0,72", "0,6 ___ 0,60" or "0,9 or 0,85". A lone "< 0,5" is no card."""
    if mixed := _MIXED_NUMBER_IN_WORDS.fullmatch(text):
        joined, parted = " ".join(mixed.groups()), "; ".join(mixed.groups())
        raise bad_card("split_number", text, joined=joined, parted=parted)
    parts = _split(_ON_A_WORKSHEET, text)
    return parts if len(parts) != 1 or re.search(_BLANK, text) else None


def _at_spaced_commas(text: str) -> list[str] | None:
    """Split "0,5, 0,25"."""
    parts = _split(r" ?, ", text)
    if len(parts) == 2 and all(map(str.isdecimal, parts)):
        raise _split_number(text, parts)
    return _unless_a_decimal_was_split(text, parts)


def _at_commas_between_points(text: str) -> list[str] | None:
    """Split "0.5,0.25", but not "0,5 0.25"."""
    has_decimal_comma = any("," in word and is_a_card(word) for word in text.split())
    if has_decimal_comma or not re.search(r"\.[0-9]", text):
        return None
    return _unless_a_decimal_was_split(text, _split(",", text))


def _at_spaces(text: str) -> list[str] | None:
    """Split "0,5 0,25 3/4". A bare whole number could belong to its neighbour, and is refused."""
    words = _GLUED.sub(lambda sign: sign[1] or "", text).split()
    if len(words) < 2 or not all(re.search(r"[0-9]", word) or is_a_card(word) for word in words):
        return None
    if any(map(str.isdecimal, words)):
        raise _split_number(text, words)
    return words


def _at_commas_between_fractions(text: str) -> list[str] | None:
    """Split "1/2,3/4". Beside a bare whole number, a comma could be a decimal mark."""
    parts = _split(",", text)
    if not all(map(is_a_card, parts)):
        return None
    if not any(map(str.isdecimal, parts)):
        return parts
    if len(parts) > 2:
        raise bad_card("unclear_commas", text)
    return None


def _unless_a_decimal_was_split(text: str, parts: list[str]) -> list[str] | None:
    if any(first == "0" and second.isdecimal() for first, second in pairwise(parts)):
        raise bad_card("unclear_commas", text)
    return parts if len(parts) > 1 else None


def _with_advice(text: str) -> BadCard | None:
    """A refusal that says what to write instead, if the text is a common mistake."""
    if (found := _NEGATIVE.fullmatch(text)) and is_a_card(found[1]):
        return bad_card("negative", text, bare=found[1])
    if _DATE.fullmatch(text.casefold()):
        return bad_card("became_a_date", text)
    if re.fullmatch(rf"(?:{ABOUT}) ?[0-9.,]+", text.casefold()):
        return bad_card("green_without_digits", text)
    found = _WITH_UNIT.fullmatch(text)
    if found and is_a_card(found[1]) and not is_a_card(text[found.end(1) :]):
        return bad_card("has_unit", text, bare=found[1])
    return None


def _split(separator: str | re.Pattern[str], text: str) -> list[str]:
    return [part.strip() for part in re.split(separator, text) if part.strip()]


def is_a_card(text: str) -> bool:
    with suppress(BadCard):
        return bool(parse_card(text))
    return False


def _split_number(text: str, parts: list[str]) -> BadCard:
    joined, parted = "".join(text.split()), "; ".join(parts)
    if [*map(str.isdecimal, parts)] == [True, False] and is_a_card(parts[1]):
        return bad_card("number_before_card", text, listed=". ".join(parts), parted=parted)
    if len(parts) > 2 or not is_a_card(joined):
        return bad_card("unclear_spaces", text)
    return bad_card("split_number", text, joined=joined, parted=parted)


def bad_card(code: str, text: str, **advice: str) -> BadCard:
    shown, advice = quoted(text), {name: quoted(words) for name, words in advice.items()}
    message = f"{shown} is not a card: {PROBLEMS[code].format(**advice)}"
    return BadCard(code, message, text=shown, **advice)
