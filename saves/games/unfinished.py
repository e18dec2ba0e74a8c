"""Unfinished games, in unfinished/: a record for each, written anew after every move.

A window writes a game's file only while it holds what that window last saw there. If another
window has been there since, this one takes a new file, and the game has become two.

A deleted game waits in deleted/DATE/ until it is brought back or wiped.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime
from functools import cached_property, partial
from pathlib import Path
from zlib import crc32

from msgspec import Struct, field
from msgspec.structs import replace

from game.match import Match
from saves.deleted import Deleted, days_left
from saves.disk import files
from saves.disk.folder import Folder, stems_in
from saves.games.results import Results
from saves.games.summary import Summary, parse_summary, stored_text, summary_of
from saves.records import draft, parse_match
from saves.text import OWN_TABLE, NewerFormat, TomlTable

_NOT_MOVES = ("players", "members", "seconds", OWN_TABLE)


class Save(Struct, dict=True):
    """A game as it stood at one moment."""

    summary: Summary
    spell: Callable[[], str]

    @cached_property
    def text(self) -> str:
        return self.spell()


class SaveSession(Struct, eq=False):
    """What this window knows of one game's file."""

    game: str  # This is the game's first id, which both games keep if it becomes two.
    file: str
    # The file may hold any of these texts. None stands for no file.
    expected: set[str | None] = field(default_factory=lambda: {None})
    latest: Save | None = None
    written: Save | None = None
    closed: bool = False  # finished or discarded
    once_safe: Callable[[], object] | None = None  # runs once its first save is on the disk

    @property
    def waiting(self) -> Save | None:
        return None if self.latest is self.written else self.latest


class Unfinished:
    def __init__(self, folder: Folder, results: Results) -> None:
        self._folder = folder
        self._results = results
        self._path = folder.path / "unfinished"
        self._sessions: dict[str, SaveSession] = {}  # by the match's id

    def holds(self, match: Match) -> bool:
        return match.id in self._sessions

    def first_id(self, match: Match) -> str:
        return self._sessions[match.id].game if self.holds(match) else match.id

    def first_id_in(self, file: str) -> str:
        """A game that was brought back, or has become two, is in a file of another name."""
        save = self._folder.load(self._file(file), _parse)
        return save.summary.id if save else file

    def save(self, match: Match) -> None:
        session = self._sessions.setdefault(match.id, SaveSession(match.id, match.id))
        self._queue(session, save_of(match, session.game, datetime.now().astimezone()))

    def take_in(self, file: str, save: Save, once_safe: Callable[[], object]) -> None:
        """Move a game here from another place, which `once_safe` then clears.

        If the file is here already, an earlier move was killed halfway, and the file is kept.
        """
        there = self._folder.load(self._file(file), _parse)
        session = self._hold(file, there or save)
        session.expected.add(None)
        session.once_safe = once_safe
        self._queue(session, there or save)

    def all(self) -> Iterator[Summary]:
        own = {s.file: s for s in self._sessions.values() if s.waiting or s.closed}
        for file, session in own.items():
            if session.latest and not session.closed:
                yield replace(session.latest.summary, id=file)
        texts = set()
        for file in sorted(set(stems_in(self._path)) - own.keys(), key=len):
            save = self._folder.load(self._file(file), _parse)
            # The program was killed while it was recording this result.
            if save and save.summary.result:
                self._queue(self._hold(file, save), save)
            elif save and save.text in texts:  # This is a copy that a sync service has made.
                self._close(self._hold(file, save))
            elif save:
                texts.add(save.text)
                yield replace(save.summary, id=file)

    def match(self, file: str) -> Match | None:
        """The game as it is on the disk, to be read and not played on."""
        return self._folder.load(self._file(file), parse_match)

    def resume(self, file: str) -> Match | None:
        """Read the game afresh, since another window may have played on in it."""
        for id, session in self._sessions.items():
            if session.file == file and session.closed:
                return None
            if session.file == file and (save := session.waiting):
                return _with_id(parse_match(save.text), id)
        found = self._folder.load(self._file(file), lambda text: (_parse(text), parse_match(text)))
        if found is None or found[0].summary.result:
            return None
        self._hold(file, found[0])
        return _with_id(found[1], file)

    def discard(self, file: str, keep: Callable[[Save], Callable[[], object]]) -> None:
        """Delete a game.

        `keep` takes it, and returns a job that must succeed before the file goes.
        """
        waiting = [s for s in self._sessions.values() if s.file == file and s.waiting]
        if waiting and waiting[0].latest:
            self._close(waiting[0], keep(waiting[0].latest))
        elif save := self._folder.load(self._file(file), _parse):
            self._close(self._hold(file, save), keep(save))

    def _hold(self, file: str, save: Save) -> SaveSession:
        self._sessions[file] = SaveSession(save.summary.id, file, {save.text})
        return self._sessions[file]

    def _queue(self, session: SaveSession, save: Save) -> None:
        if session.closed:
            return
        session.latest = save
        if save.summary.result:
            session.closed = True
            self._results.expect(save.summary, save.text)
        self._folder.writer.add(session, partial(self._write, session, save))

    def _close(self, session: SaveSession, first: Callable[[], object] = lambda: None) -> None:
        def remove() -> None:
            first()
            self._remove(session)

        session.closed = True
        self._folder.writer.add(session, remove)

    def _write(self, session: SaveSession, save: Save) -> None:
        # A finished game is saved here first, so that a kill cannot lose its result.
        with self._folder.locked():
            if not self._is_as_left(session):
                session.file, session.expected = files.new_id(), {None}
            session.expected.add(save.text)  # The disk may refuse halfway, and leave either text.
            self._folder.keep(self._file(session.file), save.text)
            session.expected = {save.text}
        if save.summary.result:
            self._results.write(save.summary, save.text)
            self._remove(session)
        else:
            session.written = save
        self._release(session)

    def _remove(self, session: SaveSession) -> None:
        with self._folder.locked():
            if self._is_as_left(session):
                self._folder.remove(self._file(session.file))
        self._release(session)
        session.file, session.expected, session.latest = "", {None}, None
        session.written = None  # Otherwise the session would keep the whole game in memory.

    def _release(self, session: SaveSession) -> None:
        if session.once_safe:
            session.once_safe()
            session.once_safe = None

    def _is_as_left(self, session: SaveSession) -> bool:
        try:
            there = self._folder.mend(self._file(session.file), _parse)
        except NewerFormat:
            return False
        return (there.text if there else None) in session.expected

    def _file(self, name: str) -> Path:
        return self._path / f"{name}.toml"


