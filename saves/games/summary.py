"""What the menus show of a game, so that they need not replay it.

It is the last line of the game's file, so a file that is cut off anywhere lacks it. It is written
as JSON, which reads a hundred times as fast as TOML: Scores reads one for every game ever played.
"""

from datetime import datetime
from itertools import chain
from json import dumps
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, json, to_builtins

from game.match import Match, Result
from game.players import Player
from game.refusal import Refusal
from game.sentence import Sentence
from saves.text import FORMAT, OWN_TABLE, TomlTable, parse_toml, toml_text, typed

_FIRST_LINES = tuple(f"format = {version}\n" for version in range(1, FORMAT + 1))
_LAST_KEY = "\nsummary = "


class Summary(Struct, frozen=True, omit_defaults=True, gc=False):
    id: Annotated[str, Meta(pattern=r"^[0-9a-zA-Z-]{1,80}\Z")]
    time: Annotated[datetime, Meta(tz=True)]  # of the latest move
    kind: str
    emblem: str
    title: Sentence
    stage: Sentence
    players: tuple[Player, ...]
    tags: dict[str, str] = {}
    result: Result | None = None

    @property
    def game(self) -> str:
        """The game's first id. A result's id adds how the game ended."""
        return self.id.partition("-")[0]

    def seat_of(self, player_id: str) -> int | None:
        """Where this person played, alone or in a team."""
        for seat, player in enumerate(self.players):
            if any(person.id == player_id for person in player.people):
                return seat
        return None


class _Last(Struct):
    summary: str


_decoder = json.Decoder(Summary)


def summary_of(match: Match, id: str, time: datetime) -> Summary:
    result = match.result() if match.finished else None
    about = match.kind, match.emblem, match.title(), match.stage()
    return Summary(id, time, *about, tuple(match.players), dict(match.tags), result)


def stored_text(record: TomlTable, summary: Summary) -> str:
    line = dumps(to_builtins(summary), ensure_ascii=False, separators=(",", ":"))
    own = record.get(OWN_TABLE, {}) | {"stored": {"summary": line}}
    return toml_text(record | {OWN_TABLE: own})


def parse_summary(text: str) -> Summary:
    try:
        summary = _decoder.decode(_last_value(text))
    except (DecodeError, RecursionError) as error:
        raise Refusal("bad_key", f"summary: {error}") from None
    if summary.result and not _fits(summary.result, len(summary.players)):
        raise Refusal("bad_key", "summary: the result does not fit the players")
    _restore(summary.title)
    _restore(summary.stage)
    return summary


def _last_value(text: str) -> str:
    if text.startswith(_FIRST_LINES):
        try:  # as the game writes it, this TOML string is a JSON string too
            return json.decode(text.rpartition(_LAST_KEY)[2], type=str)
        except DecodeError:
            pass
    own = typed(parse_toml(text).get(OWN_TABLE, {}), TomlTable, OWN_TABLE)
    return typed(own.get("stored", {}), _Last, OWN_TABLE).summary


def _fits(result: Result, seats: int) -> bool:
    named = chain(result.winners, result.stand_ins, result.helped, *result.teams)
    by_seat = len(result.scores) == seats and len(result.stats) in (0, seats)
    return by_seat and all(result.teams) and all(0 <= seat < seats for seat in named)


def _restore(sentence: Sentence) -> None:
    """Rebuild a sentence within a sentence, which JSON gives back as a plain table."""
    details = sentence.details
    assert isinstance(details, dict)
    for name, value in details.items():
        if isinstance(value, dict):
            details[name] = typed(value, Sentence, "summary")
            _restore(details[name])
