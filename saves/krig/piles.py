"""A list of Krig cards, as records spell it."""

from collections.abc import Iterable

from game.krig.rules.cards import Card
from game.refusal import Refusal
from saves.krig.answer_text import shared_card
from saves.text import MOST_CARDS, placed, words


def read_pile(value: object, place: str) -> tuple[Card, ...]:
    listed = words(value, place)
    _check_size(len(listed), place)
    cards: list[Card] = []
    for word in listed:
        try:
            cards.append(shared_card(word))
        except Refusal as refusal:
            raise placed(refusal, f"{place}, card {len(cards) + 1}") from None
    return tuple(cards)


def read_piles(values: tuple[object, object]) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The two sides' main piles, under the key `piles`."""
    bottom, top = (read_pile(value, f"piles[{side}]") for side, value in enumerate(values))
    _check_size(len(bottom) + len(top), "piles")
    return bottom, top


def pile_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _check_size(cards: int, place: str) -> None:
    if cards > MOST_CARDS:
        message = f"{place}: a deck may have at most {MOST_CARDS} cards"
        raise Refusal("too_many_cards", message, most=MOST_CARDS)
