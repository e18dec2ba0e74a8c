"""One saved position of a game: its record, and after it what the menus need."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

import tomli_w
from msgspec import Struct

from game.refusal import Refusal
from saves.record import Match, draft
from saves.summary import Result, SavedGame, result_of
from saves.text import parse_toml, table_of, typed

_DIVIDER = "\n# For the game's menus. Loading uses the record above.\n"


class _Tail(Struct, kw_only=True):
    result: Result | None = None
    follows: dict[str, int]
    saved: SavedGame


@dataclass
class Version:
    """A *sitting* is one window's play from starting or resuming a game until it leaves it."""

    saved: SavedGame  # its id is GAME-SITTING
    follows: dict[str, int]  # for each sitting that led here, this one too, its last save's number
    record: Callable[[], str]
    ending: Callable[[], Result] | None  # for a finished game

    @property
    def game(self) -> str:
        return self.saved.id.partition("-")[0]

    @property
    def sitting(self) -> str:
        return self.saved.id.partition("-")[2]

    @property
    def number(self) -> int:
        return self.follows[self.sitting]

    @property
    def file_name(self) -> str:
        return f"{self.number:06}-{self.sitting}.toml"

    def covers(self, other: "Version") -> bool:
        """Whether the other is this very position, or one on the way to it."""
        return self.follows.get(other.sitting, 0) >= other.number

    @cached_property
    def text(self) -> str:
        result = self.ending() if self.ending else None
        tail = _Tail(result=result, follows=self.follows, saved=self.saved)
        return self.record() + _DIVIDER + tomli_w.dumps(table_of(tail))


def version_of(match: Match, saved: SavedGame, follows: dict[str, int]) -> Version:
    ending = cache(lambda: result_of(match, saved.time)) if match.game.finished else None
    return Version(saved, follows, draft(match), ending)


def parse_version(text: str) -> Version:
    """Reads the first line, which has the format, and the tail. The record waits until needed."""
    record, divider, rest = text.rpartition(_DIVIDER)
    quick = divider and text.startswith("format")
    tail = typed(parse_toml(f"{text.partition(chr(10))[0]}\n{rest}" if quick else text), _Tail)
    result = tail.result
    ending = (lambda: result) if result else None
    version = Version(tail.saved, tail.follows, lambda: record or text, ending)
    if version.sitting not in version.follows or not (version.game + version.sitting).isalnum():
        raise Refusal("bad_key", "saved.id: this is not the id of a saved game")
    version.text = text
    return version
