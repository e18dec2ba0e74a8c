"""Moves format 1's games into today's folders, one file at a time, and gives its people their ids.

Format 1 knew everyone by name, and logged each change of name in renames.toml. It had a file for
each game in finished/, and one for each position in playing/GAME/.

A game's new file has a name that follows from the old one, and is on the disk before the old one
goes. So a kill at any point leaves every game whole, and the next start carries on.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.match import Match
from game.players import Player
from game.task import Task
from saves.disk import files
from saves.disk.folder import Folder, stems_in
from saves.disk.writer import Priority
from saves.format1.tables import id_for
from saves.games.results import Results
from saves.games.unfinished import Save, Unfinished, save_of
from saves.players.roster import Roster
from saves.records import match_from
from saves.settings import Settings
from saves.text import parse_toml, typed

Time = Annotated[datetime, Meta(tz=True)]


def upgrade_seats(settings: Settings, players: Roster) -> None:
    """Set-up knew people by names that may have changed since, and alone knew who played last."""

    def id_of(name: str) -> str:
        if found := players.find(name):
            return found.id
        return id_for(name) if players.knows(id_for(name)) else name

    krig = settings.krig
    krig.bottom, krig.top = id_of(krig.bottom), id_of(krig.top)
    for team in krig.bottom_team, krig.top_team:
        team.members = [id_of(member) for member in team.members]
    for seat in settings.rage.seats:
        seat.player = id_of(seat.player)
    in_rage = (seat.player for seat in settings.rage.seats if not seat.level)
    players.first_seated = krig.bottom or next(in_rage, "")


# The names that format 1 gave to the computer's characters, in English, Norwegian and Finnish.
_ROBOTS = {
    "easy": (
        "Pip Blip Dot Boop Tik Puff Bib Zip",
        "Pip Blipp Dott Bopp Tikk Puff Bibb Zipp",
        "Piip Pulla Täplä Nappi Tik Puhku Pirpana Sipsi",
    ),
    "normal": (
        "Bolt Gizmo Rivet Sprocket Dynamo Piston Widget Cog",
        "Bolt Dings Nagle Mutter Dynamo Stempel Skrue Gir",
        "Pultti Vempain Niitti Mutteri Dynamo Mäntä Ruuvi Ratas",
    ),
    "expert": (
        "Nova Vector Quark Zenith Cipher Photon Axiom Omega",
        "Nova Vektor Kvark Senit Kode Foton Aksiom Omega",
        "Nova Vektori Kvarkki Zeniitti Koodi Fotoni Aksiooma Omega",
    ),
}
_CHARACTERS = dict.fromkeys(("The parrot", "Papegøyen", "Papukaija"), "the_parrot") | {
    name: f"robot.{level}.{number}"
    for level, languages in _ROBOTS.items()
    for names in languages
    for number, name in enumerate(names.split(), 1)
}


class _Rename(Struct, frozen=True, order=True):
    time: Time
    old: str
    new: str


class _RenameLog(Struct):
    renames: list[_Rename]


def _parse_renames(text: str) -> list[_Rename]:
    return sorted(typed(parse_toml(text), _RenameLog).renames)


def _identified(player: Player, renames: list[_Rename], time: datetime) -> Player:
    """Who had this name at that time. Their id follows from the last name that they had."""
    if player.members:
        members = tuple(_identified(member, renames, time) for member in player.members)
        return replace(player, members=members)
    if player.computer and (player.character or player.name in _CHARACTERS):
        return replace(player, character=player.character or _CHARACTERS[player.name])
    if player.computer and player.face:  # A computer player without a face stood in for a person.
        return player
    name = player.name
    for rename in renames:
        if rename.old == name and rename.time >= time:
            name = rename.new
    return replace(player, name=name, id=id_for(name))


class _Saved(Struct):
    time: Time
    id: Annotated[str, Meta(pattern=r"^[0-9a-zA-Z]{1,30}-[0-9a-zA-Z]{1,30}\Z")]  # GAME-SITTING


class _Tail(Struct):
    saved: _Saved
    follows: dict[str, int]  # For each sitting that led here, this has the number of its last save.


class _OldPosition(NamedTuple):
    match: Match
    time: Time
    game: str
    sitting: str  # one window's play, from starting or resuming a game until leaving it
    follows: dict[str, int]

    @property
    def number(self) -> int:
        return self.follows.get(self.sitting, 0)

    def covers(self, other: "_OldPosition") -> bool:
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
        """Move the finished games. Each is replayed, since format 1 did not count all the stats."""
        while self._finished:
            path = self._folder.path / "finished" / f"{self._finished.pop()}.toml"
            position = self._folder.load(path, _parse)
            if position and position.match.finished:
                save = self._upgraded(position)
                self._results.expect(save.summary, save.text)
                self._folder.writer.add(path, partial(self._move, save, path), Priority.WHEN_IDLE)
            yield

    @cached_property
    def _finished(self) -> list[str]:
        return sorted(stems_in(self._folder.path / "finished"))

    @cached_property
    def _renames(self) -> list[_Rename]:
        return self._folder.load(self._folder.path / "renames.toml", _parse_renames) or []

    def _take_game(self, folder: Path) -> None:
        paths = (folder / f"{stem}.toml" for stem in sorted(stems_in(folder)))
        positions = {path: read for path in paths if (read := self._folder.load(path, _parse))}
        latest = {
            position.sitting: position
            for position in positions.values()
            if all(position.covers(p) or not p.covers(position) for p in positions.values())
        }
        for sitting, position in latest.items():
            # The oldest goes first, so that a kill never leaves an old position as the latest.
            old = [path for path, earlier in positions.items() if position.covers(earlier)]
            old.sort(key=lambda path: positions[path].number)
            self._games.take_in(sitting, self._upgraded(position), partial(self._remove, old))

    def _upgraded(self, position: _OldPosition) -> Save:
        match, renames = position.match, self._renames
        match.players[:] = [_identified(p, renames, position.time) for p in match.players]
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
            with suppress(OSError):  # The folder cannot be removed until its last file has gone.
                path.parent.rmdir()


def _parse(text: str) -> _OldPosition:
    table = parse_toml(text)
    tail = typed(table, _Tail)
    game, _, sitting = tail.saved.id.partition("-")
    return _OldPosition(match_from(table), tail.saved.time, game, sitting, tail.follows)
