"""Lets `python main.py` work on a fresh machine, by installing its packages in `.venv`.

Old Pythons must be able to read this file to be told that they are too old, so new-style
annotations are quoted.
"""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
PACKAGES = (
    "pygame",
    "pygame_gui",
    "tomli_w",
    "msgspec",
    "platformdirs",
    "filelock",
    "bs4",
    "numpy",
    "font_source_sans_pro",
)

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# Only wheels are installed, because a family's computer has no compiler.
PIP_INSTALL = [str(PYTHON), "-m", "pip", "install", "--only-binary=:all:"]
PIP_INSTALL += ["--disable-pip-version-check", "--require-virtualenv", "--no-user"]
FITS_EVERY_PYTHON = "tomli-w"

# This variable counts the relaunches, so that they cannot go on for ever.
RELAUNCHES = "KRIGRAGE_RELAUNCHES"
INTERRUPTED = 130


def ensure_packages() -> None:
    """Return if the game's packages are here. Otherwise run the same command in `.venv`."""
    if getattr(sys, "frozen", False):
        return  # The download installs nothing, and tells of a lost package in a box.
    require_python()
    relaunches = os.environ.pop(RELAUNCHES, "")
    missing = ", ".join(name for name in PACKAGES if find_spec(name) is None)
    if not missing:
        return
    requirements = ROOT / "requirements.txt"
    if not requirements.is_file():
        stop(f"Packages are missing: {missing}. Install Krig & Rage again, with pip.")
    if len(relaunches) > 1:
        stop(advice(f"Packages are still missing: {missing}.", requirements))
    # A package that is missing even inside .venv has lost files, which pip would not notice.
    prepare_venv(requirements, afresh=bool(relaunches))
    os.environ[RELAUNCHES] = relaunches + "+"
    relaunch()


def require_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, v[:2])) for v in (OLDEST_PYTHON, sys.version_info))
        stop(
            f"Krig & Rage needs Python {needed} or later, and this is Python {found}.\n"
            f"Get one from https://www.python.org/downloads/ and type, for example:\n"
            f'  {"py -" if sys.platform == "win32" else "python"}{needed} "{sys.argv[0]}"'
        )


def prepare_venv(requirements: Path, afresh: bool = False) -> None:
    """Install the requirements in `.venv`. If they are there, this needs no pip or network."""
    wanted = b"".join(
        path.read_bytes() for path in sorted({ROOT / "requirements.txt", requirements})
    )
    # The receipt is empty while pip runs, since a killed pip leaves half-installed packages.
    receipt = VENV / f"installed-{requirements.name}"
    try:
        installed = receipt.read_bytes() if receipt.exists() else None
        if installed == wanted and not afresh and PYTHON.exists():
            return
        say(f"Packages are missing. Installing {requirements.name} in {VENV}")
        say("This is done once, needs the network, and takes a minute or two.")
        say("[1/3] Making the folder...")
        make_venv()
        receipt.write_bytes(b"")
        say("[2/3] Fetching and installing the packages...")
        install(requirements, afresh or installed == b"")
        receipt.write_bytes(wanted)
        say("[3/3] Done. Starting...")
    except OSError as error:
        stop(advice(f"The packages could not be installed: {error}", requirements))
    except KeyboardInterrupt:
        stop("Stopped. The next start goes on with the installing.")


def make_venv() -> None:
    unfit = f"sys.prefix == sys.base_prefix or sys.version_info < {OLDEST_PYTHON}"
    if not succeeds(PYTHON, "-c", f"import sys; sys.exit({unfit})", quietly=True):
        clear = ["--clear"] if VENV.exists() else []
        if not succeeds(sys.executable, "-m", "venv", *clear, VENV):
            raise OSError("Python could not make the .venv folder (its reason is above).")
    if not succeeds(PYTHON, "-m", "pip", "--version", quietly=True):
        succeeds(PYTHON, "-m", "ensurepip")


def install(requirements: Path, afresh: bool) -> None:
    options = ["--ignore-installed"] if afresh else []
    if not succeeds(*PIP_INSTALL, *options, "-r", requirements):
        raise OSError(f"pip failed (its reason is above). {cause_of_failure(requirements)}".strip())


def cause_of_failure(requirements: Path) -> str:
    """pip says the same of a missing wheel as of a missing network, so two dry runs tell which."""
    dry_run = [*PIP_INSTALL, "--dry-run", "--ignore-installed", "--retries=0"]
    if not succeeds(*dry_run, "--no-deps", FITS_EVERY_PYTHON, quietly=True):
        return "Is the network on?"
    if succeeds(*dry_run, "-r", requirements, quietly=True):
        return ""
    import sysconfig

    version, bits = ".".join(map(str, sys.version_info[:2])), 64 if sys.maxsize > 2**32 else 32
    return (
        f"The network works, but a package is not made for this {bits}-bit Python {version}"
        f" on {sysconfig.get_platform()}. Get a 64-bit Python from"
        " https://www.python.org/downloads/ (the very newest may be too new), and use that one."
    )


def succeeds(*command: "str | Path", quietly: bool = False) -> bool:
    try:
        return run([str(part) for part in command], quietly) == 0
    except OSError:
        return False


def run(command: "list[str]", quietly: bool = False) -> int:
    """Run a command with its output on stderr, since stdout belongs to the game's commands."""
    import subprocess

    if in_a_console():
        output = subprocess.DEVNULL if quietly else sys.stderr
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
        errors="replace",
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # Windows would open a console.
    ) as child:
        for line in child.stdout or ():
            if not quietly:
                say(line.rstrip())
    return child.returncode


def in_a_console() -> bool:
    """False in an editor such as IDLE, whose streams another program cannot write to."""
    return sys.stderr is not None and sys.stderr is sys.__stderr__


def say(news: str) -> None:
    if sys.stderr:
        print(news, file=sys.stderr, flush=True)


def stop(reason: str) -> NoReturn:
    say(reason)
    leave(1)


def leave(status: int) -> NoReturn:
    """After a double click, Windows closes the console at once, with any message still unread."""
    maybe_clicked = sys.platform == "win32" and len(sys.argv) == 1 and in_a_console()
    if status and maybe_clicked and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        say("Press Enter to close.")
        sys.stdin.readline()
    sys.exit(status)


def advice(trouble: str, requirements: Path) -> str:
    system = "py" if sys.platform == "win32" else f'"{Path(sys.executable).resolve()}"'
    python = PYTHON.relative_to(ROOT)
    debian = "\nOn Debian and Ubuntu, first type: sudo apt install python3-venv"
    return (
        f"{trouble}\nTo set it up by hand, type:\n"
        f'  cd "{ROOT}"\n'
        f"  {system} -m venv --clear .venv\n"
        f"  {python} -m pip install --only-binary=:all: -r {requirements.name}\n"
        f"  {python} {Path(sys.argv[0]).name}"
        f"{debian if sys.platform == 'linux' else ''}"
    )


def relaunch() -> NoReturn:
    try:
        if not in_a_console():
            # The editor started this Python with a command of its own, and still needs it.
            leave(run([str(PYTHON), *sys.argv]))
        command = [str(PYTHON), *sys.orig_argv[1:]]
        if sys.platform == "win32":
            # On Windows, exec does not wait, loses the exit status and splits arguments at spaces.
            import subprocess

            leave(subprocess.call(command))
        os.execv(PYTHON, command)
    except OSError as error:
        stop(advice(f"{PYTHON} could not be started: {error}", ROOT / "requirements.txt"))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