class DeletedGames:
    def __init__(self, folder: Folder, games: Unfinished) -> None:
        self._folder = folder
        self._games = games
        self._path = folder.path / "deleted"
        # This window's changes count at once, whether or not the disk has taken them.
        self._added: dict[Path, Save] = {}
        self._removed: set[Path] = set()

    def delete(self, file: str) -> None:
        path = self._path / date.today().isoformat() / f"{files.new_id()}.toml"

        def write(save: Save) -> None:
            if path not in self._removed:
                self._folder.keep(path, save.text)

        def keep(save: Save) -> Callable[[], object]:
            self._added[path] = save
            return partial(write, save)

        self._games.discard(file, keep)

    def all(self) -> list[Deleted[Summary]]:
        """Every unfinished game, the latest first."""
        saves = ((path, left, self._load(path)) for path, left in self._paths().items())
        return [Deleted(replace(s.summary, id=path.stem), left) for path, left, s in saves if s]

    def restore(self, id: str) -> None:
        for path in self._paths():
            if path.stem == id and (save := self._load(path)):
                self._removed.add(path)
                self._games.take_in(id, save, partial(self._remove, path))

    def wipe(self, id: str) -> None:
        for path in self._paths():
            if path.stem == id:
                self._wipe(path)

    def wipe_expired(self) -> None:
        for path, left in self._paths().items():
            if left < 0:
                self._wipe(path)

    def _paths(self) -> dict[Path, int]:
        """Each game's file, with its days left."""
        paths = set(self._added)
        for day in files.names_in(self._path):
            paths |= {self._path / day / f"{stem}.toml" for stem in stems_in(self._path / day)}
        left = {}
        for path in sorted(paths - self._removed, reverse=True):
            with suppress(ValueError):  # A folder that is not named for a day is not the game's.
                left[path] = days_left(date.fromisoformat(path.parent.name))
        return left

    def _load(self, path: Path) -> Save | None:
        return self._added.get(path) or self._folder.load(path, _parse)

    def _wipe(self, path: Path) -> None:
        self._removed.add(path)
        self._folder.writer.add(path, partial(self._remove, path))

    def _remove(self, path: Path) -> None:
        self._folder.remove(path)
        with suppress(OSError):  # the day's folder may hold other games
            path.parent.rmdir()


def save_of(match: Match, game: str, time: datetime) -> Save:
    record = draft(match)
    id = _result_id(game, record()) if match.finished else game
    summary = summary_of(match, id, time)
    return Save(summary, lambda: stored_text(record(), summary))


def _result_id(game: str, record: TomlTable) -> str:
    """The id of a result.

    A game that ends in one way has one id, whichever window ends it and however often.
    """
    moves = [(key, value) for key, value in record.items() if key not in _NOT_MOVES]
    return f"{game}-{crc32(ascii(moves).encode()):08x}"


def _parse(text: str) -> Save:
    return Save(parse_summary(text), lambda: text)


def _with_id(match: Match, id: str) -> Match:
    match.id = id
    return match
