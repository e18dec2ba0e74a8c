"""What turning the cards made happen."""

from typing import TypeAlias

from msgspec import Struct

from game.krig.rules.cards import Pair


class Battle(Struct, frozen=True):
    """A pair of cards turned up, and the cards that each side laid face down before them."""

    cards: Pair
    face_down: tuple[int, int]


class Reshuffled(Struct, frozen=True):
    side: int


Event: TypeAlias = Reshuffled | Battle
