"""Looks back on a Duel: where another card would have won more, and what was plainly wrong."""

from collections.abc import Collection
from dataclasses import dataclass

from game.krig.duel.computer import weigh_moves
from game.krig.duel.rules import Duel, DuelView
from game.krig.learning.answers import Call
from game.krig.rules.cards import Card, Outcome, Pair
from game.task import Task

CLEAR_GAIN = 0.25  # coins. A winner that was wisely saved, or wisely spent, is no miss.
SAVED_FOR = 4  # battles at most
BIG_CHEST = 4


@dataclass(frozen=True, slots=True)
class Miss:
    """A choice that let a chest go: this battle's, or a later one for which a card was needed."""

    battle: int  # counted from 0
    side: int
    played: Card
    better: Card
    lost: int  # the battle whose chest went
    met: Card  # the other side's card in that battle
    stake: int  # and its coins
    gain: float  # in coins, as the expert weighs the two cards

    @property
    def winner(self) -> Card:
        """The card that beats `met`."""
        return self.better if self.lost == self.battle else self.played


def missed_battles(duel: Duel, sides: Collection[int], most: int) -> Task[list[Miss]]:
    """The costliest few, in the order played, and at least one for each side that has any."""
    misses: list[Miss] = []
    for view, card in duel.choices():
        if view.to_move in sides and view.fought < len(duel.battles):
            worths = yield from weigh_moves(view)
            found = (
                _miss(duel, view, card, other, worths[other] - worths[card]) for other in worths
            )
            misses += (miss for miss in found if miss and miss.gain > CLEAR_GAIN)
    # A chest that was there for the taking teaches more than a card that might have been saved.
    misses.sort(key=lambda miss: (miss.lost != miss.battle, -miss.gain))
    worst_of_each = {miss.side: miss for miss in reversed(misses)}.values()
    shown: list[Miss] = []
    for miss in *worst_of_each, *misses:
        if not any(miss.battle == other.battle or miss.lost == other.lost for other in shown):
            shown.append(miss)
    return sorted(shown[:most], key=lambda miss: miss.battle)


def _miss(duel: Duel, view: DuelView, card: Card, other: Card, gain: float) -> Miss | None:
    """The chest that playing `other` could have won, if the battles as fought show one."""
    side, now = view.to_move, view.fought
    won, winners = duel.battles[now].winner == side, sure_winners(view)

    def miss(number: int) -> Miss:
        battle = duel.battles[number]
        return Miss(now, side, card, other, number, battle.cards[1 - side], battle.stake, gain)

    if other in winners and not won:
        return miss(now)
    given_up = view.stake if won and other not in winners else 0
    later = (
        miss(number)
        for number, battle in enumerate(duel.battles[now + 1 : now + 1 + SAVED_FOR], now + 1)
        if battle.winner == 1 - side and battle.stake > given_up
    )
    takeable = (each for each in later if card.beats(other) and card.beats(each.met))
    return max(takeable, key=lambda each: each.stake, default=None)


def sure_winners(view: DuelView) -> list[Card]:
    """The cards that take this battle whatever the other side does, cheapest first."""
    rivals = view.other_hand if view.led is None else (view.led,)
    winners = (card for card in view.legal if all(card.beats(rival) for rival in rivals))
    return sorted(winners, key=lambda card: card.order)


def plain_mistake(view: DuelView, card: Card) -> Call | None:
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
