"""The one kind of mistake that has cost a player most over several games, if any stands out."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rage.coaching.review import LOOKS, Mistake, decisions, judged
from game.rage.coaching.weaknesses import Weakness
from game.rage.rules.game import Game
from game.task import Task

FEWEST_GAMES, MOST_GAMES = 3, 4
MOST_ROUNDS = 10  # of each game, so that a very long one does not keep the player waiting
# A habit is named only on this much evidence.
FEWEST_TIMES, FEWEST_GAMES_WITH_IT = 4, 2
LEAST_COST = 0.3  # points a round
LIKELY = 2  # standard errors. One case need not be beyond doubt, since it takes several.


@dataclass(frozen=True, slots=True)
class CostliestHabit:
    weakness: Weakness
    times: int
    cost: float  # in expected points a game
    worst_game: int  # its place among the games
    worst: Mistake


def rounds_of(game: Game) -> range:
    return range(len(game.sheet))[-MOST_ROUNDS:]


def mistakes_in(game: Game, round_number: int, seat: int, open_hands: bool) -> Task[list[Mistake]]:
    """Those that show at a first look."""
    found = []
    for view, made in decisions(game, round_number, [seat], open_hands):
        yield
        if mistake := (yield from judged(view, made, 0, LOOKS[:1], LIKELY)):
            found.append(mistake)
    return found


def costliest_habit(by_game: Sequence[Sequence[Mistake]], rounds: int) -> CostliestHabit | None:
    """From the mistakes of each game, which had so many rounds between them."""
    if len(by_game) < FEWEST_GAMES:
        return None
    habits = []
    for weakness in Weakness:
        cases = [(n, m) for n, found in enumerate(by_game) for m in found if m.weakness is weakness]
        cost = sum(mistake.cost for _, mistake in cases)
        spread = len({game for game, _ in cases}) >= FEWEST_GAMES_WITH_IT
        if spread and len(cases) >= FEWEST_TIMES and cost >= LEAST_COST * rounds:
            worst = max(cases, key=lambda case: case[1].cost)
            habits.append(CostliestHabit(weakness, len(cases), cost / len(by_game), *worst))
    return max(habits, key=lambda habit: habit.cost, default=None)
