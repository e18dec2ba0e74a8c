"""Tries the game on Windows' own Python, under Wine: the first start, the tests, and a played game.

    python -m tools.wine [--folder DIR] [STEP ...]

It needs Linux with wine, micromamba, Xvfb and xdotool. The first run downloads Python and the
wheels into the folder, which later runs use again. It exits with 1 if a step fails.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from main import VERSION

ROOT = Path(__file__).parent.parent
PROGRAMS = "wine", "wineserver", "micromamba", "Xvfb", "xdotool", "git"
PYTHON_VERSION = "3.13"
SCREEN = "1366x768x24"
WINDOW_WITHIN, COMMAND_WITHIN = 300, 3600  # seconds
# Python 3.13 uses two parts of Windows that Wine 8 lacks.
SITECUSTOMIZE = """import sys, _winapi
del _winapi.CopyFile2
sys.modules["_wmi"] = None
"""


class StepFailed(Exception):
    pass


def expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise StepFailed(otherwise)


class Machine:
    """A family's Windows computer under Wine: a bare Python, and a copy of the game."""

    def __init__(self, folder: Path, display: str) -> None:
        self._python, self._wheels = folder / "python", folder / "wheels"
        self.game = folder / "prefix/drive_c/Kåre Sæbø/Krig & Rage"
        inherited = os.environ.items()
        self._env = {k: v for k, v in inherited if not k.startswith(("PIP_", "PYTHON", "SDL_"))} | {
            "DISPLAY": display,
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # No offer to download .NET and a browser, and no debugger to wait for after a crash.
            # NumPy needs functions that only Python's own copy of the C library has.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
            "WINEPATH": _on_windows(self._python / "Library/bin"),
            "TCL_LIBRARY": _on_windows(self._python / "Library/lib/tcl8.6"),  # for IDLE
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": _on_windows(self._wheels),
        }

    @classmethod
    @contextmanager
    def started(cls, folder: Path) -> Iterator["Machine"]:
        """Start it on a screen of its own, and afterwards end whatever still runs on it."""
        if missing := [name for name in PROGRAMS if not shutil.which(name)]:
            sys.exit(f"Install these first: {', '.join(missing)}")
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", SCREEN]
        with subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as screen:
            assert screen.stdout
            machine = cls(folder, f":{screen.stdout.readline().strip()}")
            try:
                machine._install()
                machine._copy_the_game()
                yield machine
            finally:
                machine._shut_down()
                screen.terminate()

    def python(self, *arguments: str, in_venv: bool = False) -> str:
        """Gives all that it printed. Under Wine, Python can write to a pipe but not to a file."""
        program = self.game / ".venv/Scripts/python.exe" if in_venv else self._python / "python.exe"
        done = self._run("wine", program, *arguments, cwd=self.game)
        expect(done.returncode == 0, done.stdout)
        return done.stdout

    @contextmanager
    def window(self, *arguments: str, windowless: bool = False) -> Iterator[None]:
        """Start Python, and wait for the game's window. `windowless` is Python with no console."""
        command: list[str | Path] = [
            "wine",
            self._python / ("pythonw.exe" if windowless else "python.exe"),
            *arguments,
        ]
        with subprocess.Popen(
            command, cwd=self.game, env=self._env, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
        ) as started:
            try:
                self._focus_the_window(started)
                yield
            finally:
                self._shut_down()

    def key(self, name: str) -> None:
        self._run("xdotool", "key", name)

    def _focus_the_window(self, started: "subprocess.Popen[bytes]") -> None:
        deadline = time.monotonic() + WINDOW_WITHIN
        search = "xdotool", "search", "--onlyvisible", "--name", "^Krig & Rage$"
        while self._run(*search, "windowfocus").returncode:
            if started.poll() is not None:
                raise StepFailed(started.communicate()[0].decode(errors="replace"))
            expect(time.monotonic() < deadline, "no window opened")
            time.sleep(1)

    def _install(self) -> None:
        if not (self._python / "python.exe").exists():
            create = "micromamba", "create", "--yes", "--quiet", "--prefix", self._python
            source = "--platform", "win-64", "--channel", "conda-forge"
            subprocess.run([*create, *source, f"python={PYTHON_VERSION}"], check=True)
        (self._python / "Lib/sitecustomize.py").write_text(SITECUSTOMIZE)
        download = sys.executable, "-m", "pip", "download", "-qq", "--dest", self._wheels
        target = "--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"
        # pip judges markers by this system, and so misses what pytest needs only on Windows.
        wanted = "-r", ROOT / "requirements-dev.txt", "colorama"
        subprocess.run([*download, *target, *wanted], check=True)
        self._run("wine", "wineboot", "--init")

    def _copy_the_game(self) -> None:
        """Replace an earlier run's copy, but keep its `.venv`."""
        for old in self.game.glob("*"):
            if old.name != ".venv":
                shutil.rmtree(old) if old.is_dir() else old.unlink()
        listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0")[:-1]:
            (self.game / name).parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):  # Git still lists a file that was just deleted.
                shutil.copy(ROOT / name, self.game / name)

    def _shut_down(self) -> None:
        """This ends the programs of this machine's own Wine folder, and no others."""
        self._run("wineserver", "--kill")

    def _run(self, *command: str | Path, cwd: Path = ROOT) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(
            command,
            cwd=cwd,
            env=self._env,
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=STDOUT,
            encoding="cp1252",  # what Python on Windows writes to a pipe
            errors="replace",
            timeout=COMMAND_WITHIN,
        )


