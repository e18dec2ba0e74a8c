"""A quick copy of the results, since TOML is slow to read. It can be deleted at any time."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec import DecodeError, Struct, json

from game.task import Task
from saves.folder import Folder
from saves.summary import Result
from saves.text import FORMAT


class Indexed(Struct, array_like=True, gc=False):
    result: Result
    stamp: tuple[int, int]  # its file's time and size; if they change, the file is read again


class ResultIndex:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.scratch / f"results-format-{FORMAT}.jsonl"

    def read(self) -> Task[dict[str, Indexed]]:
        """By id, as far as the index can be read."""
        found = {}
        decoder = json.Decoder(Indexed)
        with suppress(OSError, DecodeError, UnicodeError), self._path.open("rb") as lines:
            for count, line in enumerate(lines):
                entry = decoder.decode(line)
                found[entry.result.id] = entry
                if count % 200 == 199:
                    yield
        return found

    def append(self, entry: Indexed) -> None:
        """For the writer's jobs."""
        with suppress(OSError, UnicodeError), self._path.open("ab") as lines:
            lines.write(json.encode(entry) + b"\n")

    def write(self, entries: Iterable[Indexed]) -> None:
        def job() -> None:
            with suppress(OSError):  # nothing is lost without it, so the player gets no warning
                text = "".join(f"{json.encode(entry).decode()}\n" for entry in entries)
                self._folder.write(self._path, text)

        self._folder.writer.add(self._path, job)
