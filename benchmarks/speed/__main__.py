"""Measures how light the game is in a real window, beside a bare pygame-gui window.

    xvfb-run -s "-screen 0 3840x2160x24" python -m benchmarks.speed

Each measure runs in a process of its own. The exit status is 1 if a target is missed.
"""

import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.speed.games import eight_seats
from benchmarks.stored import fill_with_years_of_play
from saves.records import match_text

ROOT = Path(__file__).parents[2]
RUNS = 15
FULL_HD = "1920x1080"
WHOLE_FRAME = 1000 / 60
FRAME_NOTE = "processor {processor_p99:.1f}; median {median:.1f}, worst {worst:.1f}, of {frames}"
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
main.loaded("commands.window:window")
from scenes.engine import sdl
flip = sdl.flip_areas
sdl.flip_areas = lambda *shown: (flip(*shown), os._exit(0))
sys.exit(main.main(["--size", "1280x720", "--saves", sys.argv[1]]))
"""
BLANK_PICTURE = """
import sys, pygame, pygame_gui
pygame.image.save(pygame.Surface((1280, 720)), sys.argv[1])
"""


class Figure(NamedTuple):
    what: str
    value: float
    most: float
    unit: str
    note: str = ""


def timed(*commands: list[object]) -> list[float]:
    """Median milliseconds for each whole process. They take turns, so that noise hits all alike."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(RUNS):
        for command, taken in zip(commands, times, strict=True):
            start = time.perf_counter()
            line = [sys.executable, *map(str, command)]
            done = subprocess.run(line, cwd=ROOT, check=True, capture_output=True, text=True)
            taken.append(1000 * (time.perf_counter() - start))
            if "crash-" in done.stderr:  # the game recovers from an error, and shows a frame
                raise RuntimeError(done.stderr)
    return [median(taken) for taken in times]


def probe(*arguments: object) -> dict[str, float]:
    line = [sys.executable, "-m", "benchmarks.speed.probe", *map(str, arguments)]
    printed = subprocess.run(line, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    figures: dict[str, float] = json.loads(printed.splitlines()[-1])
    return figures


def worst_frame(what: str, seen: dict[str, float]) -> Figure:
    note = f"processor {seen['processor_worst']:.1f}"
    return Figure(what, seen["worst"], WHOLE_FRAME, "ms", note)


def figures(scratch: Path) -> Iterator[Figure]:
    full, record, out = scratch / "full", scratch / "eight.toml", scratch / "out.png"
    fill_with_years_of_play(full)
    record.write_text(match_text(eight_seats(moves=14)), encoding="utf-8")
    os.sync()

    bare, empty, years = timed(
        ["-c", BARE_WINDOW], ["-c", FIRST_FRAME, scratch / "none"], ["-c", FIRST_FRAME, full]
    )
    note = f"{empty:.0f} ms against {bare:.0f} ms"
    yield Figure("start to the first menu frame", empty / bare, 2, "× bare", note)
    yield Figure("start with years of play on file", years / empty, 1.2, "× empty")
    blank, shot = timed(
        ["-c", BLANK_PICTURE, out],
        ["main.py", "screenshot", record, out, "--saves", scratch / "none"],
    )
    note = f"{shot:.0f} ms against {blank:.0f} ms"
    yield Figure("screenshot of eight seats", shot / blank, 3, "× bare", note)

    for size, most in (FULL_HD, 8), ("3840x2160", 16):
        for scene in "war", "duel", "deal", "expert", "podium":
            seen = probe(scene, size, scratch / scene / size)
            note = FRAME_NOTE.format(**seen)
            yield Figure(f"frame, 99th percentile: {scene}, {size}", seen["p99"], most, "ms", note)
            if size == FULL_HD:
                yield worst_frame(f"worst frame: {scene}, {size}", seen)
        seen = probe("opening", size, scratch / "opening" / size)
        slowest = max(seen, key=seen.__getitem__)
        note = f"{slowest}; median of {len(seen)} screens {median(seen.values()):.0f}"
        yield Figure(f"opening the slowest screen, {size}", seen[slowest], 100, "ms", note)
    seen = probe("saving", FULL_HD, full)
    yield worst_frame("worst frame, saving beside years of play", seen)
    seen = probe("waiting", FULL_HD, scratch / "waiting")
    yield Figure("frames from a key to its effect", seen["frames"], 1, "")
    yield Figure("frames a second, off 60 by", abs(seen["rate"] - 60), 0.5, "")
    for what, most in ("rage", 3), ("krig", 3), ("minimised", 1):
        yield Figure(f"processor while waiting: {what}", seen[what], most, "%")
    seen = probe("memory", FULL_HD, scratch / "memory")
    yield Figure("peak memory over 60 games at 1080p", seen["peak"], 150, "MB")
    note = f"{seen['early']:.1f} to {seen['late']:.1f} MB"
    yield Figure("growth over the last 50 of them", seen["late"] - seen["early"], 1, "MB", note)


def main() -> int:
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
        for what, value, most, unit, note in figures(Path(scratch)):
            missed |= value > most
            mark = "MISSED" if value > most else "ok"
            print(f"{mark:6} {what:46} {value:6.2f} {unit:7} (most {most:.3g})  {note}", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
