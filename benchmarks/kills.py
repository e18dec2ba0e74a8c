"""Kills a real process again and again while it plays and saves, and counts what was lost.

The victim is any command that takes the saves folder as its last argument, plays on in it, and
prints `move` just before each move that it saves. Starting a game and dealing count as moves.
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

from game.krig.dealing.deck import deal
from game.krig.learning.answers import Call
from game.krig.match import KrigMatch
from game.krig.modes.replies import Reply
from game.krig.rules.cards import Colour, Outcome
from game.krig.rules.game import Ending, Phase
from game.krig.rules.game import Game as KrigGame
from game.match import Match
from game.players import Player
from game.rage.match import RageMatch
from game.rage.rules.game import Game as RageGame
from game.rage.rules.game import shuffled_deck
from game.rage.rules.options import Rules
from game.task import finish
from saves.store import Store

ROOT = Path(__file__).parent.parent
VICTIM = (sys.executable, "-m", "benchmarks.kills", "--play-in")


def new_krig(random: Random, battles: int = 6) -> KrigMatch:
    piles = deal(list(Colour), random, short=True)
    return KrigMatch([Player("Åse"), Player("Bo")], KrigGame(piles, Ending(battles=battles)))


def new_rage() -> RageMatch:
    return RageMatch([Player("Åse"), Player("Bo")], RageGame(2, Rules(hand_sizes=(2, 1))))


def make_move(match: Match, random: Random) -> None:
    """One thing that a record holds: a deal, a bid, a card, a reply or a judgement."""
    if isinstance(match, RageMatch):
        if match.game.under_way:
            match.game.apply(random.choice(match.game.round.legal_moves()))
        else:
            match.game.deal(shuffled_deck(match.game.rules, random))
        return
    game, battle = match.game, len(match.game.history)
    if game.phase is not Phase.SHOWDOWN:
        game.turn(random)
    side = sum(reply.battle == battle for reply in match.replies[-2:])
    if side < 2:
        call = Call(game.table[-1].cards, random.choice(list(Outcome)))
        match.replies.append(Reply(battle, side, call))
    else:
        game.judge()


def play_for_ever(folder: Path) -> None:
    store, random = Store(folder), Random()
    match = store.resume(store.unfinished()[0].id) if store.has_unfinished() else None
    while True:
        print("move", flush=True)
        if match is None or match.game.finished:
            match = new_rage() if random.random() < 0.5 else new_krig(random)
        else:
            make_move(match, random)
        store.save(match)
        if random.random() < 0.1:
            store.settings.music = random.randint(0, 10)
            store.save_settings()
        store.flush()  # stands for the pause between moves, and puts most kills inside a write


class OnFile(NamedTuple):
    moves: int
    replies: int  # by people, in the records
    answers: int  # in the profiles
    results: int
    notices: int


def moves_in(match: Match) -> tuple[int, int]:
    if isinstance(match, RageMatch):
        return 1 + sum(1 + len(round_.moves) for round_ in match.game.rounds), 0
    by_people = sum(not match.players[reply.side].computer for reply in match.replies)
    return 1 + len(match.game.history) + len(match.replies), by_people


def on_file(folder: Path, replayed: dict[str, tuple[int, int]]) -> OnFile:
    store = Store(folder)
    results = finish(store.results())
    for result in results:
        if result.id not in replayed:
            replayed[result.id] = moves_in(store.record(result))
    games = [replayed[result.id] for result in results]
    games += [moves_in(store.resume(saved.id)) for saved in store.unfinished()]
    answers = sum(len(finish(store.profile(name)).answers) for name in store.profile_names())
    _ = store.settings
    store.close()
    moves, replies = sum(game[0] for game in games), sum(game[1] for game in games)
    return OnFile(moves, replies, answers, len(results), len(store.take_notices()))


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
    replayed: dict[str, tuple[int, int]] = {}
    before = on_file(folder, replayed)
    for _ in range(kills):
        begun = kill_once(victim, folder, random.uniform(0, 0.3))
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
        tally["FAULT: a damaged file"] += after.notices
        before = after
    return +tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--play-in", type=Path, metavar="DIR", help="be the default victim")
    parser.add_argument("victim", nargs="*", default=VICTIM, help="another victim, after --")
    arguments = parser.parse_args()
    if arguments.play_in:
        play_for_ever(arguments.play_in)
    with tempfile.TemporaryDirectory() as folder:
        tally = run(arguments.victim, Path(folder), arguments.kills, Random(0))
    for name, count in tally.items():
        print(f"{count:7} {name}")
    return any(name.startswith("FAULT") for name in tally)


if __name__ == "__main__":
    sys.exit(main())
