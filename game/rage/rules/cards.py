"""Rage's cards and moves, their spelling in records, and the orders in which a hand is held.

A card answers for itself through its `Power`. A new action card is one subclass and one line in
`Action`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from game.rage.rules.options import FULL_DECK, PLAIN_DECK, ChangeTrump, NoTrump, Rules
from game.refusal import BadCard, Refusal, quoted
from game.sentence import Sentence, say

TOP_RANK = 15
MOST_BID_DIGITS = 3  # a longer number is no move, rather than a bid that is too high


class Suit(StrEnum):
    YELLOW = "Y"
    ORANGE = "O"
    RED = "R"
    PURPLE = "P"
    GREEN = "G"
    BLUE = "B"


TurnTrump: TypeAlias = Callable[[Suit | None], Suit | None]
"""Turns up the stock until a suit other than the given one shows."""


class Power:
    """What playing a card does. The base class does nothing, and serves the suit cards."""

    bonus = 0  # points for whoever takes the trick
    wild = False  # whether it becomes the highest card of the suit that it names
    on_trump = False  # whether it may change trump

    def copies(self, deck_size: int) -> int:
        return 1

    def suits_to_name(self, trump: Suit | None, rules: Rules) -> Sequence[Suit]:
        return ()

    def trump_after(
        self, trump: Suit | None, named: Suit | None, rules: Rules, turn: TurnTrump
    ) -> Suit | None:
        return trump


class _Five(Power):
    def __init__(self, bonus: int) -> None:
        self.bonus = bonus

    def copies(self, deck_size: int) -> int:
        return 3 if deck_size == FULL_DECK else 2


class _ChangeTrump(Power):
    on_trump = True

    def copies(self, deck_size: int) -> int:
        return 4

    def suits_to_name(self, trump: Suit | None, rules: Rules) -> Sequence[Suit]:
        chosen = rules.change_trump == ChangeTrump.CHOSEN and self._acts(trump, rules)
        return [suit for suit in Suit if suit is not trump] if chosen else ()

    def trump_after(
        self, trump: Suit | None, named: Suit | None, rules: Rules, turn: TurnTrump
    ) -> Suit | None:
        return (named or turn(trump)) if self._acts(trump, rules) else None

    @staticmethod
    def _acts(trump: Suit | None, rules: Rules) -> bool:
        """A No trump that holds for one trick holds for the whole of it."""
        return trump is not None or rules.no_trump == NoTrump.LASTING


class _NoTrump(Power):
    on_trump = True

    def copies(self, deck_size: int) -> int:
        return 4

    def trump_after(
        self, trump: Suit | None, named: Suit | None, rules: Rules, turn: TurnTrump
    ) -> None:
        return None


class _Joker(Power):
    wild = True

    def copies(self, deck_size: int) -> int:
        return 2

    def suits_to_name(self, trump: Suit | None, rules: Rules) -> Sequence[Suit]:
        return tuple(Suit)


class Action(StrEnum):
    PLUS_FIVE = "+5", _Five(5)
    MINUS_FIVE = "-5", _Five(-5)
    CHANGE_TRUMP = "CT", _ChangeTrump()
    NO_TRUMP = "NT", _NoTrump()
    JOKER = "JK", _Joker()

    power: Power

    def __new__(cls, spelling: str, power: Power) -> "Action":
        card = str.__new__(cls, spelling)
        card._value_, card.power = spelling, power
        return card

    @property
    def suit(self) -> None:
        """An action card in the hand is of no suit, not even a Joker."""
        return None

    @property
    def rank(self) -> int:
        """An action card ranks above every number, which matters only for a Joker."""
        return TOP_RANK + 1

    @property
    def in_words(self) -> Sentence:
        return say(f"action.{self.name.lower()}.name")

    @property
    def caption(self) -> Sentence:
        """The word that is printed on the card."""
        return say(f"action.{self.name.lower()}.caption")

    def news(self, named: Suit | None) -> Sentence:
        """The table's announcement of what the card does."""
        return say(f"action.{self.name.lower()}.news", suit=named)


_NO_POWER = Power()


class SuitCard(NamedTuple):
    suit: Suit
    rank: int

    @property
    def power(self) -> Power:
        return _NO_POWER

    @property
    def in_words(self) -> Sentence:
        return say("rage.suit_card", suit=self.suit, rank=self.rank)

    @property
    def caption(self) -> None:
        return None

    def __str__(self) -> str:
        return f"{self.suit}{self.rank}"


