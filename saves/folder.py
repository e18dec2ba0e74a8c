"""The saves folder: each file with a spare copy, damaged files set aside, and notices of it."""

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.refusal import Refusal
from saves import disk
from saves.text import NewerFormat, decoded
from saves.writer import Writer

T = TypeVar("T")


class Notice(NamedTuple):
    """One sentence for the player: a translation key and what fills it."""

    key: str
    details: dict[str, str]


class Folder:
    """`load` may be called from any thread. What changes files is for the writer's jobs."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.writer = Writer()
        self.notices: deque[Notice] = deque()
        self._told: list[Notice] = []
        self.scratch = path / ".scratch"
        self._prepared = False

    def tell(self, key: str, **details: str) -> None:
        notice = Notice(f"notice.{key}", details)
        if notice not in self._told:
            self._told.append(notice)
            self.notices.append(notice)

    def load(self, path: Path, parse: Callable[[str], T]) -> T | None:
        """The file, or its spare copy if it is damaged, or None."""
        try:
            return _read(path, parse)
        except NewerFormat:
            self.tell("newer", file=path.name)
        except OSError:
            self.tell("unreadable", file=path.name)
        except Refusal:
            value = self._spare(path, parse)
            self.writer.add(("mend", path), lambda: self._mend_alone(path, parse))
            return value
        return None

    def locked(self) -> AbstractContextManager[None]:
        return disk.locked(self.scratch / "lock")

    def update(
        self, path: Path, parse: Callable[[str], T], change: Callable[[T | None], str]
    ) -> None:
        """Write a file and its spare from what it holds now. A newer format is left alone."""
        try:
            text = change(self._mend(path, parse))
        except NewerFormat:
            self.tell("newer", file=path.name)
            return
        self.write(path, text)
        self.write(spare_of(path), text)

    def write(self, path: Path, text: str) -> None:
        if not self._prepared:
            (self.path / "decks").mkdir(parents=True, exist_ok=True)
            disk.sweep(self.scratch)
            self._prepared = True
        disk.write(path, text, self.scratch)

    def set_aside(self, path: Path) -> None:
        if path.exists():
            disk.move(path, self.path / "damaged" / f"{disk.new_id()}-{path.name}")

    def _spare(self, path: Path, parse: Callable[[str], T]) -> T | None:
        try:
            value = parse(decoded(disk.contents(spare_of(path)) or b""))
        except (OSError, Refusal):
            self.tell("damaged", file=path.name)
            return None
        self.tell("restored", file=path.name)
        return value

    def _mend(self, path: Path, parse: Callable[[str], T]) -> T | None:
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
            self.write(path, decoded(spare_of(path).read_bytes()))
        return value

    def _mend_alone(self, path: Path, parse: Callable[[str], T]) -> None:
        with self.locked():
            try:
                self._mend(path, parse)
            except NewerFormat:
                self.tell("newer", file=path.name)


def spare_of(path: Path) -> Path:
    return path.with_suffix(".bak")


def file_of(name: str) -> str | None:
    """The file that a name in a listing stands for. A spare stands for it even if it is gone."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.toml" if suffix in ("toml", "bak") else None


def _read(path: Path, parse: Callable[[str], T]) -> T | None:
    # The spare is written last, so it is read first: it is then never ahead of its file.
    spare, data = disk.contents(spare_of(path)), disk.contents(path)
    if data is None and spare is None:
        return None
    # A file that was cut off between two lines is still good TOML, but its spare is longer.
    if data is None or (spare and spare.startswith(data) and spare[len(data) :].strip()):
        raise Refusal("cut_off", "the file is cut off")
    return parse(decoded(data))
