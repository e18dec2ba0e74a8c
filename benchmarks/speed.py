"""Measures start-up, frames, waiting and memory in a real window, with keys from a script.

    xvfb-run -s "-screen 0 3840x2160x24" python -m benchmarks.speed [MEASURE ...]

Every time is processor time, so other work on the machine matters little. Each measure runs in a
process of its own. The exit status is 1 if a target is missed.
"""

import argparse
import compileall
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from inspect import signature
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from statistics import median, quantiles
from typing import NamedTuple, TypeVar

import pygame

from assets.painting import Size
from benchmarks.monkey import TABLES
from benchmarks.stored import fill_with_years_of_play
from game.krig.dealing.deck import deal
from game.krig.deck_choice import DeckChoice
from game.krig.duel.dealing import new_duel
from game.krig.duel.match import DuelMatch
from game.krig.match import KrigMatch
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Colour
from game.krig.rules.game import AgreedLength
from game.krig.rules.game import Game as KrigGame
from game.match import Match
from game.players import Level, Player
from game.rage.match import RageMatch
from game.rage.rules.game import RageGame, shuffled_deck
from game.rage.rules.options import Rules
from game.task import finish
from saves.records import match_text
from saves.store import Store
from scenes.engine.loop import FRAME
from scenes.engine.window import Window
from scenes.routes import Route
from scenes.start import new_loop

T = TypeVar("T")

ROOT = Path(__file__).parents[1]
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
WHOLE_FRAME = 16.7  # milliseconds
STARTS = 9
FRAMES_BETWEEN_KEYS = 6
# In Krig these turn the cards and call a war for both sides. Elsewhere they steer and play.
KEYS = pygame.KSCAN_RETURN, pygame.KSCAN_A, pygame.KSCAN_LEFT
BARE_WINDOW = """
import os, pygame, pygame_gui
pygame.display.init()
pygame.font.init()
screen = pygame.display.set_mode((1280, 720))
screen.fill("navy")
pygame_gui.UIManager((1280, 720)).draw_ui(screen)
pygame.display.flip()
os._exit(0)
"""
FIRST_FRAME = """
import os, sys, main
from scenes.engine.window import Window
flip = Window.flip
Window.flip = lambda window: (flip(window), os._exit(0))
sys.exit(main.main(["--size", "1280x720", "--saves", sys.argv[1]]))
"""
PEOPLE = Player("Åse"), Player("Bo")
NO_GREEN = [Colour.BLUE, Colour.RED, Colour.YELLOW]  # a green card would ask for typed bounds


def rage(levels: list[Level], hand_sizes: tuple[int, ...]) -> RageMatch:
    players = [Player("Åse"), *(Player(f"Robot {n}", level) for n, level in enumerate(levels))]
    return RageMatch(players, RageGame(len(players), Rules(hand_sizes)))


def eight_seats(moves: int, hand_size: int = 10) -> RageMatch:
    match, random = rage([Level.NORMAL] * 7, (hand_size,)), Random(0)
    match.game.deal(shuffled_deck(match.game.rules, random))
    for _ in range(moves):
        match.game.apply(random.choice(match.game.round.legal_moves()))
    return match


def krig(random: Random, battles: int) -> KrigMatch:
    return KrigMatch(list(PEOPLE), KrigGame(deal(NO_GREEN, random), AgreedLength(battles=battles)))


def duel(random: Random, short: bool = False) -> DuelMatch:
    return new_duel([PEOPLE[0], the_parrot(Level.EXPERT)], DeckChoice(short=short), random)


def triple_wars(random: Random) -> KrigMatch:
    """Three ties, then a battle that takes the pot, and the same again."""
    cards = [card for pile in deal(NO_GREEN, random) for card in pile]
    other = [cards[n - 1] if n % 13 == 12 else card for n, card in enumerate(cards)]
    return KrigMatch(list(PEOPLE), KrigGame([cards, other]))


# Each game whose frames are measured, and for how many seconds.
PLAYED: dict[str, tuple[Callable[[Random], Match], float]] = {
    "triple wars": (triple_wars, 10),
    "a Duel against the expert": (duel, 10),
    "a deal to eight seats": (lambda _: rage([Level.NORMAL] * 7, (10,)), 5),
    "three experts": (lambda _: rage([Level.EXPERT] * 3, (10,)), 10),
    "an ending": (lambda _: eight_seats(moves=16, hand_size=1), 5),
}


def needs_arguments(route: Route) -> bool:
    _app, *others = signature(resolve_name(route.value)).parameters.values()
    return any(other.default is other.empty for other in others)


