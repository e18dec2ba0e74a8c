"""What the results add up to: each person's career, the high scores and the day's board."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from heapq import nsmallest
from typing import NamedTuple

from msgspec import Struct, field

from game.match import Result
from game.players import Player
from game.progress import DAY, Counts, counts_for
from game.task import Task
from saves.games.summary import Summary

HIGH_SCORES = 10
COUNTED_AT_ONCE = 100


class Career(Struct):
    player: Player
    games: int = 0
    solo_games: int = 0  # those with nobody but the computer to beat
    solo_wins: int = 0  # a shared win counts, and a draw does not
    stats: Counter[str] = field(default_factory=Counter)  # each added up


class HighScore(NamedTuple):
    rank: int  # from 1; equal scores share one
    score: int
    player: Player  # a team has its members
    summary: Summary


class Place(NamedTuple):
    rank: int
    seats: tuple[int, ...]  # several for a team
    score: int


def places(result: Result) -> list[Place]:
    """The final places: the winners first, and then by score.

    Equal scores share a rank, unless a tie was broken.
    """
    sides = result.teams or [(seat,) for seat in range(len(result.scores))]
    merits = {side: result.merit(side) for side in sides}
    order = sorted(sides, key=merits.__getitem__, reverse=True)
    ranked = zip(ranks([merits[side] for side in order]), order, strict=True)
    return [Place(rank, side, merits[side][1]) for rank, side in ranked]


def careers(results: Iterable[Summary], people: Iterable[Player]) -> Task[list[Career]]:
    """A career for each of `people`, in their order. Each member of a team has the team's win."""
    by_id = {person.id: Career(person) for person in people}
    for count, summary in enumerate(results, 1):
        result = summary.result
        assert result
        seats = {p.id: seat for seat, player in enumerate(summary.players) for p in player.people}
        team_of = {seat: team for team in result.teams for seat in team}
        solo = len({team_of.get(seat, seat) for seat in seats.values()}) == 1
        # Each person counts once, even if a record names them twice.
        for id, seat in seats.items():
            if career := by_id.get(id):
                career.games += 1
                career.solo_games += solo
                if Counts.CAREER not in counts_for(result, seat):
                    continue
                career.solo_wins += solo and seat in result.winners and not result.drawn
                # A team's stats say nothing true about any one of its members.
                own = result.stats and not summary.players[seat].members
                for name, number in result.stats[seat].items() if own else ():
                    career.stats[name] += number
        if count % COUNTED_AT_ONCE == 0:
            yield
    return list(by_id.values())


def high_scores(results: Iterable[Summary], most: int = HIGH_SCORES) -> dict[str, list[HighScore]]:
    """People's best scores on each board, the earliest first among equals."""
    boards: defaultdict[str, list[tuple[int, Player, Summary]]] = defaultdict(list)
    for summary in results:
        result = summary.result
        if result and result.board:
            for seat, player in enumerate(summary.players):
                stat = result.board_stat
                score = result.stat(seat, stat) if stat else result.scores[seat]
                if score > 0 and not player.computer and Counts.BOARD in counts_for(result, seat):
                    boards[result.board].append((score, player, summary))
    return {board: _best(entries, most) for board, entries in boards.items()}


def tries_at(games: Iterable[Summary], kind: str, day: date) -> list[Summary]:
    written = day.isoformat()
    return [game for game in games if game.kind == kind and game.tags.get(DAY) == written]


def day_scores(results: Iterable[Summary], kind: str, day: date) -> list[HighScore]:
    """Everyone's first try at a day's deal, best first.

    A later try is marked when it begins, so the order of the games' endings does not matter.
    Only two computers can give one person two unmarked tries, and then the earlier stands.
    """
    entries: list[tuple[int, Player, Summary]] = []
    listed: set[str] = set()
    for game in sorted(tries_at(results, kind, day), key=lambda game: game.time):
        player, result = game.players[0], game.result
        people = {person.id for person in player.people}
        if result and people and not people & listed and Counts.BOARD in counts_for(result, 0):
            entries.append((result.scores[0], player, game))
            listed |= people
    return _best(entries, len(entries))


def ranks(scores: Sequence[object]) -> list[int]:
    """The ranks of scores that are in order, best first: 1, 2, 2, 4."""
    return [scores.index(score) + 1 for score in scores]


def _best(entries: list[tuple[int, Player, Summary]], most: int) -> list[HighScore]:
    best = nsmallest(most, entries, key=lambda entry: (-entry[0], entry[2].time))
    ranked = zip(ranks([score for score, _, _ in best]), best, strict=True)
    return [HighScore(rank, *entry) for rank, entry in ranked]
