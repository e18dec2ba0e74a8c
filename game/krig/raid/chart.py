"""The branching chart: rows of stops, from the home port out to the last opponent."""

from dataclasses import dataclass
from typing import TypeAlias

from game.krig.raid.pirates import Pirate
from game.krig.raid.treasures import Treasure


@dataclass(frozen=True, slots=True)
class Stop:
    pirate: Pirate
    treasure: Treasure | None = None  # for winning here


Chart: TypeAlias = tuple[tuple[Stop, ...], ...]


def offset(chart: Chart, row: int, lane: int) -> float:
    """How far a stop lies to the side of the chart's middle line, in lanes."""
    return lane - (len(chart[row]) - 1) / 2


def onward(chart: Chart, row: int, lane: int) -> list[int]:
    """The lanes of the next row that a stop leads to: the nearest, or the two equally near."""
    here = offset(chart, row, lane)
    distances = [abs(offset(chart, row + 1, other) - here) for other in range(len(chart[row + 1]))]
    return [other for other, distance in enumerate(distances) if distance == min(distances)]
