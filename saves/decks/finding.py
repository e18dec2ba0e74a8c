"""Finding deck files, also after the saves folder has moved."""

import os
from pathlib import Path, PureWindowsPath

from saves.disk import files

_SYSTEM_FILES = ("desktop.ini", "thumbs.db", "ehthumbs.db", "icon\r")
_OPEN_DOCUMENT = "~$"  # Word and Excel leave such a file beside one that is open


def listed(folder: Path) -> list[Path]:
    names = sorted(files.names_in(folder), key=str.casefold)
    return [folder / name for name in names if _is_deck(name) and not (folder / name).is_dir()]


def name_of(path: Path, folder: Path) -> str:
    """A deck in the folder goes by its name alone, and any other by its whole path."""
    inside = Path(os.path.realpath(path.parent)) == Path(os.path.realpath(folder))
    return (path.name if inside else str(path.absolute())).encode(errors="replace").decode()


def path_of(name: str, folder: Path) -> Path:
    """A whole path that leads nowhere may be where the folder was, on any system."""
    moved = folder / PureWindowsPath(name).name
    exists = os.path.exists  # unlike Path's own, it never raises
    return moved if exists(moved) and not exists(folder / name) else folder / name


def _is_deck(name: str) -> bool:
    return name.lower() not in _SYSTEM_FILES and not name.startswith(_OPEN_DOCUMENT)
