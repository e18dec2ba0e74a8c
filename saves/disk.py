"""File operations that a kill cannot leave half done, on Linux, macOS and Windows."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from saves.text import read_bytes

_serials = count()
_window = os.urandom(3).hex()


def new_id() -> str:
    """A name that no other window makes, and that sorts by time."""
    return f"{time.time_ns() // 1_000_000:011x}{next(_serials) % 0x1000:03x}{_window}"


def names_in(folder: Path) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.name.startswith("."):  # such as macOS's ._ files
                yield entry.name


def contents(path: Path) -> bytes | None:
    try:
        return read_bytes(path)
    except (FileNotFoundError, NotADirectoryError):
        return None


def stamp(path: Path) -> tuple[int, int]:
    """What changes when a file does."""
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


def write(path: Path, text: str, scratch: Path) -> None:
    """The file is whole and on the disk, or else as it was."""
    scratch.mkdir(parents=True, exist_ok=True)
    temporary = scratch / f"{new_id()}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(text.encode(errors="replace"))  # UTF-8 cannot hold a lone surrogate
            file.flush()
            os.fsync(file.fileno())
        move(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        source.replace(target)
    except PermissionError:
        time.sleep(0.05)  # Windows refuses while another program is reading the file
        source.replace(target)
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def sweep(scratch: Path) -> None:
    """Remove the temporary files that kills left behind long ago."""
    for name in names_in(scratch):
        with suppress(OSError):
            if name.endswith(".tmp") and (scratch / name).stat().st_mtime < time.time() - 3600:
                (scratch / name).unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One window at a time. The system frees the lock of a window that is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        with suppress(OSError):  # some network drives have no locks, and saving matters more
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX)
        yield
