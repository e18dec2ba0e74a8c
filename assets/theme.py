"""The colours of panels, widgets and text, by what they are for."""

from enum import Enum
from typing import TypeAlias


class Ink(Enum):
    """Each has its usual colour and its colour in the high-contrast theme."""

    TEXT = "#FFF6E0", "#FFFFFF"
    DIM = "#B9C0EA", "#F0F0F0"
    GOLD = "#FFC94A", "#FFE600"
    GOOD = "#7CF0A8", "#7CFF9E"
    BAD = "#FFA79A", "#FFB8B0"
    SKY = "#8FD3FF", "#8FE8FF"
    DARK = "#1B1430", "#000001"  # text on gold or cream
    PANEL = "#14183A", "#000000"
    PLATE = "#262C63", "#161616"
    EDGE = "#4A53A8", "#FFFFFE"
    BAR = "#0B0D22", "#000002"
    ALARM = "#A3182A", "#7A0010"


Theme: TypeAlias = dict[Ink, str]

USUAL: Theme = {ink: ink.value[0] for ink in Ink}
WOODEN: Theme = USUAL | {
    Ink.DIM: "#E8CBA2",
    Ink.PANEL: "#2B160F",
    Ink.PLATE: "#522C19",
    Ink.EDGE: "#B57E48",
    Ink.BAR: "#190B08",
}
HIGH_CONTRAST: Theme = {ink: ink.value[1] for ink in Ink}
