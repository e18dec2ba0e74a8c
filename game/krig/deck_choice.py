"""What a game is played with: a deck made afresh from some colours, or the players' own cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from game.krig.dealing.deck import FULL_DECK, SHORT_DECK, deal, deal_whole
from game.krig.learning.model import weak_spots
from game.krig.rules.cards import Card, Colour
from game.profile import Profile


@dataclass(frozen=True, slots=True)
class DeckChoice:
    colours: tuple[Colour, ...] = tuple(Colour)
    short: bool = False
    cards: tuple[Card, ...] = ()  # a deck file's. They are dealt whole, whatever the rest says.

    @classmethod
    def behind(cls, piles: Sequence[Sequence[Card]], own: bool) -> Self:
        """The choice that dealt these piles.

        Piles that the game cannot have dealt count as `own`.
        """
        cards = tuple(card for pile in piles for card in pile)
        numbers = [sum(not card.is_parrot for card in pile) for pile in piles]
        one_parrot_each = [len(pile) - 1 for pile in piles] == numbers
        if own or not one_parrot_each or sum(numbers) not in (FULL_DECK, SHORT_DECK):
            return cls(cards=cards)
        colours = tuple(colour for colour in Colour if any(c.colour is colour for c in cards))
        return cls(colours, short=sum(numbers) == SHORT_DECK)

    def deal(self, random: Random, profiles: Iterable[Profile]) -> tuple[list[Card], list[Card]]:
        """Deal two piles. A fresh deck has more pairs where these players have weak spots."""
        if self.cards:
            return deal_whole(self.cards, random)
        return deal(self.colours, random, short=self.short, weak=weak_spots(*profiles))
