"""The saves folder: each file with a spare copy, damaged files set aside, and notices of it."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from game.refusal import Refusal
from game.sentence import Sentence
from saves.disk import files
from saves.disk.writer import Writer
from saves.text import NewerFormat, decoded

T = TypeVar("T")
Parser: TypeAlias = Callable[[str], T]

LOCK_WAIT = 5  # seconds
SETTINGS = "settings.toml"  # the one file that people edit by hand
_TABLE = re.compile(rb"\[\[?[\w.]+\]")


class Folder:
    """`load` may be called from any thread. What changes files is for the writer's jobs."""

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

    def load(self, path: Path, parse: Parser[T]) -> T | None:
        """The file, or its spare copy if it is damaged, or None."""
        try:
            if files.is_overtaken(path) or files.is_overtaken(spare_of(path)):
                self.writer.add(("catch up", path), partial(self._catch_up, path))
            return _read(path, parse)
        except NewerFormat:
            self.tell("newer", file=path.name)
        except OSError:
            self.tell("unreadable", file=path.name)
        except Refusal:
            value = self._spare(path, parse)
            self.writer.add(("mend", path), partial(self._mend_alone, path, parse))
            return value
        return None

    def update(self, path: Path, parse: Parser[T], change: Callable[[T | None], str]) -> None:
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
        files.remove(spare_of(path))  # first, or a kill would let it bring the file back
        files.remove(path)

    def set_aside(self, path: Path) -> None:
        with suppress(FileNotFoundError):
            if path.exists():
                files.move(path, self.path / "damaged" / f"{files.new_id()}-{path.name}")

    def mend(self, path: Path, parse: Parser[T]) -> T | None:
        """As `load`, and a damaged file is replaced by its spare. It needs the lock."""
        try:
            return _read(path, parse)
        except NewerFormat:
            raise
        except Refusal:
            value = self._spare(path, parse)
        self.set_aside(path)
        if value is None:
            self.set_aside(spare_of(path))
        else:
            self.write(path, decoded(files.contents(spare_of(path)) or b""))
        return value

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One window at a time. The system frees the lock of a window that is killed."""
        from filelock import FileLock  # it loads asyncio, which start-up should not wait for

        self.scratch.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            # Some network drives have no locks, and saving matters more.
            with suppress(OSError, NotImplementedError):
                held.enter_context(FileLock(self.scratch / "lock", LOCK_WAIT))
            yield

    def _spare(self, path: Path, parse: Parser[T]) -> T | None:
        try:
            value = parse(decoded(files.contents(spare_of(path)) or b""))
        except (OSError, Refusal):
            self.tell("damaged", file=path.name)
            return None
        self.tell("restored", file=path.name)
        return value

    def _catch_up(self, path: Path) -> None:
        with self.locked():
            files.catch_up(spare_of(path))
            files.catch_up(path)

    def _mend_alone(self, path: Path, parse: Parser[T]) -> None:
        with self.locked(), self._unless_newer(path):
            self.mend(path, parse)

    @contextmanager
    def _unless_newer(self, path: Path) -> Iterator[None]:
        try:
            yield
        except NewerFormat:
            self.tell("newer", file=path.name)


def spare_of(path: Path) -> Path:
    return path.with_suffix(".bak")


def stems_in(folder: Path) -> Iterator[str]:
    """Each TOML file's name without its suffix, once. A spare stands for a file that is gone."""
    seen = set()
    for name in files.names_in(folder):
        stem, _, suffix = name.removesuffix(files.NEXT).rpartition(".")
        # A sync service's copy of a spare has more than an id in its name, and stands for nothing.
        spare = suffix == "bak" and all(map(str.isalnum, stem.split("-"))) and files.ID.match(stem)
        if (suffix == "toml" or spare) and stem not in seen:
            seen.add(stem)
            yield stem


def _read(path: Path, parse: Parser[T]) -> T | None:
    # The spare is written last, so it is read first: it is then never ahead of its file.
    spare = None
    with suppress(OSError):
        spare = files.contents(spare_of(path))
    try:
        data = files.contents(path)
    except PermissionError:  # on Windows, another program may hold it even against reading
        if spare is None:
            raise
        data = spare
    if data is None and spare is None:
        return None
    if data is None or (spare and _is_cut_off(data, spare, edited_by_hand=path.name == SETTINGS)):
        raise Refusal("cut_off", "the file is cut off")
    return parse(decoded(data))


def _is_cut_off(data: bytes, spare: bytes, *, edited_by_hand: bool) -> bool:
    """Cut between two lines, a file is still good TOML, but its spare goes on.

    So it does when a person has deleted the last tables, which is no damage.
    """
    lost = spare[len(data) :].strip() if spare.startswith(data) else b""
    return bool(lost) and not (edited_by_hand and _TABLE.match(lost))
