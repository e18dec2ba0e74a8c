"""The `krigrage` command of an installed wheel, where the whole game lies in one folder."""

import sys
from pathlib import Path


def launch() -> int:
    # First on the path, so that another package's `game` or `assets` is not taken for ours.
    sys.path.insert(0, str(Path(__file__).parent))
    from main import main

    return main(sys.argv[1:])
