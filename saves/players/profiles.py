"""The profiles' files, in profiles/. Windows and sync services may each have had their say."""

import shutil
from collections import defaultdict
from functools import partial, reduce
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.profile import AskBounds, Profile
from saves.disk import files
from saves.disk.folder import Folder, stems_in
from saves.format1.tables import upgraded_profile
from saves.players.ids import ID
from saves.text import Table, parse_toml, table_of, toml_text, typed

FILE = "profile.toml"


class Stored(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=rf"^{ID.pattern}\Z")]
    name: str
    face: str = ""
    number: int = 0
    unnamed: bool = False
    aligned_columns: bool = False
    ask_bounds: AskBounds = AskBounds.UNTIL_MASTERED
    lessons: tuple[str, ...] = ()
    deleted: bool = False  # the id stays taken, so that nobody inherits this person's games
    looks: dict[str, str] = {}
    progress: dict[str, Annotated[int, Meta(ge=0)]] = {}

    def profile(self) -> Profile:
        fields = asdict(self)
        del fields["deleted"]
        fields.update(lessons=set(self.lessons), looks={**self.looks}, progress={**self.progress})
        return Profile(**fields)


def stored(profile: Profile) -> Stored:
    fields: Table = {name: getattr(profile, name, False) for name in Stored.__struct_fields__}
    lessons = tuple(sorted(profile.lessons))
    fields.update(lessons=lessons, looks={**profile.looks}, progress={**profile.progress})
    return Stored(**fields)


class Profiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "profiles"
        self._homes: dict[str, list[Path]] = {}  # several only after two windows or a sync service
        self._seen: dict[str, Stored] = {}  # as this window last read or wrote them

    def homes(self, id: str) -> list[Path]:
        return self._homes.setdefault(id, [self._path / id])

    def read_new(self) -> list[Stored]:
        """Those that this window has not yet seen."""
        found: defaultdict[str, list[Stored]] = defaultdict(list)
        known = {home for homes in self._homes.values() for home in homes}
        # A sync service's copy has a longer name than its original, whose word counts.
        for name in sorted(files.names_in(self._path), key=lambda name: (len(name), name)):
            home = self._path / name
            for copy in () if home in known else self._copies_in(home):
                found[copy.id].append(copy)
                self._homes[copy.id] = [*dict.fromkeys([*self._homes.get(copy.id, ()), home])]
        new = [reduce(_with_best, copies) for id, copies in found.items() if id not in self._seen]
        self._seen |= {profile.id: profile for profile in new}
        return new

    def begin(self, newcomer: Stored) -> None:
        """Another window may have the same newcomer, so only changes from here are written over."""
        self._seen[newcomer.id] = newcomer

    def write(self, mine: Stored) -> None:
        homes = list(self.homes(mine.id))
        self._folder.writer.add(mine.id, partial(self._write, mine, homes))

    def _copies_in(self, home: Path) -> list[Stored]:
        paths = dict.fromkeys([home / FILE, *(home / f"{stem}.toml" for stem in stems_in(home))])
        copies = [copy for path in paths if (copy := self._folder.load(path, parse_profile))]
        # A copy that format 1 wrote before a change of name would have another id.
        return [copy for copy in copies if copy.id == copies[0].id]

    def _write(self, mine: Stored, homes: list[Path]) -> None:
        before = self._seen[mine.id]
        for home in homes:
            self._folder.update(home / FILE, parse_profile, partial(_merged, before, mine))
            if mine.deleted and (home / "answers").exists():
                shutil.rmtree(home / "answers")
        self._seen[mine.id] = mine


def parse_profile(text: str) -> Stored:
    table = parse_toml(text)
    return typed(table if "id" in table else upgraded_profile(table), Stored)


def _merged(before: Stored, mine: Stored, theirs: Stored | None) -> str:
    """Only what this window changed is written, so another window's changes stay."""
    if theirs and not mine.deleted:
        changed = {k: v for k, v in asdict(mine).items() if v != getattr(before, k)}
        looks = theirs.looks | dict(mine.looks.items() - before.looks.items())
        ours = replace(theirs, **changed | {"looks": looks})
        mine = theirs if theirs.deleted else _with_best(ours, theirs)
    return toml_text(table_of(mine))


def _with_best(first: Stored, second: Stored) -> Stored:
    """The first, with the lessons and the highest counters of both."""
    higher = {name: n for name, n in second.progress.items() if n > first.progress.get(name, 0)}
    lessons = tuple(sorted({*first.lessons, *second.lessons}))
    return replace(first, lessons=lessons, progress=first.progress | higher)
