"""What a player does that shows how they compare: calls, bounds, and the moves of Duels."""

from typing import ClassVar, TypeAlias

from msgspec import Struct

from game.krig.rules.cards import Card, Colour, Number, Outcome, Pair, Rounded, compare
from game.players import Level


class Call(Struct, frozen=True, gc=False):
    """Which card is the greater, or war."""

    cards: Pair
    said: Outcome
    # A losing move in a Duel, put as a call so that it can be listed and explained. The model
    # weighs the move itself, and not this.
    unasked: bool = False
    aided: bool = False  # the cards' lengths were in sight

    @property
    def right(self) -> bool:
        return self.said is compare(*self.cards)

    @property
    def is_evidence(self) -> bool:
        """Whether the player compared two numbers unaided. A parrot takes no maths."""
        return not (self.unasked or self.aided or any(card.is_parrot for card in self.cards))


class Bounds(Struct, frozen=True, gc=False):
    """A green card's lowest and highest value."""

    card: Rounded
    lowest: Number
    highest: Number
    aided: bool = False
    unasked: ClassVar[bool] = False

    @property
    def right(self) -> bool:
        given = self.lowest.value, self.highest.value
        return given == (self.card.lowest.value, self.card.highest.value)

    @property
    def is_evidence(self) -> bool:
        return not self.aided


Answer: TypeAlias = Call | Bounds


class DuelMove(Struct, frozen=True, gc=False):
    """A card chosen from a hand, by the usual rules and with no lengths in sight."""

    card: Card
    hand: tuple[Card, ...]
    rivals: tuple[Card, ...]  # the card that was led, or for a lead the whole other hand
    leads: bool
    stake: int


Observation: TypeAlias = Answer | DuelMove


class DuelTerms(Struct, frozen=True, gc=False):
    """What makes a Duel against the computer easy or hard."""

    colours: tuple[Colour, ...]  # none for a deck file
    short: bool
    level: Level
    hands: tuple[int, int]  # the person's, and the computer's


class PlayedDuel(Struct, frozen=True, gc=False):
    """One person's part in a Duel, be it a game of its own, a day's deal or a stop of a Raid."""

    moves: tuple[DuelMove, ...]
    aided: int = 0  # how many more moves they made, with lengths in sight
    margin: int | None = None  # their coins less the other side's, once the Duel is over
    terms: DuelTerms | None = None  # only for a game of its own against the computer
    time: float = 0  # of the game's latest move, in seconds

    @property
    def won(self) -> bool:
        return (self.margin or 0) > 0

    @property
    def lost(self) -> bool:
        return (self.margin or 0) < 0
