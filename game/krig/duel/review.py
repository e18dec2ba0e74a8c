"""Looks back on a Duel: the comparisons that went wrong, and where another card would have won."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import prod
from operator import truediv
from typing import NamedTuple

from game.krig.duel.computer import weigh_moves
from game.krig.duel.rules import Duel, DuelView
from game.krig.learning.answers import Call, DuelMove
from game.krig.learning.guidance import misled_by
from game.krig.learning.model import Diagnosis
from game.krig.learning.moves import chances_of
from game.krig.learning.wrong_rules import DECIMAL_RULES, WrongRule
from game.krig.rules.cards import Card, Outcome, Pair
from game.task import Task

CLEAR_GAIN = 0.25  # coins. A winner that was wisely saved, or wisely spent, is no miss.
SAVED_FOR = 4  # battles at most
BIG_CHEST = 4
TELLING_ODDS = 3  # moves point to a rule that makes them so many times likelier


# Comparisons that went wrong.


class LostCard(NamedTuple):
    """A card that met a greater one, and lost to it by the usual rules."""

    view: DuelView  # what its player saw
    card: Card
    met: Card
    aided: bool
    moves: tuple[DuelMove, ...]  # its side's in this Duel, with this one last

    def fits(self, rule: WrongRule) -> bool:
        """Whether a believer would not have expected it to lose."""
        return misled_by([rule], self.card, self.met) is not None

    def is_mix_up(self, player: Diagnosis) -> bool:
        """Whether its player seems to have misjudged it by a wrong rule.

        A rule that is suspected is enough, unless the lengths were in sight. Otherwise this move
        and those before it must point to the rule, since anyone throws a card away now and then.
        """
        if not self.aided and any(map(self.fits, player.rules)):
            return True
        suspects = player.rules or (() if player.sound else DECIMAL_RULES)
        if not any(map(self.fits, suspects)):
            return False
        sound = chances_of(self.moves, None)
        odds = {rule: [*map(truediv, chances_of(self.moves, rule), sound)] for rule in suspects}
        best = max(odds, key=lambda rule: prod(odds[rule]))
        return self.fits(best) and prod(odds[best]) >= TELLING_ODDS and odds[best][-1] > 1


def lost_cards(duel: Duel) -> Iterator[LostCard]:
    """The cards that lost, in the order played.

    Those that a parrot card beat took no comparing, and are left out.
    """
    moves: tuple[list[DuelMove], ...] = [], []
    for number, (view, card) in enumerate(duel.choices()):
        if view.fought < len(duel.battles) and view.fought not in duel.bent:
            battle, side = duel.battles[view.fought], view.to_move
            moves[side].append(as_evidence(view, card))
            met = battle.cards[1 - side]
            if battle.winner == 1 - side and met.beats(card) and not met.is_parrot:
                yield LostCard(view, card, met, number in duel.aided, tuple(moves[side]))


def needs_planks(duel: Duel, side: int, player: Diagnosis, newcomer: bool) -> bool:
    """Whether the side has just lost a battle, and should be shown why.

    One Duel seldom reveals a rule. So whatever a newcomer thinks, they are shown the first loss
    that would surprise one who makes the commonest mistake.
    """
    lost = [each for each in lost_cards(duel) if each.view.to_move == side]
    if not lost or lost[-1].view.fought != len(duel.battles) - 1:
        return False
    first = next((each for each in lost if each.fits(WrongRule.WHOLE_NUMBER)), None)
    return (newcomer and first is lost[-1]) or lost[-1].is_mix_up(player)


def as_evidence(view: DuelView, card: Card) -> DuelMove:
    return DuelMove(card, view.hand, view.rivals, view.led is None, view.stake)


# Chests that another card would have won.


@dataclass(frozen=True, slots=True)
class Miss:
    """A choice that let a chest go: this battle's, or a later one for which a card was needed."""

    battle: int  # counted from 0
    side: int
    played: Card
    better: Card
    lost: int  # the battle whose chest went
    met: Card  # the other side's card in that battle
    coins: int  # that the advice would have won
    gain: float  # in coins, as the expert weighs the two cards

    @property
    def winner(self) -> Card:
        """The card that beats `met`."""
        return self.better if self.lost == self.battle else self.played


def missed_battles(duel: Duel, sides: Collection[int], most: int) -> Task[list[Miss]]:
    """The costliest misses, in the order played, with at least one for each side that has any."""
    misses: list[Miss] = []
    choices = [
        (view, card)
        for view, card in duel.choices()
        if view.fought < len(duel.battles) and view.fought not in duel.bent
    ]
    for view, card in choices:
        if view.to_move in sides:
            worths = yield from weigh_moves(view)
            later = [
                each
                for each, _ in choices
                if each.to_move == view.to_move and 0 < each.fought - view.fought <= SAVED_FOR
            ]
            for other, worth in worths.items():
                if (gain := worth - worths[card]) > CLEAR_GAIN:
                    misses += filter(None, [_miss(duel, view, later, card, other, gain)])
    # A chest that was there for the taking teaches more than a card that might have been saved.
    misses.sort(key=lambda miss: (miss.lost != miss.battle, -miss.gain))
    worst_of_each = {miss.side: miss for miss in reversed(misses)}.values()
    shown: list[Miss] = []
    for miss in *worst_of_each, *misses:
        if not any(miss.battle == other.battle or miss.lost == other.lost for other in shown):
            shown.append(miss)
    return sorted(shown[:most], key=lambda miss: miss.battle)


def _miss(
    duel: Duel, view: DuelView, later: Sequence[DuelView], card: Card, other: Card, gain: float
) -> Miss | None:
    """The chest that playing `other` could have won, now or at one of the side's `later` moves."""
    side, now = view.to_move, view.fought
    won, winners = duel.battles[now].winner == side, sure_winners(view)

    def miss(number: int, coins: int) -> Miss:
        met = duel.battles[number].cards[1 - side]
        return Miss(now, side, card, other, number, met, coins, gain)

    if other in winners and not won:
        return miss(now, view.stake)
    given_up = view.stake if won and other not in winners else 0
    # Only a later battle's own chest counts, since other cards might not have led to a war.
    takeable = (
        miss(each.fought, each.chests[0])
        for each in later
        if duel.battles[each.fought].winner == 1 - side and each.chests[0] > given_up
        if all(card.beats(rival) for rival in (other, *each.rivals))
    )
    return max(takeable, key=lambda each: each.coins, default=None)


def sure_winners(view: DuelView) -> list[Card]:
    """The cards that take this battle whatever the other side does, cheapest first."""
    winners = (card for card in view.legal if all(card.beats(rival) for rival in view.rivals))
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
