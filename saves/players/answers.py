"""A person's Krig answers, in answers/ beside their profile.

They are kept on small sheets, each written by one window alone, so that saving an answer costs
the same however many there are.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import partial
from pathlib import Path
from time import time

from msgspec import Struct, field

from game.krig.learning.answers import Answer
from game.profile import Noted
from game.task import Task
from saves.disk import files
from saves.disk.folder import Folder, stems_in
from saves.disk.writer import Priority
from saves.krig.answer_text import answer_text, parse_answer
from saves.text import parse_toml, toml_text, typed

SHEET_SIZE = 40
# A sheet is filled for only so long, since its name gives the time of all its answers.
SHEET_SECONDS = 300
LISTED_AT_ONCE = 50


class _StoredSheet(Struct):
    day: date
    answers: list[str]


class _Sheet(Struct):
    day: date
    id: str = field(default_factory=files.new_id)
    answers: list[Answer] = field(default_factory=list)

    @property
    def has_room(self) -> bool:
        recent = self.day == date.today() and time() - files.time_in(self.id) < SHEET_SECONDS
        return recent and len(self.answers) < SHEET_SIZE


class Answers:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._sheets: defaultdict[Path, list[_Sheet]] = defaultdict(list)  # this window's own

    def note(self, home: Path, answer: Answer) -> Noted:
        sheets = self._sheets[home]
        if not (sheets and sheets[-1].has_room):
            sheets.append(_Sheet(date.today()))
        sheet = sheets[-1]
        sheet.answers.append(answer)
        write = partial(self._write, home, sheet, len(sheet.answers))
        # The answers are written after the record, or a kill could have one asked again and counted
        # twice.
        self._folder.writer.add(sheet.id, write, Priority.AFTER_THE_GAME)
        return Noted(sheet.day, answer, files.time_in(sheet.id))

    def forget(self, home: Path) -> None:
        self._sheets.pop(home, None)

    def earlier(self, homes: Iterable[Path]) -> Task[list[list[Path]]]:
        """The sheets that other windows have written, oldest first, each with all its copies."""
        copies: defaultdict[str, list[Path]] = defaultdict(list)
        for home in homes:
            for count, stem in enumerate(stems_in(home / "answers")):
                id = files.ID.search(stem)
                copies[id[0] if id else stem].append(home / "answers" / f"{stem}.toml")
                if count % LISTED_AT_ONCE == 0:
                    yield
        own = {sheet.id for sheets in self._sheets.values() for sheet in sheets}
        return [copies[sheet] for sheet in sorted(copies.keys() - own)]

    def read(self, copies: Iterable[Path]) -> list[Noted]:
        """Read the sheets. Where a sheet has several copies, the fullest counts."""
        parsers = ((path, partial(_parse, files.time_in(path.stem))) for path in copies)
        return max((self._folder.load(path, parse) or [] for path, parse in parsers), key=len)

    def _write(self, home: Path, sheet: _Sheet, count: int) -> None:
        if home in self._sheets:  # The owner may have been wiped meanwhile.
            answers = [answer_text(answer) for answer in sheet.answers[:count]]
            text = toml_text({"day": sheet.day, "answers": answers})
            self._folder.keep(home / "answers" / f"{sheet.id}.toml", text)


def _parse(seconds: float, text: str) -> list[Noted]:
    sheet = typed(parse_toml(text), _StoredSheet)
    return [Noted(sheet.day, parse_answer(answer), seconds) for answer in sheet.answers]
