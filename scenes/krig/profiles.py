"""Reading the profiles of the people at a table, without holding up a frame."""

from collections.abc import Iterable

from game.krig.learning.model import study
from game.players import Player
from game.profile import Profile
from game.task import Task
from saves.store import Store


def load_profiles(store: Store, players: Iterable[Player]) -> Task[list[Profile]]:
    """With their answers, in the order of the seats."""
    profiles = []
    for player in players:
        for person in player.people:
            profiles.append((yield from store.players.load(person)))
            yield from study(profiles[-1])
    return profiles
