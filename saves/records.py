"""A match as a TOML record. Reading one replays it through the rules.

Each kind of match names a module with `read(table)` and `write(match)` for its own keys. `write`
may give a function for a long value, which is then spelt out on the writer's thread. The keys that
all matches have are read and written here.
"""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

from msgspec import Struct
from msgspec.structs import replace

from game.kinds import KINDS, MatchKind
from game.match import Match
from game.players import LONGEST_NAME, Player
from game.refusal import Refusal
from saves.disk.folder import is_inside
from saves.text import (
    OWN_TABLE,
    RECORD_FORMAT,
    TomlTable,
    at,
    check_length,
    one_of,
    parse_toml,
    read_text,
    table_of,
    toml_text,
    typed,
)


class _Own(Struct, omit_defaults=True):
    players: list[Player] = []
    marks: list[str] = []
    tags: dict[str, str] = {}


def read_match(path: Path, saves: Path | None = None) -> Match:
    """A game inside the saves folder has no size limit, since it must open however long it is."""
    any_size = saves is not None and is_inside(path, saves)
    text = read_text(path, any_size=any_size)
    if not any_size:
        check_length(text)
    return parse_match(text)


def parse_match(text: str) -> Match:
    return match_from(parse_toml(text))


def match_from(table: TomlTable) -> Match:
    if OWN_TABLE in table and isinstance(names := table.get("players"), list):
        # Older stored games hold a crew's name in full, however long its members' names are.
        table["players"] = [n[:LONGEST_NAME] if isinstance(n, str) else n for n in names]
    kind = _plain_kind(table)
    match: Match = import_module(kind.record).read(table)
    own = typed(table.get(OWN_TABLE, {}), _Own, OWN_TABLE)
    match.marks.update(own.marks)
    match.tags.update(own.tags)
    if len(own.players) == len(match.players):
        pairs = zip(match.players, own.players, strict=True)
        match.players[:] = [_identified(player, known, table) for player, known in pairs]
    return _as_tagged(match, kind)


def match_text(match: Match) -> str:
    return toml_text(draft(match)(), RECORD_FORMAT)


def draft(match: Match) -> Callable[[], TomlTable]:
    """Note the match as it stands, which is quick. The slow spelling out can come later."""
    kind = KINDS[match.kind]
    players = list(match.players)
    table: TomlTable = {"game": kind.game, "players": [player.plain_name for player in players]}
    table |= {"mode": kind.mode} if kind.mode else {}
    table |= import_module(kind.record).write(match)
    only_names = all(player == Player(player.name) for player in players)
    own = _Own([] if only_names else players, sorted(match.marks), dict(match.tags))

    def spelt() -> TomlTable:
        keys = {key: value() if callable(value) else value for key, value in table.items()}
        return keys if own == _Own() else keys | {OWN_TABLE: table_of(own)}

    return spelt


def _plain_kind(table: TomlTable) -> MatchKind:
    """The kind that a record's `game` and `mode` make it, whatever its tags."""
    for key in ("format", "game"):
        if key not in table:
            raise Refusal("bad_key", f"missing key `{key}`")
    games = dict.fromkeys(kind.game for kind in KINDS.values())
    game = one_of(typed(table["game"], str, "game"), games, "game")
    by_mode = {kind.mode: kind for kind in KINDS.values() if kind.game == game and not kind.tag}
    return by_mode.get(str(table.get("mode", "")).strip().lower(), by_mode[""])


def _as_tagged(match: Match, plain: MatchKind) -> Match:
    for kind in KINDS.values():
        if kind.tag and kind.tag in match.tags and kind.record == plain.record:
            with at(f"tags.{kind.tag}"):
                tagged: Match = resolve_name(kind.tagged).tagged(match, match.tags[kind.tag])
            return tagged
    return match


def _identified(written: Player, known: Player, table: TomlTable) -> Player:
    """The players with the ids that the game wrote.

    If the documented keys were edited, they win.
    """
    if "members" in table and _names(written.members) != _names(known.members):
        known = replace(known, members=written.members)
    if "played_by" in table or ("computer" in table and written.computer != known.computer):
        known = replace(known, level=written.level)
    if written.name not in ("", known.plain_name):
        return Player(written.name, known.level, members=known.members)
    return known


def _names(players: tuple[Player, ...]) -> list[str]:
    return [player.plain_name for player in players]