RageCard: TypeAlias = SuitCard | Action


@dataclass(frozen=True, slots=True)
class Bid:
    tricks: int

    @property
    def in_words(self) -> Sentence:
        return say("rage.move_bid", tricks=self.tricks)

    def __str__(self) -> str:
        return f"bid{self.tricks}"


@dataclass(frozen=True, slots=True)
class Play:
    card: RageCard
    named: Suit | None = None  # a Joker's suit, or a chosen trump

    @property
    def suit(self) -> Suit | None:
        """The suit that the card counts as in its trick."""
        return self.named if self.card.power.wild else self.card.suit

    @property
    def in_words(self) -> Sentence:
        card = self.card.in_words
        return say(f"{card.key}_with_suit", suit=self.named) if self.named else card

    def __str__(self) -> str:
        return f"{self.card}:{self.named}" if self.named else str(self.card)


Move: TypeAlias = Bid | Play

_SUIT_CARDS = tuple(SuitCard(suit, rank) for suit in Suit for rank in range(TOP_RANK + 1))
_CARDS: dict[str, RageCard] = {str(card): card for card in (*_SUIT_CARDS, *Action)}
_ORDER = {card: place for place, card in enumerate(_CARDS.values())}


def full_deck(deck_size: int = FULL_DECK) -> list[RageCard]:
    """Every card, in the order that a record's unlisted cards follow."""
    cards = _SUIT_CARDS if deck_size == PLAIN_DECK else _ORDER
    return [card for card in cards for _ in range(card.power.copies(deck_size))]


def completed_deck(top: Sequence[RageCard], deck_size: int) -> list[RageCard]:
    """The whole deck that begins with these cards."""
    left = Counter(full_deck(deck_size))
    for card in top:
        left[card] -= 1
        if left[card] < 0:
            held = card in full_deck(deck_size)
            message = (
                f"{card} is listed more often than a deck of {deck_size} cards holds it"
                if held
                else f"{card} is an action card, and a deck of {deck_size} cards has none"
            )
            raise Refusal("card_repeated", message, card=str(card))
    return [*top, *left.elements()]


def in_order(cards: Iterable[RageCard]) -> tuple[RageCard, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def plays_of(card: RageCard, trump: Suit | None, rules: Rules) -> list[Play]:
    """The ways to play a card: one for each suit that it may name, or else just one."""
    return [Play(card, suit) for suit in card.power.suits_to_name(trump, rules)] or [Play(card)]


def parse_card(text: str) -> RageCard:
    card = _CARDS.get(text.upper().replace("\N{MINUS SIGN}", "-"))
    if card is None:
        expected = "Y, O, R, P, G or B with 0 to 15, or +5, -5, CT, NT or JK"
        raise BadCard("rage_card", f"{quoted(text)} is not a card: expected {expected}", text=text)
    return card


def parse_move(text: str) -> Move:
    word = text.upper()
    number = word.removeprefix("BID")
    if number != word and number.isascii() and number.isdigit() and len(number) <= MOST_BID_DIGITS:
        return Bid(int(number))
    card, names, suit = word.partition(":")
    try:
        return Play(parse_card(card), Suit(suit) if names else None)
    except ValueError:
        expected = "a bid (bid2), a card (R15, +5, -5, CT, NT) or a card with its suit (JK:B, CT:G)"
        message = f"{quoted(text)} is not a move: expected {expected}"
        raise BadCard("rage_move", message, text=text) from None


class Sorting(StrEnum):
    """The orders in which a person can hold a hand."""

    SUIT = auto()
    TRUMP_FIRST = auto()
    NUMBER = auto()

    def sorted(self, hand: Iterable[RageCard], trump: Suit | None) -> list[RageCard]:
        """Ties are broken by suit and number, with the action cards last."""
        wishes = {
            Sorting.SUIT: lambda card: 0,
            Sorting.TRUMP_FIRST: lambda card: not trump or card.suit is not trump,
            Sorting.NUMBER: lambda card: card.rank,
        }
        return sorted(in_order(hand), key=wishes[self])

    @property
    def following(self) -> "Sorting":
        ways = list(Sorting)
        return ways[(ways.index(self) + 1) % len(ways)]
