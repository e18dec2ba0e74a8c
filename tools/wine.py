"""Tries the game on Windows' own Python, under Wine: the first start, the tests, and a played game.

    python -m tools.wine [--folder DIR] [STEP ...]

It needs Linux with wine, micromamba, Xvfb, xdotool and xwininfo. The first run downloads Python and
the wheels into the folder, which later runs use again. It exits with 1 if a step fails.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL

from main import VERSION
from tools.desktop import RAGE, Desktop, Program, expect, new_display, require, take_steps

ROOT = Path(__file__).parent.parent
PYTHON_VERSION = "3.13"
FOR_WINDOWS = "--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"
# Python 3.13 uses two parts of Windows that Wine 8 lacks.
SITECUSTOMIZE = """import sys, _winapi
del _winapi.CopyFile2
sys.modules["_wmi"] = None
"""


class Wine(Desktop):
    """A Windows computer that has no Python on its path. One lies beside it, in `python`."""

    runner = ("wine",)

    def __init__(self, display: str, prefix: Path, python: Path) -> None:
        inherited = os.environ.items()
        env = {k: v for k, v in inherited if not k.startswith(("PIP_", "PYTHON", "SDL_"))} | {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # No offer to download .NET and a browser, no debugger to wait for after a crash, and
            # no entries in Linux's own menu. NumPy needs functions that Wine's C library lacks.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
        }
        super().__init__(display, prefix / "drive_c", env)
        self.python = python / "python.exe"
        self.for_python = {
            "WINEPATH": on_windows(python / "Library/bin"),
            "TCL_LIBRARY": on_windows(python / "Library/lib/tcl8.6"),  # for IDLE
        }

    @classmethod
    @contextmanager
    def started(cls, prefix: Path, python: Path) -> Iterator["Wine"]:
        """Make what is missing of the two folders, and afterwards end whatever still runs."""
        require("wine", "wineserver", "micromamba")
        if not (python / "python.exe").exists():
            create = "micromamba", "create", "--yes", "--quiet", "--prefix", python
            source = "--platform", "win-64", "--channel", "conda-forge"
            subprocess.run([*create, *source, f"python={PYTHON_VERSION}"], check=True)
        (python / "Lib/sitecustomize.py").write_text(SITECUSTOMIZE)
        with new_display() as display:
            wine = cls(display, prefix, python)
            try:
                wine.folder.mkdir(parents=True, exist_ok=True)
                wine._boot()
                yield wine
            finally:
                wine._shut_down()

    def start(self, *command: str | Path, **variables: str) -> Program:
        parts = (on_windows(p) if isinstance(p, Path) and p.is_absolute() else p for p in command)
        return super().start(*parts, **variables)

    def stop(self, program: Program) -> None:
        self._shut_down()  # The program may have left its window to another that it started.
        self._boot()

    def _boot(self) -> None:
        """Or Wine would boot for each command, and its services would hold that one's pipe open."""
        for command in ("wineserver", "--persistent"), ("wine", "wineboot"):
            subprocess.run(command, env=self.env, stdout=DEVNULL, stderr=DEVNULL, check=True)

    def _shut_down(self) -> None:
        """This ends the programs of this computer's own Wine folder, and no others."""
        for order in "--kill", "--wait":
            subprocess.call(["wineserver", order], env=self.env)


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def set_up(wine: Wine, wheels: Path) -> None:
    """Give the computer a bare Python, and a copy of the game in which programs then start."""
    download = sys.executable, "-m", "pip", "download", "-qq", "--dest", wheels
    # pip judges markers by this system, and so misses what pytest needs only on Windows.
    wanted = "-r", ROOT / "requirements-dev.txt", "colorama"
    subprocess.run([*download, *FOR_WINDOWS, *wanted], check=True)
    wine.env |= wine.for_python | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": on_windows(wheels)}
    wine.folder = game = wine.folder / "Kåre Sæbø/Krig & Rage"
    for old in game.glob("*"):
        if old.name != ".venv":
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0")[:-1]:
        (game / name).parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):  # Git still lists a file that was just deleted.
            shutil.copy(ROOT / name, game / name)


def first_start(wine: Wine) -> str:
    shutil.rmtree(wine.folder / ".venv", ignore_errors=True)
    said = wine.run(wine.python, "main.py", "--version")
    expect("[3/3]" in said and f"Krig & Rage {VERSION}" in said, said)
    expect("Installing" not in wine.run(wine.python, "main.py", "--version"), "it installed twice")
    return "installed its packages once, with progress"


def idle(wine: Wine) -> str:
    shutil.rmtree(wine.folder / ".venv", ignore_errors=True)
    with wine.window(wine.python.with_name("pythonw.exe"), "-m", "idlelib", "-r", "main.py"):
        return "installed its packages, and opened its window"


def wildcards(wine: Wine) -> str:
    cases = list(wine.folder.glob("tests/cases/krig-*-war.toml"))
    said = wine.run(wine.python, "main.py", "replay", r"tests\cases\krig-*-war.toml")
    expect(said.count('"finished"') == len(cases) > 1, said)
    return "replay expanded its own wildcard"


def played_game(wine: Wine) -> str:
    saves = wine.folder / "lagrede spill"
    shutil.rmtree(saves, ignore_errors=True)
    (wine.folder / "game.toml").write_text(RAGE, encoding="utf-8")
    with wine.window(wine.python, "main.py", "--saves", saves.name, "play", "game.toml") as game:
        result, seen = wine.play_to_the_end(game, saves)
    said = wine.run(wine.python, "main.py", "replay", result.relative_to(wine.folder))
    expect(json.loads(said)["finished"], said)
    return f"a game of Rage took {seen}, was saved, and replays"


def tests(wine: Wine) -> str:
    prepare = "import bootstrap as b; b.prepare_venv(b.ROOT / 'requirements-dev.txt')"
    wine.run(wine.python, "-c", prepare)
    python = wine.folder / ".venv/Scripts/python.exe"
    return wine.run(python, "-m", "pytest", "--quiet", "--tb=short").splitlines()[-1]


STEPS = {step.__name__: step for step in (idle, first_start, wildcards, played_game, tests)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"some of {', '.join(STEPS)}")
    parser.add_argument("--folder", type=Path, default=Path(tempfile.gettempdir(), "krigrage-wine"))
    arguments = parser.parse_args()
    if unknown := set(arguments.steps) - set(STEPS):
        parser.error(f"no such step: {', '.join(unknown)}")
    folder = arguments.folder.resolve()
    with Wine.started(folder / "prefix", folder / "python") as wine:
        set_up(wine, folder / "wheels")
        return take_steps((STEPS[name] for name in arguments.steps or STEPS), wine)


if __name__ == "__main__":
    raise SystemExit(main())
