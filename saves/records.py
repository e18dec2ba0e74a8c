"""A match as a TOML record. Reading one replays it through the rules.

Each kind of match has a codec for its own keys. What all matches have is written here.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.krig.duel.match import DuelMatch
from game.krig.match import KrigMatch
from game.krig.raid.match import RaidMatch
from game.match import Match
from game.players import Player
from game.rage.match import RageMatch
from game.refusal import Refusal
from saves.arcade.record import as_tagged
from saves.krig import duel_record as duel
from saves.krig import raid_record as raid
from saves.krig import record as krig
from saves.rage import record as rage
from saves.text import (
    OWN_TABLE,
    RECORD_FORMAT,
    Table,
    one_of,
    parse_toml,
    read_text,
    table_of,
    toml_text,
    typed,
)


class Codec(NamedTuple):
    """`write` may give a function for a long value, which is then spelt out away from the frame."""

    match: type[Match]
    game: str
    read: Callable[[Table], Match]
    write: Callable[[Any], Table]
    mode: str = ""  # it takes only the records with this `mode`


# A record is read by the last codec that takes it.
CODECS: tuple[Codec, ...] = (
    Codec(KrigMatch, "krig", krig.read, krig.write),
    Codec(DuelMatch, "krig", duel.read, duel.write, mode="duel"),
    Codec(RaidMatch, "krig", raid.read, raid.write, mode="raid"),
    Codec(RageMatch, "rage", rage.read, rage.write),
)


class _Own(Struct, omit_defaults=True):
    players: list[Player] = []
    marks: list[str] = []
    tags: dict[str, str] = {}


def read_match(path: Path) -> Match:
    return parse_match(read_text(path))


def parse_match(text: str) -> Match:
    return match_from(parse_toml(text))


def match_from(table: Table) -> Match:
    match = _codec_for(table).read(table)
    own = typed(table.get(OWN_TABLE, {}), _Own, OWN_TABLE)
    match.marks.update(own.marks)
    match.tags.update(own.tags)
    if len(own.players) == len(match.players):
        pairs = zip(match.players, own.players, strict=True)
        match.players[:] = [_identified(player, known, table) for player, known in pairs]
    return as_tagged(match)


def match_text(match: Match) -> str:
    return toml_text(draft(match)(), RECORD_FORMAT)


def draft(match: Match) -> Callable[[], Table]:
    """Note the match as it stands, which is quick. The slow spelling out can come later."""
    codec = next(c for kind in type(match).__mro__ for c in CODECS if c.match is kind)
    players = list(match.players)
    table: Table = {"game": codec.game, "players": [player.plain_name for player in players]}
    table |= {"mode": codec.mode} if codec.mode else {}
    table |= codec.write(match)
    only_names = all(player == Player(player.name) for player in players)
    own = _Own([] if only_names else players, sorted(match.marks), dict(match.tags))

    def spelt() -> Table:
        keys = {key: value() if callable(value) else value for key, value in table.items()}
        return keys if own == _Own() else keys | {OWN_TABLE: table_of(own)}

    return spelt


def _codec_for(table: Table) -> Codec:
    for key in ("format", "game"):
        if key not in table:
            raise Refusal("bad_key", f"missing key `{key}`")
    games = dict.fromkeys(codec.game for codec in CODECS)
    game = one_of(typed(table["game"], str, "game"), games, "game")
    mode = str(table.get("mode", "")).strip().lower()
    return [codec for codec in CODECS if codec.game == game and codec.mode in ("", mode)][-1]


def _identified(written: Player, known: Player, table: Table) -> Player:
    """Who sat here when the game wrote the record. The documented keys win if they were edited."""
    if "members" in table and _names(written.members) != _names(known.members):
        known = replace(known, members=written.members)
    if "played_by" in table or ("computer" in table and written.computer != known.computer):
        known = replace(known, level=written.level)
    if written.name not in ("", known.plain_name):
        return Player(written.name, known.level, members=known.members)
    return known


def _names(players: tuple[Player, ...]) -> list[str]:
    return [player.plain_name for player in players]
