"""How strong Rage's computer players are. docs/computer-players.md has the latest figures."""

from argparse import ArgumentParser
from math import ceil
from statistics import fmean

from benchmarks.strength_match import Results, computer, estimate, play_match
from game.players import Level
from game.rage.rules.options import FEWEST_SEATS, MOST_SEATS

FEWEST_SETS = 5  # for an interval that means anything
QUICK_MATCHES = (
    (Level.EASY, Level.EASY),
    (Level.NORMAL, Level.NORMAL),
    (Level.NORMAL, Level.EASY),
)


def report(title: str, results: Results, seats: int) -> None:
    print(
        f"{title}, {seats} seats, {seats * len(results.wins)} games\n"
        f"  wins {estimate(results.wins):.1%}, exact bids {estimate(results.exact):.1%}\n"
        f"  points a round {estimate(results.points):.2f}"
        f" (the others {estimate(results.others_points):.2f})\n"
        f"  seconds a move {fmean(results.seconds):.3f}, at most {max(results.seconds):.3f}",
        flush=True,
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "match",
        choices=("quick", "expert", "ismcts"),
        nargs="?",
        default="quick",
        help="quick: easy and normal; expert: among normal players; ismcts: that, then OpenSpiel",
    )
    parser.add_argument("--seats", type=int, default=4, choices=range(FEWEST_SEATS, MOST_SEATS + 1))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    seats, seed = args.seats, args.seed
    sets = max(FEWEST_SETS, ceil(args.games / seats))

    if args.match == "quick":
        for player, others in QUICK_MATCHES:
            results = play_match(computer(player), computer(others), seats, sets, seed)
            report(f"{player} among {others}", results, seats)
        return
    if args.match == "ismcts":
        try:
            from benchmarks.strength_ismcts import ismcts
        except ModuleNotFoundError as error:
            parser.error(f"{error}: run pip install -r benchmarks/requirements.txt")

    normal = computer(Level.NORMAL)
    expert = play_match(computer(Level.EXPERT), normal, seats, sets, seed)
    report("expert among normal", expert, seats)
    if args.match == "ismcts":
        rival = play_match(ismcts(fmean(expert.seconds)), normal, seats, sets, seed)
        report("ISMCTS among normal", rival, seats)
        gaps = [ours - theirs for ours, theirs in zip(expert.points, rival.points, strict=True)]
        print(f"expert less ISMCTS, on the same deals: {estimate(gaps):.2f} points a round")


if __name__ == "__main__":
    main()
