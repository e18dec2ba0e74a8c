"""Leaves the download for one system in dist/, and then tries it. Exits with 1 if that fails."""

import argparse
import subprocess
import sys
from pathlib import Path

from bootstrap import PYTHON, ROOT, VENV, require_python, succeeds
from tools.package.contents import REQUIREMENTS, WORK


def main() -> int:
    require_python()
    parser = argparse.ArgumentParser(prog="python -m tools.package", description=__doc__)
    parser.add_argument("system", choices=["linux", "windows"])
    system = parser.parse_args().system
    if sys.platform != "linux" and (sys.platform, system) != ("win32", "windows"):
        parser.error(f"the download for {system} cannot be made on this system")
    tools = WORK / "venv"
    if Path(sys.prefix).resolve() != tools.resolve():
        python = set_up(tools)
        return subprocess.call([python, "-m", "tools.package", system], cwd=ROOT)
    from tools.package import build  # It needs the tools.

    return build.linux() if system == "linux" else build.windows()


def set_up(tools: Path) -> Path:
    """The tools get an environment of their own, so that nothing of `.venv` can be bundled."""
    print(f"Setting up the tools in {tools}", flush=True)
    python = tools / PYTHON.relative_to(VENV)
    install = "-m", "pip", "install", "-qq", "--disable-pip-version-check"
    made = python.exists() or succeeds(sys.executable, "-m", "venv", "--clear", tools)
    if not (made and succeeds(python, *install, "--only-binary=:all:", "-r", REQUIREMENTS)):
        sys.exit(f"That failed (the reason is above). If the network is on, delete {tools}.")
    return python


if __name__ == "__main__":
    sys.exit(main())
