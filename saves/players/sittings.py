"""A person's check-ups, in check_ups/ beside their profile, with one file for each sitting."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from game.krig.check_up import Sitting
from game.players import Player
from saves.disk import files
from saves.disk.folder import Folder, stems_in
from saves.players.roster import Roster
from saves.text import parse_toml, table_of, toml_text, typed

FOLDER = "check_ups"


class Sittings:
    """A person's files are read once, and what this window stores is added to them."""

    def __init__(self, folder: Folder, players: Roster) -> None:
        self._folder, self._players = folder, players
        self._known: dict[Path, dict[str, Sitting]] = {}  # by the person's home, and then by id

    def of(self, player: Player) -> list[Sitting]:
        """A person's sittings, oldest first."""
        homes = self._players.homes(player)
        by_id = self._in(homes) if homes else {}
        return [by_id[id] for id in sorted(by_id, key=lambda id: (by_id[id].day, id))]

    def save(self, player: Player, sitting: Sitting) -> None:
        self._players.keep(player)
        if not (homes := self._players.homes(player)):
            return
        by_id = self._in(homes)
        id = next((id for id, known in by_id.items() if known is sitting), files.new_id())
        by_id[id] = sitting
        path, text = homes[0] / FOLDER / f"{id}.toml", toml_text(table_of(sitting))
        fullest = partial(_fullest, text, sitting.answered)
        self._folder.writer.add(id, partial(self._folder.update, path, _parse, fullest))

    def _in(self, homes: Sequence[Path]) -> dict[str, Sitting]:
        if homes[0] not in self._known:
            read = (found for home in homes for found in self._read(home / FOLDER))
            # Of the copies that a sync service has made, the one with most answers comes last.
            self._known[homes[0]] = dict(sorted(read, key=lambda found: found[1].answered))
        return self._known[homes[0]]

    def _read(self, place: Path) -> Iterator[tuple[str, Sitting]]:
        for stem in stems_in(place):
            if sitting := self._folder.load(place / f"{stem}.toml", _parse):
                id = files.ID.search(stem)
                yield id[0] if id else stem, sitting


def _fullest(text: str, answered: int, stored: Sitting | None) -> str:
    """Another window may have come further in the same sitting, and then its answers stay."""
    return toml_text(table_of(stored)) if stored and stored.answered > answered else text


def _parse(text: str) -> Sitting:
    sitting = typed(parse_toml(text), Sitting)
    sitting.marks()  # This raises if a stored question is not a task.
    return sitting
