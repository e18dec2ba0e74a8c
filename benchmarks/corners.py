"""A full game of Rage at one keyboard, in each way of sharing it: its presses and its waiting.

    python -m benchmarks.corners

Two people play with two computer players, and four people in two teams. They are scripts that use
the real table's keys, and choose as the normal computer player would. They never hurry, and each
takes the shorter way to their card. The clock is simulated, so the waiting is the table's own pace
on any machine. Their thinking is not measured: it is the estimate that set-up uses. The exit status
is 1 if two people in Corners would take over 17 minutes, or if set-up's likely time is far off.
"""

import os
import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

import pygame

from game.players import Level, Player
from game.rage.computer.levels import choose
from game.rage.match import Hands, RageMatch, robot
from game.rage.rules.cards import Bid, Move
from game.rage.rules.game import RageGame
from game.rage.rules.options import (
    CURTAIN,
    FULL_GAME,
    PERSONS_BID,
    PERSONS_CARD,
    SCORE_PAD,
    Rules,
    likely_minutes,
    teams_seated_apart,
)
from game.task import finish
from saves.store import Store
from scenes.engine.guard import REST
from scenes.engine.keys import REBINDABLE, Intent, Press
from scenes.rage.hand import Held, PersonsTurn
from scenes.rage.table import RageTable
from scenes.start import new_loop

GAMES, FRAME = 3, 1 / 60
MOST_MINUTES, MOST_ERROR = 17, 1.5
NAMES = "Ada", "Bo", "Cai", "Dina"
WAYS = (2, Hands.CORNERS), (2, Hands.CURTAIN), (4, Hands.TEAM_CORNERS), (4, Hands.CURTAIN)


class Family:
    def __init__(self, folder: Path, people: int, hands: Hands, seed: int) -> None:
        players = [Player(name) for name in NAMES[:people]]
        while len(players) < len(NAMES):
            players.append(robot(Level.NORMAL, players))
        teams = teams_seated_apart(people, 2) if people > 2 else ()
        rules = Rules(teams=teams, first_dealer=Random(seed).randrange(len(players)))
        self.match = RageMatch(players, RageGame(len(players), rules), hands)
        self.store = Store(folder)
        self.loop = new_loop(self.store, self.match, (1280, 720), "en", seed)
        self.counts: Counter[str] = Counter()
        self.waiting = self.thinking = 0.0

    def play(self) -> None:
        stack = self.loop.app.stack
        while not self.match.finished or isinstance(stack.top, RageTable):
            table = stack.top
            if not isinstance(table, RageTable):
                self._press(Press(Intent.CHOOSE))
            elif table.seating.turn:
                self._take_turn(table, table.seating.turn)
            else:
                self.loop.update(FRAME)
                self.waiting += FRAME
                while table.working:
                    table.advance_work()
        self._press(Press(Intent.CHOOSE))  # past the last score pad
        self.thinking += len(FULL_GAME) * SCORE_PAD
        self.store.close()

    def _take_turn(self, table: RageTable, turn: PersonsTurn) -> None:
        move: Move = finish(choose(turn.view, Level.NORMAL, 0))
        side = table.seating.side_to_move
        act = Press(Intent.CHOOSE) if side is None else Press(Intent.PLAY, side)
        if not table.seating.open_turn:
            self._press(act if side is None else Press(Intent.UP, side))
            self.counts["look-aways"] += side is None
            self.thinking += CURTAIN * (side is None)
        self.thinking += PERSONS_BID if isinstance(move, Bid) else PERSONS_CARD
        for choice in [move] if isinstance(move, Bid) else [Held(move.card), move]:
            if table.seating.turn is turn:
                self._steer(table, choice, side)
                self._press(act)
        assert table.seating.turn is not turn, f"{move} was not made"

    def _steer(self, table: RageTable, choice: object, side: int | None) -> None:
        keys = [c.key for c in self.loop.app.display.controls() if c.key is not None]
        right = (keys.index(choice) - keys.index(table.focus)) % len(keys)
        way = Intent.RIGHT if right <= len(keys) / 2 else Intent.LEFT
        for _ in range(min(right, len(keys) - right)):
            self._press(Press(way, side or 0))

    def _press(self, press: Press) -> None:
        self.counts["presses"] += 1
        code = KEYS[press]
        kinds = pygame.KEYDOWN, pygame.KEYUP
        self.loop.input.advance(2 * REST)  # they have looked first
        self.loop.input.handle(
            pygame.Event(k, scancode=code, key=0, mod=0, unicode="") for k in kinds
        )
        self.loop.update(0)


KEYS = dict(REBINDABLE.values()) | {Press(Intent.CHOOSE): pygame.KSCAN_RETURN}


def measure(people: int, hands: Hands) -> bool:
    games = []
    for seed in range(GAMES):
        with TemporaryDirectory() as folder:
            games.append(Family(Path(folder), people, hands, seed))
            games[-1].play()
    presses, look_aways = (
        mean(g.counts[name] for g in games) for name in ("presses", "look-aways")
    )
    waiting, thinking = mean(g.waiting for g in games) / 60, mean(g.thinking for g in games) / 60
    likely = likely_minutes(FULL_GAME, people, len(NAMES), curtain=hands is Hands.CURTAIN)
    print(
        f"{people} people, {hands:12} {presses:4.0f} presses, {look_aways:3.0f} look-aways,"
        f" {waiting:.1f} min waiting"
        f" + {thinking:.1f} min thinking = {waiting + thinking:.1f} min (set-up says {likely})"
    )
    in_time = hands is not Hands.CORNERS or waiting + thinking <= MOST_MINUTES
    return in_time and abs(waiting + thinking - likely) <= MOST_ERROR


def main() -> int:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((8, 8))
    results = [measure(people, hands) for people, hands in WAYS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
