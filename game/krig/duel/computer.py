"""The three computer players. The same view, level and seed always give the same card."""

from random import Random

from game.krig.duel.expert import expert_move
from game.krig.duel.rules import View
from game.krig.duel.simple_player import simple_move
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
EASY_ERRS = 0.75  # the share of its moves on which easy goes by a child's rule


def choose(view: View, level: Level, seed: int) -> Task[Card]:
    if level is Level.EXPERT:
        return (yield from expert_move(view))
    return simple_move(view, _childish_rule(view, seed) if level is Level.EASY else None)


def _childish_rule(view: View, seed: int) -> WrongRule | None:
    """Now and then, a rule that misjudges some pair of the cards in play."""
    # Only `random()` of a text seed is promised to be the same in every Python.
    random = Random(f"{seed} {view.fought} {view.led} {' '.join(map(str, view.legal))}")
    rivals = view.other_hand if view.led is None else (view.led,)
    pairs = [(card, rival) for card in view.hand for rival in rivals]
    tempting = [rule for rule in CHILD_RULES if any(catches(rule, pair) for pair in pairs)]
    if not tempting or random.random() >= EASY_ERRS:
        return None
    return tempting[int(random.random() * len(tempting))]
