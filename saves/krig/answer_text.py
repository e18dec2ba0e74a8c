"""An answer as three words: `0,29 0,281 top` for a call, `~0,73:4 0,725 0,734` for bounds.

A fourth word may follow: `unasked` for a call that was read from a move in a Duel, or `aided` for
an answer that was given with lengths in sight.
"""

from functools import lru_cache

from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.rules.cards import Outcome
from game.krig.rules.spelling import parse_card, parse_number
from game.refusal import Refusal, quoted

_OUTCOMES = {str(outcome): outcome for outcome in Outcome}

# The same few cards come again and again: parse each once, and share the one object.
shared_card = lru_cache(maxsize=8192)(parse_card)


def answer_text(answer: Answer) -> str:
    how = " unasked" if answer.unasked else " aided" if answer.aided else ""
    if isinstance(answer, Call):
        return f"{answer.cards[0]} {answer.cards[1]} {answer.said}{how}"
    return f"{answer.card} {answer.lowest} {answer.highest}{how}"


def parse_answer(text: str) -> Answer:
    words = text.lower().split()
    how = words.pop() if words[3:] in (["unasked"], ["aided"]) else ""
    match words:
        case bottom, top, said if said in _OUTCOMES:
            cards = shared_card(bottom), shared_card(top)
            return Call(cards, _OUTCOMES[said], how == "unasked", how == "aided")
        case green, lowest, highest if how != "unasked" and (card := shared_card(green).green):
            return Bounds(card, parse_number(lowest), parse_number(highest), how == "aided")
    expected = "two cards and bottom, top or war; or a green card and two numbers"
    raise Refusal("bad_answer", f"{quoted(text)} is not an answer: expected {expected}")
