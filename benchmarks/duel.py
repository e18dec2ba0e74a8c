"""Whether understanding decides a Duel, and whether its deal is fair. Exits with 1 on a miss."""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeAlias

from assets.words import half_up
from game.krig.dealing.deck import deal
from game.krig.duel.computer import choose, simple_move
from game.krig.duel.dealing import HEAD_STARTS, fair_deal
from game.krig.duel.rules import USUAL_HANDS, Deal, Duel, DuelView
from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.cards import Card, Colour
from game.players import Level
from game.task import finish

Strategy: TypeAlias = Callable[[DuelView], Card]

WRONG_RULES = WrongRule.WHOLE_NUMBER, WrongRule.SHORTER_IS_LARGER, WrongRule.RECIPROCAL
ANY = 0.0, 1.0


def computer(level: Level) -> Strategy:
    return lambda view: finish(choose(view, level, seed=0))


def results(deals: Sequence[Deal], bottom: Strategy, top: Strategy) -> Counter[str]:
    """How the games ended for the bottom side."""
    tally: Counter[str] = Counter()
    for dealt in deals:
        duel = Duel(dealt)
        while not duel.finished:
            duel.play((bottom, top)[duel.to_move](duel.view()))
        winners = duel.winners()
        tally["drawn" if len(winners) > 1 else "lost" if winners[0] else "won"] += 1
    return tally


def report(title: str, count: int, games: int, target: tuple[float, float] = ANY) -> bool:
    """Print a line, and say whether the target was met."""
    met = target[0] <= count / games <= target[1]
    verdict = f"  target {target[0]:.0%} to {target[1]:.0%}: {'met' if met else 'MISSED'}"
    percent = half_up(100 * count / games, 1)
    print(f"{title:<54}{percent:>6}%{'' if target == ANY else verdict}", flush=True)
    return met


def measure(deals: Sequence[Deal]) -> bool:
    games, met = len(deals), []
    for rule in WRONG_RULES:
        won = results(deals, simple_move, partial(simple_move, rule=rule))["won"]
        met.append(report(f"Right comparisons beat {rule}", won, games, (0.9, 1)))
    equals = results([replace(dealt, first_lead=0) for dealt in deals], simple_move, simple_move)
    met.append(report("The first leader wins, between equals", equals["won"], games, (0.45, 0.55)))
    met.append(report("Draws, between equals", equals["drawn"], games, (0, 0.08)))
    won = results(deals, computer(Level.EXPERT), simple_move)["won"]
    met.append(report("The expert beats the simple player, who is normal", won, games, (0.9, 1)))
    report("Normal beats easy", results(deals, simple_move, computer(Level.EASY))["won"], games)
    for hands in HEAD_STARTS[1:]:
        uneven = [replace(dealt, hands=hands) for dealt in deals]
        won = results(uneven, simple_move, simple_move)["won"]
        report(f"A hand of {hands[0]} beats a hand of {hands[1]}, between equals", won, games)
    uneven = [replace(dealt, hands=HEAD_STARTS[-1]) for dealt in deals]
    for hands, dealings in (USUAL_HANDS, deals), (HEAD_STARTS[-1], uneven):
        won = results(dealings, computer(Level.EASY), simple_move)["won"]
        report(f"Easy with {hands[0]} cards beats normal with {hands[1]}", won, games)
    return all(met)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    decks = (deal([Colour.BLUE, Colour.RED], random) for _ in range(max(1, arguments.deals)))
    deals = [fair_deal([*bottom, *top], random) for bottom, top in decks]
    print(f"{len(deals)} full deals of blue and red cards")
    return 0 if measure(deals) else 1


if __name__ == "__main__":
    sys.exit(main())
