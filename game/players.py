"""Who sits in a seat: a person, a team, or one of the computer's characters."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

LONGEST_NAME = 200
FACES = ("fox", "panda", "frog", "cat", "owl", "rabbit", "lion", "penguin")  # open to everyone
UNNAMED = "player"  # the text for a person who has given no name: "Player {number}"
AND = " & "  # between the names of a crew that has no name of its own

# Records are written with an unnamed person's name in one of these languages.
_UNNAMED = re.compile(r"(?:Player|Spiller|Pelaaja) ([1-9][0-9]?)")


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class Player(Struct, frozen=True, omit_defaults=True, gc=False):
    """A person is known by `id`. Their name and face may change."""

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
        """A name for files and other programs, which have no translations.

        It is never longer than a record may hold.
        """
        name = self.name
        if not name and self.character:
            words = self.character.replace("_", " ").replace(".", " ").capitalize()
            name = f"{words} {self.number}" if self.number else words
        return (name or AND.join(member.plain_name for member in self.members))[:LONGEST_NAME]


def crew_of(people: Sequence[Player]) -> Player:
    """One seat for these people. A crew stores no name, so that it follows theirs."""
    return people[0] if len(people) == 1 else Player(members=tuple(people))


def number_in(name: str) -> int:
    """2 for "Player 2", and 0 for a real name."""
    unnamed = _UNNAMED.fullmatch(name)
    return int(unnamed[1]) if unnamed else 0


def name_key(name: str) -> str:
    """Names are compared by this key, so that Ada and ada, or Åse however typed, are one name."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    folded = unicodedata.normalize("NFKD", visible).casefold()
    return " ".join(unicodedata.normalize("NFC", folded).split())
