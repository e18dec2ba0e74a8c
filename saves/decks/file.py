"""A deck file: Krig cards as a parent would type them, or paste them from a document."""

import re
from pathlib import Path
from typing import NamedTuple

from game.krig.rules.cards import Card
from game.refusal import BadCard, Refusal
from game.sentence import say
from saves.decks.lines import cells_of, has_list_marker, read_line
from saves.decks.words import ABOUT, tidied
from saves.text import placed, read_text

FEWEST_CARDS, MOST_CARDS = 2, 2000
MOST_PROBLEMS = 500  # a file with more is no deck, and is read no further
LONGEST_LINE, LONGEST_NAME = 50_000, 200

_FOR_EXCEL = re.compile(r"sep=.?")
_WORD = re.compile(r"[^\W\d_]{3}|^[^0-9]*[^\W\d_][^0-9]*$")
# "5. klasse" and "7B decimals" are names, but "1,5 metres" is a card that has gone wrong.
_LIKE_A_CARD = re.compile(
    rf"(?:[^\w]*|\w[.)] ?)(?:(?:{ABOUT}) ?[0-9]|[0-9]*[.,/][0-9]|[0-9]+ \S+$)", re.IGNORECASE
)


class Deck(NamedTuple):
    name: str  # empty if the file gives none
    cards: list[Card]


def read_deck(path: Path) -> Deck:
    return parse_deck(read_text(path))


def parse_deck(text: str) -> Deck:
    """A refusal names every bad line."""
    lines = {
        number: line
        for number, raw in enumerate(text.split("\n"), 1)
        if raw and (line := tidied(raw.partition("#")[0])) and not _FOR_EXCEL.fullmatch(line)
    }
    in_a_list = sum(map(has_list_marker, lines.values())) > 1
    name, cards, problems = "", list[Card](), list[tuple[int, BadCard]]()
    for number, line in lines.items():
        if len(line) > LONGEST_LINE:
            raise placed(_too_many_cards(), f"line {number}", line=number)
        found = list(read_line(line, in_a_list))
        is_first = not (name or cards or problems)
        if is_first and _is_a_name(line, found):
            name = " ".join(cells_of(line)).strip(", ")[:LONGEST_NAME]
            continue
        cards += (each for each in found if not isinstance(each, BadCard))
        problems += ((number, each) for each in found if isinstance(each, BadCard))
        if len(cards) > MOST_CARDS:
            raise placed(_too_many_cards(), f"line {number}", line=number)
        if len(problems) > MOST_PROBLEMS:
            break
    if problems:
        raise _bad_lines(problems)
    if len(cards) < FEWEST_CARDS:
        message = f"a deck needs at least {FEWEST_CARDS} cards"
        raise Refusal("too_few_cards", message, fewest=FEWEST_CARDS)
    return Deck(name, cards)


def _is_a_name(line: str, found: list[Card | BadCard]) -> bool:
    no_card = all(isinstance(each, BadCard) and each.code != "became_a_date" for each in found)
    return no_card and bool(_WORD.search(line)) and not _LIKE_A_CARD.match(line)


def _too_many_cards() -> Refusal:
    return Refusal("too_many_cards", f"a deck may have at most {MOST_CARDS} cards", most=MOST_CARDS)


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
