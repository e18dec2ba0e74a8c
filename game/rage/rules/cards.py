"""Rage's cards and moves, and their spelling in records."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from game.refusal import BadCard, Refusal, quoted

TOP_RANK = 15


class Suit(StrEnum):
    YELLOW = "Y"
    ORANGE = "O"
    RED = "R"
    PURPLE = "P"
    GREEN = "G"
    BLUE = "B"


class Action(StrEnum):
    PLUS_FIVE = "+5"
    MINUS_FIVE = "-5"
    CHANGE_TRUMP = "CT"
    NO_TRUMP = "NT"
    JOKER = "JK"


class SuitCard(NamedTuple):
    suit: Suit
    rank: int

    def __str__(self) -> str:
        return f"{self.suit}{self.rank}"


Card: TypeAlias = SuitCard | Action


@dataclass(frozen=True, slots=True)
class Bid:
    tricks: int

    def __str__(self) -> str:
        return f"bid{self.tricks}"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    named: Suit | None = None  # the suit that a Joker's player names

    @property
    def suit(self) -> Suit | None:
        return self.card.suit if isinstance(self.card, SuitCard) else self.named

    def __str__(self) -> str:
        return f"{self.card}:{self.named}" if self.named else str(self.card)


Move: TypeAlias = Bid | Play

_SUIT_CARDS = tuple(SuitCard(suit, rank) for suit in Suit for rank in range(TOP_RANK + 1))
_CARDS: dict[str, Card] = {str(card): card for card in (*_SUIT_CARDS, *Action)}
_ORDER = {card: place for place, card in enumerate(_CARDS.values())}


def full_deck(deck_size: int = 112) -> list[Card]:
    """Every card, in the order that a record's unlisted cards follow."""
    fives = 3 if deck_size == 112 else 2
    copies = zip(Action, (fives, fives, 4, 4, 2), strict=True)
    return [*_SUIT_CARDS, *(action for action, count in copies for _ in range(count))]


def completed_deck(top: Sequence[Card], deck_size: int) -> list[Card]:
    """The whole deck that begins with these cards."""
    left = Counter(full_deck(deck_size))
    for card in top:
        left[card] -= 1
        if left[card] < 0:
            message = f"{card} is listed more often than a deck of {deck_size} cards holds it"
            raise Refusal("card_repeated", message, card=str(card))
    return [*top, *left.elements()]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def plays_of(card: Card) -> list[Play]:
    """The ways to play a card: six for a Joker, one for any other."""
    return [Play(card, suit) for suit in Suit] if card is Action.JOKER else [Play(card)]


def parse_card(text: str) -> Card:
    card = _CARDS.get(text.upper().replace("\N{MINUS SIGN}", "-"))
    if card is None:
        expected = "Y, O, R, P, G or B with 0 to 15, or +5, -5, CT, NT or JK"
        raise BadCard("rage_card", f"{quoted(text)} is not a card: expected {expected}", text=text)
    return card


def parse_move(text: str) -> Move:
    word = text.upper()
    number = word.removeprefix("BID")
    if number != word and number.isascii() and number.isdigit() and len(number) <= 3:
        return Bid(int(number))
    if word[:3] == "JK:" and word[3:] in tuple(Suit):
        return Play(Action.JOKER, Suit(word[3:]))
    try:
        return Play(parse_card(word))
    except BadCard:
        expected = "a bid (bid2), a card (R15, +5, -5, CT, NT) or a Joker with its suit (JK:B)"
        message = f"{quoted(text)} is not a move: expected {expected}"
        raise BadCard("rage_move", message, text=text) from None
