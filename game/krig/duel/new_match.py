"""Ways to begin a Duel."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from game.krig.deck_choice import DeckChoice
from game.krig.duel.dealing import fair_deal
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import USUAL_HANDS, Duel
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Colour
from game.players import Level, Player
from game.profile import Profile

FIRST_DECK = DeckChoice((Colour.BLUE,), short=True)


def new_duel(
    players: Sequence[Player],
    deck: DeckChoice,
    random: Random,
    profiles: Iterable[Profile] = (),
    hands: tuple[int, int] = USUAL_HANDS,
    first_lead: int | None = None,
) -> DuelMatch:
    """A coin is tossed for the first lead, unless it is given."""
    bottom, top = deck.deal(random, profiles)
    dealt = fair_deal([*bottom, *top], random, hands)
    if first_lead is not None:
        dealt = replace(dealt, first_lead=first_lead)
    return DuelMatch(list(players), Duel(dealt), own_deck=bool(deck.cards))


def first_duel(person: Player, random: Random) -> DuelMatch:
    """A short one with blue cards against easy, who leads: answering is the simpler part."""
    return new_duel([person, the_parrot(Level.EASY)], FIRST_DECK, random, first_lead=1)


def rematch(old: DuelMatch, random: Random, profiles: Iterable[Profile] = ()) -> DuelMatch:
    """The same players, kind of deck and hands, and the other side leads."""
    was = old.duel.deal
    deck = DeckChoice.behind(was.piles, old.own_deck)
    return new_duel(old.players, deck, random, profiles, was.hands, 1 - was.first_lead)
