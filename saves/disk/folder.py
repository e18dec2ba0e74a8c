"""The saves folder: it keeps a spare of each file, sets damaged ones aside, and tells of it."""

import os
import re
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from platformdirs import user_data_path

from game.refusal import Refusal
from game.sentence import Sentence
from saves.disk import files
from saves.disk.writer import Writer
from saves.text import NewerFormat, check_length, decoded, plain

T = TypeVar("T")
FileParser: TypeAlias = Callable[[str], T]

LOCK_WAIT = 5  # seconds
SETTINGS = "settings.toml"  # This is the one file that people edit by hand.
_TABLE = re.compile(rb"\[\[?[\w.]+\]")


class Folder:
    """`load` may be called from any thread. Only the writer's jobs may change files."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.scratch = path / ".scratch"
        self.writer = Writer()
        self.notices: deque[Sentence] = deque()
        self._told: list[Sentence] = []
        self._prepared = False

    def tell(self, key: str, **details: str) -> None:
        notice = Sentence(f"notice.{key}", details)
        if notice not in self._told:
            self._told.append(notice)
            self.notices.append(notice)

    def load(self, path: Path, parse: FileParser[T]) -> T | None:
        """The file, or its spare copy if it is damaged, or None."""
        try:
            if files.is_overtaken(path) or files.is_overtaken(spare_of(path)):
                self.writer.add(("catch up", path), partial(self._catch_up, path))
            return self._read(path, parse)
        except NewerFormat:
            self.tell("newer", file=path.name)
        except OSError:
            self.tell("unreadable", file=path.name)
        except Refusal:
            value = self._spare(path, parse)
            self.writer.add(("mend", path), partial(self._mend_alone, path, parse))
            return value
        return None

    def update(self, path: Path, parse: FileParser[T], change: Callable[[T | None], str]) -> None:
        """Write a file from what it holds now. A newer format is left alone."""
        with self.locked(), self._unless_newer(path):
            self.keep(path, change(self.mend(path, parse)))

    def keep(self, path: Path, text: str) -> None:
        """Write a file and its spare."""
        self.write(path, text)
        self.write(spare_of(path), text)

    def write(self, path: Path, text: str) -> None:
        if not self._prepared:
            (self.path / "decks").mkdir(parents=True, exist_ok=True)
            files.sweep(self.scratch)
            self._prepared = True
        files.write(path, text, self.scratch)

    def remove(self, path: Path) -> None:
        files.remove(spare_of(path))  # If the spare outlived a kill, it would restore the file.
        files.remove(path)

    def set_aside(self, path: Path) -> None:
        with suppress(FileNotFoundError):
            if path.exists():
                files.move(path, self.path / "damaged" / f"{files.new_id()}-{path.name}")

    def mend(self, path: Path, parse: FileParser[T]) -> T | None:
        """Load a file, and replace it by its spare if it is damaged. The caller holds the lock."""
        try:
            return self._read(path, parse)
        except NewerFormat:
            raise
        except Refusal:
            value = self._spare(path, parse)
        self.set_aside(path)
        if value is None:
            self.set_aside(spare_of(path))
        else:
            self.write(path, self._spare_text(path))
        return value

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other windows out. The system frees the lock of a window that is killed."""
        from filelock import FileLock  # It imports asyncio, which would slow start-up.

        self.scratch.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            # Some network drives have no locks, and saving matters more.
            with suppress(OSError, NotImplementedError):
                held.enter_context(FileLock(self.scratch / "lock", LOCK_WAIT))
            yield

    def _grows(self, path: Path) -> bool:
        """Games and profiles have no size limit, since they must open after any length of play."""
        return path.parent != self.path

    def _read(self, path: Path, parse: FileParser[T]) -> T | None:
        any_size = self._grows(path)
        # The spare is written last and read first, so it is never newer than the file as read.
        spare = None
        with suppress(OSError, Refusal):
            spare = files.contents(spare_of(path), any_size=any_size)
        try:
            data = files.contents(path, any_size=any_size)
        except PermissionError:  # On Windows, another program may forbid even reading.
            if spare is None:
                raise
            data = spare
        if data is None and spare is None:
            return None
        by_hand = path.name == SETTINGS
        if data is None or (spare and _is_cut_off(data, spare, edited_by_hand=by_hand)):
            raise Refusal("cut_off", "the file is cut off")
        return parse(_text_of(data, any_size=any_size))

    def _spare_text(self, path: Path) -> str:
        any_size = self._grows(path)
        return _text_of(files.contents(spare_of(path), any_size=any_size) or b"", any_size=any_size)

    def _spare(self, path: Path, parse: FileParser[T]) -> T | None:
        try:
            value = parse(self._spare_text(path))
        except (OSError, Refusal):
            self.tell("damaged", file=path.name)
            return None
        self.tell("restored", file=path.name)
        return value

    def _catch_up(self, path: Path) -> None:
        with self.locked():
            files.catch_up(spare_of(path))
            files.catch_up(path)

    def _mend_alone(self, path: Path, parse: FileParser[T]) -> None:
        with self.locked(), self._unless_newer(path):
            self.mend(path, parse)

    @contextmanager
    def _unless_newer(self, path: Path) -> Iterator[None]:
        try:
            yield
        except NewerFormat:
            self.tell("newer", file=path.name)


def saves_folder(chosen: Path | None = None) -> Path:
    """The real path, because the Microsoft Store's Python redirects AppData."""
    return Path(os.path.realpath(chosen or _usual_folder()))


def _usual_folder() -> Path:
    folder = user_data_path("krigrage", appauthor=False)
    if sys.platform != "darwin":
        return folder
    # On a Mac, only some versions of platformdirs follow XDG_DATA_HOME. A folder that is already
    # in either place must still be found after an upgrade.
    library = Path.home() / "Library" / "Application Support" / "krigrage"
    xdg = Path(os.environ.get("XDG_DATA_HOME") or library.parent, "krigrage")
    return next((path for path in (folder, library, xdg) if path.is_dir()), library)


def is_inside(path: Path, real_folder: Path) -> bool:
    with suppress(OSError, ValueError):  # No file can have such a name.
        return Path(os.path.realpath(path)).is_relative_to(real_folder)
    return False


def spare_of(path: Path) -> Path:
    return path.with_suffix(".bak")


def stems_in(folder: Path) -> Iterator[str]:
    """Each TOML file's name without its suffix, once. A spare stands for a file that is gone."""
    seen = set()
    for name in files.names_in(folder):
        stem, _, suffix = name.removesuffix(files.NEXT).rpartition(".")
        # A sync service's copy of a spare has more than an id in its name, and is passed over.
        spare = suffix == "bak" and all(map(str.isalnum, stem.split("-"))) and files.ID.match(stem)
        if (suffix == "toml" or spare) and stem not in seen:
            seen.add(stem)
            yield stem


def _text_of(data: bytes, *, any_size: bool) -> str:
    try:
        text = plain(data.decode())
    except UnicodeDecodeError:  # The game writes UTF-8, so a person's editor has saved this file.
        text = decoded(data)
    if not any_size:
        check_length(text)
    return text


def _is_cut_off(data: bytes, spare: bytes, *, edited_by_hand: bool) -> bool:
    """A file that is cut between two lines is still good TOML, but its spare is longer.

    The same is true when a person has deleted the last tables, and that is no damage.
    """
    lost = spare[len(data) :].strip() if spare.startswith(data) else b""
    return bool(lost) and not (edited_by_hand and _TABLE.match(lost))
