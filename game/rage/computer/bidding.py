"""The rule of thumb for bids: add up what each card is likely to take."""

from functools import lru_cache
from math import fsum, prod

from game.rage.cards import TOP_RANK
from game.rage.computer.bits import CODES, JOKERS, NAMED_JOKER, each

PLAIN = 0.15, 0.8
TRUMP = 0.65, 0.97
FADE = 0.02
SCALE = 1.0
JOKER = 1.0
ROUND_UP = 0.5


@lru_cache(maxsize=8)
def promise(seats: int, hand_size: int, trump: int) -> tuple[float, ...]:
    """For each card, the tricks that it is likely to add to a hand."""

    def beats_all(weakest: float, strongest: float, rank: int) -> float:
        beats_one = weakest + (strongest - weakest) * rank / TOP_RANK
        return prod([beats_one] * (seats - 1))

    ranks = range(TOP_RANK + 1)
    plain = [beats_all(*PLAIN, rank) for rank in ranks]
    trumps = [beats_all(*TRUMP, rank) for rank in ranks]
    # The more cards are dealt, the likelier it is that trump changes before a card is played.
    lasts = 1 / (1 + FADE * seats * hand_size)
    later = [(5 * plain[rank] + trumps[rank]) / 6 for rank in ranks]
    tricks = [0.0] * CODES
    for card in range(NAMED_JOKER):
        rank, suit = divmod(card, 6)
        tricks[card] = (
            lasts * (trumps if suit == trump else plain)[rank] + (1 - lasts) * later[rank]
        )
    scale = SCALE * (112 / seats - 2) / fsum(tricks)
    tricks = [scale * value for value in tricks]
    for card in each(JOKERS):
        tricks[card] = JOKER
    return tuple(tricks)


def likely_tricks(hand: int, promises: tuple[float, ...]) -> float:
    return fsum([promises[card] for card in each(hand)])


def nearest_bid(tricks: float, hand_size: int) -> int:
    return min(int(tricks + ROUND_UP), hand_size)
