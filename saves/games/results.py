"""Finished games, in results/: a record for each, written once."""

from collections.abc import Iterator

from game.match import Match
from game.refusal import Refusal
from game.task import Task
from saves.disk.folder import Folder, stems_in
from saves.games.summary import Summary, parse_summary
from saves.records import parse_match
from saves.text import USUAL_BYTES

READ_AT_ONCE = 20  # So many results take about a millisecond to read.


class Results:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "results"
        self._read: dict[str, Summary] = {}  # by file, since a result never changes
        self._waiting: dict[str, tuple[Summary, str]] = {}  # not yet on the disk, with their texts

    def expect(self, summary: Summary, text: str) -> None:
        self._waiting[summary.id] = summary, text

    def write(self, summary: Summary, text: str) -> None:
        """Write a result, unless it is there already. Only the writer's jobs may call this."""
        self._folder.update(self._path / f"{summary.id}.toml", _checked, lambda old: old or text)
        self._waiting.pop(summary.id, None)

    def all(self) -> Task[list[Summary]]:
        """Each result once, however many copies a sync service has made of its file."""
        found = {id: summary for id, (summary, _) in self._waiting.copy().items()}
        for count, stem in enumerate(stems_in(self._path), 1):
            summary = self._read.get(stem) or self._load(stem)
            if summary:
                found[summary.id] = self._read[stem] = summary
            if count % READ_AT_ONCE == 0:
                yield
        return list(found.values())

    def newest_first(self) -> Iterator[Summary]:
        """The results, ordered by when each game began. A file is read only when its turn comes."""
        waiting = {id: summary for id, (summary, _) in self._waiting.copy().items()}
        for stem in sorted({*stems_in(self._path), *waiting}, reverse=True):
            if summary := waiting.get(stem) or self._read.get(stem) or self._load(stem):
                self._read[stem] = summary
                yield summary

    def match(self, id: str) -> Match | None:
        if waiting := self._waiting.get(id):
            return parse_match(waiting[1])
        copies = [stem for stem, summary in self._read.items() if summary.id == id]
        for stem in id, *copies:
            if match := self._folder.load(self._path / f"{stem}.toml", parse_match):
                return match
        return None

    def _load(self, stem: str) -> Summary | None:
        """Read a result. A file that ends in its summary is whole, so its spare is seldom read."""
        try:
            with open(f"{self._path}/{stem}.toml", "rb", buffering=0) as file:  # noqa: PTH123
                return _parse(file.read(USUAL_BYTES).decode())
        except (OSError, ValueError):
            return self._folder.load(self._path / f"{stem}.toml", _parse)


def _parse(text: str) -> Summary:
    summary = parse_summary(text)
    if summary.result is None:
        raise Refusal("bad_key", "missing key `result`")
    return summary


def _checked(text: str) -> str:
    _parse(text)
    return text
