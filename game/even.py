"""Who beats whom: each pair's record in each game, and the even game that follows from it.

The even game gives a head start of 0 to `MOST_STEPS` steps, and each game says what a step is
worth. After each result the head start moves one step towards the loser, so it settles where both
win about as often. Only games between people count.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Protocol, TypeAlias

from game.match import Mark, Result
from game.players import Player
from game.progress import Counts, counts_for

MOST_STEPS = 4
EVEN = "even"  # the tag of an even game. Its value is each seat's steps, as in "0 2".

SideIds: TypeAlias = tuple[str, ...]  # the sorted ids of one person, or of a team's people
Teams: TypeAlias = Sequence[Sequence[int]]


class StoredGame(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def players(self) -> Sequence[Player]: ...
    @property
    def tags(self) -> Mapping[str, str]: ...
    @property
    def result(self) -> Result | None: ...


@dataclass
class Rivalry:
    """How two sides have fared against each other in one game."""

    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0
    step: int = 0  # of the first side's head start. Below 0, the second side has it.

    def add(self, loser: int | None, played: int | None) -> None:
        """Add a result.

        `played` is the step that the game had, or None if its result is no test of a step.
        """
        if loser is None:
            self.draws += 1
            return
        self.wins[1 - loser] += 1
        towards = -1 if loser else 1
        # A loss with less help than the even game gives does not show that it gives too little.
        if played is not None and towards * played >= towards * self.step:
            self.step = max(-MOST_STEPS, min(MOST_STEPS, self.step + towards))


def game_name(kind: str, measure: str) -> str:
    """The name under which a game is recorded. Games that are won by different things differ."""
    return f"{kind}.{measure}"


def rivalries(games: Sequence[StoredGame]) -> dict[tuple[SideIds, SideIds, str], Rivalry]:
    """Each pair's record, by the two sides in sorted order and the game's name.

    `games` has the newest first. Of two people at a larger table, the one who is placed higher has
    beaten the other.
    """
    found: dict[tuple[SideIds, SideIds, str], Rivalry] = {}
    for game in reversed(games):
        result = game.result
        if result is None or result.solo:
            continue
        for (one, first), (other, second) in _pairs(game.players, result.teams):
            if all(Counts.CAREER in counts_for(result, seat) for seat in (*first, *second)):
                mine, theirs = result.merit(first), result.merit(second)
                steps = _steps_played(game, result, (*first, *second))
                key = one, other, game_name(game.kind, result.measure)
                found.setdefault(key, Rivalry()).add(
                    None if mine == theirs else int(mine > theirs),
                    steps[first[0]] - steps[second[0]] if steps else None,
                )
    return found


def even_steps(
    games: Sequence[StoredGame], name: str, players: Sequence[Player], teams: Teams = ()
) -> tuple[int, ...]:
    """Each seat's steps in the next even game: what it needs against its strongest rival.

    Every seat of a team has the team's steps, and a computer player on its own has none.
    """
    known, steps = rivalries(games), [0] * len(players)
    for (one, first), (other, second) in _pairs(players, teams):
        step = known.get((one, other, name), Rivalry()).step
        for seat in first if step > 0 else second:
            steps[seat] = max(steps[seat], abs(step))
    return tuple(steps)


def even_tag(steps: Iterable[int]) -> dict[str, str]:
    """What an even game adds to its match's tags. With no steps given, it is not one."""
    words = " ".join(map(str, steps))
    return {EVEN: words} if words else {}


def _steps_played(game: StoredGame, result: Result, seats: Iterable[int]) -> list[int] | None:
    # A head start is sized for the whole game, so it would decide one that is finished early.
    if not all(Counts.WIN in counts_for(result, seat) for seat in seats):
        return None
    words = game.tags.get(EVEN, "").split()
    allowed = [str(step) for step in range(MOST_STEPS + 1)]
    if len(words) == len(game.players) and all(word in allowed for word in words):
        return list(map(int, words))
    return None if Mark.HEAD_START in result.marks else [0] * len(game.players)


def _pairs(
    players: Sequence[Player], teams: Teams
) -> Iterator[tuple[tuple[SideIds, Sequence[int]], tuple[SideIds, Sequence[int]]]]:
    """Every two sides that have known people, each with its seats."""
    sides = [
        (tuple(sorted({person.id for seat in seats for person in players[seat].people})), seats)
        for seats in teams or [(seat,) for seat in range(len(players))]
    ]
    known = sorted((side for side in sides if side[0] and all(side[0])), key=lambda side: side[0])
    return (pair for pair in combinations(known, 2) if not {*pair[0][0]} & {*pair[1][0]})
