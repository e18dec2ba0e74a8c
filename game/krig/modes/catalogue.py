"""Every way to play the traditional game, in the order in which set-up offers them."""

from game.krig.modes.classic import Classic
from game.krig.modes.mode import Mode
from game.krig.modes.practice import Practice
from game.krig.modes.quick_draw import QuickDraw
from game.krig.modes.think import Think
from game.krig.modes.voyage import IslandTest, Voyage

MODES: dict[str, type[Mode]] = {
    mode.id: mode for mode in (Think, Classic, QuickDraw, Voyage, IslandTest, Practice)
}
