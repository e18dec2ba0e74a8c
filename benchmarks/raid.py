"""The Raid's balance, by simulation. Exits with 1 on a miss."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from statistics import fmean

from benchmarks.duel import WRONG_RULES, report
from game.krig.raid.dealing import new_raid
from game.krig.raid.fight import Fight, Spot, ToolUse
from game.krig.raid.match import THE_PIRATES, RaidMatch
from game.krig.raid.offers import TOOLS, Change, Offer
from game.krig.raid.pilot import Pilot
from game.krig.raid.rules import (
    FIRST_SHIP,
    SHIPS,
    HandIn,
    PortMove,
    Raid,
    RaidMove,
    RaidPhase,
    Ship,
    Take,
)
from game.krig.raid.seas import SEAS
from game.krig.raid.treasures import CREW, TREASURES, Treasure
from game.players import Player

BUILDER_FINISHES = 0.6, 0.8
GREATER_FALLS_SHORT_BY = 0.15
WRONG_FINISHES = 0.0, 0.15
MOST_SWAY = 0.15  # of one treasure or tool, on the share of Raids finished
OWNED_AFTER_TWO = 0.0, 0.5


class Grower(Pilot):
    """It chooses as the pilot does, but only among changes that make its own card greater."""

    def would_make(self, change: Change) -> bool:
        return change.growth > 0

    def tool_use(self, duel: Fight) -> ToolUse | None:
        use = super().tool_use(duel)
        if use and use.spot is Spot.CREW and (after := use.tool.made_of(use.card)):
            return use if after.beats(use.card) else None
        return use


@dataclass(frozen=True)
class Child(Pilot):
    """It guesses one card in ten and one purchase in three, and misses one task in three.

    It takes a useless purchase back, as the port suggests.
    """

    whim: Random = field(default_factory=lambda: Random(0))

    def move(self, raid: Raid) -> RaidMove:
        chance = self.whim.random()
        if raid.may_take_back and not raid.helps(raid.leg.purchases[-1]):
            return PortMove.TAKE_BACK
        if raid.phase is RaidPhase.DUEL and chance < 0.1:
            return self.whim.choice(raid.leg.duel.hands[CREW])
        return HandIn("") if raid.phase is RaidPhase.TASK and chance < 1 / 3 else super().move(raid)

    def purchase(self, raid: Raid) -> Change | None:
        choices = raid.purchases_on_offer()
        guesses = choices and self.whim.random() < 1 / 3
        return self.whim.choice(choices) if guesses else super().purchase(raid)


def sail(
    pilot: Pilot,
    seed: str,
    sea: int = 1,
    ship: Ship = FIRST_SHIP,
    without: Treasure | Offer | None = None,
) -> Raid:
    """Each leg has a seed of its own, so that players who differ still meet the same pirates.

    What is taken away still lies on the chart, but the crew takes the other prize or gets nothing.
    """
    raid = new_raid(sea, Random(seed), ship)
    match = RaidMatch([Player(), THE_PIRATES], raid)
    while not raid.finished:
        if match.computer_to_move:
            match.play(match.duel.pirate.move(match.duel.view()))
        elif raid.phase is RaidPhase.DUEL:
            match.play(pilot.move(raid))
        elif raid.phase is RaidPhase.PRIZE and without in raid.prizes()[:1]:
            match.play(Take(raid.prizes()[:2][-1]))
        else:
            raid.treasures = [each for each in raid.treasures if each != without]
            raid.tools = [each for each in raid.tools if each != without]
            match.play(pilot.move(raid), Random(f"{seed} {len(raid.legs)}"))
    return raid


def finished(raids: Sequence[Raid]) -> tuple[int, int]:
    return sum(raid.won for raid in raids), len(raids)


def describe(raids: Sequence[Raid]) -> None:
    """How the Duels went from row to row, and against each captain."""
    legs = [leg for raid in raids for leg in raid.legs if leg.fight]
    for row in sorted({leg.row for leg in legs}):
        won = [leg.won for leg in legs if leg.row == row]
        report(f"  Duels won in row {row + 1}", sum(won), len(won))
    for name in SEAS[raids[0].sea].captains:
        if met := [raid for raid in raids if raid.captain and raid.captain.id == name]:
            report(f"  finishes with {name} as captain", *finished(met))
    duels, score = (fmean(map(of, raids)) for of in (lambda r: len(r.fights), lambda r: r.score))
    print(f"  {duels:.1f} Duels and {score:.0f} points in a run")


def measure(runs: int, seed: int) -> bool:
    seeds = [f"{seed} {run}" for run in range(runs)]

    def some(sailing: Callable[[str], Raid], share: int = 4) -> list[Raid]:
        return list(map(sailing, seeds[: max(1, runs // share)]))

    raids = some(lambda seed: sail(Pilot(), seed), 1)
    share = finished(raids)[0] / runs
    met = [report("Builds for its treasures and its captain", *finished(raids), BUILDER_FINISHES)]
    describe(raids)
    owned = [len({*a.treasures, *b.treasures}) for a, b in pairwise([*raids, raids[0]])]
    everything = len(owned) * len(TREASURES)
    met.append(
        report("  owns of all treasures after two runs", sum(owned), everything, OWNED_AFTER_TWO)
    )
    near = max(0.0, share - MOST_SWAY), min(1.0, share + MOST_SWAY)
    things: list[Treasure | Offer] = [*TREASURES.values(), *TOOLS]
    for thing in things:
        # A run in which it was never owned goes the same way without it.
        again = [
            sail(Pilot(), seed, without=thing) if thing in (*raid.treasures, *raid.tools) else raid
            for seed, raid in zip(seeds, raids, strict=True)
        ]
        met.append(report(f"  with {thing} taken away", *finished(again), near))
    growers, fewer = some(lambda seed: sail(Grower(), seed), 1), share - GREATER_FALLS_SHORT_BY
    met.append(report("Only ever makes its cards greater", *finished(growers), (0.0, fewer)))
    for rule in WRONG_RULES:
        wrong = some(lambda seed, rule=rule: sail(Pilot(rule), seed))  # type: ignore[misc]
        met.append(report(f"Follows {rule}", *finished(wrong), WRONG_FINISHES))
    children = some(lambda seed: sail(Child(whim=Random(seed)), seed), 2)
    report("Guesses and slips", *finished(children))
    describe(children)
    for sea in list(SEAS)[1:]:
        report(f"Builds, on sea {sea}", *finished([sail(Pilot(), s, sea) for s in seeds[::4]]))
    for ship in list(SHIPS.values())[1:]:
        sailed = [sail(Pilot(), seed, ship=ship) for seed in seeds[::4]]
        report(f"Builds, in the {ship.id}", *finished(sailed))
    return all(met)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="for the first line; fewer for some")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    print("Raids finished, on the first sea unless another is named")
    return 0 if measure(max(1, arguments.runs), arguments.seed) else 1


if __name__ == "__main__":
    sys.exit(main())
