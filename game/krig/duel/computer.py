"""The three computer players. The same view, level and seed always give the same card."""

from random import Random

from game.krig.duel.expert import expert_move
from game.krig.duel.rules import DuelView
from game.krig.duel.simple_player import WORTH_A_WINNER, simple_move
from game.krig.learning.wrong_rules import WrongRule, catches
from game.krig.rules.cards import Card
from game.players import Level
from game.task import Task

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
    rivals = view.other_hand if view.led is None else (view.led,)
    pairs = [(card, rival) for card in view.hand for rival in rivals]
    tempting = [rule for rule in CHILD_RULES if any(catches(rule, pair) for pair in pairs)]
    if not tempting or random.random() >= EASY_ERRS:
        return simple_move(view)
    return simple_move(view, tempting[int(random.random() * len(tempting))])
