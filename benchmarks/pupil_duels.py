"""Simulated children at a Duel. They read the cards' spelling, and share no code with the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cmp_to_key
from math import exp
from random import Random
from typing import NamedTuple

from benchmarks.pupil_minds import BELIEFS, by_value

CARELESS = 0.15  # the share of every pupil's cards that are played at random


class Sight(NamedTuple):
    """What a pupil makes of the table. The lists of cards go from the lowest to the highest."""

    dealt: list[str]  # the hand as it lies
    hand: list[str]
    winners: list[str]  # those that beat the led card, or for a lead most of the other hand
    leads: bool
    stake: int
    next_chest: int


Style = Callable[[Sight, Random], str]


def cheapest_winner(sight: Sight, random: Random) -> str:
    return sight.hand[0] if sight.leads else (sight.winners or sight.hand)[0]


def highest(sight: Sight, random: Random) -> str:
    return sight.hand[-1]


def saver(sight: Sight, random: Random) -> str:
    """Throws the lowest card at a small chest, and fights for the others."""
    if sight.stake < 3:
        return sight.hand[0]
    return sight.hand[-1] if sight.leads else (sight.winners or sight.hand)[0]


def any_winner(sight: Sight, random: Random) -> str:
    return random.choice(sight.hand if sight.leads else sight.winners or sight.hand)


def leaning(sight: Sight, random: Random) -> str:
    """Has no fixed way, but leans to winners, and to high cards for big chests."""
    weights = [
        exp(0.4 * (min(sight.stake, 8) - 2) * rank + 2 * (card in sight.winners))
        for rank, card in enumerate(sight.hand)
    ]
    return random.choices(sight.hand, weights)[0]


def looking_ahead(sight: Sight, random: Random) -> str:
    """Keeps the best card back if the next chest is bigger, and leads from the middle."""
    spare = sight.hand[:-1] if sight.next_chest > sight.stake and sight.hand[1:] else sight.hand
    if sight.leads:
        return spare[len(spare) // 2]
    winners = [card for card in spare if card in sight.winners]
    return winners[-1] if winners else random.choice(spare[:2])


def greedy(sight: Sight, random: Random) -> str:
    """Leads one of the two best cards, and answers a small chest with any card at all."""
    if sight.leads:
        return random.choice(sight.hand[-2:])
    return random.choice(sight.hand) if sight.stake == 1 else (sight.winners or sight.hand)[-1]


def by_the_chest(sight: Sight, random: Random) -> str:
    """Picks a card as high in the hand as the chest is big, or the next one up that wins."""
    place = round((len(sight.hand) - 1) * (min(sight.stake, 5) - 1) / 4)
    winners = (card for card in sight.hand[place:] if card in sight.winners and not sight.leads)
    return next(winners, sight.hand[place])


def thrower(sight: Sight, random: Random) -> str:
    """Gives up four battles in ten on purpose, with any card that loses."""
    losers = [card for card in sight.hand if card not in sight.winners]
    if losers and random.random() < 0.4:
        return random.choice(losers)
    return cheapest_winner(sight, random)


def lowest(sight: Sight, random: Random) -> str:
    return sight.hand[0]


def at_random(sight: Sight, random: Random) -> str:
    return random.choice(sight.hand)


def first_card(sight: Sight, random: Random) -> str:
    return sight.dealt[0]


STYLES = cheapest_winner, highest, saver, any_winner, leaning, looking_ahead
HELD_OUT = greedy, by_the_chest  # Nothing in the model was chosen with these in view.


@cache
def _sign(rule: str, card: str, other: str) -> int:
    said = (rule and BELIEFS[rule](card, other)) or by_value(card, other)
    return (said == "bottom") - (said == "top")


@dataclass(frozen=True)
class Duellist:
    style: Style
    rule: str = ""

    def card(
        self,
        hand: Sequence[str],
        rivals: Sequence[str],
        leads: bool,
        chests: Sequence[int],
        random: Random,
    ) -> str:
        """`chests` begins with the coins at stake."""
        if random.random() < CARELESS:
            return random.choice(hand)
        ranked = sorted(hand, key=cmp_to_key(lambda a, b: _sign(self.rule, a, b)))
        winners = [
            card
            for card in ranked
            if 2 * sum(_sign(self.rule, card, rival) > 0 for rival in rivals) > len(rivals)
        ]
        sight = Sight(list(hand), ranked, winners, leads, chests[0], sum(chests[1:2]))
        return self.style(sight, random)
