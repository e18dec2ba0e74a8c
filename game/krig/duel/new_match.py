"""Ways to begin a Duel."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from msgspec import structs

from game.krig.deck_choice import DeckChoice
from game.krig.duel.dealing import fair_deal
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import SIDES, USUAL_HANDS, Duel
from game.krig.learning.guidance import FIRST_TERMS, fitting_terms
from game.krig.parrot import the_parrot
from game.players import Player
from game.profile import Profile

FIRST_DECK = DeckChoice(FIRST_TERMS.colours, FIRST_TERMS.short)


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
    return new_duel([person, the_parrot(FIRST_TERMS.level)], FIRST_DECK, random, first_lead=1)


def fitting_duel(profile: Profile, random: Random) -> DuelMatch:
    """The Duel against the parrot that fits this person now."""
    terms = fitting_terms(profile)
    players, deck = (
        [profile.player, the_parrot(terms.level)],
        DeckChoice(terms.colours, terms.short),
    )
    return new_duel(players, deck, random, [profile], terms.hands)


def rematch(old: DuelMatch, random: Random, profiles: Sequence[Profile] = ()) -> DuelMatch:
    """The other side leads. Between people the terms stay, and the computer follows one person."""
    was, players = old.duel.deal, list(old.players)
    deck, hands = DeckChoice.behind(was.piles, old.own_deck), was.hands
    for side in SIDES:
        if players[side].computer and len(profiles) == 1:
            terms = fitting_terms(profiles[0])
            players[side] = structs.replace(players[side], level=terms.level)
            hands = terms.hands if side else (terms.hands[1], terms.hands[0])
            deck = deck if deck.cards else DeckChoice(terms.colours, terms.short)
    return new_duel(players, deck, random, profiles, hands, 1 - was.first_lead)
