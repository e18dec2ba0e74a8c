"""Walks through every screen, with the most crowded positions that the game allows.

Each `walk_*.py` has a `walk(driver, names)`, which starts at the menu with an empty saves folder,
and yields a name for each screen while the driver shows it.
"""

from importlib import import_module
from pathlib import Path

WALKS = {
    path.stem.removeprefix("walk_"): import_module(f"tests.screens.{path.stem}").walk
    for path in sorted(Path(__file__).parent.glob("walk_*.py"))
}
