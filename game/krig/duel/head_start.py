"""Suggests a head start to a player who keeps losing."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from game.krig.duel.rules import HAND_SIZES

RUN_OF_LOSSES = 3


class Meeting(NamedTuple):
    """An earlier Duel between the same two, by the sides that they have now."""

    hands: tuple[int, int]
    winner: int | None


class Suggestion(NamedTuple):
    side: int  # the one that it helps
    losses: int
    hands: tuple[int, int]


def suggest(meetings: Iterable[Meeting], chosen: tuple[int, int]) -> Suggestion | None:
    """One more card of head start than in the latest Duels, which come first in `meetings`.

    There is none if the chosen hands already give that much.
    """
    played = list(meetings)
    run = list(takewhile(lambda meeting: meeting == played[0], played))
    if len(run) < RUN_OF_LOSSES or run[0].winner is None:
        return None
    winner, hands = run[0].winner, list(run[0].hands)
    loser = 1 - winner
    if hands[loser] + 1 in HAND_SIZES:
        hands[loser] += 1
    elif hands[winner] - 1 in HAND_SIZES:
        hands[winner] -= 1
    if chosen[loser] - chosen[winner] >= hands[loser] - hands[winner]:
        return None
    return Suggestion(loser, len(run), (hands[0], hands[1]))
