"""A deck file: Krig cards as a parent would type them, or paste them from a document."""

import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from game.krig.rules.cards import Card
from game.refusal import BadCard, Refusal
from game.sentence import say
from saves.decks.lines import (
    ABOUT,
    Line,
    Markers,
    bad_card,
    cells_of,
    markers_of,
    read_line,
    tidied,
)
from saves.decks.table import Found, table_in
from saves.text import MOST_CARDS, placed, read_text

FEWEST_CARDS = 2
MOST_PROBLEMS = 500  # A file with more is no deck, and is read no further.
MOST_CHARACTERS, MOST_CELLS = 100_000, 8000  # Notes and blank lines do not count.
LONGEST_NAME = 200
DATE_SERIALS = range(36_526, 55_153)  # A spreadsheet's numbers for the days of 2000 to 2050.
DOCUMENTS = ".xlsx", ".xls", ".ods", ".numbers", ".docx", ".doc", ".odt", ".pages", ".rtf", ".pdf"

# A spreadsheet's errors, such as #N/A and #DIV/0!, are lost cards and not notes.
_NOTE = re.compile(r"#(?!N/A|I/T|[A-ZÄ/0]{3,}[!?]).*")
_NUMBER_SIGN_AS_HEADER = re.compile(r'^("?)#(?="?[;,\t|]"?\w)')
# Besides empty rows, this matches Excel's "sep=;", and Markdown's rules and code fences.
_BLANK = re.compile(r'[\s;,|"]*|sep=.?|[\s|:+=_-]{3,}|```\w*')
_WORDS = re.compile(r"[^\W\d_]{3}|^\W*[^\W\d_]{2}|^[^0-9]*[^\W\d_][^0-9]*$")
# "5. klasse" and "7B decimals" are titles, but "1,5 metres" is a card that has gone wrong.
_LIKE_A_CARD = re.compile(
    rf"(?:[^\w]*|\w[.)] ?)(?:(?:{ABOUT}|kr\.?) ?[0-9]|[0-9]*[.,/][0-9]|[0-9]+ \S+$|#)"
    r"|[0-9]+ ?[;\t|]|[0-9]+,|parrot\W+[0-9]",
    re.IGNORECASE,
)
_CELL = re.compile(r"[^:;\t|]+")
_AFTER_A_LABEL = re.compile(r"[:;\t|]|(?<![0-9]),(?! )")


class Deck(NamedTuple):
    name: str  # It is empty if the file gives none.
    cards: list[Card]


def read_deck(path: Path) -> Deck:
    if path.suffix.lower() in DOCUMENTS:
        message = "this is not a text file: copy its cards, and paste them into Krig's set-up"
        raise Refusal("deck_in_document", message)
    return parse_deck(read_text(path))


def parse_deck(text: str) -> Deck:
    """Raises a `Refusal` that names every bad line."""
    lines = list(_lines_of(text))
    titles = list(takewhile(lambda line: _is_a_title(line.text), lines))
    body = [line for line in lines[len(titles) :] if not _is_a_heading(line.text)]
    table = table_in(titles, body)
    cards = _cards_of(table.read() if table else _read_list(body))
    if not titles or (table and table.header and table.header.line == titles[0]):
        return Deck("", cards)
    if _is_a_heading(titles[0].text) and len(titles) + len(body) < len(lines):
        return Deck("", cards)  # The first of several headings names only its own cards.
    return Deck(" ".join(cells_of(titles[0].text)).strip(",: ")[:LONGEST_NAME], cards)


def _lines_of(text: str) -> Iterator[Line]:
    characters = cells = 0
    for number, raw in enumerate(text.split("\n"), 1):
        if not raw or _BLANK.fullmatch(raw):
            continue
        line = tidied(_NOTE.sub("", _NUMBER_SIGN_AS_HEADER.sub(r"\1Nr", raw)))
        if not _BLANK.fullmatch(line):
            characters += len(line)
            cells += len(_CELL.findall(line))
            if characters > MOST_CHARACTERS or cells > MOST_CELLS:
                raise _too_many_cards(number)
            yield Line(number, line)


def _is_a_title(text: str) -> bool:
    """Whether the line is words, and nothing on it could be meant as a card."""
    text = text.strip()
    if not _WORDS.search(text) or _LIKE_A_CARD.match(text) or _has_cards_after_words(text):
        return False
    first_cell = "".join(cells_of(text)[:1])
    found = read_line(first_cell, Markers())
    return all(isinstance(each, BadCard) and each.code != "became_a_date" for each in found)


def _is_a_heading(text: str) -> bool:
    return text.rstrip(';,|"\t ').endswith(":") and _is_a_title(text)


def _has_cards_after_words(text: str) -> bool:
    """True for "Blue: 0,5". The whole number in "Week: 12" is taken as part of the title."""
    parts = _AFTER_A_LABEL.split(text)[1:]
    found = (each for part in parts for each in read_line(part, Markers()))
    return any(not (isinstance(each, BadCard) or str(each).isdecimal()) for each in found)


def _read_list(lines: list[Line]) -> Iterator[Found]:
    markers = markers_of(lines)
    for number, text in lines:
        label, colon, _ = text.partition(":")
        if colon and _is_a_title(label) and _has_cards_after_words(text):
            yield Found(number, bad_card("cards_after_words", text))
        else:
            yield from (Found(number, each) for each in read_line(text, markers))


def _cards_of(found: Iterator[Found]) -> list[Card]:
    cards: list[tuple[int, Card]] = []
    problems: list[tuple[int, BadCard]] = []
    for line, card, copies in found:
        if isinstance(card, BadCard):
            problems.append((line, card))
        elif len(cards) + copies > MOST_CARDS:
            raise _too_many_cards(line)
        else:
            cards += [(line, card)] * copies
        if len(problems) > MOST_PROBLEMS:
            break
    if problems := [*problems, *_date_serials(cards)]:
        raise _bad_lines(sorted(problems, key=lambda problem: problem[0]))
    if len(cards) < FEWEST_CARDS:
        message = f"a deck needs at least {FEWEST_CARDS} cards"
        raise Refusal("too_few_cards", message, fewest=FEWEST_CARDS)
    return [card for _, card in cards]


def _date_serials(cards: list[tuple[int, Card]]) -> Iterator[tuple[int, BadCard]]:
    """A spreadsheet takes 3/4 or 1.5 for a date, and may then save the date as 46115."""
    spelt = dict.fromkeys((line, str(card)) for line, card in cards)
    if not all(text.isdecimal() or text == "parrot" for _, text in spelt):
        for line, text in spelt:
            if text.isdecimal() and int(text) in DATE_SERIALS and not text.endswith("0000"):
                yield line, bad_card("date_serial", text, decimal=f"{text},0")


def _too_many_cards(line: int) -> Refusal:
    message = f"a deck may have at most {MOST_CARDS} cards"
    return placed(Refusal("too_many_cards", message, most=MOST_CARDS), f"line {line}", line=line)


def _bad_lines(problems: list[tuple[int, BadCard]]) -> Refusal:
    named = problems[:MOST_PROBLEMS]
    english = [f"line {number}: {problem}" for number, problem in named]
    sentences = [
        say("refusal.on_line", line=number, why=say(f"refusal.{problem.code}", **problem.details))
        for number, problem in named
    ]
    if len(problems) > len(named):
        english.append("the rest of the file was not read")
        sentences.append(say("refusal.rest_unread"))
    return Refusal("bad_lines", "\n".join(english), lines=sentences, line=problems[0][0])
