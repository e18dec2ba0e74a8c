"""Dealing a new game for these players, with more pairs where they have weak spots."""

from collections.abc import Iterable, Mapping
from random import Random

from game.krig.dealing.deck import deal, deal_whole
from game.krig.learning.inference import weak_spots
from game.krig.learning.profile import Profile
from game.krig.match import KrigMatch, Team
from game.krig.modes.voyage import is_open, new_island_match
from game.krig.rules.game import Game
from game.task import Task
from saves.store import Store
from scenes.krig.looks import island_of

FULL_DECK, SHORT_DECK = 54, 26


def load_profiles(store: Store, teams: Iterable[Team]) -> Task[dict[str, Profile]]:
    profiles = {}
    for team in teams:
        for name in () if team.computer else team.members or (team.name,):
            profiles[name] = yield from store.profile(name)
    return profiles


def rematch(
    old: KrigMatch, profiles: Mapping[str, Profile], own_deck: bool, random: Random
) -> KrigMatch:
    """The same players and terms. Their own deck is shuffled, and any other is made anew."""
    island, sailor = island_of(old), profiles.get(old.teams[0].name)
    if island and sailor and is_open(island, sailor):
        return new_island_match(island, sailor, old.teams[1].name, random)
    cards = [card for side in old.game.sides for card in side.dealt]
    colours = {card.colour for card in cards if card.colour}
    if own_deck or len(cards) not in (FULL_DECK, SHORT_DECK) or not colours:
        piles = deal_whole(cards, random)
    else:
        weak = weak_spots(*profiles.values())
        piles = deal(colours, random, short=len(cards) == SHORT_DECK, weak=weak)
    return KrigMatch(old.teams, Game(piles, old.game.ending), old.mode, old.island)
