"""The review: which decisions of a round cost the most, judged by what their player could see."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rage.computer.expert import BUDGET, expert_move
from game.rage.computer.position import Position
from game.rage.computer.trials import Trials
from game.rage.rules.cards import Move
from game.rage.rules.game import Game
from game.rage.rules.scoring import EXACT, MISSED
from game.rage.rules.view import View
from game.task import Task

MOST_MISTAKES = 3
LEAST_COST = 1.0  # points
BEYOND_NOISE = 3  # standard errors
ROUND_BUDGET = 8 * BUDGET
MOST_DEALS = 1000


@dataclass(frozen=True, slots=True)
class Mistake:
    round_number: int  # from 0
    move_number: int  # from 0, as in `Round.moves`
    seat: int
    made: Move
    better: Move
    cost: float  # in expected points, for the seat or its team


def costly_decisions(
    game: Game, round_number: int, seats: Sequence[int], seed: int
) -> Task[list[Mistake]]:
    """The few costliest decisions of these seats, the worst first."""
    round_ = game.rounds[round_number]
    budget = min(BUDGET, ROUND_BUDGET // (max(len(seats), 1) * round_.hand_size))
    replay = game.rewound(round_number, 0)
    mistakes = []
    for number, made in enumerate(tuple(round_.moves)):
        yield
        view = replay.view(seat := replay.round.to_move)
        if seat in seats and len(view.legal_moves) > 1:
            better = yield from expert_move(Position(view), seed, budget)
            # Fresh deals: those that chose the better move would flatter it.
            cost = yield from _cost(view, made, better, seed + 1, budget // 2)
            if cost >= LEAST_COST:
                mistakes.append(Mistake(round_number, number, seat, made, better, cost))
        replay.apply(made)
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]


def _cost(view: View, made: Move, better: Move, seed: int, budget: int) -> Task[float]:
    """The points that a move gave away, or none if the gap could be chance."""
    if made == better:
        return 0.0
    position = Position(view)
    side = position.side_of[position.seat]
    worse, best = position.option_of(made), position.option_of(better)
    trials = Trials(position, (worse, best), lambda points, _: sum(points[s] for s in side), seed)
    yield from trials.run(min(MOST_DEALS, budget // (3 * trials.cost)))
    gap = trials.mean(best) - trials.mean(worse)
    return gap if gap > BEYOND_NOISE * trials.noise(best, worse, EXACT - MISSED) else 0.0