def _on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


GAME = """format = 1
game = "rage"
players = ["Åse", "Bo", "Cai"]
played_by = ["person", "person", "expert"]

[rules]
hand_sizes = [2, 1]
"""
BETWEEN_KEYS = 0.7  # In seconds. The game takes a quicker press for a slip.
MOST_KEYS = 80


def first_start(machine: Machine) -> str:
    shutil.rmtree(machine.game / ".venv", ignore_errors=True)
    said = machine.python("main.py", "--version")
    expect("[3/3]" in said and f"Krig & Rage {VERSION}" in said, said)
    expect("Installing" not in machine.python("main.py", "--version"), "it installed twice")
    return "installed its packages once, with progress"


def idle(machine: Machine) -> str:
    shutil.rmtree(machine.game / ".venv", ignore_errors=True)
    with machine.window("-m", "idlelib", "-r", "main.py", windowless=True):
        return "installed its packages, and opened its window"


def wildcards(machine: Machine) -> str:
    cases = list(machine.game.glob("tests/cases/krig-*-war.toml"))
    said = machine.python("main.py", "replay", r"tests\cases\krig-*-war.toml")
    expect(said.count('"finished"') == len(cases) > 1, said)
    return "replay expanded its own wildcard"


def played_game(machine: Machine) -> str:
    """Two people who only ever press Enter, and an expert, who needs NumPy."""
    saves = machine.game / "lagrede spill"
    shutil.rmtree(saves, ignore_errors=True)
    (machine.game / "game.toml").write_text(GAME, encoding="utf-8")
    with machine.window("main.py", "--saves", saves.name, "play", "game.toml"):
        presses = 0
        while not (finished := sorted(saves.glob("results/*.toml"))):
            expect(presses < MOST_KEYS, f"the game was not over after {presses} presses")
            machine.key("Return")
            presses += 1
            time.sleep(BETWEEN_KEYS)
    position = json.loads(
        machine.python("main.py", "replay", str(finished[0].relative_to(machine.game)))
    )
    expect(position["finished"] and not list(saves.glob("reports/*")), str(position))
    return f"a game of Rage took {presses} presses, was saved, and replays"


def tests(machine: Machine) -> str:
    prepare = "import bootstrap as b; b.prepare_venv(b.ROOT / 'requirements-dev.txt')"
    machine.python("-c", prepare)
    return machine.python("-m", "pytest", "--quiet", "--tb=short", in_venv=True).splitlines()[-1]


STEPS: dict[str, Callable[[Machine], str]] = {
    step.__name__: step for step in (idle, first_start, wildcards, played_game, tests)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"some of {', '.join(STEPS)}")
    parser.add_argument("--folder", type=Path, default=Path(tempfile.gettempdir(), "krigrage-wine"))
    arguments = parser.parse_args()
    if unknown := set(arguments.steps) - set(STEPS):
        parser.error(f"no such step: {', '.join(unknown)}")
    failures = 0
    with Machine.started(arguments.folder.resolve()) as machine:
        for name in arguments.steps or STEPS:
            try:
                print(f"{name}: {STEPS[name](machine)}", flush=True)
            except StepFailed as failure:
                print(f"{name}: FAILED\n{failure}", flush=True)
                failures += 1
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())
