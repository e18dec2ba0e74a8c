"""A trick: what may be played to it, and who takes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from game.rage.rules.cards import TOP_RANK, Action, Card, Play, Suit, SuitCard


class Why(StrEnum):
    """Why a card takes its trick."""

    HIGHEST_TRUMP = "highest_trump"
    JOKER = "joker"
    HIGHEST_OF_SUIT = "highest_of_suit"
    NO_TRUMP = "no_trump"
    NO_SUIT = "no_suit"


class Played(NamedTuple):
    seat: int
    play: Play


@dataclass(frozen=True, slots=True)
class Trick:
    trump: Suit | None  # in force after the latest card; None once No trump is played
    played: tuple[Played, ...] = ()

    def after(self, seat: int, play: Play, trump: Suit | None) -> "Trick":
        return replace(self, trump=trump, played=(*self.played, Played(seat, play)))

    @property
    def suit(self) -> Suit | None:
        return next((play.suit for _, play in self.played if play.suit), None)

    @property
    def bonus(self) -> int:
        """What the +5 and -5 cards in it add up to."""
        cards = [play.card for _, play in self.played]
        return 5 * (cards.count(Action.PLUS_FIVE) - cards.count(Action.MINUS_FIVE))

    def playable(self, hand: Sequence[Card]) -> list[Card]:
        suit = self.suit
        following: list[Card] = [c for c in hand if isinstance(c, SuitCard) and c.suit is suit]
        return following or list(hand)

    @property
    def winning(self) -> Played:
        """The card that takes the trick as it stands. It needs at least one card."""
        suit = self.suit

        def strength(place: int) -> tuple[bool, int]:
            play = self.played[place].play
            if play.suit is None or play.suit not in (self.trump, suit):
                return False, -1
            # Of two Jokers with the same suit, the later is the higher.
            rank = play.card.rank if isinstance(play.card, SuitCard) else TOP_RANK + 1 + place
            return play.suit is self.trump, rank

        # `max` keeps the first of equals, so a trick with no suit goes to its leader.
        return self.played[max(range(len(self.played)), key=strength)]

    @property
    def why(self) -> Why:
        play = self.winning.play
        if play.suit is None:
            return Why.NO_SUIT
        if play.card is Action.JOKER:
            return Why.JOKER
        if self.trump is None:
            return Why.NO_TRUMP
        return Why.HIGHEST_TRUMP if play.suit is self.trump else Why.HIGHEST_OF_SUIT
