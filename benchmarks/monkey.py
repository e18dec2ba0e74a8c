"""Sends random keys, clicks, resizes and focus changes to the real scenes, and draws the result.

    python -m benchmarks.monkey [--events 1000000] [--seed 0]

It also doubles, hammers and holds keys, double-clicks, and presses chords. It fails on a crash, on
a screen from which plain keys do not lead back to the menu, and on a slip that costs something.
"""

import argparse
import os
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from pygame import Rect

from benchmarks.monkey_gestures import Gestures, Meaning, Step
from benchmarks.monkey_tables import TABLES
from benchmarks.monkey_witness import Sight, check
from game.match import Match
from saves.store import Store
from scenes.dialog import SaveNotices
from scenes.routes import Route
from scenes.start import new_loop

SIZES = (1024, 600), (1024, 600), (1280, 720), (1030, 1000), (1900, 610), (1024, 1300)
# Those that are seldom reached by chance. None of them needs an argument.
STARTS = (
    *(Route.KRIG_SETUP, Route.KRIG_LESSON, Route.DUEL_LESSON, Route.VOYAGE, Route.RAID),
    *(Route.RAGE_SETUP, Route.RAGE_LESSON, Route.LADDER, Route.DAY, Route.DEMO),
    *(Route.PLAYERS, Route.SETTINGS, Route.SAVED_GAMES, Route.SCORES, Route.COLLECTION),
)
SPELL = 400  # events between two tries at getting back to the menu
FOLDER_LASTS = 20_000  # events; so the menus are met both empty and full
PAUSES = 0, 0.016, 0.1, 0.3, 0.7, 0.7, 0.7, 0.7  # seconds between gestures
LONG_PAUSE = 40
WORK_STEPS = 20


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        pygame.display.init()
        pygame.display.set_mode((8, 8))
        self.random = Random(seed)
        self.store = Store(folder)
        self.visits: Counter[str] = Counter()
        self.slips: Counter[Meaning] = Counter()  # those made at a table
        self._gestures = Gestures(self.random)
        self._start()

    def _start(self) -> None:
        self.loop = new_loop(self.store, None, SIZES[0], None, self.random.getrandbits(32))
        self.app = self.loop.app
        self.notices = SaveNotices(self.app)
        self.screen = pygame.Surface(SIZES[0])

    def run(self, events: int) -> None:
        """Some spells stay in one game to its end, and some roam the menus."""
        while (left := events - self.visits.total()) > 0:
            pygame.event.clear()  # pygame-gui posts to the queue, which no loop empties here
            if self.random.random() < 0.4:
                self._shorten_games()
            spell, start = min(left, SPELL), self.random.choice(("table", "route", "menu"))
            if start == "table":
                self.play(self.random.choice(list(TABLES.values()))(self.random), spell)
            else:
                if start == "route":
                    self.app.stack.switch(self.random.choice(STARTS))
                self._roam(spell, restless=self.random.choice((0, 0, 0.02, 0.15)))
            self._leave()

    def play(self, match: Match, events: int) -> None:
        """One spell that begins at a match's table."""
        self.store.adopt(match)
        self.app.stack.switch(Route.TABLE, match)
        self._roam(events, restless=0)

    def _roam(self, events: int, restless: float) -> None:
        random, end = self.random, self.visits.total() + events
        while self.visits.total() < end:
            if random.random() < restless:
                self._make(self._gestures.leave())
            else:
                self._make(self._gestures.any(*self._targets_and_aims(restless)))
            self._pass_time(LONG_PAUSE if random.random() < 0.015 else random.choice(PAUSES))
            if not self.app.stack:
                self._start()
            elif random.random() < 0.003:
                self.screen = pygame.Surface(random.choice(SIZES))
                self.loop.presenter.resize(self.screen.get_size())
            elif random.random() < 0.04:
                self.loop.draw(self.screen)

    def _make(self, gesture: list[Step]) -> None:
        app, first = self.app, Sight.of(self.app)
        for step in gesture:
            if step.pause:
                self._pass_time(step.pause)
            if not app.stack:
                return
            before = Sight.of(app)
            self.visits[type(before.scene).__name__] += len(step.events)
            self.slips[step.meaning] += before.match is not None
            self.loop.input.handle(step.events)
            if app.stack:
                check(step.meaning, first, before, Sight.of(app, before.match))

    def _targets_and_aims(self, restless: float) -> tuple[list[Rect], list[Rect]]:
        """It seldom aims at the footer, whose keys would lead away too often."""
        page = self.app.display.compose()
        targets = [control.rect for control in page.controls if control.rect]
        aims = [rect for rect in targets if not page.footer.contains(rect)]
        return targets, aims if aims and self.random.random() > restless else [page.window]

    def _shorten_games(self) -> None:
        settings = self.store.settings
        settings.rage.most_cards, settings.krig.ending, settings.krig.battles = 5, "battles", 13

    def _pass_time(self, seconds: float) -> None:
        self.loop.update(seconds)
        for _ in range(WORK_STEPS if self.random.random() < 0.1 else 0):
            if self.app.stack:
                self.app.stack.top.advance_work()
        if self.app.stack and seconds > 0.5:
            self.notices.check()

    def _leave(self) -> None:
        """Esc, and the pause menu's last entry, must lead to the menu from anywhere."""
        for _ in range(12 + 2 * len(self.app.stack)):
            name = type(self.app.stack.top).__name__
            if name == "Menu":
                return
            self.loop.update(1)
            self.loop.input.advance(1)  # the update may have brought a new screen
            key = pygame.KSCAN_ESCAPE
            if type(self.app.stack.top).__name__ == "Pause":
                self.app.stack.top.focus = [c.key for c in self.app.display.controls() if c.key][-1]
                key = pygame.KSCAN_RETURN
            self.loop.input.handle(self._gestures.tap(key))
        raise RuntimeError(f"{name} cannot be left")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    visits: Counter[str] = Counter()
    slips: Counter[Meaning] = Counter()
    for seed, start in enumerate(range(0, arguments.events, FOLDER_LASTS), arguments.seed):
        with tempfile.TemporaryDirectory() as folder:
            monkey = Monkey(Path(folder), seed)
            print(f"seed {seed}", flush=True)
            with closing(monkey.store):
                monkey.run(min(FOLDER_LASTS, arguments.events - start))
            visits += monkey.visits
            slips += monkey.slips
    print(f"{visits.total():,} events, no crash, and no screen that could not be left")
    repeats, chords = slips[Meaning.REPEAT], slips[Meaning.CHORD]
    print(f"{repeats:,} repeated presses and {chords:,} chords at tables, and none cost anything")
    for scene, count in visits.most_common():
        print(f"{count:9,} {scene}")


if __name__ == "__main__":
    main()