class Probe:
    """The real loop in a real window. It begins at the menu, once that has loaded everything."""

    def __init__(self, size: Size, folder: Path) -> None:
        pygame.display.init()
        self.window = Window(size)
        self.loop = new_loop(Store(folder), None, size, "en", 0)
        self.app = self.loop.app
        self.random = Random(0)
        self._keys = cycle(KEYS)
        while self.loop.preloads:
            self._frame()

    def play(self) -> dict[str, list[float]]:
        """Each game's frames, in milliseconds. Those that open a screen are left to `opening`."""
        # In a real session, set-up has read the player's answers, and the menu the results.
        store = self.app.store
        finish(store.players.load(store.players.named("Åse")))
        finish(store.results())
        seen: dict[str, list[float]] = {}
        for name, (new_match, seconds) in PLAYED.items():
            match = self._open(new_match(self.random))
            halfway, frames = "", seen.setdefault(name, [])
            while len(frames) < seconds / FRAME:
                stage, scene = self.app.display.stage, self.app.stack.top
                if len(frames) % FRAMES_BETWEEN_KEYS == 0 and not (stage.moving or stage.wiping):
                    self._press_a_key(match)
                wiping, taken = stage.wiping, self._frame()
                if not (wiping or stage.wiping) and scene is self.app.stack.top:
                    frames.append(taken)
                if not halfway and len(frames) > seconds / FRAME / 2:
                    halfway = match_text(match)
            if not match.finished and match_text(match) == halfway:
                raise RuntimeError(f"the keys are stuck in {name}")
        return seen

    def opening(self) -> dict[str, float]:
        """For each screen, the longest frame from asking for it until all of it is shown."""
        ways: dict[str, tuple[Route, *tuple[object, ...]]] = {
            route.name.lower(): (route,)
            for route in Route
            if route is not Route.MENU and not needs_arguments(route)
        }
        ways["report"] = Route.REPORT, self.app.store.players.named("Åse")
        ways |= {f"{name} table": (Route.TABLE, new(self.random)) for name, new in TABLES.items()}
        ways["ending"] = Route.TABLE, eight_seats(moves=16, hand_size=1)
        seen = {"menu": 0.0}
        for name, way in ways.items():
            seen[name] = self._longest_frame(partial(self.app.stack.open, *way))
            seen["menu"] = max(seen["menu"], self._longest_frame(self.app.stack.home))
        return seen

    def waiting(self) -> dict[str, float]:
        """The share of a core that the whole process takes, in percent, with a person to move."""
        seen = {}
        for name, match in ("Krig", krig(self.random, 100)), ("Rage", eight_seats(moves=0)):
            self._open(match)
            if name == "Krig":
                self._press_a_key(match)  # the cards are up, so the clock runs
            self._run(3)
            start, used = time.perf_counter(), time.process_time()
            self._run(5)
            seen[name] = 100 * (time.process_time() - used) / (time.perf_counter() - start)
        return seen

    def memory(self) -> float:
        """The peak resident set over 60 short games, in MB. Their time passes quickly."""
        for number in range(60):
            levels = [Level.NORMAL, Level.EASY, Level.EXPERT] * (1 + number % 4 // 2)
            others = krig(self.random, 8), duel(self.random, short=True)
            match = self._open(rage(levels, (3, 1)) if number % 2 else others[number % 4 // 2])
            self._play_to_the_end(match)
        # A new process inherits the `ru_maxrss` of the one that started it, but not this figure.
        status = Path("/proc/self/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def _play_to_the_end(self, match: Match) -> None:
        frames_of_ending = 12
        for _ in range(3000):
            self._press_a_key(match)
            self.loop.update(0.5)
            self.loop.frame(self.window)
            frames_of_ending -= match.finished
            if not frames_of_ending:
                return
        raise RuntimeError(f"the keys are stuck in {type(self.app.stack.top).__name__}")

    def _open(self, match: Match) -> Match:
        self.app.stack.switch(Route.TABLE, match)
        self._table = self.app.stack.top
        return match

    def _press_a_key(self, match: Match) -> None:
        """The next of `KEYS` at the table, and Enter elsewhere. Animations run to their end."""
        scene = self.app.stack.top
        if match.finished or scene.playing or scene.working:
            return
        self.loop.input.advance(1)  # as if after a pause, so that it is not taken for a slip
        scancode = next(self._keys) if scene is self._table else pygame.KSCAN_RETURN
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0, unicode=""))

    def _run(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self._frame()

    def _frame(self) -> float:
        """Take one frame at the game's own pace. Gives the milliseconds of the loop's thread."""
        start, used = time.perf_counter(), time.thread_time()
        self.loop.frame(self.window)
        used = time.thread_time() - used
        time.sleep(max(0, start + FRAME - time.perf_counter()))
        return 1000 * used

    def _longest_frame(self, change: Callable[[], None]) -> float:
        used = time.thread_time()
        change()
        frames = [1000 * (time.thread_time() - used) + self._frame()]
        while self.app.display.stage.wiping or self.app.display.stage.painting:
            frames.append(self._frame())
        return max(frames)


class Reading(NamedTuple):
    what: str
    value: float
    most: float
    unit: str
    note: str = ""


def probed(measure: Callable[[Probe], T], size: Size, folder: Path) -> T:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_probe, measure, size, folder).result()


def _probe(measure: Callable[[Probe], T], size: Size, folder: Path) -> T:
    probe = Probe(size, folder)
    with closing(probe.app.store), closing(probe.app.speaker):
        return measure(probe)


def years_of_play(scratch: Path) -> Path:
    if not (folder := scratch / "years").exists():
        fill_with_years_of_play(folder)
    return folder


def start_up(scratch: Path) -> Iterator[Reading]:
    """The medians of whole processes, which take turns so that noise hits all alike."""
    commands = [BARE_WINDOW], [FIRST_FRAME, scratch / "none"], [FIRST_FRAME, years_of_play(scratch)]
    rounds = [[_milliseconds_of(*command) for command in commands] for _ in range(STARTS)]
    bare, empty, years = map(median, zip(*rounds, strict=True))
    yield Reading("start", empty / bare, 2.5, "× bare", f"{empty:.0f} ms against {bare:.0f} ms")
    yield Reading("start with years of play on file", years / empty, 1.2, "× empty")


def _milliseconds_of(*script_and_arguments: object) -> float:
    line = [sys.executable, "-c", *map(str, script_and_arguments)]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(line, cwd=ROOT, check=True, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if "crash-" in done.stderr:  # the game recovers from an error, and shows a frame
        raise RuntimeError(done.stderr)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def frames_at_1080p(scratch: Path) -> Iterator[Reading]:
    """With 10,000 games and 100,000 answers in memory, where the garbage collector walks them."""
    for name, frames in probed(Probe.play, FULL_HD, years_of_play(scratch)).items():
        yield Reading(f"worst frame at 1080p: {name}", max(frames), WHOLE_FRAME, "ms", _of(frames))


def frames_at_4k(scratch: Path) -> Iterator[Reading]:
    seen = probed(Probe.play, ULTRA_HD, scratch / "4k")
    frames = [taken for game in seen.values() for taken in game]
    late = 100 * sum(taken > WHOLE_FRAME for taken in frames) / len(frames)
    yield Reading(f"frames over {WHOLE_FRAME} ms at 4K", late, 1, "%", _of(frames))


def _of(frames: list[float]) -> str:
    slow = quantiles(frames, n=100)[-1]
    return f"median {median(frames):.1f} ms, 99th percentile {slow:.1f} ms, of {len(frames)}"


def opening(scratch: Path) -> Iterator[Reading]:
    seen = probed(Probe.opening, FULL_HD, scratch / "opening")
    slowest = max(seen, key=seen.__getitem__)
    note = f"{slowest}; median of {len(seen)} screens {median(seen.values()):.0f} ms"
    yield Reading("opening the slowest screen at 1080p", seen[slowest], 100, "ms", note)


def waiting(scratch: Path) -> Iterator[Reading]:
    for name, share in probed(Probe.waiting, FULL_HD, scratch / "waiting").items():
        yield Reading(f"waiting for a move in {name}", share, 3, "%")


def memory(scratch: Path) -> Iterator[Reading]:
    peak = probed(Probe.memory, FULL_HD, scratch / "memory")
    yield Reading("peak memory over 60 games at 1080p", peak, 200, "MB")


MEASURES = {
    "start": start_up,
    "1080p": frames_at_1080p,
    "4k": frames_at_4k,
    "opening": opening,
    "waiting": waiting,
    "memory": memory,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    chosen = parser.parse_args().measures or list(MEASURES)
    if unknown := set(chosen) - set(MEASURES):
        parser.error(f"expected some of {', '.join(MEASURES)}, not {', '.join(unknown)}")
    # Under Xvfb SDL would draw through software OpenGL. The silent sound driver still mixes.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as main.py does, which the probe skips
    # Python keeps compiled files after a first start, unless the environment forbids it.
    for folder in "commands", "game", "saves", "assets", "scenes":
        compileall.compile_dir(ROOT / folder, quiet=1)
    compileall.compile_file(ROOT / "bootstrap.py", quiet=1)
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        for name in chosen:
            for what, value, most, unit, note in MEASURES[name](Path(scratch)):
                missed |= value > most
                mark = "MISSED" if value > most else "ok"
                print(f"{mark:6} {what:48} {value:6.2f} {unit:7} (most {most})  {note}", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
