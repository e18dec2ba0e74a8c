"""A player who does not plan ahead, and who may compare cards by a wrong rule."""

from collections.abc import Sequence
from functools import lru_cache

from game.krig.duel.rules import View
from game.krig.learning.wrong_rules import WrongRule, predict_call
from game.krig.rules.cards import Card, Outcome, compare

WORTH_A_WINNER = 3  # coins


@lru_cache(maxsize=1 << 16)
def believed(card: Card, other: Card, rule: WrongRule | None = None) -> int:
    """1 if a believer in the rule takes the card to win, -1 to lose, and 0 for war."""
    said = predict_call(rule, (card, other)).said if rule else compare(card, other)
    return (said is Outcome.BOTTOM) - (said is Outcome.TOP)


def lowest_first(cards: Sequence[Card], rule: WrongRule | None = None) -> list[Card]:
    """By how each card fares against the rest, since a wrong rule need not give a strict order."""
    return sorted(cards, key=lambda card: sum(believed(card, other, rule) for other in cards))


def simple_move(view: View, rule: WrongRule | None = None) -> Card:
    """Answer with the cheapest winner, else a tie, else the lowest card.

    Lead the cheapest sure winner for a chest that is worth it, and otherwise the lowest card.
    """
    hand = lowest_first(view.legal, rule)
    if view.led is not None:
        led = view.led
        return max(hand, key=lambda card: believed(card, led, rule))
    if view.stake >= WORTH_A_WINNER:
        for card in hand:
            if all(believed(card, other, rule) > 0 for other in view.other_hand):
                return card
    return hand[0]
