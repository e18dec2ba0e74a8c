"""`python check.py` sets up `.venv` with the developers' tools, and runs every check in it."""

import os
import subprocess
import sys

from bootstrap import PYTHON, ROOT, prepare_venv, require_python

CHECKS = {
    "lint": ["-m", "ruff", "check"],
    "format": ["-m", "ruff", "format", "--check"],
    "types": ["-m", "mypy"],
    # import-linter cannot be run with -m, and its own script breaks when the folder is moved.
    "imports": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    "tests": ["-m", "pytest", "--quiet", "--numprocesses", "2"],
}


def check() -> int:
    require_python()
    prepare_venv(ROOT / "requirements-dev.txt")
    # Many tests start a Python of their own, and each would otherwise compile the game anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    failed = []
    for name, arguments in CHECKS.items():
        print(f"\n== {name} ==", flush=True)
        if subprocess.call([PYTHON, *arguments], cwd=ROOT):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(check())
