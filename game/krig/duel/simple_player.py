"""A player who does not plan ahead, and who may compare cards by a wrong rule."""

from collections.abc import Callable

from game.krig.duel.rules import DuelView
from game.krig.learning.wrong_rules import WrongRule, believed
from game.krig.rules.cards import Card

WORTH_A_WINNER = 3  # coins


def simple_move(view: DuelView, rule: WrongRule | None = None) -> Card:
    return move_by(view, lambda card, other: believed(card, other, rule))


def move_by(view: DuelView, belief: Callable[[Card, Card], int]) -> Card:
    """Answer with the cheapest winner, else a tie, else the lowest card.

    Lead the cheapest sure winner for a chest that is worth it, and otherwise the lowest card.
    """
    # Each card is ranked by how it fares against the rest: a wrong rule need not give an order.
    legal = view.legal
    hand = sorted(legal, key=lambda card: sum(belief(card, other) for other in legal))
    if (led := view.led) is not None:
        return max(hand, key=lambda card: belief(card, led))
    if view.stake >= WORTH_A_WINNER:
        for card in hand:
            if all(belief(card, other) > 0 for other in view.other_hand):
                return card
    return hand[0]
