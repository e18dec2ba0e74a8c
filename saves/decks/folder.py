"""The decks folder: the files in it, the decks pasted into it, and finding a chosen deck again."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path, PureWindowsPath

from game.refusal import Refusal
from saves.decks.file import Deck, parse_deck, read_deck
from saves.disk import files
from saves.disk.folder import Folder
from saves.text import MOST_BYTES, plain, read_text, too_large

_SYSTEM_FILES = ("desktop.ini", "thumbs.db", "ehthumbs.db", "icon\r")
_OPEN_DOCUMENT = "~$"  # Word and Excel leave such a file beside one that is open.


class DeckFolder:
    def __init__(self, saves: Folder) -> None:
        self._saves = saves
        self.path = saves.path / "decks"
        self._unwritten: dict[Path, str] = {}  # These pasted decks are not yet on the disk.

    def files(self) -> list[Path]:
        paths = {*self._unwritten.copy(), *(self.path / name for name in files.names_in(self.path))}
        return sorted(filter(_is_deck, paths), key=lambda path: path.name.casefold())

    def read(self, path: Path) -> Deck:
        text = self._unwritten.get(path)
        return read_deck(path) if text is None else parse_deck(text)

    def keep(self, pasted: str, title: str) -> Path:
        """Save pasted cards as a numbered file, or refuse them. The same text is kept only once."""
        text = plain(pasted)
        if len(text.encode(errors="replace")) > MOST_BYTES:
            raise too_large()
        parse_deck(text)
        paths = (self.path / f"{title} {number}.txt" for number in count(1))
        path = next(path for path in paths if self._can_hold(path, text))
        self._unwritten[path] = text

        def write() -> None:
            self._saves.write(path, text)
            self._unwritten.pop(path, None)

        self._saves.writer.add(path, write)
        return path

    def name_of(self, path: Path) -> str:
        """What the settings keep: the bare name of a deck in the folder, or else its whole path."""
        inside = Path(os.path.realpath(path.parent)) == Path(os.path.realpath(self.path))
        return (path.name if inside else str(path.absolute())).encode(errors="replace").decode()

    def path_of(self, name: str) -> Path:
        """Where a chosen deck is.

        A whole path that leads nowhere may date from before the saves folder was moved, so the
        folder is tried too.
        """
        written, moved = self.path / name, self.path / PureWindowsPath(name).name
        exists = os.path.exists  # Unlike Path.exists, it never raises.
        return moved if exists(moved) and not exists(written) else written

    def _can_hold(self, path: Path, text: str) -> bool:
        """Whether the name is free, or belongs to this very text."""
        if (waiting := self._unwritten.get(path)) is not None:
            return waiting == text
        with suppress(Refusal):
            return read_text(path) == text
        return not os.path.lexists(path)


def _is_deck(path: Path) -> bool:
    hidden = path.name.lower() in _SYSTEM_FILES or path.name.startswith(_OPEN_DOCUMENT)
    return not (hidden or path.is_dir())
