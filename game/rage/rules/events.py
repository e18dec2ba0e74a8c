"""What a deal or a move made happen. Every event is public: none holds a secret."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rage.rules.cards import Card, Play, Suit
from game.rage.rules.scoring import Score
from game.rage.rules.trick import Trick


@dataclass(frozen=True, slots=True)
class Dealt:
    hand_size: int


@dataclass(frozen=True, slots=True)
class TrumpTurned:
    """Trump has changed."""

    cards: tuple[Card, ...]  # from the stock: none for a chosen trump, or for No trump
    trump: Suit | None


@dataclass(frozen=True, slots=True)
class BidMade:
    seat: int


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: int
    play: Play


@dataclass(frozen=True, slots=True)
class TrickTaken:
    trick: Trick


@dataclass(frozen=True, slots=True)
class RoundScored:
    scores: tuple[Score, ...]


Event: TypeAlias = Dealt | TrumpTurned | BidMade | CardPlayed | TrickTaken | RoundScored
