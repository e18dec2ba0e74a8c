"""The players' profiles, in profiles/ID/. A name is any text, so it is never a file's name.

Answers are kept on small sheets, each written by one window alone, so that saving an answer
costs the same however many there are.
"""

import shutil
from collections import deque
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.krig.learning.answers import Answer
from game.krig.learning.profile import AskBounds, Noted, Profile
from game.refusal import Refusal, quoted
from game.task import Task
from saves import disk
from saves.answer_text import answer_text, parse_answer
from saves.folder import Folder, file_of, spare_of
from saves.settings import LONGEST_NAME
from saves.text import Table, parse_toml, table_of, toml_text, typed

SHEET_SIZE = 40


class _Stored(Struct):
    name: str
    aligned_columns: bool = False
    ask_bounds: AskBounds = AskBounds.UNTIL_MASTERED
    islands: dict[str, Annotated[int, Meta(ge=0, le=3)]] = {}


class _StoredSheet(Struct):
    day: date
    answers: list[str]


@dataclass
class _Sheet:
    day: date
    name: str = field(default_factory=lambda: f"{disk.new_id()}.toml")
    answers: list[Answer] = field(default_factory=list)


@dataclass(eq=False)
class _Player:
    profile: Profile
    filed_as: str  # the name to look for on the disk
    seen: Table  # the profile as it was last loaded or saved
    changes: deque[Table] = field(default_factory=deque)  # saved, and not yet on the disk
    homes: list[Path] = field(default_factory=list)  # several only if two windows chose one name
    sheets: list[_Sheet] = field(default_factory=list)  # this window's own
    listed: bool = False
    loaded: bool = False
    deleted: bool = False


class Profiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "profiles"
        self._players: dict[str, _Player] = {}
        self._claimed: set[Path] = set()  # for these homes, this window knows best

    def names(self) -> list[str]:
        names = {stored.name for stored in self._unclaimed().values()}
        names |= {name for name, player in self._players.items() if player.listed or player.homes}
        return sorted(names, key=lambda name: (name.casefold(), name))

    def load(self, name: str) -> Task[Profile]:
        player = self._player(name)
        if player.loaded:
            return player.profile
        self._claim(player)
        sheets: dict[str, Path] = {}
        for home in player.homes:
            for count, listed in enumerate(disk.names_in(home / "answers")):
                if sheet := file_of(listed):
                    sheets[sheet] = home
                if count % 500 == 0:
                    yield
        own = {sheet.name for sheet in player.sheets}
        answers: list[Noted] = []
        for sheet in sorted(sheets.keys() - own):
            answers += self._folder.load(sheets[sheet] / "answers" / sheet, _parse_sheet) or []
            yield
        if not player.loaded:  # two searches may have run side by side
            player.loaded = True
            player.profile.answers[:0] = answers
            self._take_in(player)
        return player.profile

    def save(self, profile: Profile) -> None:
        player = self._player(profile.name)
        player.profile.aligned_columns = profile.aligned_columns
        player.profile.ask_bounds = profile.ask_bounds
        player.profile.islands.update(_best(player.profile.islands, profile.islands))
        player.listed = True
        before, player.seen = player.seen, _table(player.profile)
        player.changes.append({k: value for k, value in player.seen.items() if value != before[k]})
        self._folder.writer.add(player, partial(self._write, player))

    def note(self, name: str, answer: Answer, day: date) -> None:
        player = self._player(name)
        player.listed = True
        player.profile.answers.append(Noted(day, answer))
        sheets = player.sheets
        if not sheets or sheets[-1].day != day or len(sheets[-1].answers) == SHEET_SIZE:
            sheets.append(_Sheet(day))
        sheet = sheets[-1]
        sheet.answers.append(answer)
        write = partial(self._write_sheet, player, sheet, len(sheet.answers))
        self._folder.writer.add(sheet.name, write, last=True)

    def rename(self, old: str, new: str) -> None:
        if not new.strip() or len(new) > LONGEST_NAME:
            message = f"a name has from 1 to {LONGEST_NAME} characters"
            raise Refusal("bad_name", message, most=LONGEST_NAME)
        if new in self.names():
            raise Refusal("name_taken", f"there is already a player {quoted(new)}", name=new)
        player = self._player(old)
        self._claim(player)
        player.profile.name = new
        self._players[new] = self._players.pop(old)
        self.save(player.profile)

    def delete(self, name: str) -> None:
        player = self._player(name)
        self._claim(player)
        player.deleted = True
        del self._players[name]
        self._folder.writer.add(player, partial(self._remove, player))

    def _player(self, name: str) -> _Player:
        if name not in self._players:
            self._players[name] = _Player(Profile(name), name, _table(Profile(name)))
        return self._players[name]

    def _unclaimed(self) -> dict[Path, _Stored]:
        homes = sorted({self._path / id for id in disk.names_in(self._path)} - self._claimed)
        read = {home: self._folder.load(home / "profile.toml", _parse) for home in homes}
        return {home: stored for home, stored in read.items() if stored}

    def _claim(self, player: _Player) -> None:
        """Find the player's folder, if there is one."""
        if not player.homes:
            name = player.filed_as
            homes = [home for home, stored in self._unclaimed().items() if stored.name == name]
            if homes:
                player.homes = homes
                self._claimed.update(homes)

    def _take_in(self, player: _Player) -> None:
        """What is on file, apart from what this window has changed and not yet written."""
        profile = player.profile
        changed = {key for change in player.changes.copy() for key in change}
        for home in player.homes:
            if stored := self._folder.load(home / "profile.toml", _parse):
                for key in {"aligned_columns", "ask_bounds"} - changed:
                    setattr(profile, key, getattr(stored, key))
                profile.islands.update(_best(profile.islands, stored.islands))
        player.seen = _table(profile)

    def _write(self, player: _Player) -> None:
        """Only what this window changed is written, so another window's changes stay."""
        changes, mine = player.changes.copy(), player.seen

        def merged(stored: _Stored | None) -> str:
            theirs = table_of(stored) if stored else mine
            changed = {key: value for change in changes for key, value in change.items()}
            islands = _best(theirs["islands"], mine["islands"])
            return toml_text(theirs | changed | {"islands": islands})

        with self._folder.locked():
            self._claim(player)
            if not player.homes:
                player.homes = [self._path / disk.new_id()]
                self._claimed.update(player.homes)
            for home in player.homes:
                self._folder.update(home / "profile.toml", _parse, merged)
        for _ in changes:
            player.changes.popleft()

    def _write_sheet(self, player: _Player, sheet: _Sheet, count: int) -> None:
        if player.deleted:
            return
        if not player.homes or not (player.homes[0] / "profile.toml").exists():
            self._write(player)
        answers = [answer_text(answer) for answer in sheet.answers[:count]]
        text = toml_text({"day": sheet.day, "answers": answers})
        self._folder.update(player.homes[0] / "answers" / sheet.name, _parse_sheet, lambda _: text)

    def _remove(self, player: _Player) -> None:
        for home in player.homes:
            if home.exists():
                spare_of(home / "profile.toml").unlink(missing_ok=True)
                (home / "profile.toml").unlink(missing_ok=True)
                shutil.rmtree(home)


def _parse(text: str) -> _Stored:
    return typed(parse_toml(text), _Stored)


def _parse_sheet(text: str) -> list[Noted]:
    sheet = typed(parse_toml(text), _StoredSheet)
    return [Noted(sheet.day, parse_answer(answer)) for answer in sheet.answers]


def _table(profile: Profile) -> Table:
    stored = _Stored(profile.name, profile.aligned_columns, profile.ask_bounds, profile.islands)
    return table_of(stored)


def _best(some: dict[str, int], others: dict[str, int]) -> dict[str, int]:
    return some | {island: max(stars, some.get(island, 0)) for island, stars in others.items()}
