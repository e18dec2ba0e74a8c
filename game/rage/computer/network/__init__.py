"""The learnt player and the play-outs that it drives. Only this folder of the game needs NumPy."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.rage.computer.network.engine import Engine


@cache
def trained_engine() -> "Engine":
    """NumPy is slow to import, so it is not imported until a move needs the network."""
    from game.rage.computer.network.engine import Engine

    return Engine.trained()
