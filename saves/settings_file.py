"""settings.toml, read and merged one setting at a time."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from game.refusal import Refusal
from saves.disk.folder import SETTINGS, Folder
from saves.format1 import upgrade_settings
from saves.settings import Settings
from saves.text import Table, parse_toml, table_of, toml_text, typed

Flat: TypeAlias = dict[tuple[str, ...], Any]


class Read(NamedTuple):
    settings: Settings
    reset: list[str]  # the keys that were bad


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / SETTINGS
        self.settings, reset = folder.load(self._path, parse_settings) or Read(Settings(), [])
        for key in reset[:3]:
            folder.tell("setting_reset", setting=key[:40])
        self._saved = _flat(self.settings)

    def save(self) -> None:
        mine = _flat(self.settings)
        self._folder.writer.add(self._path, lambda: self._write(mine))

    def _write(self, mine: Flat) -> None:
        """Only what this window changed is written, so another window's changes stay."""

        def merged(read: Read | None) -> str:
            if read and read.reset:
                self._folder.set_aside(self._path)
            theirs = _flat(read.settings if read else Settings())
            for key in self._saved.keys() - mine.keys():
                theirs.pop(key, None)
            changed = {k: v for k, v in mine.items() if not read or self._saved.get(k) != v}
            return toml_text(_nested(theirs | changed))

        self._folder.update(self._path, parse_settings, merged)
        self._saved = mine


def parse_settings(text: str) -> Read:
    table = parse_toml(text)
    table.pop("format", None)
    good: Flat = {}
    reset = []
    defaults = _flat(Settings())
    given = {
        key if key[:-1] == ("keys",) else tuple(part.lower() for part in key): value
        for key, value in _leaves(table)
    }
    upgrade_settings(given)
    for key, value in given.items():
        known = key[:-1] == ("keys",) or key in defaults
        spellings = [value, _lowered(value)] if known else []
        if fitting := [value for value in spellings if _fits(key, value)]:
            good[key] = fitting[0]
        else:
            reset.append(".".join(key))
    return Read(typed(_nested(good), Settings), reset)


def _fits(key: tuple[str, ...], value: object) -> bool:
    try:
        typed(_nested({key: value}), Settings)
    except Refusal:
        return False
    return True


def _lowered(value: Any) -> Any:
    """For the words among the settings, such as "Think" and "BLUE". Names keep their case."""
    if isinstance(value, dict):
        return {k.lower(): v if k.lower() == "player" else _lowered(v) for k, v in value.items()}
    if isinstance(value, list):
        return [_lowered(item) for item in value]
    return value.strip().lower() if isinstance(value, str) else value


def _flat(settings: Settings) -> Flat:
    return dict(_leaves(table_of(settings)))


def _leaves(table: Table, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*path, key))
        else:
            yield (*path, key), value


def _nested(flat: Flat) -> Table:
    table: Table = {}
    for (*path, key), value in flat.items():
        inner = table
        for part in path:
            inner = inner.setdefault(part, {})
        inner[key] = value
    return table
