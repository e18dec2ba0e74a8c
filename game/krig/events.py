"""What turning or judging the cards made happen."""

from typing import TypeAlias

from msgspec import Struct

from game.krig.cards import Outcome, Pair


class Battle(Struct, frozen=True):
    """A pair of cards turned up, and the cards that each side laid face down before them."""

    cards: Pair
    face_down: tuple[int, int]


class Reshuffled(Struct, frozen=True):
    side: int


class Judged(Struct, frozen=True):
    outcome: Outcome


class PotTaken(Struct, frozen=True):
    side: int
    cards: int


class GameOver(Struct, frozen=True):
    winners: tuple[int, ...]


Event: TypeAlias = Reshuffled | Battle | Judged | PotTaken | GameOver
