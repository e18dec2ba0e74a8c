"""What the stored results earn: badges, and places in a day's deal."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from game.arcade.badges import Tally, counts_in, counts_of
from game.arcade.day.match import SEAT, TAG, DayMatch
from game.players import Player
from game.task import Task
from saves.games.summary import Summary
from saves.games.tally import ranks
from saves.store import Store

COUNTED_AT_ONCE = 20


class DayScore(NamedTuple):
    rank: int  # from 1; equal scores share one
    score: int
    player: Player  # a crew has its members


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


def tries_at(games: Iterable[Summary], deal: type[DayMatch], day: date) -> list[Summary]:
    written = day.isoformat()
    return [game for game in games if game.kind == deal.kind and game.tags.get(TAG) == written]


def day_scores(results: Iterable[Summary], deal: type[DayMatch], day: date) -> list[DayScore]:
    """Everyone's first try, best first. Later tries are marked, and so is one with help."""
    counted: list[tuple[int, Player]] = []
    seen: set[str] = set()
    for game in sorted(tries_at(results, deal, day), key=lambda game: game.time):
        player = game.players[SEAT]
        people = {person.id for person in player.people}
        if game.result and people and not (game.result.marks or people & seen):
            counted.append((game.result.scores[SEAT], player))
        seen |= people
    counted.sort(key=lambda entry: -entry[0])
    places = ranks([score for score, _ in counted])
    return [DayScore(rank, *entry) for rank, entry in zip(places, counted, strict=True)]
