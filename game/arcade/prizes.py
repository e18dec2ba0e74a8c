"""The badges and looks that a person has won, and has not yet been told of."""

from collections.abc import Mapping

from game.arcade.badges import BADGES, Badge
from game.arcade.looks import PRIZES, Look


def told_counter(prize: Badge | Look) -> str:
    return f"told.{prize.id}"


def untold(progress: Mapping[str, int]) -> list[Badge | Look]:
    """Each badge is followed by the look that it opens."""
    won: list[Badge | Look] = []
    for badge in BADGES:
        if badge.won(progress):
            won += badge, *(look for look in PRIZES if look.badge is badge)
    won += (look for look in PRIZES if not look.badge and look.is_open(progress))
    return [prize for prize in won if told_counter(prize) not in progress]
