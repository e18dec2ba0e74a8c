"""What turning or judging the cards made happen."""

from dataclasses import dataclass
from typing import TypeAlias

from game.krig.cards import Outcome, Pair


@dataclass(frozen=True, slots=True)
class Battle:
    """A pair of cards turned up, and the cards that each side laid face down before them."""

    cards: Pair
    face_down: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Reshuffled:
    side: int


@dataclass(frozen=True, slots=True)
class Judged:
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class PotTaken:
    side: int
    cards: int


@dataclass(frozen=True, slots=True)
class GameOver:
    winners: tuple[int, ...]


Event: TypeAlias = Reshuffled | Battle | Judged | PotTaken | GameOver
