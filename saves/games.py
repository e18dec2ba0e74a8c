"""Unfinished games, in playing/GAME/.

Every save is a new file, and removes only the positions that led to it, keeping the latest of
them as its spare. So no file is ever overwritten, two windows need no lock, and a game that they
take in two directions becomes two games.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Lock

from game.refusal import Refusal
from saves import disk
from saves.folder import Folder
from saves.record import Match, parse_match
from saves.results import Results
from saves.summary import SavedGame, saved_game
from saves.text import NewerFormat, decoded
from saves.version import Version, parse_version, version_of


class SaveSession:
    """Numbers the saves of one match in this window."""

    def __init__(self, resumed: Version | None = None, replies: int = 0) -> None:
        self._name = disk.new_id()
        self._game = resumed.game if resumed else self._name
        self._follows = resumed.follows if resumed else {}
        self.replies = replies  # how many have reached the profiles
        self.over = False  # nothing more is to be saved

    def next_version(self, match: Match) -> Version:
        self._follows = self._follows | {self._name: max(self._follows.values(), default=0) + 1}
        saved = saved_game(match, f"{self._game}-{self._name}", datetime.now().astimezone())
        return version_of(match, saved, self._follows)


class Games:
    def __init__(self, folder: Folder, results: Results) -> None:
        self._folder = folder
        self._results = results
        self._path = folder.path / "playing"
        self._waiting: dict[str, Version] = {}  # saved, and not yet on the disk
        self._closed: dict[str, Version] = {}  # finished or discarded, perhaps still on the disk
        self._damaged: set[Path] = set()
        self._lock = Lock()  # the writer must not forget a version that has just been replaced

    def save(self, version: Version) -> None:
        id = version.saved.id
        if version.ending:
            self._closed[id] = version
            self._results.expect(version)
        with self._lock:
            self._waiting[id] = version
        self._folder.writer.add(id, lambda: self._write(version))

    def unfinished(self) -> Iterator[SavedGame]:
        waiting = {version.game for version in self._waiting.copy().values()}
        for game in waiting:
            yield from (version.saved for version in self._latest(game))
        for game in disk.names_in(self._path):
            if game not in waiting:
                yield from (version.saved for version in self._latest(game))

    def resume(self, id: str) -> tuple[Match, Version]:
        """The game may have moved on in another window since it was listed."""
        while versions := self._latest(id.partition("-")[0]):
            version = max(versions, key=lambda v: (v.saved.id == id, v.saved.time))
            try:
                return parse_match(version.text), version
            except Refusal:
                if self._path_of(version) in self._damaged:
                    raise
                self._set_aside(self._path_of(version))
        raise Refusal("game_gone", "that game is no longer among the saved games")

    def discard(self, id: str) -> None:
        for version in self._latest(id.partition("-")[0]):
            if version.saved.id == id:
                self._discard(version)

    def _discard(self, version: Version) -> None:
        self._closed[version.saved.id] = version
        self._folder.writer.add(version.saved.id, lambda: self._remove(version))

    def _latest(self, game: str) -> list[Version]:
        """The positions of a game that nothing follows."""
        closed = [v for v in self._closed.copy().values() if v.game == game]
        waiting = [v for v in self._waiting.copy().values() if v.game == game]
        versions = {v.file_name: v for v in (*self._on_disk(game), *waiting)}.values()
        latest = [
            version
            for version in versions
            if not any(other is not version and other.covers(version) for other in versions)
            and not any(other.covers(version) for other in closed)
        ]
        for version in latest:
            if version.ending:  # the game died while it was recording this result
                self.save(version)
        return [version for version in latest if not version.ending]

    def _on_disk(self, game: str) -> list[Version]:
        """Oldest first."""
        listed: list[str] = []
        versions: list[Version | None] = []
        # A file can go between listing and reading, but only once a later one is there.
        while listed != (listed := sorted(disk.names_in(self._path / game))):
            versions = [self._read(self._path / game / name) for name in listed]
            if all(versions):
                break
        return [version for version in versions if version]

    def _read(self, path: Path) -> Version | None:
        if path.suffix != ".toml" or path in self._damaged:
            return None
        try:
            data = disk.contents(path)
            version = None if data is None else parse_version(decoded(data))
            if version is None or self._path_of(version) == path:
                return version
        except NewerFormat:
            self._folder.tell("newer", file=path.name)
            return None
        except OSError:
            self._folder.tell("unreadable", file=path.name)
            return None
        except Refusal:
            pass
        self._set_aside(path)
        return None

    def _set_aside(self, path: Path) -> None:
        self._damaged.add(path)
        self._folder.tell("game_damaged")
        self._folder.writer.add(path, lambda: self._folder.set_aside(path))

    def _path_of(self, version: Version) -> Path:
        return self._path / version.game / version.file_name

    def _write(self, version: Version) -> None:
        if version.saved.id not in self._waiting:  # a later sitting has overtaken it
            return
        # A last position is saved like any other first: from it, the rest can be done again.
        self._folder.write(self._path_of(version), version.text)
        if version.ending:
            self._results.write(version)
            self._remove(version)
            return
        for old in [v for v in self._on_disk(version.game) if version.covers(v)][:-2]:
            self._path_of(old).unlink(missing_ok=True)
        self._forget(version)

    def _remove(self, version: Version) -> None:
        # Oldest first, so that a kill never leaves an old position as the latest.
        for old in self._on_disk(version.game):
            if version.covers(old):
                self._path_of(old).unlink(missing_ok=True)
        with suppress(OSError):  # another window's game may still be in it
            (self._path / version.game).rmdir()
        self._forget(version)
        self._closed.pop(version.saved.id, None)

    def _forget(self, version: Version) -> None:
        with self._lock:
            for id, waiting in self._waiting.copy().items():
                if version.covers(waiting):
                    del self._waiting[id]
