"""The computer players. Each gets its seat's view and nothing else."""

from game.players import Level
from game.rage.computer.easy import easy_move
from game.rage.computer.expert import expert_move
from game.rage.computer.normal import normal_move
from game.rage.computer.position import Position
from game.rage.rules.cards import Move
from game.rage.rules.view import View
from game.task import Task


def choose(view: View, level: Level, seed: int) -> Task[Move]:
    """One of the view's legal moves. The same view and seed give the same move on any machine."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    position = Position(view)
    if level is Level.EASY:
        return easy_move(position)
    if level is Level.NORMAL:
        return (yield from normal_move(position, seed))
    return (yield from expert_move(position, seed))
