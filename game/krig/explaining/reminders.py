"""A general truth to go with a wrong answer.

One wrong answer proves nothing, so a reminder never says what the player thought. It speaks to a
wrong rule only if the report has found that rule, and this answer follows it.
"""

from collections.abc import Collection

from game.krig.learning.answers import Answer, Call
from game.krig.learning.wrong_rules import WrongRule, follows
from game.sentence import Sentence, say


def reminder_for(answer: Answer, found: Collection[WrongRule]) -> Sentence | None:
    if answer.right:
        return None
    if rule := next((rule for rule in found if follows(rule, answer)), None):
        return say(f"rule.{rule}.reminder")
    return _on_length(answer) if isinstance(answer, Call) else None


def _on_length(call: Call) -> Sentence | None:
    """Where the card that was chosen is the longer or the shorter decimal, and it lost."""
    if call.said.winner is None:
        return None
    chosen, other = call.cards[call.said.winner].plain, call.cards[1 - call.said.winner].plain
    if not (chosen and other and other.beats(chosen)) or chosen.digits == other.digits:
        return None
    return say("explain.not_longer" if chosen.digits > other.digits else "explain.not_shorter")
