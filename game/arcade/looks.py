"""The faces, card backs and tables that stars and badges open."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from game.arcade.badges import BADGES_BY_ID, Badge
from game.players import FACES
from game.profile import ISLAND, Profile
from game.rage.ladder.rungs import RUNGS

USUAL = ""  # the back and the table that each game comes with


class Kind(StrEnum):
    FACE = "face"
    BACK = "back"
    TABLE = "table"


class Look(Struct, frozen=True):
    kind: Kind
    name: str
    stars: int = 0  # that open it
    badge: Badge | None = None  # that opens it

    @property
    def id(self) -> str:
        """Its text is `look.ID`."""
        return f"{self.kind}.{self.name or 'usual'}"

    def reached(self, progress: Mapping[str, int]) -> tuple[int, int]:
        """How far the player has come, and how far opens it."""
        if self.badge:
            return self.badge.reached(progress), self.badge.goal
        return stars_of(progress), self.stars

    def is_open(self, progress: Mapping[str, int]) -> bool:
        part, whole = self.reached(progress)
        return part >= whole

    def is_worn(self, profile: Profile) -> bool:
        return worn(profile, self.kind) == self.name

    def wear(self, profile: Profile) -> None:
        if self.kind is Kind.FACE:
            profile.face = self.name
        else:
            profile.looks[self.kind] = self.name


def _for_badge(kind: Kind, name: str, badge: str) -> Look:
    return Look(kind, name, badge=BADGES_BY_ID[badge])


PRIZES = (
    _for_badge(Kind.FACE, "bear", "first_duel"),
    _for_badge(Kind.FACE, "tiger", "first_rage"),
    Look(Kind.FACE, "koala", stars=5),
    _for_badge(Kind.FACE, "shark", "thrifty"),
    _for_badge(Kind.FACE, "octopus", "raider"),
    _for_badge(Kind.FACE, "unicorn", "five_running"),
    Look(Kind.FACE, "alien", stars=30),
    _for_badge(Kind.FACE, "dragon", "giant_killer"),
    Look(Kind.BACK, "rainbow", stars=2),
    _for_badge(Kind.BACK, "night", "daily"),
    _for_badge(Kind.BACK, "circuit", "climber"),
    _for_badge(Kind.BACK, "flames", "on_fire"),
    _for_badge(Kind.BACK, "gold", "summit"),
    Look(Kind.TABLE, "lagoon", stars=9),
    _for_badge(Kind.TABLE, "midnight", "regular"),
    Look(Kind.TABLE, "frost", stars=20),
    Look(Kind.TABLE, "royal", stars=42),
)
LOOKS = (
    *(Look(Kind.FACE, face) for face in FACES),
    Look(Kind.BACK, USUAL),
    Look(Kind.TABLE, USUAL),
    *PRIZES,
)
ALL_FACES = frozenset(look.name for look in LOOKS if look.kind is Kind.FACE)


def stars_of(progress: Mapping[str, int]) -> int:
    """From the Voyage's islands and the Ladder's rungs."""
    islands = sum(stars for counter, stars in progress.items() if counter.startswith(ISLAND))
    return islands + sum(progress.get(rung.counter, 0) for rung in RUNGS)


def open_looks(kind: Kind, progress: Mapping[str, int]) -> list[str]:
    return [look.name for look in LOOKS if look.kind is kind and look.is_open(progress)]


def worn(profile: Profile, kind: Kind) -> str:
    """A back or a table that is unknown, or not yet open, is taken as the usual one."""
    if kind is Kind.FACE:
        return profile.face
    name = profile.looks.get(kind, USUAL)
    return name if name and name in open_looks(kind, profile.progress) else USUAL
