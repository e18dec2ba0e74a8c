"""The parrot as a player."""

from random import Random

from game.krig.rules.cards import Number, Outcome, Pair, Parrot, compare

SLIPS = 0.05


def parrot_call(cards: Pair, random: Random) -> Outcome:
    """Nearly always right, and always when one of its own kind is on the table."""
    truth = compare(*cards)
    if _has_parrot(cards) or random.random() >= SLIPS:
        return truth
    return random.choice([outcome for outcome in Outcome if outcome is not truth])


def reaction_seconds(cards: Pair, random: Random) -> float:
    """How long after the cards are up the parrot calls in Quick draw: 1.2 to 7.8 seconds."""
    to_work_out = sum(not isinstance(card, Number) for card in cards)
    usual = 1.5 if _has_parrot(cards) else 3.0 + 1.5 * to_work_out
    return usual * random.uniform(0.8, 1.3)


def _has_parrot(cards: Pair) -> bool:
    return any(isinstance(card, Parrot) for card in cards)
