"""Train Rage's network from nothing, and write its weights."""

from argparse import ArgumentParser
from pathlib import Path
from time import process_time

import numpy as np

from game.rage.computer.network.engine import WEIGHTS
from tools.training.course import STAGES, train, untrained
from tools.training.selfplay import Player, trial

REPORT_EVERY = 110  # generations
TRIAL_GAMES = 2000


def write_weights(player: Player, out: Path) -> None:
    arrays = {
        f"{part}.{name}": weights
        for part, net in player._asdict().items()
        for name, weights in net.whole_numbers().items()
    }
    with out.open("wb") as file:
        np.savez_compressed(file, **arrays)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--out", type=Path, default=Path(str(WEIGHTS)), help="default: the game's")
    parser.add_argument("--share", type=float, default=1, help="of the generations, such as 0.05")
    args = parser.parse_args()
    if not args.share > 0:
        parser.error("--share must be above 0")
    if not args.out.parent.is_dir():
        parser.error(f"--out: there is no folder {args.out.parent}")
    random = np.random.default_rng(args.seed)
    player = untrained(random)
    for number, stage in enumerate(STAGES, 1):
        last = max(1, int(stage.generations * args.share))
        for generation in train(player, stage._replace(generations=last), random):
            if generation % REPORT_EVERY == 0 or generation == last:
                where = f"stage {number}, generation {generation}, {process_time():.0f} s"
                print(f"{where}: {trial(player, TRIAL_GAMES)}", flush=True)
    write_weights(player, args.out)


if __name__ == "__main__":
    main()
