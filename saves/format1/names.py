"""Format 1 knew everyone by name, and logged each change of name in renames.toml."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.players import Player
from saves.players.ids import id_for
from saves.text import parse_toml, typed

Time = Annotated[datetime, Meta(tz=True)]

# The names that it gave to the computer's characters, in English, Norwegian and Finnish.
_ROBOTS = {
    "easy": (
        "Pip Blip Dot Boop Tik Puff Bib Zip",
        "Pip Blipp Dott Bopp Tikk Puff Bibb Zipp",
        "Piip Pulla Täplä Nappi Tik Puhku Pirpana Sipsi",
    ),
    "normal": (
        "Bolt Gizmo Rivet Sprocket Dynamo Piston Widget Cog",
        "Bolt Dings Nagle Mutter Dynamo Stempel Skrue Gir",
        "Pultti Vempain Niitti Mutteri Dynamo Mäntä Ruuvi Ratas",
    ),
    "expert": (
        "Nova Vector Quark Zenith Cipher Photon Axiom Omega",
        "Nova Vektor Kvark Senit Kode Foton Aksiom Omega",
        "Nova Vektori Kvarkki Zeniitti Koodi Fotoni Aksiooma Omega",
    ),
}
_CHARACTERS = dict.fromkeys(("The parrot", "Papegøyen", "Papukaija"), "the_parrot") | {
    name: f"robot.{level}.{number}"
    for level, languages in _ROBOTS.items()
    for names in languages
    for number, name in enumerate(names.split(), 1)
}


class Rename(Struct, frozen=True, order=True):
    time: Time
    old: str
    new: str


class _Log(Struct):
    renames: list[Rename]


def parse_renames(text: str) -> list[Rename]:
    return sorted(typed(parse_toml(text), _Log).renames)


def identified(player: Player, renames: list[Rename], time: datetime) -> Player:
    """Who had this name at that time. Their id follows from the last name that they had."""
    if player.members:
        members = tuple(identified(member, renames, time) for member in player.members)
        return replace(player, members=members)
    if player.computer and (player.character or player.name in _CHARACTERS):
        return replace(player, character=player.character or _CHARACTERS[player.name])
    if player.computer and player.face:  # any other was a person, until it took their seat
        return player
    name = player.name
    for rename in renames:
        if rename.old == name and rename.time >= time:
            name = rename.new
    return replace(player, name=name, id=id_for(name))
