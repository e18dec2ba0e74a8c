"""The colours of panels, widgets and text, by what they are for. They are in pygame-gui's theme."""

import json
from enum import Enum
from pathlib import Path

THEME_FILE = Path(__file__).with_name("theme.json")
_BLOCKS = json.loads(THEME_FILE.read_text("utf-8"))


class Ink(Enum):
    """Each value is the colour's name in the theme file."""

    TEXT = "normal_text"
    DIM = "disabled_text"
    GOLD = "selected_bg"
    GOOD = "good_text"
    BAD = "bad_text"
    SKY = "link_text"
    DARK = "selected_text"  # text on gold or cream
    PANEL = "dark_bg"
    PLATE = "normal_bg"
    EDGE = "normal_border"
    BAR = "bar_bg"
    ALARM = "alarm_bg"


class Theme(dict[Ink, str]):
    def __init__(self, name: str) -> None:
        """`name` is a class id in the theme file, without its @."""
        colours = _BLOCKS["defaults"]["colours"] | _BLOCKS[f"@{name}"]["colours"]
        super().__init__({ink: colours[ink.value] for ink in Ink})
        self.name = name


USUAL, WOODEN, HIGH_CONTRAST = Theme("arcade"), Theme("wooden"), Theme("contrast")
