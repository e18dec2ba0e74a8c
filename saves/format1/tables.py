"""Format 1's profiles and settings, which are upgraded as they are read and rewritten in place."""

from hashlib import blake2s
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.players import number_in
from game.profile import ISLAND
from game.rage.rules.options import SHORT_GAME
from saves.text import TomlTable, typed


class _Profile(Struct):
    name: str
    islands: dict[str, Annotated[int, Meta(ge=0, le=3)]] = {}


def id_for(name: str) -> str:
    """An old player's id follows from their name, so that each file can be upgraded alone."""
    return f"p{blake2s(f'0 {name}'.encode(errors='replace')).hexdigest()[:15]}"


def upgraded_profile(table: TomlTable) -> TomlTable:
    if "id" in table:
        return table
    old = typed(table, _Profile)
    number = number_in(old.name)
    progress = {ISLAND + island: stars for island, stars in old.islands.items()}
    identity = {"id": id_for(old.name), "number": number, "unnamed": number > 0}
    return table | identity | {"progress": progress}


def upgrade_settings(settings: dict[tuple[str, ...], Any]) -> None:
    if ("krig", "mode") in settings:
        settings.setdefault(("krig", "answering"), settings.pop(("krig", "mode")))
    if settings.pop(("rage", "short"), False) is True:
        settings["rage", "most_cards"] = max(SHORT_GAME)
    if settings.pop(("rage", "open_hands"), False) is True:
        settings["rage", "sharing"] = "open"
    seats = settings.get(("rage", "seats"))
    for seat in seats if isinstance(seats, list) else ():
        if isinstance(seat, dict):
            for key in [key for key in seat if key.lower() == "name"]:
                seat["player"] = seat.pop(key)
