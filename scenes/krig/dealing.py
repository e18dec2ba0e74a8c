"""Dealing a new game for these players, with more pairs where they have weak spots."""

from collections.abc import Iterable, Mapping
from random import Random

from game.krig.dealing.deck import deal, deal_whole
from game.krig.learning.inference import weak_spots
from game.krig.match import KrigMatch
from game.krig.modes.voyage import is_open, new_island_match
from game.krig.rules.game import Game
from game.players import Player
from game.profile import Profile
from game.task import Task
from saves.store import Store
from scenes.krig.looks import island_of

FULL_DECK, SHORT_DECK = 54, 26


def load_profiles(store: Store, teams: Iterable[Player]) -> Task[dict[str, Profile]]:
    profiles = {}
    for team in teams:
        for person in team.people:
            profiles[person.id] = yield from store.players.load(person)
    return profiles


def rematch(
    old: KrigMatch, profiles: Mapping[str, Profile], own_deck: bool, random: Random
) -> KrigMatch:
    """The same players and terms. Their own deck is shuffled, and any other is made anew."""
    island, sailor = island_of(old), profiles.get(old.players[0].id)
    if island and sailor and is_open(island, sailor):
        return new_island_match(island, sailor, random)
    cards = [card for side in old.game.sides for card in side.dealt]
    colours = {card.colour for card in cards if card.colour}
    if own_deck or len(cards) not in (FULL_DECK, SHORT_DECK) or not colours:
        piles = deal_whole(cards, random)
    else:
        weak = weak_spots(*profiles.values())
        piles = deal(colours, random, short=len(cards) == SHORT_DECK, weak=weak)
    return KrigMatch(list(old.players), Game(piles, old.game.ending), old.mode, old.island)
