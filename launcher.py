"""The `krigrage` command of a wheel or of the download, where the game lies in one folder."""

import os
import sys
from pathlib import Path


def launch() -> int:
    # First on the path, so that another package's `game` or `assets` is not taken for ours.
    sys.path.insert(0, str(Path(__file__).parent))
    if getattr(sys, "frozen", False):
        # PyInstaller points this at the download's libraries, which would break a file manager
        # that the game opens. The system has already read it for this process.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        from main import main
    except Exception:  # A file is lost, so `main` cannot tell of it.
        from traceback import format_exc

        from commands.alert import alert

        alert(format_exc().rstrip(), opens_window=not sys.argv[1:])
        return 1
    return main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(launch())
