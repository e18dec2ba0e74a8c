"""The Raid's balance, by simulation. Exits with 1 on a miss."""

import sys
from argparse import ArgumentParser
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from random import Random

from benchmarks.duel import WRONG_RULES, report
from game.krig.duel.computer import move_by, simple_move
from game.krig.duel.rules import DuelView
from game.krig.learning.wrong_rules import WrongRule, believed
from game.krig.raid.dealing import new_raid, shuffle_for
from game.krig.raid.offers import KINDS
from game.krig.raid.rules import Phase, Purchase, Raid
from game.krig.raid.seas import SEAS
from game.krig.raid.treasures import CREW, Treasure
from game.krig.rules.cards import Card, Number

GOOD_FINISHES = 0.5, 0.8
RANDOM_FALLS_SHORT_BY = 0.2
WRONG_FINISHES = 0.0, 0.15
CHILD_FINISHES = 0.2, 1.0
MOST_SWAY = 0.25  # of one offer or one treasure, on the share of Raids finished

# A card's worth to a player is the share of these that they believe it beats.
YARDSTICKS = (
    *(Number(tenths, 1) for tenths in range(1, 13)),
    *(Number(hundredths, 2) for hundredths in range(5, 120, 10)),
    *(Number(thousandths, 3) for thousandths in range(25, 1200, 200)),
)
WORTH_THE_PRICE = 0.05


@dataclass(frozen=True)
class Sailor:
    """A simulated player, who fights as the Duel's simple player and steers for treasure.

    They take a purchase back whenever they may, since the port has shown that it was a poor one.
    """

    rule: WrongRule | None = None
    guesses: float = 0.0  # the share of purchases in which offer and card are picked at random
    slips: float = 0.0  # the share of comparisons in battle that come out the wrong way round
    shuns: str = ""  # a kind of offer that is never bought
    owns: Treasure | None = None  # from the start

    def sails(self, sea: int, seed: str) -> Raid:
        # The player's own choices draw apart, so that all sailors meet the same charts.
        chance, whim = Random(seed), Random(f"whim {seed}")
        raid = new_raid(sea, chance)
        raid.treasures += [self.owns] if self.owns else []
        while not raid.finished:
            lanes, stops = raid.open_lanes(), raid.chart[raid.next_row]
            lane = whim.choice([lane for lane in lanes if stops[lane].treasure] or lanes)
            raid.sail(lane, shuffle_for(raid, lane, chance))
            self._fight(raid, whim)
            while purchase := self._pick(raid, whim):
                raid.buy(purchase.offer, purchase.before)
                if raid.may_take_back:
                    raid.take_back()
            if not raid.finished:
                raid.leave_port()
        return raid

    def _fight(self, raid: Raid, whim: Random) -> None:
        while raid.phase is Phase.DUEL:
            view = raid.leg.duel.view()
            ours = view.to_move == CREW
            raid.play(self._move(view, whim) if ours else raid.leg.stop.pirate.move(view))

    def _move(self, view: DuelView, whim: Random) -> Card:
        if not self.slips:
            return simple_move(view, self.rule)
        cards = sorted({*view.hand, *view.other_hand, view.led or view.hand[0]}, key=str)
        slipped = {pair for pair in combinations(cards, 2) if whim.random() < self.slips}

        def belief(card: Card, other: Card) -> int:
            wrong = (card, other) in slipped or (other, card) in slipped
            return -believed(card, other, self.rule) if wrong else believed(card, other, self.rule)

        return move_by(view, belief)

    def _pick(self, raid: Raid, whim: Random) -> Purchase | None:
        choices = [each for each in raid.purchases_on_offer() if each.offer.kind != self.shuns]
        if not choices:
            return None
        if self.guesses and whim.random() < self.guesses:
            return whim.choice(choices)
        best = max(choices, key=self._gain)
        return best if self._gain(best) >= WORTH_THE_PRICE else None

    def _gain(self, purchase: Purchase) -> float:
        return _worth(purchase.after, self.rule) - _worth(purchase.before, self.rule)


CHILD = Sailor(guesses=1 / 3, slips=0.1)


def _met_the_last(raid: Raid) -> bool:
    return raid.leg.row == len(raid.chart) - 1


@cache
def _worth(card: Card, rule: WrongRule | None) -> float:
    return sum(believed(card, other, rule) > 0 for other in YARDSTICKS) / len(YARDSTICKS)


def measure(runs: int, seed: int) -> bool:
    def finished(sailor: Sailor, count: int = runs, sea: int = 1) -> int:
        return sum(sailor.sails(sea, f"{seed} {run}").won for run in range(count))

    good, few = Sailor(), max(1, runs // 2)
    # Each variant meets the charts of the first half, and is held against those alone.
    outcomes = [good.sails(1, f"{seed} {run}").won for run in range(runs)]
    share, on_the_same_charts = sum(outcomes) / runs, sum(outcomes[:few]) / few
    met = [report("Compares rightly, and picks good offers", sum(outcomes), runs, GOOD_FINISHES)]
    at_random = finished(Sailor(guesses=1), few)
    fewer = 0.0, share - RANDOM_FALLS_SHORT_BY
    met.append(report("Compares rightly, and picks offers at random", at_random, few, fewer))
    for rule in WRONG_RULES:
        met.append(report(f"Follows {rule}", finished(Sailor(rule), few), few, WRONG_FINISHES))
    raids = [CHILD.sails(1, f"{seed} {run}") for run in range(runs)]
    won, far = sum(raid.won for raid in raids), sum(_met_the_last(raid) for raid in raids)
    met.append(report("Guesses one offer in three, and slips", won, runs, CHILD_FINISHES))
    report("  and meets the last captain", far, runs)
    report(f"Good offers, on the first {few} charts", sum(outcomes[:few]), few)
    near = max(0.0, on_the_same_charts - MOST_SWAY), min(1.0, on_the_same_charts + MOST_SWAY)
    for kind in KINDS:
        without = finished(replace(good, shuns=kind), few)
        met.append(report(f"  but never the offer {kind}", without, few, near))
    for treasure in Treasure:
        rich = finished(replace(good, owns=treasure), few)
        met.append(report(f"  with the {treasure} from the start", rich, few, near))
    for sea in list(SEAS)[1:]:
        report(f"Good offers, on sea {sea}", finished(good, few, sea), few)
    return all(met)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=160, help="for the first line; half for others")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    print("Raids finished, on the first sea unless another is named")
    return 0 if measure(max(1, arguments.runs), arguments.seed) else 1


if __name__ == "__main__":
    sys.exit(main())
