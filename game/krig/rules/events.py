"""What turning and judging the cards made happen."""

from typing import TypeAlias

from msgspec import Struct

from game.krig.rules.cards import Card, Pair


class Battle(Struct, frozen=True):
    """A pair of cards turned up, and the cards that each side laid face down before them."""

    cards: Pair
    face_down: tuple[int, int]


class Reshuffled(Struct, frozen=True):
    side: int


class Taken(Struct, frozen=True):
    """A side took the table. `laid` is each side's cards as they were laid, face down or up."""

    side: int
    laid: tuple[tuple[Card, ...], ...]


Event: TypeAlias = Reshuffled | Battle
