"""File operations that a kill cannot leave half done, on Linux, macOS and Windows.

Windows will not replace or remove a file that another program holds open. The change then waits
beside it as NAME.next, which is read in its place. An empty NAME.next means a removal.
"""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from saves.text import read_bytes

if sys.platform == "darwin":
    import fcntl

ID = re.compile(r"[0-9a-f]{20}")
NEXT = ".next"
STALE_AFTER = 3600  # A temporary file that is this many seconds old was left by a kill.

_serials = count()
_window = os.urandom(3).hex()


def new_id() -> str:
    """A name that no other window makes, and that sorts by time."""
    return f"{time.time_ns() // 1_000_000:011x}{next(_serials) % 0x1000:03x}{_window}"


def time_in(name: str) -> float:
    """When the id in a name was made, in seconds. It is 0 for a name that holds none."""
    found = ID.search(name)
    return int(found[0][:11], 16) / 1000 if found else 0


def names_in(folder: Path) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.name.startswith("."):  # A Mac leaves hidden ._ files everywhere.
                yield entry.name


def contents(path: Path, *, any_size: bool = False) -> bytes | None:
    """The file with any change that is waiting for it, or None if there is no such file."""
    if is_overtaken(path):
        with suppress(FileNotFoundError):  # Another window may have just made the change.
            return read_bytes(_next(path), any_size=any_size) or None
    with suppress(FileNotFoundError, NotADirectoryError):
        return read_bytes(path, any_size=any_size)
    return None


def is_overtaken(path: Path) -> bool:
    """Whether a change is waiting beside the file, and nobody has written the file since."""
    if not os.access(f"{path}{NEXT}", os.F_OK):
        return False
    try:
        return _next(path).stat().st_mtime_ns >= path.stat().st_mtime_ns
    except FileNotFoundError:
        return _next(path).exists()


def write(path: Path, text: str, scratch: Path) -> None:
    """Write a file so that afterwards the new text is whole and on the disk, or the file is as it
    was.
    """
    scratch.mkdir(parents=True, exist_ok=True)
    temporary = scratch / f"{new_id()}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(text.encode(errors="replace"))  # UTF-8 cannot hold a lone surrogate.
            file.flush()
            _sync(file.fileno())
        try:
            move(temporary, path)
        except OSError:  # The file may be held open. If the disk is at fault, this fails too.
            move(temporary, _next(path))
        else:
            _next(path).unlink(missing_ok=True)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except PermissionError:
        _next(path).write_bytes(b"")
    else:
        _next(path).unlink(missing_ok=True)


def catch_up(path: Path) -> None:
    """Make the change that is waiting, if no other program holds the file any longer."""
    with suppress(OSError):
        if is_overtaken(path) and contents(path, any_size=True) is None:
            remove(path)
        elif is_overtaken(path):
            move(_next(path), path)


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)
    with suppress(OSError):  # Windows cannot open a folder to sync it, and has no need to.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def sweep(scratch: Path) -> None:
    """Remove the temporary files that kills left behind long ago."""
    for name in names_in(scratch):
        with suppress(OSError):
            path = scratch / name
            if name.endswith(".tmp") and path.stat().st_mtime < time.time() - STALE_AFTER:
                path.unlink()


def _next(path: Path) -> Path:
    return path.with_name(path.name + NEXT)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # On a Mac, fsync stops at the drive's own cache.
        with suppress(OSError):  # A network drive refuses a full sync.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
