"""The badges that the stored results have earned."""

from collections import defaultdict
from collections.abc import Sequence

from game.arcade.badges import Tally, counts_in, counts_of
from game.task import Task
from saves.games.summary import Summary
from saves.store import Store

COUNTED_AT_ONCE = 20


def credit_badges(store: Store, results: Sequence[Summary]) -> Task[None]:
    """Bring every profile's counters up to date. They only rise, so it can be done at any time."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    for count, game in enumerate(results, 1):
        assert game.result
        # A record may name one person twice, and they then have the first of those seats.
        for id in {person.id for player in game.players for person in player.people}:
            seat = game.seat_of(id)
            assert seat is not None
            tallies[id].add(counts_in(game.kind, game.tags, game.players, game.result, seat))
        if count % COUNTED_AT_ONCE == 0:
            yield
    for player in store.players.all():
        profile, tally = store.players.profile(player), tallies[player.id]
        tally.add(counts_of(profile.progress))
        if profile.reach(tally.progress):
            store.players.save(profile)
        yield
