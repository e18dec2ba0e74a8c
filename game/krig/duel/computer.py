"""The Duel's computer players. The same view, level and seed always give the same card."""

from collections.abc import Callable
from math import inf
from random import Random
from statistics import fmean
from typing import TypeAlias

from game.krig.duel.rules import CHEST_SIZES, CHESTS_ON_SHOW, DuelView
from game.krig.learning.wrong_rules import WrongRule, believed, catches
from game.krig.rules.cards import Card
from game.players import Level
from game.task import Task

# A player who does not plan ahead, and who may compare cards by a wrong rule.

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


# The expert looks three battles ahead, and counts a card's rank in the deck as its cost.

# The best card is worth so many coins in the battles beyond those searched, and the lowest none.
TOP_CARD_WORTH = 7.0
ENDGAME = 4  # battles; once all cards are drawn, this many are searched to the end
RANKED_AMONG = 60  # cards at most, so that a huge deck file does not slow a move

Hand: TypeAlias = tuple[int, ...]  # places in a side's row of the search's tables


def weigh_moves(view: DuelView) -> Task[dict[Card, float]]:
    """For each legal card, the coins that it gains on the other side if both then play well."""
    search = _Search(view)
    worths = {}
    for card in view.legal:
        yield
        worths[card] = search.worth_of(view.hand.index(card))
    return worths


def expert_move(view: DuelView) -> Task[Card]:
    worths = yield from weigh_moves(view)
    return max(sorted(worths, key=lambda card: card.order), key=lambda card: round(worths[card], 6))


class _Search:
    """Negamax over the cards in the hands. Side 0 is the one to move."""

    def __init__(self, view: DuelView) -> None:
        self.answering = view.led is not None
        self.pot = view.pot
        mine, theirs = view.hand, view.other_hand + (() if view.led is None else (view.led,))
        self.hands = tuple(range(len(mine))), tuple(range(len(theirs)))
        self.results = (
            [[believed(card, other) for other in theirs] for card in mine],
            [[believed(card, other) for other in mine] for card in theirs],
        )
        to_the_end = view.left <= min(ENDGAME, len(mine), len(theirs))
        depth = view.left if to_the_end else min(CHESTS_ON_SHOW, len(mine), len(theirs))
        self.chests = [*view.chests, fmean(CHEST_SIZES)][:depth]
        deck = [*mine, *theirs, *view.undrawn[:: len(view.undrawn) // RANKED_AMONG + 1]]
        scale = 0.0 if to_the_end else TOP_CARD_WORTH
        self.costs = [[scale * _rank(card, deck) for card in hand] for hand in (mine, theirs)]

    def worth_of(self, card: int) -> float:
        mine, theirs = self.hands
        if self.answering:
            return self._answer(0, 0, self.pot, card, theirs[-1], mine, theirs[:-1], -inf, inf)
        return self._lead(0, 0, self.pot, card, mine, theirs, -inf, inf)

    def _lead(
        self,
        side: int,
        battle: int,
        pot: float,
        card: int,
        hand: Hand,
        other_hand: Hand,
        alpha: float,
        beta: float,
    ) -> float:
        """What leading the card is worth to its side, against the best answer."""
        rest = _without(card, hand)
        for answer in other_hand:
            worth = self._answer(
                1 - side, battle, pot, answer, card, other_hand, rest, -beta, -alpha
            )
            beta = min(beta, -worth)
            if beta <= alpha:
                break
        return beta

    def _answer(
        self,
        side: int,
        battle: int,
        pot: float,
        card: int,
        led: int,
        hand: Hand,
        other_hand: Hand,
        alpha: float,
        beta: float,
    ) -> float:
        """What answering with the card is worth to its side, which then has the best lead."""
        stake = pot + self.chests[battle]
        result = self.results[side][card][led]
        gain = result * stake - self.costs[side][card] + self.costs[1 - side][led]
        if battle + 1 == len(self.chests):
            return gain
        rest, pot = _without(card, hand), 0 if result else stake
        alpha, beta = alpha - gain, beta - gain
        for lead in rest:
            worth = self._lead(side, battle + 1, pot, lead, rest, other_hand, alpha, beta)
            alpha = max(alpha, worth)
            if alpha >= beta:
                break
        return gain + alpha


def _without(card: int, hand: Hand) -> Hand:
    return tuple(other for other in hand if other != card)


def _rank(card: Card, deck: list[Card]) -> float:
    """From 0 for a card that loses to all that are still in play, to 1 for one that beats all."""
    return (1 + fmean(believed(card, other) for other in deck)) / 2


# The three levels.

CHILD_RULES = (
    WrongRule.WHOLE_NUMBER,
    WrongRule.SHORTER_IS_LARGER,
    WrongRule.FRACTION_AS_DIGITS,
    WrongRule.ROUNDED_IS_EXACT,
)
# Any steady way to choose beats a child who has none yet. So on this share of its moves easy gives
# the game away: it spends its best card on a small chest, or its worst on a big one.
EASY_SQUANDERS = 0.72
EASY_ERRS = 0.75  # the share of its other moves on which easy goes by a child's rule


def choose(view: DuelView, level: Level, seed: int) -> Task[Card]:
    if level is Level.EXPERT:
        return (yield from expert_move(view))
    return _easy_move(view, seed) if level is Level.EASY else simple_move(view)


def _easy_move(view: DuelView, seed: int) -> Card:
    # Only `random()` of a text seed is promised to be the same in every Python.
    random = Random(f"{seed} {view.fought} {view.led} {' '.join(map(str, view.legal))}")
    if random.random() < EASY_SQUANDERS:
        wasteful = min if view.stake >= WORTH_A_WINNER else max
        return wasteful(view.legal, key=lambda card: card.order)
    pairs = [(card, rival) for card in view.hand for rival in view.rivals]
    tempting = [rule for rule in CHILD_RULES if any(catches(rule, pair) for pair in pairs)]
    if not tempting or random.random() >= EASY_ERRS:
        return simple_move(view)
    return simple_move(view, tempting[int(random.random() * len(tempting))])
