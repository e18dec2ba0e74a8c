"""Tries a download as a family gets it: outside the checkout, with no Python on the path."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from main import VERSION
from scenes.routes import Route
from tools.desktop import RAGE, Desktop, expect, new_display, take_steps, wait_for
from tools.package.contents import ROOT, data_files, modules
from tools.wine import Wine

MOST_MEGABYTES = 70
SAMPLES = sorted(path for path in (ROOT / "tests/saves").glob("format-*") if path.is_dir())
FULL_SAMPLE = ROOT / "tests/saves/format-2"  # It has the players and games that the routes need.
DECK = "0,3\n0,25\n0,7\n0,125\n1/2\n0,09\n0,81\n0,4\n"
BIDDING = ROOT / "tests/cases/rage-action-card-turned-up.toml"
STARTS = 7


@dataclass
class Trial:
    """Where things are on the family's computer, and how they are done there."""

    desktop: Desktop
    download: Path
    probe: Path
    program: Path
    menu_entry: Path
    saves: Path  # the usual folder
    install: Callable[[], object]
    uninstall: Callable[[], object]
    menu_command: Callable[[], list[str]]
    run_source: Callable[..., str]  # runs `main.py` with a Python that is not on the path

    def take_every_step(self) -> int:
        seen = self.probe.with_name("seen")
        shutil.rmtree(seen, ignore_errors=True)
        seen.mkdir()
        status = 0
        for step in STEPS:
            status |= take_steps([step], self)
            self.desktop.save_seen(seen / f"{step.__name__}.png")
        print(f"{'A step failed' if status else 'Every step passed'}. The screens are in {seen}")
        return status

    def run(self, *arguments: str | Path) -> str:
        return self.desktop.run(self.program, *arguments)

    def set_saves(self, sample: Path | None) -> None:
        shutil.rmtree(self.saves, ignore_errors=True)
        if sample:
            shutil.copytree(sample, self.saves)

    def write(self, name: str, text: str) -> str:
        (self.desktop.folder / name).write_text(text, encoding="utf-8")
        return name


def on_linux(download: Path, probe: Path) -> int:
    with TemporaryDirectory() as scratch, new_display() as display:
        home = Path(scratch, "Kåre Sæbø")
        home.mkdir()
        desktop = Desktop(display, home, {"HOME": str(home), "PATH": scratch, "LANG": "C.UTF-8"})
        desktop.run("tar", "xzf", download, PATH=os.defpath)
        [unpacked] = home.iterdir()
        game = home / ".local/lib/krigrage"
        entry = home / ".local/share/applications/krigrage.desktop"
        trial = Trial(
            desktop,
            download,
            probe,
            program=game / "krigrage",
            menu_entry=entry,
            saves=home / ".local/share/krigrage",
            install=lambda: desktop.run(unpacked / "install.sh", PATH=os.defpath),
            uninstall=lambda: desktop.run(game / "install.sh", "--remove", PATH=os.defpath),
            menu_command=lambda: shlex.split(entry.read_text().split("Exec=")[1].splitlines()[0]),
            run_source=lambda *given: desktop.run(sys.executable, ROOT / "main.py", *given),
        )
        return trial.take_every_step()


def under_wine(wine: Wine, download: Path, probe: Path) -> int:
    # Windows has this C library, and Wine's own lacks functions that NumPy needs.
    shutil.copy(wine.python.with_name("ucrtbase.dll"), wine.folder / "windows/system32")
    [data] = wine.folder.glob("users/*/AppData")
    game = data / "Local/Programs/krigrage"
    entry = data / "Roaming/Microsoft/Windows/Start Menu/Programs/Krig & Rage.lnk"
    trial = Trial(
        wine,
        download,
        probe,
        program=game / "krigrage.exe",
        menu_entry=entry,
        saves=data / "Local/krigrage",
        install=lambda: wine.run(download, "/S"),
        uninstall=lambda: wine.run(game / "uninstall.exe", "/S"),
        menu_command=lambda: ["start", "/unix", str(entry)],
        run_source=lambda *given: wine.run(
            wine.python, ROOT / "main.py", *given, **wine.for_python
        ),
    )
    return trial.take_every_step()


def on_real_windows(download: Path, probe: Path, built: Path) -> int:
    """This only opens the routes. The other steps would replace the developer's own game."""
    with TemporaryDirectory() as scratch:
        game = shutil.copytree(built, Path(scratch, "game"))
        saves = shutil.copytree(FULL_SAMPLE, Path(scratch, "saves"))
        command = [shutil.copy(probe, game), saves, *modules()]
        env = os.environ | {"PATH": scratch}
        status = subprocess.call(command, cwd=scratch, env=env, stdin=subprocess.DEVNULL)
    print(f"{download}: {'a route failed' if status else 'every route opens'}")
    return status


def size(trial: Trial) -> str:
    megabytes = trial.download.stat().st_size / 1e6
    expect(megabytes <= MOST_MEGABYTES, f"{megabytes:.0f} MB is more than {MOST_MEGABYTES}")
    return f"{trial.download} is {megabytes:.1f} MB"


