"""What a game counts for, and what a player has opened and earned in every campaign.

A player's progress is a table of named counters that only rise. Two copies of it can therefore
be joined by taking the higher of each, and crediting one game twice changes nothing.
"""

from collections.abc import Mapping
from datetime import date
from enum import Flag, auto
from typing import TypeAlias

from msgspec import Struct

from game.match import Mark, Result

Progress: TypeAlias = Mapping[str, int]

GAME_STARS = "stars."  # followed by a game's first id, it names the counter of that game's stars
STAR_COUNTERS = ("island.", "rung.", GAME_STARS)  # how the names of all counters of stars begin
DAY = "day"  # the tag of a try at a day's deal. Its value is the date.
DAY_TOPICS = "krig", "rage"


class Counts(Flag):
    """What a game can count for. Every finished game also counts as a game played."""

    NOTHING = 0
    CAREER = auto()  # the wins and stats under Scores
    FEATS = auto()  # badges for what was done along the way
    WIN = auto()  # badges for winning, the first star, and the next step of a campaign
    STARS = auto()  # the stars after the first
    BOARD = auto()  # the high scores and the day's board
    EVERYTHING = CAREER | FEATS | WIN | STARS | BOARD


_TAKEN_AWAY: Mapping[str, Counts] = {
    Mark.HEAD_START: Counts.BOARD,
    Mark.OWN_DECK: Counts.BOARD,
    Mark.HELPED: Counts.BOARD | Counts.STARS,
    Mark.STOPPED: Counts.BOARD | Counts.STARS | Counts.WIN,
    Mark.COUNTED: Counts.STARS | Counts.WIN,
    Mark.CUT_SHORT: ~Counts.CAREER,
    Mark.SAME_CARDS: ~Counts.CAREER,
    Mark.STAND_IN: Counts.EVERYTHING,
}


def counts_for(result: Result, seat: int) -> Counts:
    """What a game counts for, for the people in one seat. Every reward asks this first."""
    counts = Counts.EVERYTHING
    for mark in result.marks_of(seat):
        counts &= ~_TAKEN_AWAY.get(mark, Counts.BOARD)
    return counts


def stars_allowed(result: Result, seat: int, stars: int) -> int:
    """How many a seat may keep of the stars that its play was worth."""
    counts = counts_for(result, seat)
    return stars if Counts.STARS in counts else min(stars, int(Counts.WIN in counts))


# Each kind of match names one of these stats as its `star_feat`. Its goal shows good play.
STAR_FEATS = {"best_streak": 10, "thrifty_wins": 5, "exact_run": 3}
SHORTEST_FOR_A_STAR = {"battles": 10, "rounds": 3}
LUCK = "cards"  # the measure of a game in which the players' choices do not decide the winner


def earns_stars(result: Result, seat: int) -> bool:
    stats = result.stats[seat] if result.stats else {}
    long_enough = all(stats.get(name, n) >= n for name, n in SHORTEST_FOR_A_STAR.items())
    return long_enough and Counts.WIN in counts_for(result, seat)


def stars_earned(result: Result, seat: int, feat: str) -> int:
    """One star for a win, and one for good play.

    Where luck decides the winner, reaching the feat's goal twice over takes the place of the win.
    """
    goals = result.stat(seat, feat) // STAR_FEATS[feat]
    won = goals > 1 if result.measure == LUCK else seat in result.winners and not result.drawn
    return stars_allowed(result, seat, won + (goals > 0)) if earns_stars(result, seat) else 0


def stars_of(progress: Progress) -> int:
    return sum(stars for name, stars in progress.items() if name.startswith(STAR_COUNTERS))


def day_counter(topic: str, day: date) -> str:
    """The counter for a day's deal.

    A player has it from their first move, so giving up buys no new first try.
    """
    return f"{DAY}.{topic}.{day.isoformat()}"


class Campaign(Struct, frozen=True):
    """Islands, rungs or seas. A win opens the next step, and any that were skipped on the way.

    Steps are numbered from 1. Each has a counter, which holds the best that was won there.
    """

    name: str
    steps: tuple[str, ...]  # stored in profiles, so they never change
    format_2_counter: str = ""  # the highest step won, where stored profiles hold only that

    def counter(self, number: int) -> str:
        return f"{self.name}.{self.steps[number - 1]}"

    def won(self, progress: Progress) -> list[int]:
        before = progress.get(self.format_2_counter, 0)
        numbers = range(1, len(self.steps) + 1)
        return [
            number for number in numbers if number <= before or progress.get(self.counter(number))
        ]

    def furthest(self, *progress: Progress) -> int:
        """The highest step that any of these players has won, or 0."""
        return max((number for each in progress for number in self.won(each)), default=0)

    def highest_open(self, *progress: Progress) -> int:
        """The highest open step. A crew may go wherever one of its members may."""
        return min(self.furthest(*progress) + 1, len(self.steps))

    def reward(self, number: int, result: Result, seat: int, stars: int = 1) -> dict[str, int]:
        """What a game at this step adds to the progress of the people in a seat."""
        kept = stars_allowed(result, seat, stars) if seat in result.winners else 0
        return {self.counter(number): kept} if kept else {}
