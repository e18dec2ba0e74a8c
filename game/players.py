"""Who sits in a seat: a person, a team, or one of the computer's characters."""

import unicodedata
from enum import StrEnum

from msgspec import Struct

LONGEST_NAME = 200
FACES = ("fox", "panda", "frog", "cat", "owl", "rabbit", "lion", "penguin")  # open to everyone
UNNAMED = "player"  # the text for a person who has given no name: "Player {number}"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class Player(Struct, frozen=True, omit_defaults=True, gc=False):
    """A person is known by `id`. A name and a face are things that they have, and may change."""

    name: str = ""
    level: Level | None = None  # set while the computer plays this seat
    id: str = ""  # their profile's. A character, a team and a guest have none.
    face: str = ""
    character: str = ""  # a translation key that is shown instead of the name
    number: int = 0  # fills {number} in that text
    members: tuple["Player", ...] = ()  # of a team, whose members take turns

    @property
    def computer(self) -> bool:
        return self.level is not None

    @property
    def people(self) -> tuple["Player", ...]:
        """The people who play this seat."""
        return () if self.computer else self.members or (self,)

    def answering(self, turn: int) -> "Player":
        """The member whose turn it is, counted from 0."""
        return self.members[turn % len(self.members)] if self.members else self

    @property
    def plain_name(self) -> str:
        """A name for files and other programs, which have no translations."""
        if self.name or not self.character:
            return self.name
        words = self.character.replace("_", " ").replace(".", " ").capitalize()
        return f"{words} {self.number}" if self.number else words


def name_key(name: str) -> str:
    """What names are compared by, so that Ada and ada, or Åse however typed, are one person."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    folded = unicodedata.normalize("NFKD", visible).casefold()
    return " ".join(unicodedata.normalize("NFC", folded).split())
