"""The family's places in a day's deal."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.arcade.day.dates import TAG
from game.arcade.day.match import SEAT, DayMatch
from game.players import Player
from saves.games.summary import Summary
from saves.games.tally import ranks


class DayScore(NamedTuple):
    rank: int  # from 1; equal scores share one
    score: int
    player: Player  # a crew has its members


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
