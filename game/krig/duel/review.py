"""Looks back on a Duel: where another card would have won more, and what was plainly wrong."""

from collections.abc import Collection
from dataclasses import dataclass

from game.krig.duel.expert import weigh_moves
from game.krig.duel.rules import Duel, View
from game.krig.learning.answers import Call
from game.krig.rules.cards import Card, Outcome, Pair
from game.task import Task

CLEAR_GAIN = 0.25  # coins, once the cost of spending the better card is counted
BIG_CHEST = 4


@dataclass(frozen=True, slots=True)
class Miss:
    """A chest that a side let go, although it held a card that was sure to take it."""

    battle: int  # counted from 0
    side: int
    played: Card
    met: Card  # the other side's card
    better: Card
    stake: int
    gain: float


def missed_battles(duel: Duel, sides: Collection[int], most: int) -> Task[list[Miss]]:
    """The costliest few, in the order played. A winner that was wisely saved is no miss."""
    misses = []
    for view, card in duel.choices():
        if view.to_move in sides and view.fought < len(duel.battles):
            battle, winners = duel.battles[view.fought], sure_winners(view)
            if winners and battle.winner != view.to_move:
                worths = yield from weigh_moves(view)
                better = max(winners, key=worths.__getitem__)
                met, gain = battle.cards[1 - view.to_move], worths[better] - worths[card]
                misses.append(Miss(view.fought, view.to_move, card, met, better, view.stake, gain))
    misses = sorted((miss for miss in misses if miss.gain > CLEAR_GAIN), key=lambda m: -m.gain)
    worst_of_each = {miss.side: miss for miss in reversed(misses)}.values()
    shown = [*worst_of_each, *(miss for miss in misses if miss not in worst_of_each)]
    return sorted(shown[:most], key=lambda miss: miss.battle)


def sure_winners(view: View) -> list[Card]:
    """The cards that take this battle whatever the other side does, cheapest first."""
    rivals = view.other_hand if view.led is None else (view.led,)
    winners = (card for card in view.legal if all(card.beats(rival) for rival in rivals))
    return sorted(winners, key=lambda card: card.order)


def plain_mistake(view: View, card: Card) -> Call | None:
    """What a choice says about the player's comparing, if it cannot have been made on purpose.

    That is a losing answer to the biggest chest in sight, with a winning number in the hand.
    Whoever gives a chest up throws their lowest card, so that card never counts.
    """
    led = view.led
    if led is None or led.is_parrot or not led.beats(card):
        return None
    worth_winning = view.stake >= max(BIG_CHEST, *view.chests)
    could_win = any(not winner.is_parrot for winner in sure_winners(view))
    thrown_away = not any(card.beats(other) for other in view.hand)
    if not worth_winning or not could_win or thrown_away:
        return None
    cards: Pair = (led, card) if view.to_move else (card, led)
    return Call(cards, Outcome.TOP if view.to_move else Outcome.BOTTOM, unasked=True)
