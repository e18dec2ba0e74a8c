"""renames.toml: who has changed name, and when. A game's own file keeps the names that it had."""

from collections.abc import Callable
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from game.krig.match import KrigMatch, Team
from game.rage.match import Player
from saves.folder import Folder
from saves.record import Match
from saves.summary import Result, SavedGame, Time
from saves.text import parse_toml, table_of, toml_text, typed


class _Rename(Struct, frozen=True, order=True):
    time: Time
    old: str
    new: str


class _Stored(Struct):
    renames: list[_Rename]


class Renames:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "renames.toml"
        self._own: list[_Rename] = []

    def add(self, old: str, new: str) -> None:
        self._own.append(_Rename(datetime.now().astimezone(), old, new))
        self._folder.writer.add(self._path, self._write)

    def read(self) -> "NamesNow":
        return NamesNow(self._merged(self._folder.load(self._path, _parse)))

    def _merged(self, stored: _Stored | None) -> list[_Rename]:
        return sorted({*self._own, *(stored.renames if stored else ())})

    def _write(self) -> None:
        def text(stored: _Stored | None) -> str:
            return toml_text(table_of(_Stored(self._merged(stored))))

        with self._folder.locked():
            self._folder.update(self._path, _parse, text)


class NamesNow:
    """Gives the people in a game today's names. Who takes a freed name later is someone else."""

    def __init__(self, renames: list[_Rename]) -> None:
        self._renames = renames

    def in_saved_game(self, saved: SavedGame) -> SavedGame:
        return replace(saved, names=tuple(map(self._since(saved.time), saved.names)))

    def in_result(self, result: Result) -> Result:
        if not self._renames:
            return result
        now = self._since(result.time)
        players = tuple(
            p if p.computer else replace(p, name=now(p.name), members=tuple(map(now, p.members)))
            for p in result.players
        )
        return replace(result, players=players)

    def in_match(self, match: Match, time: datetime) -> Match:
        now = self._since(time)
        if isinstance(match, KrigMatch):
            bottom, top = (
                team if team.computer else Team(now(team.name), tuple(map(now, team.members)))
                for team in match.teams
            )
            match.teams = bottom, top
        else:
            match.players = [p if p.level else Player(now(p.name)) for p in match.players]
        return match

    def _since(self, time: datetime) -> Callable[[str], str]:
        def now(name: str) -> str:
            for rename in self._renames:
                if rename.old == name and rename.time >= time:
                    name = rename.new
            return name

        return now


def _parse(text: str) -> _Stored:
    return typed(parse_toml(text), _Stored)
