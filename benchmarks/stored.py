"""The processor time that the store takes over 10,000 finished games and 100,000 answers."""

import argparse
import gc
import os
import tempfile
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random
from time import process_time
from unittest.mock import patch

from benchmarks.random_play import NEW_MATCHES, make_move
from game.krig.dealing.deck import deal
from game.krig.learning.answers import Call
from game.krig.rules.cards import Colour, compare
from game.task import Task
from saves.games.tally import careers
from saves.store import Store

GAMES, ANSWERS = 10_000, 100_000
DIFFERENT_GAMES, DIFFERENT_DEALS = 30, 40


def fill_with_years_of_play(folder: Path) -> None:
    """Åse and Bo have played all the games, and Åse has given all the answers."""
    with patch.object(os, "fsync"):
        store, random = Store(folder), Random(0)
        for _ in range(DIFFERENT_GAMES):
            match = random.choice(list(NEW_MATCHES.values()))(random)
            while not match.finished:
                make_move(match, random)
            store.save(match)
        deals = (deal(list(Colour), random) for _ in range(DIFFERENT_DEALS))
        pairs = [pair for piles in deals for pair in zip(*piles, strict=True)]
        pupil = store.players.named("Åse")
        for pair in random.choices(pairs, k=ANSWERS):
            store.players.note(pupil, Call(pair, compare(*pair)))
        store.close()
    results = sorted(folder.glob("results/*.toml"))
    for number in range(len(results), GAMES):
        result = results[number % len(results)]
        id = f"{number:020x}-{number:08x}"
        for suffix in ".toml", ".bak":
            text = result.read_bytes().replace(result.stem.encode(), id.encode())
            result.with_name(id + suffix).write_bytes(text)


def scores(store: Store) -> Task[object]:
    results = yield from store.results()
    return (yield from careers(results, store.players.all()))


def answers(store: Store) -> Task[object]:
    return store.players.load(store.players.named("Åse"))


def timed(name: str, work: Callable[[Store], Task[object]], store: Store) -> None:
    gc.freeze()  # as the game does once it has started
    times = [process_time()]
    times += (process_time() for _ in work(store))
    times.append(process_time())
    longest = max(after - before for before, after in pairwise(times))
    print(f"{name}: {1000 * (times[-1] - times[0]):.0f} ms, longest step {1000 * longest:.1f} ms")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        fill_with_years_of_play(Path(folder))
        store = Store(Path(folder))
        timed("Scores, the first time", scores, store)
        timed("Scores, again", scores, store)
        timed("one player's answers", answers, store)
        store.close()


if __name__ == "__main__":
    main()
