"""Loads the network before a move needs it."""

from game.rage.computer.network import trained_engine


def start_loading() -> None:
    trained_engine()
