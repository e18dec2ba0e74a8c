"""What Krig's set-up remembers. A person is an id, and "" is the seat's default."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.krig.rules.cards import Colour
from game.players import Level
from saves.text import Name

HandSize = Annotated[int, Meta(ge=2, le=6)]


class KrigSide(Struct):
    name: Name = ""
    members: Annotated[list[Name], Meta(min_length=2, max_length=6)] = field(
        default_factory=lambda: ["", ""]
    )


class KrigChoices(Struct):
    way: Name = ""  # an offer's id. The first is the default.
    players: Literal["parrot", "people", "teams"] = "parrot"
    level: Level = Level.NORMAL  # the computer's
    bottom: Name = ""
    top: Name = ""
    bottom_team: KrigSide = field(default_factory=KrigSide)
    top_team: KrigSide = field(default_factory=KrigSide)
    colours: Annotated[list[Colour], Meta(min_length=1, max_length=4)] = field(
        default_factory=lambda: [Colour.BLUE, Colour.RED]
    )
    deck: Literal["full", "short", "file"] = "full"
    deck_file: str = ""
    ending: Literal["minutes", "battles", "all"] = "minutes"
    minutes: Annotated[int, Meta(ge=1, le=600)] = 10
    battles: Annotated[int, Meta(ge=1, le=10_000)] = 27
    hands: tuple[HandSize, HandSize] = (4, 4)  # in a Duel
    head_start: Annotated[int, Meta(ge=-100, le=100)] = 0  # answers; above 0 for the bottom side
