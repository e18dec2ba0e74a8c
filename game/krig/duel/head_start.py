"""Suggests a head start to a player who keeps losing."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

RUN_OF_LOSSES = 3
STEPS = (4, 4), (5, 4), (6, 4), (6, 3), (6, 2)  # the helped side's hand, and the other's
HEAD_STARTS = (*STEPS, *((fewer, more) for more, fewer in STEPS[:0:-1]))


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
    loser = 1 - run[0].winner

    def lead(hands: tuple[int, int]) -> int:
        return hands[loser] - hands[1 - loser]

    kinder = (hands for hands in HEAD_STARTS if lead(hands) > lead(run[0].hands))
    hands = min(kinder, key=lead, default=None)
    return Suggestion(loser, len(run), hands) if hands and lead(hands) > lead(chosen) else None
