"""One measure of the speed benchmark: the real loop in a real window, with keys from a script."""

import json
import resource
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import pygame

from benchmarks.monkey import TABLES
from benchmarks.speed import games
from game.krig.modes.referee import Step
from game.krig.rules.cards import Outcome, compare
from game.match import Match
from game.players import Level
from saves.store import Store
from scenes.ending import Podium
from scenes.engine.keys import HURRYING
from scenes.engine.loop import FRAME
from scenes.engine.window import Window
from scenes.krig.table import KrigTable
from scenes.routes import Route
from scenes.start import new_loop

FRAMES_BETWEEN_MOVES = 15
CALLS = {
    Outcome.TOP: (pygame.KSCAN_W, pygame.KSCAN_UP),
    Outcome.BOTTOM: (pygame.KSCAN_S, pygame.KSCAN_DOWN),
    Outcome.WAR: (pygame.KSCAN_A, pygame.KSCAN_LEFT),
}


class Work(NamedTuple):
    """One frame's, in milliseconds."""

    wall: float
    processor: float  # the loop's own thread, without its waits for the display or for a core


class Probe:
    def __init__(self, size: tuple[int, int], folder: Path) -> None:
        pygame.display.init()
        self.window = Window(size)
        self.loop = new_loop(Store(folder), None, size, "en", 0)
        self.app = self.loop.app
        self.random = Random(0)
        self.run(1.5)

    def frame(self) -> Work:
        start, used = time.perf_counter(), time.thread_time()
        self.loop.frame(self.window)
        work, used = time.perf_counter() - start, time.thread_time() - used
        time.sleep(max(0, FRAME - work))
        return Work(1000 * work, 1000 * used)

    def run(self, seconds: float, playing: bool = False) -> list[Work]:
        """Each frame's work, but for those that open a screen, which `opening` measures."""
        work = []
        for frame in range(round(seconds / FRAME)):
            stage, scene = self.app.display.stage, self.app.stack.top
            if playing and frame % FRAMES_BETWEEN_MOVES == 0 and not stage.moving:
                self.make_a_move()
            wiping, taken = stage.wiping, self.frame()
            if not (wiping or stage.wiping) and scene is self.app.stack.top:
                work.append(taken)
        return work

    def open(self, match: Match) -> None:
        self.app.stack.switch(Route.TABLE, match)

    def make_a_move(self) -> None:
        table, keys = self.app.stack.top, [pygame.KSCAN_RETURN]
        if table.playing:
            return
        if isinstance(table, KrigTable):
            if table.referee.step is Step.BOUNDS:
                keys = [pygame.KSCAN_1, pygame.KSCAN_RETURN]
            elif table.referee.step is Step.CALLS:
                keys = list(CALLS[compare(*table.referee.cards)])
        elif table.input_context(None) == HURRYING:
            return
        for key in keys:
            self.tap(key)

    def tap(self, scancode: int) -> None:
        self.loop.input.advance(1)  # as if after a pause, so that it is not taken for a slip
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0, unicode=""))

    def war(self) -> Iterator[Work]:
        self.open(games.triple_wars(self.random))
        self.run(0.5)
        yield from self.run(25, playing=True)

    def duel(self) -> Iterator[Work]:
        self.open(games.duel(self.random))
        self.run(0.5)
        yield from self.run(25, playing=True)

    def deal(self) -> Iterator[Work]:
        for _ in range(10):
            self.open(games.rage([Level.NORMAL] * 7, (10,)))
            yield from self.run(2)

    def podium(self) -> Iterator[Work]:
        for _ in range(3):
            self.open(games.eight_seats(moves=16, hand_size=1))
            yield from self.run(5)

    def opening(self) -> dict[str, float]:
        """For each screen, the longest frame from asking for it until all of it is shown."""
        ways: dict[str, tuple[Route, *tuple[object, ...]]] = {
            route.name.lower(): (route,)
            for route in Route
            if route not in (Route.TABLE, Route.MENU)
        }
        for route in Route.REPORT, Route.FIRST_DUEL:
            ways[route.name.lower()] = route, self.app.store.players.named("Åse")
        ways |= {name: (Route.TABLE, new(self.random)) for name, new in TABLES.items()}
        ways["ending"] = Route.TABLE, games.eight_seats(moves=16, hand_size=1)
        seen = {"menu": 0.0}
        for name, way in ways.items():
            seen[name] = self._longest_frame(partial(self.app.stack.open, *way))
            seen["menu"] = max(seen["menu"], self._longest_frame(self.app.stack.home))
        return seen

    def _longest_frame(self, change: Callable[[], None]) -> float:
        start = time.perf_counter()
        change()
        work = [1000 * (time.perf_counter() - start) + self.frame().wall]
        while self.app.display.stage.wiping or self.app.display.stage.painting:
            work.append(self.frame().wall)
        return max(work)

    def expert(self) -> Iterator[Work]:
        self.open(games.rage([Level.EXPERT] * 3, (10,)))
        self.run(0.5)
        yield from self.run(25, playing=True)

    def saving(self) -> Iterator[Work]:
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
            matches = games.krig(self.random, 13), games.duel(self.random, short=True)
            self.open(games.rage(levels, (4, 2)) if number % 2 else matches[number % 4 // 2])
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
    measure: Callable[[], Iterator[Work] | dict[str, float]] = getattr(probe, name)
    seen = measure()
    if not isinstance(seen, dict):
        wall, used = map(sorted, zip(*seen, strict=True))
        p99 = len(wall) * 99 // 100
        seen = {"median": median(wall), "p99": wall[p99], "worst": wall[-1], "frames": len(wall)}
        seen |= {"processor_p99": used[p99], "processor_worst": used[-1]}
    probe.app.store.close()
    print(json.dumps(seen))


if __name__ == "__main__":
    main()
