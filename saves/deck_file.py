"""A deck file: one Krig card on each line, as a parent would type it."""

from pathlib import Path

from game.krig.rules.cards import Card
from game.krig.rules.spelling import parse_card
from game.refusal import Refusal
from saves.text import placed, read_text

FEWEST_CARDS, MOST_CARDS = 2, 2000


def read_deck(path: Path) -> list[Card]:
    return parse_deck(read_text(path))


def parse_deck(text: str) -> list[Card]:
    cards: list[Card] = []
    for number, line in enumerate(text.split("\n"), 1):
        written = line.partition("#")[0].strip()
        if not written:
            continue
        try:
            if len(cards) == MOST_CARDS:
                message = f"a deck may have at most {MOST_CARDS} cards"
                raise Refusal("too_many_cards", message, most=MOST_CARDS)
            cards.append(parse_card(written))
        except Refusal as refusal:
            raise placed(refusal, f"line {number}", line=number) from None
    if len(cards) < FEWEST_CARDS:
        message = f"a deck needs at least {FEWEST_CARDS} cards, one on each line"
        raise Refusal("too_few_cards", message, fewest=FEWEST_CARDS)
    return cards
