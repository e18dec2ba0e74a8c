"""How likely a player's moves in Duels are, if they compare rightly or by a wrong rule.

A move is weaker evidence than an answer, since a card may be thrown away on purpose. So each
belief is paired with a mix of tactics, such as "the cheapest winner" or "any card", and learns
from the moves which mix this player uses. A belief is likely when some steady way of choosing
explains the moves under it. A player who chooses at random fits every belief alike.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import exp, log
from operator import mul
from typing import NamedTuple

from game.krig.learning.answers import DuelMove
from game.krig.learning.wrong_rules import WrongRule, believed, catchable
from game.krig.rules.cards import Card


class SeenHand(NamedTuple):
    """A hand as its holder sees it. Each list that it gives holds places in the hand."""

    ranks: tuple[int, ...]  # for each card: how many of the others it beats, less those it loses to
    results: tuple[int, ...]  # for each card: 1 if it is sure to win, 0 for war, -1 if it may lose

    @property
    def all(self) -> list[int]:
        return list(range(len(self.ranks)))

    @property
    def winners(self) -> list[int]:
        return [place for place in self.all if self.results[place] > 0]

    @property
    def ties(self) -> list[int]:
        return [place for place in self.all if self.results[place] == 0]

    @property
    def losers(self) -> list[int]:
        return [place for place in self.all if self.results[place] < 0]

    @property
    def all_but_highest(self) -> list[int]:
        return [place for place in self.all if self.ranks[place] < max(self.ranks)]

    @property
    def middle(self) -> list[int]:
        return [place for place in self.all_but_highest if self.ranks[place] > min(self.ranks)]

    def lowest(self, places: list[int]) -> list[int]:
        least = min((self.ranks[place] for place in places), default=0)
        return [place for place in places if self.ranks[place] == least]

    def highest(self, places: list[int]) -> list[int]:
        most = max((self.ranks[place] for place in places), default=0)
        return [place for place in places if self.ranks[place] == most]


class Tactic(NamedTuple):
    picks: Callable[[SeenHand], list[int]]  # any of these, or any card if there are none
    in_leads: float  # how common it is taken to be, before any move is seen
    in_answers: float


# The shares are assumptions, and together weigh about one move. Tactics that lose on purpose
# are rare in answers, and that is what tells a rule from its mirror image: the highest card by one
# rule is the lowest by the other.
_TACTICS = (
    Tactic(lambda h: h.lowest(h.winners) or h.ties or h.lowest(h.all), 0.08, 0.15),
    Tactic(lambda h: h.lowest(h.winners) or h.lowest(h.all), 0.04, 0.13),
    Tactic(lambda h: h.lowest(h.winners) or h.highest(h.all), 0.04, 0.02),
    Tactic(lambda h: h.lowest(h.winners), 0.01, 0.04),
    Tactic(lambda h: h.highest(h.winners) or h.lowest(h.all), 0.03, 0.06),
    Tactic(lambda h: h.winners or h.lowest(h.all), 0.01, 0.05),
    Tactic(lambda h: h.winners, 0.03, 0.24),
    Tactic(lambda h: h.highest(h.all), 0.25, 0.16),
    Tactic(lambda h: h.lowest(h.all), 0.22, 0.05),
    Tactic(lambda h: h.highest(h.all_but_highest), 0.03, 0.01),
    Tactic(lambda h: h.lowest(h.middle), 0.02, 0.005),
    # Without this, a player who leads from the middle seems to rank the cards by some other rule.
    Tactic(lambda h: h.middle, 0.08, 0.01),
    Tactic(lambda h: h.losers, 0.01, 0.01),
    Tactic(lambda h: h.highest(h.losers), 0.005, 0.005),
    Tactic(lambda h: h.all, 0.22, 0.08),
)
_BELIEFS = None, *WrongRule
_SLIPS = 0.15  # whatever the tactic, this share of the cards is played at random
_FOLLOWED = 0.95  # how often a believer goes by the rule
_OTHER_CHESTS = 0.25  # how much a move says about the tactics for chests of another size
_THOUGHTLESS_PRIOR = 0.025  # that every card is played at random


def chances_of(moves: Sequence[DuelMove], rule: WrongRule | None) -> list[float]:
    """How much likelier than by chance each move is under the belief, given those before it."""
    leads = [tactic.in_leads for tactic in _TACTICS]
    answers = [tactic.in_answers for tactic in _TACTICS]
    mixes = {True: [leads] * 3, False: [answers] * 3}  # for small, middling and big chests
    chances = []
    for move in moves:
        by_size, size = mixes[move.leads], (move.stake > 2) + (move.stake > 3)
        weights = list(map(mul, by_size[size], fits_of(move)[rule]))
        total = sum(weights)
        chances.append(total / sum(by_size[size]))
        for other, mix in enumerate(by_size):
            share = (1 if other == size else _OTHER_CHESTS) / total
            by_size[other] = [old + share * new for old, new in zip(mix, weights, strict=True)]
    return chances


def likelihood_of(chances: Sequence[float]) -> float:
    """Of all the moves, against random play."""
    return _THOUGHTLESS_PRIOR + (1 - _THOUGHTLESS_PRIOR) * exp(sum(map(log, chances)))


@lru_cache(maxsize=2048)
def fits_of(move: DuelMove) -> dict[WrongRule | None, tuple[float, ...]]:
    """For each belief and each tactic: how much likelier than by chance this card is chosen."""
    played = tuple(card == move.card for card in move.hand)
    ranks = (_by_belief(sum, card, move.hand) for card in move.hand)
    results = (_by_belief(min, card, move.rivals) for card in move.hand)
    truth, *misread = map(SeenHand, zip(*ranks, strict=True), zip(*results, strict=True))
    sound = _fits(truth, played)
    fits = dict.fromkeys(_BELIEFS, sound)
    for rule, seen in zip(WrongRule, misread, strict=True):
        if seen != truth:
            both = zip(_fits(seen, played), sound, strict=True)
            fits[rule] = tuple(_FOLLOWED * wrong + (1 - _FOLLOWED) * right for wrong, right in both)
    return fits


def _by_belief(
    combine: Callable[[Iterable[int]], int], card: Card, others: Iterable[Card]
) -> Iterator[int]:
    """How the card fares against the others, under each belief in turn."""
    return map(combine, zip(*(_results(card, other) for other in others), strict=True))


@lru_cache(maxsize=4096)
def _results(card: Card, other: Card) -> tuple[int, ...]:
    truth = believed(card, other)
    at_issue = catchable({card.colour, other.colour}) if card != other else ()
    return tuple(believed(card, other, rule) if rule in at_issue else truth for rule in _BELIEFS)


@lru_cache(maxsize=4096)
def _fits(hand: SeenHand, played: tuple[bool, ...]) -> tuple[float, ...]:
    by_chance = sum(played) / len(played)
    choices = (tactic.picks(hand) or hand.all for tactic in _TACTICS)
    shares = (sum(played[place] for place in places) / len(places) for places in choices)
    return tuple(_SLIPS + (1 - _SLIPS) * share / by_chance for share in shares)
