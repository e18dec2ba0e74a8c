"""How often simulated pupils win an island's Duel, with right comparisons and with its wrong rule.

Run it with `python -m benchmarks.islands`. The pupils share no code with the dealer.
"""

import argparse
import sys
from random import Random
from statistics import mean

from benchmarks.pupil_duels import STYLES, Duellist, Style, at_random, greedy
from game.krig.duel.rules import Duel
from game.krig.island_duel import IslandDuel, new_island_duel
from game.krig.islands import CHILD, ISLANDS
from game.players import Player
from game.task import finish

LEAST_FOR_A_KNOWER, MOST_FOR_A_BELIEVER = 0.8, 0.4


def wins(dealt: IslandDuel, rule: str, style: Style, random: Random) -> bool:
    match = IslandDuel(dealt.players, Duel(dealt.duel.deal), island=dealt.island)
    pupil = Duellist(style, rule)
    while not match.finished:
        view = match.duel.view()
        if match.computer_to_move:
            match.play(finish(match.computer_move(0)))
            continue
        rivals = view.other_hand if view.led is None else (view.led,)
        hand = {str(card): card for card in view.hand}
        seen = [*map(str, view.hand)], [*map(str, rivals)], view.led is None
        match.play(hand[pupil.card(*seen, (view.stake, *view.chests[1:]), random)])
    return match.winners() == [CHILD]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20, help="for each island")
    deals, random, missed = parser.parse_args().deals, Random(0), False
    print("island       knower  believer  at random")
    for island in ISLANDS:
        dealt = [new_island_duel(island, Player("Child"), random) for _ in range(deals)]
        styles = [*STYLES, greedy]
        knower, believer, chance = (
            mean(wins(match, rule, style, random) for match in dealt for style in some)
            for rule, some in (("", styles), (island.rule, styles), ("", [at_random] * len(styles)))
        )
        print(f"{island.id:12} {knower:6.0%} {believer:9.0%} {chance:10.0%}")
        missed |= knower < LEAST_FOR_A_KNOWER or believer > MOST_FOR_A_BELIEVER
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
