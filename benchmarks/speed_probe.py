"""One measure of the speed benchmark: the real loop in a real window, with keys from a script."""

import json
import resource
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median

import pygame

from benchmarks import speed_games as games
from game.krig.modes.referee import Step
from game.krig.rules.cards import Outcome, compare
from game.match import Match
from game.players import Level
from saves.store import Store
from scenes.common.podium import Podium
from scenes.krig.table.scene import KrigTable
from scenes.loop import FRAME
from scenes.rage.table.scene import RageTable
from scenes.stack import Route
from scenes.start import new_loop
from scenes.window import Window

CALLS = {
    Outcome.TOP: (pygame.KSCAN_W, pygame.KSCAN_UP),
    Outcome.BOTTOM: (pygame.KSCAN_S, pygame.KSCAN_DOWN),
    Outcome.WAR: (pygame.KSCAN_A, pygame.KSCAN_LEFT),
}


class Probe:
    def __init__(self, size: tuple[int, int], folder: Path) -> None:
        pygame.display.init()
        self.window = Window(size)
        self.loop = new_loop(Store(folder), None, size, "en", 0)
        self.app = self.loop.app
        self.random = Random(0)
        self.run(0.5)

    def run(self, seconds: float, playing: bool = False) -> list[float]:
        """Each frame's work in milliseconds, by the clock on the wall."""
        work = []
        for frame in range(round(seconds / FRAME)):
            at_rest = not self.app.display.stage.moving
            if playing and frame % 15 == 0 and at_rest:
                self.make_a_move()
            start = time.perf_counter()
            self.loop.frame(self.window)
            work.append(1000 * (time.perf_counter() - start))
            time.sleep(max(0, start + FRAME - time.perf_counter()))
        return work

    def open(self, match: Match) -> None:
        """The change of scene, which paints the backdrop, is timed apart from the play."""
        self.app.stack.home()
        self.app.stack.open(Route.TABLE, match)
        [self.opening] = self.run(FRAME)

    def make_a_move(self) -> None:
        table, keys = self.app.stack.top, [pygame.KSCAN_RETURN]
        if table.playing:
            return
        if isinstance(table, RageTable) and not table.view().legal_moves:
            return
        if isinstance(table, KrigTable) and table.referee.step is Step.BOUNDS:
            keys = [pygame.KSCAN_1, pygame.KSCAN_RETURN]
        elif isinstance(table, KrigTable) and table.referee.step is Step.CALLS:
            keys = list(CALLS[compare(*table.referee.cards)])
        for key in keys:
            self.tap(key)

    def tap(self, scancode: int) -> None:
        self.loop.input.advance(1)  # as if after a pause, so that it is not taken for a slip
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0, unicode=""))

    def war(self) -> Iterator[float]:
        self.open(games.triple_wars(self.random))
        self.run(0.5)
        yield from self.run(25, playing=True)

    def deal(self) -> Iterator[float]:
        self.open(games.rage([Level.NORMAL] * 7, (10,)))
        for _ in range(12):
            self.app.stack.replace(RageTable(self.app, games.rage([Level.NORMAL] * 7, (10,))))
            yield from self.run(1.7)

    def confetti(self) -> Iterator[float]:
        self.open(games.eight_seats(moves=16, hand_size=1))
        self.run(0.3)
        for _ in range(5):
            yield from self.run(4)
            self.app.celebrate()

    def expert(self) -> Iterator[float]:
        self.open(games.rage([Level.EXPERT] * 3, (10,)))
        self.run(0.5)
        yield from self.run(25, playing=True)

    def saving(self) -> Iterator[float]:
        """The 100,000 answers are still being loaded when play begins."""
        match = games.triple_wars(self.random)
        self.open(match)
        self.run(0.5)
        yield from self.run(25, playing=True)

    def waiting(self) -> dict[str, float]:
        self.open(games.krig(self.random, 100))
        self.make_a_move()
        self.run(2)
        seen = {"krig": self._idle()[0]}
        self.open(games.eight_seats(moves=0))
        self.run(2)
        seen["rage"], seen["rate"] = self._idle()
        screen = self.window.surface
        before, seen["frames"] = screen.get_buffer().raw, 0
        self.tap(pygame.KSCAN_RIGHT)
        while screen.get_buffer().raw == before and seen["frames"] < 60:
            seen["frames"] += len(self.run(FRAME))
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        self.run(1)
        seen["minimised"] = self._idle()[0]
        return seen

    def _idle(self, seconds: int = 10) -> tuple[float, float]:
        """The share of a core in percent, and the frames a second, in the game's own loop."""
        frames, frame = 0, self.loop.frame
        start, used = time.perf_counter(), time.process_time()
        scenes = list(self.app.stack)

        def counted(window: Window) -> None:
            nonlocal frames
            frames += 1
            frame(window)
            if time.perf_counter() > start + seconds:
                self.app.stack.abandon()

        vars(self.loop)["frame"] = counted
        self.loop.run(self.window)
        del vars(self.loop)["frame"]
        passed = time.perf_counter() - start
        for scene in reversed(scenes):
            self.app.stack.push(scene)
        return 100 * (time.process_time() - used) / passed, frames / passed

    def memory(self) -> dict[str, float]:
        sizes = []
        for number in range(60):
            levels = [Level.NORMAL, Level.EASY, Level.EXPERT] * (1 + number % 4 // 2)
            self.open(games.rage(levels, (4, 2)) if number % 2 else games.krig(self.random, 13))
            while not (isinstance(self.app.stack.top, Podium) and self.app.stack.top.crowned):
                if not isinstance(self.app.stack.top, Podium):
                    self.make_a_move()
                self.loop.update(0.3)
                self.loop.frame(self.window)
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            sizes.append(pages * resource.getpagesize() / 1e6)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
        return {"peak": max(peak, *sizes), "early": max(sizes[10:20]), "late": max(sizes[-10:])}


def main() -> None:
    name, size, folder = sys.argv[1:]
    width, height = map(int, size.split("x"))
    probe = Probe((width, height), Path(folder))
    measure: Callable[[], Iterator[float] | dict[str, float]] = getattr(probe, name)
    seen = measure()
    if not isinstance(seen, dict):
        work = sorted(seen)
        seen = {"median": median(work), "p99": work[len(work) * 99 // 100], "worst": work[-1]}
        seen |= {"frames": len(work), "opening": probe.opening}
    probe.app.store.close()
    print(json.dumps(seen))


if __name__ == "__main__":
    main()
