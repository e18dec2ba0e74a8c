"""Lets `python main.py` work on a fresh machine, by installing its packages in `.venv`.

Old Pythons must be able to read this file to be told that they are too old, so new-style
annotations are quoted.
"""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

OLDEST_PYTHON = (3, 11)
PACKAGES = ("pygame", "pygame_gui", "tomli_w", "msgspec", "platformdirs", "font_source_sans_pro")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

# Tells a relaunched game how many starts came before it, so that it cannot go on for ever.
RELAUNCHES = "KRIGRAGE_RELAUNCHES"


def ensure_packages() -> None:
    """Return if the game's packages are here. Otherwise run the same command in `.venv`."""
    require_python()
    relaunches = os.environ.pop(RELAUNCHES, "")
    missing = ", ".join(name for name in PACKAGES if find_spec(name) is None)
    if not missing:
        return
    requirements = ROOT / "requirements.txt"
    if not requirements.is_file():
        sys.exit(f"Packages are missing: {missing}. Install Krig & Rage again, with pip.")
    if len(relaunches) > 1:
        sys.exit(advice(f"Packages are still missing: {missing}.", requirements))
    # Missing even inside .venv means that files were lost, which pip would not notice.
    prepare_venv(requirements, afresh=bool(relaunches))
    os.environ[RELAUNCHES] = relaunches + "+"
    relaunch()


def require_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, v[:2])) for v in (OLDEST_PYTHON, sys.version_info))
        sys.exit(
            f"Krig & Rage needs Python {needed} or later, and this is Python {found}.\n"
            f"Get one from https://www.python.org/downloads/ and type, for example:\n"
            f'  {"py -" if sys.platform == "win32" else "python"}{needed} "{sys.argv[0]}"'
        )


def prepare_venv(requirements: Path, afresh: bool = False) -> None:
    """Have `.venv` hold the requirements. If it does already, this needs no pip or network."""
    wanted = b"".join(
        path.read_bytes() for path in sorted({ROOT / "requirements.txt", requirements})
    )
    # Empty while pip works: one that is cut short leaves packages that only look installed.
    receipt = VENV / f"installed-{requirements.name}"
    try:
        installed = receipt.read_bytes() if receipt.exists() else None
        if installed == wanted and not afresh and PYTHON.exists():
            return
        print(f"Packages are missing. Installing {requirements.name} in {VENV}", file=sys.stderr)
        make_venv()
        receipt.write_bytes(b"")
        install(requirements, afresh or installed == b"")
        receipt.write_bytes(wanted)
    except OSError as error:
        sys.exit(advice(f"The packages could not be installed: {error}", requirements))
    except KeyboardInterrupt:
        sys.exit("Stopped. The next start goes on with the installing.")


def make_venv() -> None:
    unfit = f"sys.prefix == sys.base_prefix or sys.version_info < {OLDEST_PYTHON}"
    if not succeeds(PYTHON, "-c", f"import sys; sys.exit({unfit})", quietly=True):
        clear = ["--clear"] if VENV.exists() else []
        if not succeeds(sys.executable, "-m", "venv", *clear, VENV):
            raise OSError("Python could not make the .venv folder (its reason is above).")
    if not succeeds(PYTHON, "-m", "pip", "--version", quietly=True):
        succeeds(PYTHON, "-m", "ensurepip")


def install(requirements: Path, afresh: bool) -> None:
    options = ["--quiet", "--disable-pip-version-check", "--require-virtualenv", "--no-user"]
    options += ["--ignore-installed"] if afresh else []
    if not succeeds(PYTHON, "-m", "pip", "install", *options, "-r", requirements):
        raise OSError("pip failed (its reason is above). Is the network on?")


def succeeds(*command: "str | Path", quietly: bool = False) -> bool:
    """Run a command with its output on stderr, since stdout belongs to the game's commands."""
    import subprocess

    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except OSError:
        return False


def advice(trouble: str, requirements: Path) -> str:
    system = "py" if sys.platform == "win32" else f'"{Path(sys.executable).resolve()}"'
    python = PYTHON.relative_to(ROOT)
    return (
        f"{trouble}\nTo set it up by hand, type:\n"
        f'  cd "{ROOT}"\n'
        f"  {system} -m venv --clear .venv\n"
        f"  {python} -m pip install -r {requirements.name}\n"
        f"  {python} {Path(sys.argv[0]).name}\n"
        "On Debian and Ubuntu, first type: sudo apt install python3-venv"
    )


def relaunch() -> None:
    command = [str(PYTHON), *sys.orig_argv[1:]]
    try:
        if sys.platform == "win32":
            # There, exec does not wait, loses the exit status and splits arguments at spaces.
            import subprocess

            sys.exit(subprocess.call(command))
        os.execv(PYTHON, command)
    except OSError as error:
        sys.exit(advice(f"{PYTHON} could not be started: {error}", ROOT / "requirements.txt"))
