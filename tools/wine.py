"""Tries the game on Windows' own Python, under Wine: the first start, the tests, and a played game.

    python -m tools.wine [--folder DIR] [STEP ...]

It needs Linux with wine, micromamba, Xvfb and xdotool. The first run downloads Python and the
wheels into the folder, which later runs use again. It exits with 1 if a step fails.
"""

import argparse
import json
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from main import VERSION
from tools.wine_machine import Machine, StepFailed, expect

GAME = """format = 1
game = "rage"
players = ["Åse", "Bo", "Cai"]
played_by = ["person", "person", "expert"]

[rules]
hand_sizes = [2, 1]
"""
BETWEEN_KEYS = 0.7  # seconds: longer than a key must rest between two screens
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
