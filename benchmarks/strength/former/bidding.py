"""The rule of thumb for bids: add up what each card is likely to take, and round down.

Down, because it is easier to lose a spare trick than to find a missing one. The constants come
from single rounds at 2 to 8 seats.
"""

from collections.abc import Container
from functools import lru_cache
from math import fsum, prod

from benchmarks.strength.former.bits import CODES, FROM_RANK, JOKERS, NAMED_JOKER, OF_SUIT, each
from game.rage.rules.cards import TOP_RANK

# The chance that a 0, and that a 15, gets past one other player.
PLAIN = 0.02, 0.5
TRUMP = 0.7, 1.0
FADE = 0.045  # for each card dealt, as any of them may change trump
JOKER = 0.9
LEAD = 0.75  # in tricks, for leading first against one other player


@lru_cache(maxsize=64)
def promise(seats: int, hand_size: int, trump: int) -> tuple[float, ...]:
    """For each card, the tricks that it is likely to add to a hand."""

    def by_rank(weakest: float, strongest: float) -> list[float]:
        step = (strongest - weakest) / TOP_RANK
        return [prod([weakest + step * rank] * (seats - 1)) for rank in range(TOP_RANK + 1)]

    as_plain, as_trump = by_rank(*PLAIN), by_rank(*TRUMP)
    lasts = 1 / (1 + FADE * seats * hand_size)
    chances = []
    for card in range(NAMED_JOKER):
        rank, suit = divmod(card, 6)
        is_trump = lasts * (suit == trump) + (1 - lasts) / 6
        chances.append(is_trump * as_trump[rank] + (1 - is_trump) * as_plain[rank])
    # Someone takes every trick, so the deck's average card takes one in `seats`.
    scale = (112 / seats - 2) / fsum(chances)
    tricks = [min(scale * chance, 1.0) for chance in chances] + [0.0] * (CODES - NAMED_JOKER)
    for card in each(JOKERS):
        tricks[card] = JOKER
    return tuple(tricks)


def likely_tricks(hand: int, promises: tuple[float, ...]) -> float:
    return fsum([promises[card] for card in each(hand)])


def allowance(seats: int, hand_size: int, leads: bool) -> float:
    """What to add before rounding down: a short hand has little choice, and the lead helps."""
    return 0.2 + 0.2 / hand_size + LEAD * leads / (seats - 1)


def bid(
    hand: int, trump: int, seats: int, hand_size: int, leads: bool, legal: Container[int]
) -> int:
    tricks = likely_tricks(hand, promise(seats, hand_size, trump))
    tricks += allowance(seats, hand_size, leads)
    wish = min(int(tricks), hand_size)
    if wish in legal:
        return wish
    # Barred. High trumps take tricks whether they are wanted or not.
    high_trumps = (hand & (JOKERS | OF_SUIT[trump] & FROM_RANK[10])).bit_count()
    upwards = wish == 0 or tricks > wish + 0.5 or high_trumps > wish
    return wish + 1 if upwards and wish < hand_size else wish - 1
