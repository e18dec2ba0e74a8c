"""Format 1's profiles and settings, as format 2 has them. Each file is rewritten in its place."""

from typing import Annotated

from msgspec import Meta, Struct

from game.profile import ISLAND
from saves.players.ids import id_for, number_in
from saves.text import Table, typed


class _Profile(Struct):
    name: str
    islands: dict[str, Annotated[int, Meta(ge=0, le=3)]] = {}


def upgraded_profile(table: Table) -> Table:
    old = typed(table, _Profile)
    number = number_in(old.name)
    progress = {ISLAND + island: stars for island, stars in old.islands.items()}
    identity = {"id": id_for(old.name), "number": number, "unnamed": number > 0}
    return table | identity | {"progress": progress}


RETIRED_SETTINGS = {("krig", "mode")}  # `way` took its place, so that all are offered the Duel


def upgraded_setting(key: tuple[str, ...], value: object) -> object:
    """A Rage seat had a `name`. Set-up still takes a name wherever it expects an id."""
    if key != ("rage", "seats") or not isinstance(value, list):
        return value
    return [_seat(seat) if isinstance(seat, dict) else seat for seat in value]


def _seat(seat: Table) -> Table:
    return {"player" if key.lower() == "name" else key: value for key, value in seat.items()}
