"""Think: both sides answer in their own time, and the most stars win."""

from game.krig.modes.mode import Mode
from game.krig.modes.score import Measure


class Think(Mode):
    id = "think"
    won_by = Measure.STARS
