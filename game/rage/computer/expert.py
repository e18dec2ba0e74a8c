"""The expert races its sensible moves against each other over guessed deals."""

from game.rage.computer.normal import normal_move
from game.rage.computer.options import handicaps
from game.rage.computer.position import Position
from game.rage.computer.stakes import POINT, Stakes
from game.rage.computer.trials import Trials
from game.rage.rules.cards import Move
from game.rage.rules.scoring import EXACT, MISSED
from game.task import Task

BUDGET = 330_000  # in the work units of `Trials`
FIRST_HEAT = 16  # deals
MOST_DEALS = 2000
SURPRISE = (EXACT - MISSED) * POINT
SURE = 3.0  # standard errors behind the best move, at which another is out of the race


def expert_move(position: Position, seed: int, budget: int = BUDGET) -> Task[Move]:
    habit = position.option_of(normal_move(position))
    options = handicaps(position, habit)
    yield
    trials = Trials(position, options, Stakes(position).worth, seed)

    def merit(option: int) -> float:
        return trials.mean(option) - options[option]

    best = habit
    while len(trials.results) > 1 and trials.deals < MOST_DEALS:
        affordable = (budget - trials.work) // (trials.cost * (len(trials.results) + 1))
        if affordable < 1:
            break
        yield from trials.run(min(max(FIRST_HEAT, trials.deals // 3), affordable))
        best = max(trials.results, key=merit)
        # The less work is left, the less sure it has to be, so that close rivals get the rest.
        sure = SURE * (1 - 0.6 * trials.work / budget)
        for option in [option for option in trials.results if option != best]:
            yield
            if merit(best) - merit(option) > sure * trials.noise(best, option, SURPRISE):
                del trials.results[option]
    return position.move_of(best)
