"""Every kind of match, entered once.

An entry names its code and does not import it, so that the menu opens without any game's rules.
"""

from typing import NamedTuple


class Kind(NamedTuple):
    id: str  # the `kind` of its `Match`, as stored in summaries
    game: str  # the record's `game`
    record: str  # the module that reads and writes the record's own keys
    table: str  # the scene that plays it
    mode: str = ""  # the record's `mode`, where that tells it from the game's other kinds
    tag: str = ""  # a record of the same game and mode becomes this kind by having the tag
    tagged: str = ""  # the `Match` that such a record becomes


_KRIG = Kind("krig", "krig", "saves.krig.record", "scenes.krig.table:KrigTable")
_DUEL = Kind("duel", "krig", "saves.krig.duel_record", "scenes.duel.table:DuelTable", "duel")
_RAID = Kind("raid", "krig", "saves.krig.raid_record", "scenes.raid.table:RaidTable", "raid")
_RAGE = Kind("rage", "rage", "saves.rage.record", "scenes.rage.table:RageTable")


def _tagged(id: str, plain: Kind, tag: str, match: str, table: str) -> Kind:
    return plain._replace(id=id, tag=tag, tagged=match, table=table)


KINDS = {
    kind.id: kind
    for kind in (
        _KRIG,
        _DUEL,
        _RAID,
        _RAGE,
        _tagged(
            "ladder",
            _RAGE,
            "rung",
            "game.rage.ladder.match:LadderMatch",
            "scenes.rage.table:LadderTable",
        ),
        _tagged(
            "island_duel",
            _DUEL,
            "island",
            "game.krig.island_duel:IslandDuel",
            "scenes.krig.island:IslandDuelTable",
        ),
        _tagged(
            "day_duel", _DUEL, "day", "game.arcade.day:DayDuel", "scenes.day_table:DayDuelTable"
        ),
        _tagged(
            "day_rage", _RAGE, "day", "game.arcade.day:DayRage", "scenes.day_table:DayRageTable"
        ),
    )
}
