"""The profiles' files, in profiles/.

A second window or a sync service may change or copy a file at any time, so reading merges all the
copies of a profile, and writing changes only the fields that this window changed.
"""

import os
import re
import shutil
from collections import defaultdict
from contextlib import suppress
from datetime import date
from functools import partial, reduce
from hashlib import blake2s
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.players import name_key
from game.profile import AskBounds, HelpStep, Profile
from saves.disk import files
from saves.disk.folder import Folder, stems_in
from saves.disk.writer import Priority
from saves.format1.tables import upgraded_profile
from saves.text import TomlTable, parse_toml, table_of, toml_text, typed

FILE = "profile.toml"
ID = re.compile(r"p[0-9a-f]{15}")


class Stored(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=rf"^{ID.pattern}\Z")]
    name: str
    face: str = ""
    number: int = 0
    unnamed: bool = False
    aligned_columns: bool = False
    ask_bounds: AskBounds = AskBounds.UNTIL_MASTERED
    lengths: HelpStep | None = None
    lessons: tuple[str, ...] = ()
    credited: bool = False
    # A player who was deleted on this day can still be brought back.
    deleted_on: date | None = None
    # A wiped player's id stays on file, so that an old game does not bring them back.
    deleted: bool = False
    looks: dict[str, str] = {}
    progress: dict[str, Annotated[int, Meta(ge=0)]] = {}

    def profile(self) -> Profile:
        fields = asdict(self)
        del fields["deleted"], fields["deleted_on"]
        fields.update(lessons=set(self.lessons), looks={**self.looks}, progress={**self.progress})
        return Profile(**fields)


def stored(profile: Profile) -> Stored:
    names = (name for name in Stored.__struct_fields__ if hasattr(profile, name))
    fields: TomlTable = {name: getattr(profile, name) for name in names}
    lessons = tuple(sorted(profile.lessons))
    fields.update(lessons=lessons, looks={**profile.looks}, progress={**profile.progress})
    return Stored(**fields)


def new_player_id() -> str:
    """A random id, so that the folders of two computers can be copied together."""
    return f"p{os.urandom(8).hex()[:15]}"


class Profiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "profiles"
        # A person has several folders only after two windows or a sync service have made them.
        self._homes: dict[str, list[Path]] = {}
        self._seen: dict[str, Stored] = {}  # as this window last read or wrote them

    def homes(self, id: str) -> list[Path]:
        return self._homes.setdefault(id, [self._path / id])

    def read_new(self) -> list[Stored]:
        """The profiles that this window has not yet seen."""
        found: defaultdict[str, list[Stored]] = defaultdict(list)
        known = {home for homes in self._homes.values() for home in homes}
        # A sync service's copy has a longer name than its original, so the original comes first.
        for name in sorted(files.names_in(self._path), key=lambda name: (len(name), name)):
            home = self._path / name
            for copy in () if home in known else self._copies_in(home):
                found[copy.id].append(copy)
                self._homes[copy.id] = [*dict.fromkeys([*self._homes.get(copy.id, ()), home])]
        new = [reduce(_with_best, copies) for id, copies in found.items() if id not in self._seen]
        self._seen |= {profile.id: profile for profile in new}
        return new

    def on_disk(self, id: str) -> list[Stored]:
        return [copy for home in self.homes(id) for copy in self._copies_in(home)]

    def begin(self, newcomer: Stored) -> None:
        """Start a newcomer's file.

        Another window may have the same newcomer, so only later changes are written over it.
        """
        self._seen[newcomer.id] = newcomer

    def give_id(self, newcomer: str, id: str) -> None:
        self.begin(replace(self._seen.pop(newcomer), id=id))

    def claim(self, name: str, id: str) -> str:
        """The id for a newcomer: that of the first window to ask, until the profile is written.

        The writer's thread takes a moment, in which another window could not find the profile.
        """
        with suppress(OSError, ValueError):
            self._folder.scratch.mkdir(parents=True, exist_ok=True)
            with self._claim_on(name).open("a+", encoding="ascii") as claims:
                claims.write(id)
                claims.seek(0)
                if ID.fullmatch(first := claims.read(len(id))):
                    return first
        return id

    def write(self, mine: Stored) -> None:
        homes = list(self.homes(mine.id))
        self._folder.writer.add(
            mine.id, partial(self._write, mine, homes), Priority.BEFORE_THE_GAME
        )

    def _claim_on(self, name: str) -> Path:
        digest = blake2s(name_key(name).encode(errors="replace"), digest_size=8).hexdigest()
        return self._folder.scratch / f"{digest}.claim"

    def _copies_in(self, home: Path) -> list[Stored]:
        paths = dict.fromkeys([home / FILE, *(home / f"{stem}.toml" for stem in stems_in(home))])
        copies = [copy for path in paths if (copy := self._folder.load(path, parse_profile))]
        # A copy with another id is a stale one, from before its owner had an id.
        return [copy for copy in copies if copy.id == copies[0].id]

    def _write(self, mine: Stored, homes: list[Path]) -> None:
        before = self._seen[mine.id]
        for home in homes:
            self._folder.update(home / FILE, parse_profile, partial(_merged, before, mine))
            for kept in home / "answers", home / "check_ups":
                if mine.deleted and kept.exists():
                    shutil.rmtree(kept)
        self._seen[mine.id] = mine
        with suppress(OSError):
            self._claim_on(mine.name).unlink()


def parse_profile(text: str) -> Stored:
    return typed(upgraded_profile(parse_toml(text)), Stored)


def _merged(before: Stored, mine: Stored, theirs: Stored | None) -> str:
    """The stored profile with this window's changes, so that another window's changes stay."""
    if theirs and not mine.deleted:
        changed = {k: v for k, v in asdict(mine).items() if v != getattr(before, k)}
        looks = theirs.looks | dict(mine.looks.items() - before.looks.items())
        ours = replace(theirs, **changed | {"looks": looks})
        mine = theirs if theirs.deleted else _with_best(ours, theirs)
    return toml_text(table_of(mine))


def _with_best(first: Stored, second: Stored) -> Stored:
    """The first profile, with the lessons and the highest counters of both."""
    higher = {name: n for name, n in second.progress.items() if n > first.progress.get(name, 0)}
    lessons = tuple(sorted({*first.lessons, *second.lessons}))
    return replace(first, lessons=lessons, progress=first.progress | higher)
