"""settings.toml: the settings and set-up's last choices, read and merged one setting at a time."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct, defstruct, field

from game.krig.rules.cards import Colour
from game.players import Level
from game.rage.rules.cards import Sorting
from game.rage.rules.options import (
    FEWEST_SEATS,
    HOUSE_RULES,
    MOST_CARDS,
    MOST_HEAD_START,
    MOST_SEATS,
    Choice,
    Course,
)
from game.refusal import Refusal
from saves.disk.folder import SETTINGS, Folder
from saves.format1.tables import upgrade_settings
from saves.text import Name, TomlTable, parse_toml, table_of, toml_text, typed

# What set-up remembers. A person is an id or a name, and "" is the seat's default. The first
# person's seat goes to the current player, whoever is remembered there.

HandSize = Annotated[int, Meta(ge=2, le=6)]


class KrigSide(Struct):
    name: Name = ""
    members: Annotated[list[Name], Meta(min_length=2, max_length=6)] = field(
        default_factory=lambda: ["", ""]
    )


class KrigChoices(Struct):
    way: Name = ""  # an offer's id. The first is the default.
    answering: Literal["think", "quick_draw", "classic"] = "think"  # the card game's mode
    won_by: Literal["cards", "points"] = "cards"
    even: bool = True  # An even game is for people. Without it, `hands` and `head_start` apply.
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
    # This counts answers, and is above 0 if the bottom side has the head start.
    head_start: Annotated[int, Meta(ge=-100, le=100)] = 0


class Sharing(StrEnum):
    """How several people want to share the screen. The curtain suits any number."""

    CORNERS = auto()
    TOGETHER = auto()
    CURTAIN = auto()
    OPEN = auto()


class RageSeat(Struct, forbid_unknown_fields=True):
    player: Name = ""
    level: Level | None = None  # none for a person


class RageHelp(Struct, forbid_unknown_fields=True):
    """What one person gets. It goes with them from seat to seat."""

    player: Name
    hints: bool = True
    head_start: Annotated[int, Meta(ge=0, le=MOST_HEAD_START)] = 0


def _first_seats() -> list[RageSeat]:
    levels = None, Level.EASY, Level.NORMAL, Level.NORMAL
    return [RageSeat(level=level) for level in levels]


class _Choices(Struct):
    seats: Annotated[list[RageSeat], Meta(min_length=FEWEST_SEATS, max_length=MOST_SEATS)] = field(
        default_factory=_first_seats
    )
    sharing: Sharing = Sharing.CORNERS
    teams: Annotated[int, Meta(ge=0, le=MOST_SEATS // 2)] = 0  # how many; 0 is each alone
    most_cards: Annotated[int, Meta(ge=1, le=MOST_CARDS)] = MOST_CARDS
    course: Course = Course.DOWN
    rivals: list[Level] = []  # the levels chosen for the computer players in Together
    help: list[RageHelp] = []
    hints: bool = True  # for those who are not in `help`
    even: bool = True
    card_list: bool = True
    sorting: Sorting = Sorting.SUIT

    def house_rules(self) -> dict[str, Choice]:
        return {name: getattr(self, name) for name in HOUSE_RULES}


def _kind(choices: tuple[Choice, ...]) -> Any:
    """The type that takes just these values."""
    return Literal[choices] if type(choices[0]) is int else type(choices[0])


# Each house rule is one more field, under its own name.
if TYPE_CHECKING:
    RageChoices = _Choices
else:
    _fields = [(name, _kind(choices), choices[0]) for name, choices in HOUSE_RULES.items()]
    RageChoices = defstruct("RageChoices", _fields, bases=(_Choices,), module=__name__)


# The players' settings, and the choices that set-up remembers.

Language = Annotated[str, Meta(pattern=r"^([a-z]{2,3}([-_.@]\w+)*)?\Z")]  # nb, or nb_NO.UTF-8
Volume = Annotated[int, Meta(ge=0, le=10)]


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
    krig: KrigChoices = field(default_factory=KrigChoices)
    rage: RageChoices = field(default_factory=RageChoices)


# settings.toml, read and merged one setting at a time.

Flat: TypeAlias = dict[tuple[str, ...], Any]


class ParsedSettings(NamedTuple):
    settings: Settings
    reset: list[str]  # the keys that were bad


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / SETTINGS
        self.settings, reset = folder.load(self._path, parse_settings) or ParsedSettings(
            Settings(), []
        )
        for key in reset[:3]:
            folder.tell("setting_reset", setting=key[:40])
        self._saved = _flat(self.settings)

    def save(self) -> None:
        mine = _flat(self.settings)
        self._folder.writer.add(self._path, lambda: self._write(mine))

    def _write(self, mine: Flat) -> None:
        """Write only what this window changed, so that another window's changes stay."""

        def merged(read: ParsedSettings | None) -> str:
            if read and read.reset:
                self._folder.set_aside(self._path)
            theirs = _flat(read.settings if read else Settings())
            for key in self._saved.keys() - mine.keys():
                theirs.pop(key, None)
            changed = {k: v for k, v in mine.items() if not read or self._saved.get(k) != v}
            return toml_text(_nested(theirs | changed))

        self._folder.update(self._path, parse_settings, merged)
        self._saved = mine


def parse_settings(text: str) -> ParsedSettings:
    table = parse_toml(text)
    table.pop("format", None)
    good: Flat = {}
    reset = []
    defaults = _flat(Settings())
    given = {
        key if key[:-1] == ("keys",) else tuple(part.lower() for part in key): value
        for key, value in _leaves(table)
    }
    upgrade_settings(given)
    _upgrade_krig(given)
    # Formats 1 and 2 kept this setting, but the profiles now say who has had a lesson.
    given.pop(("lessons_offered",), None)
    for key, value in given.items():
        known = key[:-1] == ("keys",) or key in defaults
        spellings = [value, _lowered(value)] if known else []
        if fitting := [value for value in spellings if _fits(key, value)]:
            good[key] = fitting[0]
        else:
            reset.append(".".join(key))
    return ParsedSettings(typed(_nested(good), Settings), reset)


def _upgrade_krig(given: Flat) -> None:
    """Format 2 had a `way` for each of the card game's modes, and head starts only by hand."""
    way = str(_lowered(given.get(("krig", "way"))))
    if way in ("think", "quick_draw", "classic"):
        given["krig", "way"], given["krig", "answering"] = "cards", way
        given["krig", "won_by"] = "cards" if way == "classic" else "points"
    elif way == "raid":
        given["krig", "way"] = "voyage"
    if given.get(("krig", "head_start")) or given.get(("krig", "hands"), [4, 4]) != [4, 4]:
        given.setdefault(("krig", "even"), False)


def _fits(key: tuple[str, ...], value: object) -> bool:
    try:
        typed(_nested({key: value}), Settings)
    except Refusal:
        return False
    return True


def _lowered(value: Any) -> Any:
    """A setting's words, such as "Think" and "BLUE", in lower case. Names keep their case."""
    if isinstance(value, dict):
        return {k.lower(): v if k.lower() == "player" else _lowered(v) for k, v in value.items()}
    if isinstance(value, list):
        return [_lowered(item) for item in value]
    return value.strip().lower() if isinstance(value, str) else value


def _flat(settings: Settings) -> Flat:
    return dict(_leaves(table_of(settings)))


def _leaves(table: TomlTable, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*path, key))
        else:
            yield (*path, key), value


def _nested(flat: Flat) -> TomlTable:
    table: TomlTable = {}
    for (*path, key), value in flat.items():
        inner = table
        for part in path:
            inner = inner.setdefault(part, {})
        inner[key] = value
    return table
