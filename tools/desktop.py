"""A desktop of its own on Linux, where a trial starts the game, presses keys and sees pixels.

Nothing here is timed. A trial waits for what it expects, so a busy machine only makes it slower.
"""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import ceil, sqrt
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT
from typing import TypeVar

from PIL import Image, ImageGrab

PROGRAMS = "Xvfb", "xdotool", "xwininfo"
SCREEN = "1366x768x24"
PATIENCE, LONGEST_COMMAND = 300, 3600  # in seconds
BETWEEN_KEYS = 0.7  # In seconds. The game takes a quicker press for a slip.
FEWEST_COLOURS = 300  # A blank window and its frame have a handful, and smooth lettering hundreds.
FEWEST_PICTURES = 3  # Fewer in a whole game mean that the window has frozen.
# The expert needs NumPy and the network's weights.
RAGE = """format = 1
game = "rage"
players = ["Åse", "Bo"]
played_by = ["person", "expert"]

[rules]
hand_sizes = [2, 1]
"""

T = TypeVar("T")
Program = subprocess.Popen[str]


class StepFailed(Exception):
    pass


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise StepFailed(otherwise)


def wait_for(holds: Callable[[], object], otherwise: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        expect(time.monotonic() < deadline, otherwise)
        time.sleep(BETWEEN_KEYS)


def take_steps(steps: Iterable[Callable[[T], str]], subject: T) -> int:
    """Take every step even if one fails, and give the exit status."""
    status = 0
    for step in steps:
        try:
            print(f"{step.__name__}: {step(subject)}", flush=True)
        except StepFailed as failure:
            print(f"{step.__name__}: FAILED\n{failure}", flush=True)
            status = 1
    return status


def require(*programs: str) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        sys.exit(f"Install these first: {', '.join(missing)}")


@contextmanager
def new_display() -> Iterator[str]:
    require(*PROGRAMS)
    # Without -noreset, the screen would refuse a program that starts as the last one ends.
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", SCREEN]
    with subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Desktop:
    runner: tuple[str, ...] = ()  # what goes before a program's name

    def __init__(self, display: str, folder: Path, env: dict[str, str]) -> None:
        """Programs start in the folder, and get no variables but those given."""
        self.display, self.folder = display, folder
        self._seen: list[Image.Image] = []
        self.env = env | {
            "DISPLAY": display,
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }

    def start(self, *command: str | Path, **variables: str) -> Program:
        """It prints to a pipe, because Python under Wine cannot write to a file."""
        return subprocess.Popen(
            [*self.runner, *command],
            cwd=self.folder,
            env=self.env | variables,
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def stop(self, program: Program) -> None:
        program.kill()

    def run(self, *command: str | Path, **variables: str) -> str:
        """Gives all that the command printed."""
        with self.start(*command, **variables) as program:
            try:
                said, _ = program.communicate(timeout=LONGEST_COMMAND)
            finally:
                program.kill()
        expect(program.returncode == 0, said or f"{command} ended with {program.returncode}")
        return said

    @contextmanager
    def window(self, *command: str | Path, **variables: str) -> Iterator[Program]:
        """Start a program, and give its window the keyboard."""

        def opened() -> bool:
            _expect_no_crash(program)
            # xdotool cannot read the title as SDL writes it.
            tree = self._tool("xwininfo", "-root", "-tree").stdout
            titled = re.findall(r'(0x\w+) "Krig & Rage":', tree)
            return any(self._tool("xdotool", "windowfocus", id).returncode == 0 for id in titled)

        with self.start(*command, **variables) as program:
            try:
                wait_for(opened, "no window opened")
                yield program
            finally:
                self.stop(program)

    def press_enter(self) -> None:
        self._tool("xdotool", "key", "Return")

    def picture(self, program: Program, colours: int = FEWEST_COLOURS, old: bytes = b"") -> bytes:
        """The screen's pixels, as soon as they have so many colours and are not the old ones."""
        screen = Image.Image()

        def shown() -> bool:
            nonlocal screen
            screen = ImageGrab.grab(xdisplay=self.display)
            _expect_no_crash(program)
            # `getcolors` gives None when there are more colours than it is asked for.
            return screen.getcolors(colours - 1) is None and screen.tobytes() != old

        try:
            wait_for(shown, "the window stays blank, or as it was")
        finally:
            self._seen.append(screen.reduce(2))
        return screen.tobytes()

    def save_seen(self, file: Path) -> None:
        """Put the pictures since the last call on one sheet, for a person to look at."""
        seen, self._seen = self._seen, []
        if not seen:
            return
        (width, height), columns = seen[0].size, ceil(sqrt(len(seen) / 2))
        sheet = Image.new("RGB", (columns * width, ceil(len(seen) / columns) * height))
        for number, picture in enumerate(seen):
            row, column = divmod(number, columns)
            sheet.paste(picture, (column * width, row * height))
        sheet.save(file)

    def play_to_the_end(self, game: Program, saves: Path) -> tuple[Path, str]:
        """Press Enter until a result is saved. Gives that record, and what was seen on the way."""
        seen: list[int] = []

        def over() -> bool:
            seen.append(hash(self.picture(game)))
            self.press_enter()
            expect(not any(saves.glob("reports/*")), "the game crashed, and wrote a report")
            return any(saves.glob("results/*.toml"))

        wait_for(over, "the game never ended")
        expect(len(set(seen)) >= FEWEST_PICTURES, "the window did not follow the game")
        [result] = saves.glob("results/*.toml")
        return result, f"{len(seen)} presses and {len(set(seen))} different pictures"

    def _tool(self, *command: str) -> subprocess.CompletedProcess[str]:
        env = os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=env, capture_output=True, text=True, errors="replace")


def _expect_no_crash(program: Program) -> None:
    if program.poll():  # It may end well, and leave its window to another program.
        raise StepFailed(f"it ended with {program.returncode}\n{program.communicate()[0]}")
