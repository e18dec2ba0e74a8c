"""Sends random keys, clicks, resizes and focus changes to the real scenes, and draws the result.

    python -m benchmarks.monkey [--events 1000000] [--seed 0]

It fails on a crash, and on a screen from which plain keys do not lead back to the menu.
"""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame

from saves.store import Store
from scenes.common.save_notices import SaveNotices
from scenes.start import new_loop

SIZES = (1024, 600), (1024, 600), (1280, 720), (1030, 1000), (1900, 610)
TEXTS = "a", "Åse", " ", "🦜", "\u200b", "<b>&", "\x00", "=1+1", "W" * 90, "e\u0301", "{x}"
_SHARES = {
    "RETURN": 12,
    "SPACE": 6,
    "UP": 4,
    "DOWN": 5,
    "LEFT": 4,
    "RIGHT": 4,
    "W": 1,
    "S": 2,
    "A": 1,
}
COMMON_KEYS = [getattr(pygame, f"KSCAN_{name}") for name in Counter(_SHARES).elements()]
RARE_KEYS = [
    getattr(pygame, f"KSCAN_{name}") for name in ["H", "L", "U", "TAB", "0", "1", "5", "COMMA"]
]
LEAVING_KEYS = pygame.KSCAN_ESCAPE, pygame.KSCAN_BACKSPACE, pygame.KSCAN_F1
EDITING_KEYS = pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_HOME, pygame.K_DELETE, pygame.K_a, 0


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        pygame.display.init()
        pygame.display.set_mode((8, 8))
        self.random = Random(seed)
        self.store = Store(folder)
        self.visits: Counter[str] = Counter()
        self._start()

    def _start(self) -> None:
        self.loop = new_loop(self.store, None, SIZES[0], None, self.random.getrandbits(32))
        self.app = self.loop.app
        self.news = SaveNotices(self.app)
        self.screen = pygame.Surface(SIZES[0])

    def run(self, events: int) -> None:
        random = self.random
        restless = 0.0
        sent = next_spell = 0
        while sent < events:
            if sent >= next_spell:
                next_spell += 500
                pygame.event.clear()  # pygame-gui posts to the queue, which no loop empties here
                self._leave()
                # Some spells stay in one game to its end, and some roam the menus.
                restless = random.choice((0, 0, 0.02, 0.15))
                if random.random() < 0.4:
                    self._shorten_games()
            scene, batch = type(self.app.stack.top).__name__, self._events(restless)
            count = len(batch) or 1  # a resize is an event too
            self.visits[scene] += count
            sent += count
            self.loop.input.handle(batch)
            self._pass_time(
                random.choice((0, 0, 0.016, 0.1, 0.7, 0.7, 40 * (random.random() < 0.1)))
            )
            if not self.app.stack:
                self._start()
            elif random.random() < 0.04:
                self.loop.draw(self.screen)
        self.store.close()

    def _shorten_games(self) -> None:
        settings = self.store.settings
        settings.rage.short, settings.krig.ending, settings.krig.battles = True, "battles", 13

    def _key(self, scancode: int) -> pygame.Event:
        key, mod = self.random.choice(EDITING_KEYS), self.random.choice((0, 0, 1, 64))
        return pygame.Event(pygame.KEYDOWN, scancode=scancode, key=key, mod=mod, unicode="")

    def _events(self, restless: float) -> list[pygame.Event]:
        random, app = self.random, self.app
        roll, window = random.random(), app.display.stage.window
        if random.random() < restless:
            return [self._key(random.choice(LEAVING_KEYS))]
        if roll < 0.72:
            return [self._key(random.choice(COMMON_KEYS if roll < 0.65 else RARE_KEYS))]
        if roll < 0.74:
            return [self._key(random.randrange(512))]
        if roll < 0.77:
            return [pygame.Event(pygame.TEXTINPUT, text=random.choice(TEXTS))]
        if roll < 0.78:
            return [pygame.Event(random.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))]
        if roll < 0.782:
            self.screen = pygame.Surface(random.choice(SIZES))
            self.loop.presenter.resize(self.screen.get_size())
            return []
        if roll < 0.783:
            return [pygame.Event(pygame.DROPFILE, file=random.choice((__file__, "", "/")))]
        if roll < 0.8:
            return [pygame.Event(pygame.MOUSEWHEEL, y=random.choice((-1, 1)))]
        rects = [
            c.rect for c in app.display.controls() if c.rect and c.rect.top < window.bottom * 0.9
        ]
        rect = random.choice(rects) if rects and random.random() > restless else window
        pos = random.randint(rect.left, rect.right), random.randint(rect.top, rect.bottom)
        kinds = [pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]
        kinds = kinds if roll < 0.93 else [random.choice(kinds)]
        return [pygame.Event(kind, pos=pos, button=1) for kind in kinds]

    def _pass_time(self, seconds: float) -> None:
        self.loop.update(seconds)
        for _ in range(20 if self.random.random() < 0.04 else 0):
            if self.app.stack:
                self.app.stack.top.advance_work()
        if self.app.stack and seconds > 0.5:
            self.news.check()

    def _leave(self) -> None:
        """Esc, and the pause menu's last entry, must lead to the menu from anywhere."""
        for _ in range(12 + 2 * len(self.app.stack)):
            name = type(self.app.stack.top).__name__
            if name == "Menu":
                return
            self.loop.update(1)
            if type(self.app.stack.top).__name__ == "Pause":
                self.app.stack.top.focus = [c.key for c in self.app.display.controls() if c.key][-1]
                self.loop.input.handle([self._key(pygame.KSCAN_RETURN)])
            else:
                self.loop.input.handle([self._key(pygame.KSCAN_ESCAPE)])
        raise RuntimeError(f"{name} cannot be left")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    visits: Counter[str] = Counter()
    # A new folder now and then, so that the menus are met both empty and full.
    for spell, start in enumerate(range(0, arguments.events, 20_000)):
        with tempfile.TemporaryDirectory() as folder:
            monkey = Monkey(Path(folder), arguments.seed + spell)
            print(f"seed {arguments.seed + spell}", flush=True)
            monkey.run(min(20_000, arguments.events - start))
            visits += monkey.visits
    print(f"{visits.total():,} events, no crash, and no screen that could not be left")
    for scene, count in visits.most_common():
        print(f"{count:9,} {scene}")


if __name__ == "__main__":
    main()
