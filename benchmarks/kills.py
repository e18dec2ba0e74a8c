"""Kills a real process again and again while it plays and saves, and counts what was lost.

The victim plays every kind of match, and prints `move` just before each move that it saves. A
game's moves follow from its seed, so each record is compared with the same game played afresh.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.random_play import NEW_MATCHES, make_move
from game.match import Mark, Match
from game.task import finish
from saves.records import draft
from saves.store import Store

ROOT = Path(__file__).parent.parent
VICTIM = (sys.executable, "-m", "benchmarks.kills", "--play-in")
CHANGES_A_SETTING = 0.1  # of the moves
LONGEST_LIFE = 0.3  # seconds


def new_match(seed: str) -> Match:
    """With its first move made, since a game is not kept until then."""
    random = Random(seed)
    match = random.choice(list(NEW_MATCHES.values()))(random)
    while not match.begun:
        make_move(match, random)
    match.tags.update(seed=seed, moves="1")
    return match


def play_on(match: Match) -> None:
    moves = int(match.tags["moves"]) + 1
    make_move(match, Random(f"{match.tags['seed']} {moves}"))
    match.tags["moves"] = str(moves)


def play_for_ever(folder: Path) -> None:
    store, random = Store(folder), Random()
    match = store.resume(store.unfinished()[0].id) if store.unfinished() else None
    store.save_settings()  # the first write loads the lock, and kills should not be spent on that
    store.flush()
    while True:
        print("move", flush=True)
        if match is None or match.finished:
            match = new_match(str(random.random()))
        else:
            play_on(match)
        store.save(match)
        if random.random() < CHANGES_A_SETTING:
            store.settings.music = random.randint(0, 10)
            store.save_settings()
        store.flush()  # stands for the pause between moves, and puts most kills inside a write


class Played(NamedTuple):
    moves: int
    answers: int  # by people
    wrong: bool  # the record is not the game that was played


class OnFile(NamedTuple):
    moves: int
    replies: int  # by people, in the records
    answers: int  # in the profiles
    results: int
    faults: int


def played(match: Match) -> Played:
    moves, afresh = int(match.tags["moves"]), new_match(match.tags["seed"])
    for _ in range(moves - 1):
        play_on(afresh)
    afresh.players[:] = match.players
    if match.tried_counter:  # The store marks every try at the day's deal after the first.
        afresh.marks |= match.marks & {Mark.SAME_CARDS}
    answers = sum(not match.players[seat].computer for seat, _, _ in match.answers())
    return Played(moves, answers, draft(afresh)() != draft(match)())


def on_file(folder: Path, replayed: dict[str, Played]) -> OnFile:
    store = Store(folder)
    results = finish(store.results())
    for result in results:
        if result.id not in replayed:
            replayed[result.id] = played(store.record(result))
    games = [replayed[result.id] for result in results]
    games += [played(store.resume(saved.id)) for saved in store.unfinished()]
    answers = sum(len(finish(store.players.load(p)).answers) for p in store.players.all())
    _ = store.settings
    store.close()
    moves, replies = sum(game.moves for game in games), sum(game.answers for game in games)
    faults = len(store.take_notices()) + sum(game.wrong for game in games)
    return OnFile(moves, replies, answers, len(results), faults)


def kill_once(victim: Sequence[str], folder: Path, seconds: float) -> int:
    """How many moves the victim had begun."""
    with subprocess.Popen([*victim, folder], stdout=subprocess.PIPE, cwd=ROOT) as process:
        assert process.stdout
        started = any(line.strip() == b"move" for line in iter(process.stdout.readline, b""))
        time.sleep(seconds)
        if not started or process.poll() is not None:
            raise RuntimeError("the victim ended by itself")
        process.kill()
        return 1 + process.stdout.read().split().count(b"move")


def run(victim: Sequence[str], folder: Path, kills: int, random: Random) -> Counter[str]:
    """Counts that begin with FAULT should be missing."""
    tally: Counter[str] = Counter()
    replayed: dict[str, Played] = {}
    before = on_file(folder, replayed)
    for _ in range(kills):
        begun = kill_once(victim, folder, random.uniform(0, LONGEST_LIFE))
        after = on_file(folder, replayed)
        lost = begun - (after.moves - before.moves)
        unnoted = (after.replies - before.replies) - (after.answers - before.answers)
        tally["kills"] += 1
        tally["moves begun"] += begun
        tally["games finished"] += after.results - before.results
        tally["kills that cost the move under way"] += lost == 1
        tally["kills that cost only its note in the profile"] += (lost, unnoted) == (0, 1)
        tally["FAULT: more than one move lost"] += lost > 1
        tally["FAULT: a game counted twice"] += lost < 0
        tally["FAULT: an earlier answer lost"] += unnoted > (lost == 0)
        tally["FAULT: an answer noted without its move"] += unnoted < 0
        tally["FAULT: a damaged file or a wrong record"] += after.faults
        before = after
    return +tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--play-in", type=Path, metavar="DIR", help="be the victim")
    arguments = parser.parse_args()
    if arguments.play_in:
        play_for_ever(arguments.play_in)
    with tempfile.TemporaryDirectory() as folder:
        tally = run(VICTIM, Path(folder), arguments.kills, Random(0))
    for name, count in tally.items():
        print(f"{count:7} {name}")
    return any(name.startswith("FAULT") for name in tally)


if __name__ == "__main__":
    sys.exit(main())
