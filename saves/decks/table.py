"""A deck file that is a table: which sign parts its cells, and what each column holds."""

import csv
import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from game.krig.rules.cards import Card
from game.refusal import BadCard
from saves.decks.lines import (
    Line,
    Markers,
    bad_card,
    is_a_card,
    is_a_marker,
    read_line,
    spelt_plainly,
)

SEPARATORS = "\t", ";", "|", ", ", ","  # The surest comes first.


class Holds(Enum):
    CARDS = auto()
    PERCENTAGES = auto()
    ROW_NUMBERS = auto()
    COPIES = auto()
    WORDS = auto()
    UNCLEAR = auto()


_HEADERS = {
    Holds.ROW_NUMBERS: r"(?:card |kort ?)?(?:nr|no|nro|nummer|id)|row|rad|rivi|oppgave|tehtävä",
    Holds.COPIES: r"(?:count|antall|kpl|copies|qty|quantity|stk|(?:luku)?määrä|how many|number of)"
    r"(?: cards| kort| copies)?",
    Holds.PERCENTAGES: r"%|per ?cent(?:age)?s?|prosent(?:er|ti|it)?",
    Holds.CARDS: r"(?:cards?|kort|kortti|kortit|value|verdi|arvo|decimal|desimaltall|desimaaliluku"
    r"|whole numbers?|heltall|kokonaisluku)(?: ?\w)?",
}
_COPIES = re.compile(r"[x×]? ?([0-9]{1,9})(?:[.,]0+)? ?(?:[x×]|stk\.?|kpl|pcs)?", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"(?:[0-9]+[a-z]?|[a-z])(?:[.)]|\.0)?", re.IGNORECASE)
# A comma is no decimal mark if a digit is missing on one side, or a number beside it has a point.
_SURE_COMMA = re.compile(r"(?<![0-9]),|,(?![0-9])|[./:][0-9]+,|,[0-9]+[./][0-9]")
# "0,25" is far likelier to be one card than a 0 and a 25.
_BELOW_ONE = re.compile(r"0,0*[1-9][0-9]*(?![0-9./])")
_IN_QUOTES = re.compile(r'"[^"]*"')


class TableRow(NamedTuple):
    line: Line
    cells: list[str]


class Found(NamedTuple):
    """A card or a mistake, with its place in the file."""

    line: int
    card: Card | BadCard
    copies: int = 1


