"""How strong Rage's computer players are. docs/computer-players.md has the latest figures."""

import sys
import tomllib
from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import fmean

from benchmarks.strength.blunders import list_blunders
from benchmarks.strength.coaching import count_facts
from benchmarks.strength.ledger import PLAYERS, Ledger
from benchmarks.strength.match import SETUPS, Result, estimate
from game.players import Level

FORMER_EXPERT = Path(__file__).parent / "former" / "expert_points.toml"
RIVALS = "former", "held-out"
TARGETS = {Level.NORMAL: (0.60, 0.30), Level.EXPERT: (0.70, 0.52)}  # exact bids, and wins
COACHED_POSITIONS = 1000
FEWEST_GAMES = 5  # for an interval that means anything


def report(title: str, results: list[Result]) -> None:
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
        applies = rival in RIVALS and args.setup == next(iter(SETUPS))
        if applies and (exact < least_exact or wins < least_wins):
            print(f"  MISSED: {least_exact:.0%} exact and {least_wins:.0%} wins")
            met = False
    return met


def against_the_former_expert(ledger: Ledger, games: int) -> bool:
    """On the deals that it was measured on. Whether the expert is ahead in every set-up."""
    stored = tomllib.loads(FORMER_EXPERT.read_text("utf-8"))
    leads = {}
    for name, setup in SETUPS.items():
        scale = len(setup.rules.hand_sizes) * len(setup.rules.side_of(0))
        former = [total / scale for total in stored[name][:games]]
        own = [r.points for r in ledger.results(Level.EXPERT, "former", name, len(former))]
        leads[name] = [new - old for new, old in zip(own, former, strict=True)]
        print(
            f"{name:17}{len(own):4} games: {fmean(own):.2f} against {fmean(former):.2f},"
            f" a lead of {estimate(leads[name]):+.2f}",
            flush=True,
        )
    # Set-ups share their shuffles, so the games with one number are one sample.
    overall = [fmean(same_number) for same_number in zip(*leads.values(), strict=False)]
    print(f"all together, a lead of {estimate(overall):+.2f} points a round")
    return all(fmean(lead) > 0 for lead in leads.values())


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "match",
        choices=("quick", *Level, "setups", "blunders", "coach"),
        nargs="?",
        default="quick",
        help="a level: among each rule-of-thumb player; quick: easy and normal; setups: the expert"
        " against the former expert's figures; blunders: the costliest moves of --level; coach: its"
        " reasons",
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--setup", choices=SETUPS, default=next(iter(SETUPS)))
    parser.add_argument("--among", choices=PLAYERS, help="instead of the rule-of-thumb players")
    parser.add_argument("--level", type=Level, choices=Level, default=Level.NORMAL)
    parser.add_argument("--keep", type=Path, help="a file that keeps each game, to go on from")
    args = parser.parse_args()
    if args.games < FEWEST_GAMES:
        parser.error(f"--games must be at least {FEWEST_GAMES}")
    ledger = Ledger(args.keep)
    if args.match == "blunders":
        list_blunders(args.level, SETUPS[args.setup], args.games)
        return 0
    if args.match == "coach":
        return int(not count_facts(COACHED_POSITIONS))
    if args.match == "setups":
        return int(not against_the_former_expert(ledger, args.games))
    levels = [Level.EASY, Level.NORMAL] if args.match == "quick" else [Level(args.match)]
    met = [against_rivals(level, ledger, args) for level in levels]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
