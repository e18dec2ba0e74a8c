"""Finished games, in finished/: each one's record, with its result after it."""

from pathlib import Path
from zlib import crc32

from msgspec.structs import replace

from game.refusal import Refusal
from game.search import Search
from saves import disk
from saves.folder import Folder, file_of
from saves.record import Match, parse_match
from saves.summary import Result
from saves.version import Version, parse_version


class Results:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "finished"
        self._known: dict[str, Result] = {}
        self._waiting: dict[str, Version] = {}

    def expect(self, version: Version) -> None:
        """Count a finished game that is not yet written."""
        self._waiting[version.saved.id] = version

    def write(self, version: Version) -> None:
        with self._folder.locked():
            path = self._file(_result(version).id)
            self._folder.update(path, _finished, lambda there: (there or version).text)
        self._waiting.pop(version.saved.id, None)

    def all(self) -> Search[list[Result]]:
        """Newest first."""
        found = {result.id: result for result in map(_result, self._waiting.copy().values())}
        for count, name in enumerate(disk.names_in(self._path)):
            id = (file_of(name) or "").removesuffix(".toml")
            if id and id not in self._known:
                version = self._folder.load(self._file(id), _finished)
                if version and version.ending:
                    self._known[id] = replace(version.ending(), id=id)
                yield
            elif count % 500 == 0:
                yield
            if id in self._known:
                found[id] = self._known[id]
        by_time = []
        for count, result in enumerate(found.values()):
            by_time.append((-result.time.timestamp(), result.id))
            if count % 1000 == 999:
                yield
        by_time.sort()
        yield
        return [found[id] for _, id in by_time]

    def match(self, id: str) -> Match:
        for version in self._waiting.copy().values():
            if _result(version).id == id:
                return parse_match(version.text)
        match = self._folder.load(self._file(id), parse_match)
        if match is None:
            raise Refusal("game_gone", "that game is no longer among the saved games")
        return match

    def _file(self, id: str) -> Path:
        return self._path / f"{id}.toml"


def _finished(text: str) -> Version:
    version = parse_version(text)
    if version.ending is None:
        raise Refusal("bad_key", "missing key `result`")
    return version


def _result(version: Version) -> Result:
    """One game that ends in one way has one id, whichever window ends it and however often."""
    assert version.ending
    result = version.ending()
    moves = (line for line in version.record().split("\n") if not line.startswith("seconds = "))
    digest = crc32("".join(moves).encode(errors="replace"))
    return replace(result, id=f"{version.game}-{digest:08x}")
