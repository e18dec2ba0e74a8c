"""How strong Rage's computer players are. docs/measured/rage.md has the latest figures."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import fmean

from benchmarks.strength.blunders import list_blunders
from benchmarks.strength.coaching import compare_with_the_expert, list_hints
from benchmarks.strength.games import MATCHUPS, PLAYERS, GameFigures, Ledger, estimate
from game.players import Level

RIVALS = "former", "held-out"
TARGETS = {Level.NORMAL: (0.60, 0.30), Level.EXPERT: (0.70, 0.52)}  # exact bids, and wins
HINTS, CHOICES = 100, 200
FEWEST_GAMES = 5  # for an interval that means anything


def report(title: str, results: list[GameFigures]) -> None:
    wins, exact, points, others, seconds, longest = zip(*results, strict=True)
    print(
        f"{title}, {len(results)} games\n"
        f"  wins {estimate(wins):.1%}, exact bids {estimate(exact):.1%}\n"
        f"  points a round {estimate(points):.2f} (the others {fmean(others):.2f})\n"
        f"  seconds a move {fmean(seconds):.4f}, at most {max(longest):.3f}",
        flush=True,
    )


def against_rivals(level: Level, ledger: Ledger, args: Namespace) -> bool:
    """Whether the level meets its targets."""
    met, (least_exact, least_wins) = True, TARGETS.get(level, (0, 0))
    for rival in [args.among] if args.among else RIVALS:
        results = ledger.results(level, rival, args.setup, args.games)
        report(f"{level} among {rival}, {args.setup}", results)
        wins, exact, *_ = map(fmean, zip(*results, strict=True))
        applies = rival in RIVALS and args.setup == next(iter(MATCHUPS))
        if applies and (exact < least_exact or wins < least_wins):
            print(f"  MISSED: {least_exact:.0%} exact and {least_wins:.0%} wins")
            met = False
    return met


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "match",
        choices=("quick", *Level, "blunders", "coach", "advice"),
        nargs="?",
        default="quick",
        help="a level: among each rule-of-thumb player; quick: easy and normal; blunders: the"
        " costliest moves of --level; coach: 100 hints, to be read; advice: the coach's moves"
        " against the expert's",
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--setup", choices=MATCHUPS, default=next(iter(MATCHUPS)))
    parser.add_argument("--among", choices=PLAYERS, help="instead of the rule-of-thumb players")
    parser.add_argument("--level", type=Level, choices=Level, default=Level.NORMAL)
    parser.add_argument("--seed", type=int, default=0, help="picks the coach's positions")
    parser.add_argument("--keep", type=Path, help="a file that keeps each game, to go on from")
    args = parser.parse_args()
    if args.games < FEWEST_GAMES:
        parser.error(f"--games must be at least {FEWEST_GAMES}")
    ledger = Ledger(args.keep)
    if args.match == "blunders":
        list_blunders(args.level, MATCHUPS[args.setup], args.games)
        return 0
    if args.match == "coach":
        list_hints(HINTS, args.seed)
        return 0
    if args.match == "advice":
        compare_with_the_expert(CHOICES, args.seed)
        return 0
    levels = [Level.EASY, Level.NORMAL] if args.match == "quick" else [Level(args.match)]
    met = [against_rivals(level, ledger, args) for level in levels]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