def install(trial: Trial) -> str:
    trial.install()
    inside = trial.program.with_name("_internal")
    for file, folder in data_files():
        copy = inside / folder / file.name
        expect(copy.is_file() and copy.read_bytes() == file.read_bytes(), f"{copy} is not right")
    notices = trial.program.with_name("NOTICES.txt").read_text("utf-8")
    for licence in "SIL OPEN FONT LICENSE", "GNU LESSER GENERAL", "NumPy Developers":
        expect(licence in notices, f"the notices lack {licence}")
    with trial.desktop.window(*trial.menu_command()) as game:
        trial.desktop.picture(game)
    return "every file is there, and the entry in the system's menu opens the game"


def commands(trial: Trial) -> str:
    record = trial.write("game.toml", BIDDING.read_text("utf-8"))
    for arguments in (
        ["--version"],
        ["deal", "krig", "--seed", "1"],
        ["deal", "rage", "--day", "2027-01-31"],
        ["replay", "--hint", "expert", record],
    ):
        said = trial.run(*arguments)
        expect(said and said == trial.run_source(*arguments), f"{arguments} printed\n{said}")
    trial.run("screenshot", record, "table.png")
    expect((trial.desktop.folder / "table.png").stat().st_size, "the screenshot is empty")
    return f"they print what the source of {VERSION} prints"


def routes(trial: Trial) -> str:
    trial.set_saves(FULL_SAMPLE)
    probe = Path(shutil.copy(trial.probe, trial.program.parent))
    picture = b""
    command: list[str | Path] = [probe, trial.saves, *modules()]
    try:
        with trial.desktop.window(*command, PYGAME_HIDE_SUPPORT_PROMPT="1") as program:
            assert program.stdin and program.stdout
            for route in Route:
                if (said := program.stdout.readline()) != f"{route.name}\n":
                    expect(False, f"{route.name} did not open\n{said}{program.communicate()[0]}")
                picture = trial.desktop.picture(program, old=picture)
                print(file=program.stdin, flush=True)
    finally:
        probe.unlink()
    return f"{len(modules())} modules load, and each of {len(Route)} routes shows in the window"


def duel(trial: Trial) -> str:
    dealt = trial.run("deal", "krig", "--mode", "duel", "--deck", trial.write("deck.txt", DECK))
    return _played(trial, f"computer = [false, true]\n{dealt}")


def rage(trial: Trial) -> str:
    return _played(trial, RAGE)


def _played(trial: Trial, record: str) -> str:
    trial.set_saves(None)
    with trial.desktop.window(trial.program, "play", trial.write("game.toml", record)) as game:
        result, seen = trial.desktop.play_to_the_end(game, trial.saves)
    said = trial.run_source("replay", result)
    expect(json.loads(said)["finished"], said)
    return f"it took {seen}, and the source replays what was saved"


def sound(trial: Trial) -> str:
    """The game goes on in silence if it lacks a decoder, so only listening can tell."""
    trial.set_saves(None)
    heard = trial.desktop.folder / trial.write("sound.raw", "")
    with trial.desktop.window(trial.program, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=heard.name):
        wait_for(lambda: any(heard.read_bytes()), "the menu stays silent")
    return "the menu plays its tune"


def error_box(trial: Trial) -> str:
    with trial.desktop.window(trial.program, "play", "missing.toml") as program:
        trial.desktop.picture(program, colours=3)  # the desktop, the box and its letters

        def closed() -> bool:
            trial.desktop.press_enter()
            return program.poll() is not None

        wait_for(closed, "Enter does not close the box")
    expect(program.returncode == 1, f"the exit status was {program.returncode}")
    return "a missing record gives a box, which Enter closes"


def start_up(trial: Trial) -> str:
    """A figure to read, and no check: on a busy machine even processor time varies."""
    arguments = "screenshot", trial.write("rage.toml", RAGE), "table.png"
    trial.set_saves(None)

    def seconds(run: Callable[..., str]) -> float:
        before = os.times()
        run(*arguments)
        after = os.times()
        return sum(after[2:4]) - sum(before[2:4])  # the children's user and system time

    pairs = [(seconds(trial.run), seconds(trial.run_source)) for _ in range(STARTS)]
    built, source = map(median, zip(*pairs, strict=True))
    return f"{built:.2f} s of processor time to draw a table, where the source takes {source:.2f} s"


def upgrade(trial: Trial) -> str:
    for sample in SAMPLES:
        trial.set_saves(sample)
        outdated = trial.program.with_name("_internal") / "of an older version"
        outdated.touch()
        trial.install()
        expect(not outdated.exists(), "a file of the older version is left")
        expect(_files(trial.saves) == _files(sample), f"installing changed {sample.name}")
        players = trial.run("players")
        trial.set_saves(sample)
        expect(players and players == trial.run_source("players"), f"{sample.name}: {players}")
    return f"{len(SAMPLES)} frozen saves folders stay whole, and give the source's own players"


def uninstall(trial: Trial) -> str:
    installed = trial.program.parent, trial.menu_entry
    for sample in SAMPLES:
        trial.install()
        trial.set_saves(sample)
        trial.uninstall()
        wait_for(lambda: not any(map(Path.exists, installed)), "the game is still there")
        expect(_files(trial.saves) == _files(sample), f"uninstalling changed {sample.name}")
    return f"the game is gone, and {len(SAMPLES)} frozen saves folders stay whole"


def _files(folder: Path) -> dict[Path, bytes]:
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


STEPS = (
    *(size, install, commands, routes, duel, rage, sound),
    *(error_box, start_up, upgrade, uninstall),
)
