"""The reward for a finished round: its points, and the chance of winning the game."""

import numpy as np

from game.rage.computer.network.simulator import BatchSimulator, Ints
from game.rage.computer.outcomes import HUNDREDTHS
from game.rage.rules.game import RageView

EXACT_BONUS = 10  # points for an exact bid, on top of its score. It keeps a player from gambling.
RIVALS = 80  # how many hundredths each point of the rivals' average costs

WIN = 80  # points for winning the game, shared out over the rounds that are left
SWING = 14  # about how many points one round moves the gap between two players
TIE_BREAK = 2048  # a point counts for more than all of a game's exact bids


def round_reward(tables: BatchSimulator) -> Ints:
    """For each table and seat: its side's points and exact bids, less the rivals' points.

    This is what the network is trained for.
    """
    seats, points = range(tables.seats), tables.points()
    same_side = np.array([[a in tables.rules.side_of(b) for a in seats] for b in seats], np.int64)
    rival_sides = max(1, len(tables.rules.sides(tables.seats)) - 1)
    own = (points + EXACT_BONUS * (tables.bids == tables.taken)) @ same_side
    reward: Ints = HUNDREDTHS * own - RIVALS * points @ (1 - same_side) // rival_sides
    return reward


def game_reward(tables: BatchSimulator, view: RageView) -> Ints:
    """An S-curve of the lead of the seat to move. After the last round it is a step."""
    side = view.rules.side_of(view.to_move)
    rivals = [other for other in view.rules.sides(view.seats) if other != side]
    if not rivals:
        return np.zeros_like(tables.all)
    merits = TIE_BREAK * tables.points() + (tables.bids == tables.taken)
    merits += [TIE_BREAK * view.rules.head_start_of(seat) for seat in range(view.seats)]
    for line in view.sheet:
        merits += [TIE_BREAK * score.points + score.exact for score in line]
    own, *others = (merits[:, list(seats)].sum(axis=1) for seats in (side, *rivals))
    lead = own - np.max(others, axis=0)
    rounds_after = len(view.rules.hand_sizes) - view.round_number - 1
    doubt = (SWING * TIE_BREAK) ** 2 * rounds_after * len(side)
    # A square root is rounded the same way on every machine.
    spread = np.sqrt(np.maximum(lead * lead + doubt, 1)).astype(np.int64)
    reward: Ints = WIN * HUNDREDTHS * lead // (2 * spread * (1 + rounds_after))
    return reward
