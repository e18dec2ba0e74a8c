"""The parrot as a player, in three strengths."""

from random import Random
from typing import NamedTuple

from game.krig.rules.cards import Outcome, Pair, compare
from game.players import Level, Player


class Strength(NamedTuple):
    slips: float  # the share of its calls that are wrong
    slowness: float  # times the usual seconds, in a race


STRENGTHS = {
    Level.EASY: Strength(slips=0.2, slowness=1.7),
    Level.NORMAL: Strength(slips=0.1, slowness=1.0),
    Level.EXPERT: Strength(slips=0.02, slowness=0.65),
}
PARROT_SECONDS, PLAIN_SECONDS = 1.5, 3.0  # the usual time for a call, by what is on the table
WORKING_SECONDS = 1.5  # more, for each card that must be worked out
QUICKEST, SLOWEST = 0.8, 1.3  # shares of the usual time


def the_parrot(level: Level) -> Player:
    return Player(level=level, character="the_parrot", face="parrot")


def parrot_call(cards: Pair, level: Level, random: Random) -> Outcome:
    """The parrot's call. It never slips when a parrot card is on the table."""
    truth = compare(*cards)
    if _has_parrot(cards) or random.random() >= STRENGTHS[level].slips:
        return truth
    return random.choice([outcome for outcome in Outcome if outcome is not truth])


def reaction_seconds(cards: Pair, level: Level, random: Random) -> float:
    """How long after the cards are up the parrot calls in a race."""
    to_work_out = sum(card.plain is None for card in cards)
    usual = PARROT_SECONDS if _has_parrot(cards) else PLAIN_SECONDS + WORKING_SECONDS * to_work_out
    return usual * STRENGTHS[level].slowness * random.uniform(QUICKEST, SLOWEST)


def _has_parrot(cards: Pair) -> bool:
    return any(card.is_parrot for card in cards)
