"""Format 1's games: finished/ has a file for each, and playing/GAME/ one for each position.

A game's new file has a name that follows from the old one, and is on the disk before the old one
goes. So a kill at any point leaves every game whole, and the next start carries on.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.match import Match
from game.task import Task
from saves.disk import files
from saves.disk.folder import Folder, stems_in
from saves.disk.writer import Turn
from saves.format1.names import Rename, Time, identified, parse_renames
from saves.games.results import Results
from saves.games.unfinished import Save, Unfinished, save_of
from saves.players.roster import Roster
from saves.records import match_from
from saves.text import parse_toml, typed


class _Saved(Struct):
    time: Time
    id: Annotated[str, Meta(pattern=r"^[0-9a-zA-Z]{1,30}-[0-9a-zA-Z]{1,30}\Z")]  # GAME-SITTING


class _Tail(Struct):
    saved: _Saved
    follows: dict[str, int]  # for each sitting that led here, the number of its last save


class _Position(NamedTuple):
    match: Match
    time: Time
    game: str
    sitting: str  # one window's play, from starting or resuming a game until leaving it
    follows: dict[str, int]

    @property
    def number(self) -> int:
        return self.follows.get(self.sitting, 0)

    def covers(self, other: "_Position") -> bool:
        """Whether the other is this very position, or one on the way to it."""
        return self.follows.get(other.sitting, 0) >= other.number


def has_games(folder: Folder) -> bool:
    return any(any(files.names_in(folder.path / name)) for name in ("playing", "finished"))


class Migration:
    def __init__(self, folder: Folder, players: Roster, games: Unfinished, results: Results):
        self._folder = folder
        self._players = players
        self._games = games
        self._results = results
        self._playing = sorted(files.names_in(folder.path / "playing"))

    @property
    def finished_left(self) -> int:
        return len(self._finished)

    def take_unfinished(self) -> None:
        while self._playing:
            self._take_game(self._folder.path / "playing" / self._playing.pop())

    def take_finished(self) -> Task[None]:
        """Each is replayed, so that its result has the stats that format 1 did not count."""
        while self._finished:
            path = self._folder.path / "finished" / f"{self._finished.pop()}.toml"
            position = self._folder.load(path, _parse)
            if position and position.match.finished:
                save = self._upgraded(position)
                self._results.expect(save.summary, save.text)
                self._folder.writer.add(path, partial(self._move, save, path), Turn.WHEN_IDLE)
            yield

    @cached_property
    def _finished(self) -> list[str]:
        return sorted(stems_in(self._folder.path / "finished"))

    @cached_property
    def _renames(self) -> list[Rename]:
        return self._folder.load(self._folder.path / "renames.toml", parse_renames) or []

    def _take_game(self, folder: Path) -> None:
        paths = (folder / f"{stem}.toml" for stem in sorted(stems_in(folder)))
        positions = {path: read for path in paths if (read := self._folder.load(path, _parse))}
        latest = {
            position.sitting: position
            for position in positions.values()
            if all(position.covers(p) or not p.covers(position) for p in positions.values())
        }
        for sitting, position in latest.items():
            # Oldest first, so that a kill never leaves an old position as the latest.
            old = [path for path, earlier in positions.items() if position.covers(earlier)]
            old.sort(key=lambda path: positions[path].number)
            self._games.take_in(sitting, self._upgraded(position), partial(self._remove, old))

    def _upgraded(self, position: _Position) -> Save:
        match, renames = position.match, self._renames
        match.players[:] = [identified(p, renames, position.time) for p in match.players]
        # Format 1 gave a profile to whoever answered, so one who has none was deleted.
        answered = {match.players[seat].answering(turn) for seat, turn, _ in match.answers()}
        for person in (person for player in match.players for person in player.people):
            if person not in answered:
                self._players.keep(person)
        return save_of(match, position.game, position.time)

    def _move(self, save: Save, old: Path) -> None:
        self._results.write(save.summary, save.text)
        self._remove([old])

    def _remove(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self._folder.remove(path)
            with suppress(OSError):  # until the last file has gone
                path.parent.rmdir()


def _parse(text: str) -> _Position:
    table = parse_toml(text)
    tail = typed(table, _Tail)
    game, _, sitting = tail.saved.id.partition("-")
    return _Position(match_from(table), tail.saved.time, game, sitting, tail.follows)
