"""Ways to begin a Duel."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from game.krig.dealing.deck import FULL_DECK, SHORT_DECK, deal
from game.krig.duel.dealing import fair_deal
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import USUAL_HANDS, Duel
from game.krig.rules.cards import Card, Colour
from game.players import Level, Player

PARROTS = 2


def opponent(level: Level) -> Player:
    return Player(level=level, character="the_parrot", face="parrot")


def new_duel(
    players: Sequence[Player],
    cards: Sequence[Card],
    random: Random,
    hands: tuple[int, int] = USUAL_HANDS,
    own_deck: bool = False,
) -> DuelMatch:
    return DuelMatch(list(players), Duel(fair_deal(cards, random, hands)), own_deck)


def first_duel(person: Player, random: Random) -> DuelMatch:
    """A short one with blue cards against easy, who leads: answering is the simpler part."""
    dealt = fair_deal(_deck([Colour.BLUE], True, random), random)
    return DuelMatch([person, opponent(Level.EASY)], Duel(replace(dealt, first_lead=1)))


def rematch(old: DuelMatch, random: Random) -> DuelMatch:
    """The same players and terms, and the other side leads. Their own deck is dealt again."""
    was = old.duel.deal
    cards = [*was.piles[0], *was.piles[1]]
    colours = {card.colour for card in cards if card.colour}
    if colours and not old.own_deck and len(cards) - PARROTS in (FULL_DECK, SHORT_DECK):
        cards = _deck(colours, len(cards) - PARROTS == SHORT_DECK, random)
    dealt = replace(fair_deal(cards, random, was.hands), first_lead=1 - was.first_lead)
    return DuelMatch(list(old.players), Duel(dealt), old.own_deck)


def _deck(colours: Collection[Colour], short: bool, random: Random) -> list[Card]:
    bottom, top = deal(colours, random, short=short)
    return [*bottom, *top]
