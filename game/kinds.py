"""Every kind of match, entered once.

An entry names its code and does not import it, so that the menu opens without any game's rules.
"""

from typing import NamedTuple


class MatchKind(NamedTuple):
    id: str  # the `kind` of its `Match`, as stored in summaries
    game: str  # the record's `game`
    record: str  # the module that reads and writes the record's own keys
    table: str  # the scene that plays it
    way: str  # where the menu leads a player who likes it
    mode: str = ""  # the record's `mode`, where that tells it from the game's other kinds
    tag: str = ""  # a record of the same game and mode becomes this kind by having the tag
    tagged: str = ""  # the `Match` that such a record becomes
    holds_duels: bool = False  # its moves are read into the model of the child
    crews: bool = False  # a shared seat is named for its people, and is no team with a name


_KRIG = MatchKind("krig", "krig", "saves.krig.record", "scenes.krig.table:KrigTable", way="cards")
_RAGE = MatchKind("rage", "rage", "saves.rage.record", "scenes.rage.table:RageTable", way="rage")
_DUEL = MatchKind(
    "duel",
    "krig",
    "saves.krig.duel_record",
    "scenes.duel.table:DuelTable",
    way="duel",
    mode="duel",
    holds_duels=True,
)
_RAID = MatchKind(
    "raid",
    "krig",
    "saves.krig.raid_record",
    "scenes.raid.table:RaidTable",
    way="adventure",
    mode="raid",
    holds_duels=True,
    crews=True,
)
_ISLAND_DUEL = _DUEL._replace(
    id="island_duel",
    table="scenes.krig.island:IslandDuelTable",
    way="adventure",
    tag="island",
    tagged="game.krig.island_duel:IslandDuel",
)
_LADDER = _RAGE._replace(
    id="ladder",
    table="scenes.rage.table:LadderTable",
    way="ladder",
    tag="rung",
    tagged="game.rage.ladder.match:LadderMatch",
)
_DAY_DUEL = _DUEL._replace(
    id="day_duel",
    table="scenes.day_table:DayDuelTable",
    way="day",
    tag="day",
    tagged="game.arcade.day:DayDuel",
    crews=True,
)
_DAY_RAGE = _RAGE._replace(
    id="day_rage",
    table="scenes.day_table:DayRageTable",
    way="day",
    tag="day",
    tagged="game.arcade.day:DayRage",
    crews=True,
)

KINDS = {
    kind.id: kind
    for kind in (_KRIG, _RAGE, _DUEL, _RAID, _LADDER, _ISLAND_DUEL, _DAY_DUEL, _DAY_RAGE)
}


def kind_named(id: str) -> MatchKind:
    """The kind with this id, allowing for a stored summary that names a later version's kind."""
    return KINDS.get(id) or MatchKind(id, "", "", "", way="")