class DeckTable:
    def __init__(self, separator: str, titles: list[Line], body: list[Line]) -> None:
        self._separator = separator
        rows = [self._row(title) for title in titles[::-1]]
        # A spreadsheet pads a title with empty cells, but only a header has text after the first.
        wide = [row for row in rows if any(row.cells[1:])]
        # A comma with a space after it is a title's punctuation.
        likely = [row for row in wide if separator != "," or ", " not in row.line.text]
        self.header = next(iter([*filter(_is_surely_a_header, wide), *likely]), None)
        self._names = self.header.cells if self.header else []
        self._surely_headed = self.header is not None and _is_surely_a_header(self.header)
        # A table that runs over several pages may repeat its header.
        self._rows = [row for row in map(self._row, body) if row.cells != self._names]
        self._parted = [row for row in self._rows if self._is_surely_parted(row)]

    @property
    def fits(self) -> bool:
        """Whether the lines are a table, and not a list that has this separator in places."""
        split = sum(len(row.cells) > 1 for row in self._rows)
        if self._surely_headed:
            return split > 0
        if self._separator != ",":
            return len(self._parted) >= max(1 if self.header else 2, len(self._rows) / 2)
        # Commas also mark decimals, so they make a table only where something else shows it.
        if self._parted and (self.header or split == len(self._rows) > 1):
            return True
        if any(_BELOW_ONE.match(row.line.text) for row in self._rows):
            return False
        return bool(self.header or self._parted) and split >= max(2, len(self._rows) / 2)

    def read(self) -> Iterator[Found]:
        for place, holds in enumerate(self._columns):
            if holds in (Holds.WORDS, Holds.UNCLEAR):
                yield self._bad_column(place, holds)
        for row in self._rows:
            try:
                yield from self._read_row(row)
            except BadCard as refusal:
                yield Found(row.line.number, refusal)

    def _row(self, line: Line) -> TableRow:
        text, separator = spelt_plainly(line.text), self._separator
        if separator == ", ":  # The csv module takes only one character.
            text, separator = text.replace(", ", "\t"), "\t"
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        return TableRow(line, [cell.strip() for cell in cells])

    def _is_surely_parted(self, row: TableRow) -> bool:
        """Whether the row has several cells, and cannot be one card instead."""
        text = spelt_plainly(row.line.text)
        if sum(map(bool, row.cells)) < 2 or is_a_card(text):
            return False
        if self._separator == ", ":
            return not all(map(str.isdecimal, row.cells))
        if self._separator == ",":
            cuts_a_card = any(re.search("[0-9]", c) and not is_a_card(c) for c in row.cells)
            spaced = ", " in _IN_QUOTES.sub("", text)
            return not (cuts_a_card or spaced) and bool(_SURE_COMMA.search(text.rstrip(",")))
        return True

    def _has_unclear_commas(self, row: TableRow) -> bool:
        """Whether a comma that parts this row's cells could as well be a decimal mark."""
        text = row.line.text
        if "," not in self._separator or len(row.cells) < 2:
            return False
        if _BELOW_ONE.match(text) and is_a_card(text):
            return True
        if self._surely_headed:
            return False
        if self._separator == ", ":
            return len(row.cells) == 2 and all(map(str.isdecimal, row.cells))
        is_shown_by_others = len(self._parted) >= (1 if self.header else 2)
        as_wide = is_shown_by_others and len(row.cells) == len(self._parted[0].cells)
        return not (as_wide or self._is_surely_parted(row))

    @cached_property
    def _has_copies(self) -> bool:
        return Holds.COPIES in self._columns

    @cached_property
    def _columns(self) -> list[Holds]:
        rows = [row.cells for row in self._rows if self.header or sum(map(bool, row.cells)) > 1]
        width = max(len(self._names), *(len(row.cells) for row in self._rows))
        if self._separator == "," and self.header:
            width = len(self._names)  # A longer row has a decimal comma, and will be refused.
        columns: list[list[str]] = [[] for _ in range(width)]
        for cells in rows:
            for column, cell in zip(columns, cells, strict=False):
                column += [cell] if cell else []
        named = [_holds_by_name(name) for name in self._names]
        named += [None] * (width - len(named))
        fewest = 1 if self.header else 2
        found = [
            holds or (_holds_by_cells(cells) if len(cells) >= fewest else None)
            for holds, cells in zip(named, columns, strict=True)
        ]
        if not {Holds.CARDS, Holds.PERCENTAGES} & {*found}:
            # No other column holds the cards, so the whole numbers are the cards.
            cards = Holds.UNCLEAR if Holds.UNCLEAR in found else Holds.ROW_NUMBERS
            found = [
                Holds.CARDS if holds is cards and not name else holds
                for holds, name in zip(found, named, strict=True)
            ]
        if found.count(Holds.COPIES) > 1:
            found = [Holds.UNCLEAR if holds is Holds.COPIES else holds for holds in found]
        return [holds or Holds.CARDS for holds in found]

    def _bad_column(self, place: int, holds: Holds) -> Found:
        rows = [*self._rows, *filter(None, [self.header])]
        row = next(row for row in rows if any(row.cells[place : place + 1]))
        name = "".join(self._names[place : place + 1]) or str(place + 1)
        code = "column_of_words" if holds is Holds.WORDS else "unclear_column"
        return Found(row.line.number, bad_card(code, row.cells[place], column=name))

    def _read_row(self, row: TableRow) -> Iterator[Found]:
        text = row.line.text
        if self._has_unclear_commas(row):
            raise bad_card("unclear_commas", text)
        if self._separator == "," and self.header and any(row.cells[len(self._names) :]):
            raise bad_card("outside_table", text)
        cards: list[Card | BadCard] = []
        count = "" if self._has_copies else "1"
        for holds, cell in zip(self._columns, row.cells, strict=False):
            if holds is Holds.COPIES:
                count = cell
            elif holds is Holds.ROW_NUMBERS and cell and not _is_a_row_number(cell):
                raise bad_card("not_a_row_number", cell)
            elif holds is Holds.PERCENTAGES and re.fullmatch("[0-9.,]+", cell):
                raise bad_card("needs_percent_sign", cell, percentage=f"{cell}%")
            elif holds in (Holds.CARDS, Holds.PERCENTAGES):
                cards += read_line(cell, Markers())
        copies = _COPIES.fullmatch(count)
        if cards and not copies and not any(isinstance(card, BadCard) for card in cards):
            raise bad_card("no_count", text)
        yield from (Found(row.line.number, card, int(copies[1]) if copies else 1) for card in cards)


def table_in(titles: list[Line], body: list[Line]) -> DeckTable | None:
    """The table that the body is, with its header among the titles, or None for a list."""
    present = (sign for sign in SEPARATORS if any(sign in line.text for line in body))
    tables = (DeckTable(separator, titles, body) for separator in present)
    return next((table for table in tables if table.fits), None)


def _is_surely_a_header(row: TableRow) -> bool:
    """Whether it names a column of row numbers or of copies, which a title does not."""
    return any(_holds_by_name(cell) in (Holds.ROW_NUMBERS, Holds.COPIES) for cell in row.cells)


def _holds_by_name(name: str) -> Holds | None:
    word = name.casefold().strip(".: ")
    return next((holds for holds, names in _HEADERS.items() if re.fullmatch(names, word)), None)


def _holds_by_cells(cells: list[str]) -> Holds:
    if all(map(is_a_marker, cells)) or _counts_rows(cells):
        return Holds.ROW_NUMBERS
    if all(map(str.isdecimal, cells)):
        return Holds.UNCLEAR
    return Holds.WORDS if all(map(_is_words, cells)) else Holds.CARDS


def _counts_rows(cells: list[str]) -> bool:
    """Whether the cells are 1, 2, 3 and so on. Some programs begin at 0."""
    counts = ([str(n) for n in range(first, first + len(cells))] for first in (0, 1))
    return len(cells) > 2 and cells in counts


def _is_a_row_number(cell: str) -> bool:
    return bool(_ROW_NUMBER.fullmatch(cell)) or is_a_marker(cell)


def _is_words(cell: str) -> bool:
    return cell[0].isalpha() and all(
        isinstance(each, BadCard) for each in read_line(cell, Markers())
    )
