"""The players' settings, and the choices that set-up remembers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.krig.match import Mode
from game.krig.rules.cards import Colour
from game.rage.match import Level
from game.rage.rules.options import Bidding

LONGEST_NAME = 200

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]  # empty stands for a default name
Language = Annotated[str, Meta(pattern=r"^([a-z]{2,3}([-_]\w+)?)?\Z")]  # as in assets/lang
Volume = Annotated[int, Meta(ge=0, le=10)]


class KrigSide(Struct):
    name: Name = ""
    members: Annotated[list[Name], Meta(min_length=2, max_length=6)] = field(
        default_factory=lambda: ["", ""]
    )


class KrigChoices(Struct):
    mode: Mode = Mode.THINK
    players: Literal["parrot", "people", "teams"] = "parrot"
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


class RageSeat(Struct, forbid_unknown_fields=True):
    name: Name = ""
    level: Level | None = None  # none for a person


def _first_seats() -> list[RageSeat]:
    levels = None, Level.EASY, Level.NORMAL, Level.NORMAL
    return [RageSeat(level=level) for level in levels]


class RageChoices(Struct):
    seats: Annotated[list[RageSeat], Meta(min_length=2, max_length=8)] = field(
        default_factory=_first_seats
    )
    teams: Annotated[int, Meta(ge=0, le=4)] = 0  # how many; 0 is each for themselves
    short: bool = False
    deck_size: Literal[112, 110] = 112
    bidding: Bidding = Bidding.OPEN
    sweep: bool = False
    open_hands: bool = False
    hints: bool = True


class Settings(Struct):
    language: Language = ""  # empty follows the system
    decimal_mark: Literal["language", "comma", "point"] = "language"
    text_scale: Literal[100, 125, 150] = 100
    animation_speed: Literal[50, 75, 100, 150, 200] = 100
    reduced_motion: bool = False
    high_contrast: bool = False
    full_screen: bool = False
    music: Volume = 4
    effects: Volume = 7
    muted: bool = False
    keys: dict[str, Annotated[int, Meta(ge=4, le=511)]] = {}  # rebound keys, as scancodes
    lessons_offered: list[Literal["krig", "rage"]] = []
    krig: KrigChoices = field(default_factory=KrigChoices)
    rage: RageChoices = field(default_factory=RageChoices)

    def rename(self, old: str, new: str) -> None:
        """Follow a renamed profile, or the next game would bring the old name back."""
        krig = self.krig
        krig.bottom, krig.top = (new if name == old else name for name in (krig.bottom, krig.top))
        for team in krig.bottom_team, krig.top_team:
            team.members = [new if name == old else name for name in team.members]
        for seat in self.rage.seats:
            if seat.name == old and seat.level is None:
                seat.name = new
