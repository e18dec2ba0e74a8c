"""Finished games, in finished/: each one's record, with its result after it."""

from collections.abc import Callable
from pathlib import Path
from zlib import crc32

from msgspec.structs import replace

from game.refusal import Refusal
from game.task import Task
from saves import disk
from saves.folder import Folder, file_of
from saves.record import Match, parse_match
from saves.result_index import Indexed, ResultIndex
from saves.summary import Result
from saves.version import Version, parse_version

WORTH_INDEXING = 20  # results that had to be read from their own files


class Results:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "finished"
        self._index = ResultIndex(folder)
        self._waiting: dict[str, Version] = {}

    def expect(self, version: Version) -> None:
        """Count a finished game that is not yet written."""
        self._waiting[version.saved.id] = version

    def write(self, version: Version) -> None:
        result = _result(version)
        path = self._file(result.id)
        with self._folder.locked():
            self._folder.update(path, _finished, lambda there: (there or version).text)
            self._index.append(Indexed(result, disk.stamp(path)))
        self._waiting.pop(version.saved.id, None)

    def all(self, renamed: Callable[[Result], Result]) -> Task[list[Result]]:
        """Newest first."""
        found = {result.id: result for result in map(_result, self._waiting.copy().values())}
        found |= yield from self._on_disk()
        by_time = []
        for count, (id, result) in enumerate(found.items()):
            by_time.append((-result.time.timestamp(), id))
            found[id] = renamed(result)
            if count % 200 == 199:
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

    def _on_disk(self) -> Task[dict[str, Result]]:
        indexed = yield from self._index.read()
        found: dict[str, Indexed] = {}
        read = 0
        for count, name in enumerate(disk.names_in(self._path)):
            id = (file_of(name) or "").removesuffix(".toml")
            if id and id not in found:
                stamp = disk.stamp(self._file(id))
                if id in indexed and indexed[id].stamp == stamp:
                    found[id] = indexed[id]
                elif (version := self._folder.load(self._file(id), _finished)) and version.ending:
                    found[id] = Indexed(replace(version.ending(), id=id), stamp)
                    read += 1
                    yield
            if count % 100 == 99:
                yield
        if read >= WORTH_INDEXING:
            self._index.write(found.values())
        return {id: entry.result for id, entry in found.items()}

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
