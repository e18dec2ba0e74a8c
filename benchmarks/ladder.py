"""`python -m benchmarks.ladder`: is each rung harder than the last, and does each habit show?

A stand-in for a person climbs every rung many times. The habits are counted from what lay on the
table, by tests written apart from the robots, beside the stand-in's share in the same positions.
It exits with 1 on a miss.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from math import sqrt
from random import Random

from game.players import Level, Player
from game.rage.computer.habits import choose_in_style
from game.rage.computer.styles import RobotHabit, Style
from game.rage.ladder.match import LadderMatch, new_match
from game.rage.ladder.rungs import RIVALS, RUNGS, Rival, Rung, rival_of
from game.rage.match import NextRound
from game.rage.moments import needed
from game.rage.rules.cards import Action, Bid, Move, Play
from game.rage.rules.game import RageView
from game.task import finish

CLIMBERS = {"beginner": Style(0), "practised": Style(7)}
PEOPLE = Player("A"), Player("B")
SHOWS_IN, MORE_THAN_USUAL = 0.9, 0.15  # shares of a habit's occasions
FEWEST_OCCASIONS = 20
GAMES_WATCHED = 100  # on each rung, for the habits: watching doubles the cost


def fitting(habit: RobotHabit, view: RageView, plain: Move) -> Callable[[Move], bool]:
    """The moves that someone who knows the habit would expect. `plain` is a sound player's."""
    trick, seat, trump = view.trick, view.to_move, view.trump

    def taker(play: Play) -> int:
        return trick.after(seat, play, trump).winning.seat

    def bid(tricks: int) -> bool:
        match habit:
            case RobotHabit.BIDS_ZERO:
                return tricks == 0
            case RobotHabit.NEVER_ZERO:
                return tricks > 0
            case RobotHabit.COPIES_BID:
                return tricks == view.bids[seat - 1]
        return habit is RobotHabit.OVERBIDS and isinstance(plain, Bid) and tricks > plain.tricks

    def card(play: Play) -> bool:
        match habit:
            case RobotHabit.HOARDS_TRUMPS:
                return trump is None or play.suit is not trump
            case RobotHabit.LEADS_TRUMPS:
                return not trick.played and trump is not None and play.suit is trump
            case RobotHabit.LEADS_HIGH:
                highest = max((held.rank for held in view.hand if held.suit), default=None)
                return (
                    not trick.played and (needed(view, seat) or 0) > 0 and play.card.rank == highest
                )
            case RobotHabit.CHASES_FIVES:
                return trick.bonus > 0 and taker(play) == seat
            case RobotHabit.CHANGES_TRUMP:
                return play.card in (Action.CHANGE_TRUMP, Action.NO_TRUMP)
        if (
            habit is not RobotHabit.SPOILS or not trick.suit
        ):  # until then, nobody is taking the trick
            return False
        rival = trick.winning.seat
        full = rival not in view.rules.side_of(seat) and needed(view, rival) == 0
        return full and taker(play) == rival

    return lambda move: bid(move.tricks) if isinstance(move, Bid) else card(move)


class Habits:
    """By robot: the occasions, and how often it and a sound player did as its habit says."""

    def __init__(self) -> None:
        self.occasions: Counter[Rival] = Counter()
        self.shown: Counter[Rival] = Counter()
        self.usual: Counter[Rival] = Counter()

    def note(self, rival: Rival, view: RageView, move: Move, seed: int) -> None:
        if len(view.legal_moves) == 1:
            return
        plain = finish(choose_in_style(view, CLIMBERS["practised"], seed))
        fits = fitting(rival.habit, view, plain)
        if 0 < sum(map(fits, view.legal_moves)) < len(view.legal_moves):
            self.occasions[rival] += 1
            self.shown[rival] += fits(move)
            self.usual[rival] += fits(plain)


def play(rung: Rung, people: int, climber: Style, seed: int, habits: Habits | None) -> LadderMatch:
    random = Random(f"{rung.number} {seed}")
    match = new_match(rung, PEOPLE[:people], random)
    while not match.finished:
        if not match.under_way:
            match.play(NextRound(), random)
        view, chance = match.game.view(match.to_move), random.getrandbits(32)
        if rival := rival_of(match.players[view.to_move]):
            move = finish(match.computer_move(chance))
            if habits:
                habits.note(rival, view, move, chance)
        else:
            move = finish(choose_in_style(view, climber, chance))
        match.play(move)
    return match


def climb(name: str, people: int, games: int, first_seed: int, habits: Habits) -> list[str]:
    """Prints the share won on each rung, and gives what it missed."""
    shares = []
    print(f"{'Rung':6}{'Games':>6}{'Won':>6}{'95%':>6}{'Lead in points':>16}")
    for rung in RUNGS:
        # The experts think twenty times as long, and are far enough below the rest.
        count = games // 4 if rung.level is Level.EXPERT else games
        won = lead = 0
        for game in range(count):
            watching = habits if game < GAMES_WATCHED else None
            match = play(rung, people, CLIMBERS[name], first_seed + game, watching)
            sides = match.game.standings()
            own = next(side for side in sides if side.seats == match.climbers)
            won += match.stars > 0
            lead += own.points - max(side.points for side in sides if side is not own)
        shares.append(share := won / count)
        spread = f"±{1.96 * sqrt(share * (1 - share) / count):.0%}"
        print(f"{rung.number:<6}{count:6}{share:6.0%}{spread:>6}{lead / count:16.1f}", flush=True)
    steps = enumerate(pairwise(shares), 2)
    return [f"rung {number} is no harder" for number, (low, high) in steps if high >= low]


def report(habits: Habits) -> list[str]:
    print(f"\n{'Robot':8}{'RobotHabit':16}{'Occasions':>10}{'Its share':>11}{'Usual':>7}")
    missed = []
    for rival in RIVALS:
        occasions = habits.occasions[rival]
        shown, usual = (count[rival] / max(1, occasions) for count in (habits.shown, habits.usual))
        print(f"{rival.id:8}{rival.habit:16}{occasions:10}{shown:11.0%}{usual:7.0%}")
        if occasions < FEWEST_OCCASIONS or shown < max(SHOWS_IN, usual + MORE_THAN_USUAL):
            missed.append(f"{rival.id}: the habit does not show")
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="on each rung")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--climber", choices=CLIMBERS, default="practised")
    parser.add_argument("--partners", action="store_true")
    given = parser.parse_args()
    habits = Habits()
    missed = climb(given.climber, 1 + given.partners, given.games, given.seed, habits)
    missed += report(habits)
    for miss in missed:
        print("MISSED", miss)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
