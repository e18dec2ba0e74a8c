"""A trick: what may be played to it, and who takes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.rage.rules.cards import Card, Play, Suit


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


@dataclass(frozen=True)
class Trick:
    trump: Suit | None  # in force after the latest card; None while No trump holds
    played: tuple[Played, ...] = ()

    def after(self, seat: int, play: Play, trump: Suit | None) -> "Trick":
        return replace(self, trump=trump, played=(*self.played, Played(seat, play)))

    @cached_property
    def suit(self) -> Suit | None:
        return next((play.suit for _, play in self.played if play.suit), None)

    @property
    def bonus(self) -> int:
        """What the +5 and -5 cards in it add up to."""
        return sum(play.card.power.bonus for _, play in self.played)

    def playable(self, hand: Sequence[Card]) -> list[Card]:
        suit = self.suit
        return [card for card in hand if suit and card.suit is suit] or list(hand)

    @cached_property
    def winning(self) -> Played:
        """The card that takes the trick as it stands. It needs at least one card."""
        suit = self.suit

        def strength(place: int) -> tuple[bool, int, int]:
            play = self.played[place].play
            if play.suit is None or play.suit not in (self.trump, suit):
                return False, -1, 0
            # Of two Jokers with the same suit, the later is the higher.
            return play.suit is self.trump, play.card.rank, place

        # `max` keeps the first of equals, so a trick with no suit goes to its leader.
        return self.played[max(range(len(self.played)), key=strength)]

    @property
    def why(self) -> Why:
        play = self.winning.play
        if play.suit is None:
            return Why.NO_SUIT
        if play.card.power.wild:
            return Why.JOKER
        if self.trump is None:
            return Why.NO_TRUMP
        return Why.HIGHEST_TRUMP if play.suit is self.trump else Why.HIGHEST_OF_SUIT
