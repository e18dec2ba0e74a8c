"""What the explanation screen is opened with."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from assets.words import Words
from game.krig.explaining.explanation import Explanation, explain, explain_battle
from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.cards import Card, Outcome, Pair
from scenes.krig.looks import answer_in_words


class Topic(NamedTuple):
    cards: Sequence[Card]  # the bottom side's first
    explanation: Explanation
    heading: str


class Mistake(NamedTuple):
    name: str
    answer: Answer
    rules: Collection[WrongRule] = ()  # those that this player's report names


def topics_of(mistakes: Iterable[Mistake], t: Words) -> list[Topic]:
    """One for each mistake. Those who made the same one share it."""
    shared: dict[Answer, list[Mistake]] = {}
    for mistake in mistakes:
        shared.setdefault(mistake.answer, []).append(mistake)
    topics = []
    for answer, same in shared.items():
        names = t.listed(mistake.name for mistake in same)
        heading = t("said.by", names=names, count=len(same), answer=answer_in_words(answer, t))
        rules = [rule for mistake in same for rule in mistake.rules]
        topics.append(topic_of_answer(answer, heading, rules))
    return topics


def topic_of_battle(cards: Pair, heading: str, said: Outcome | None = None) -> Topic:
    if said is None:
        return Topic(cards, explain_battle(cards), heading)
    return topic_of_answer(Call(cards, said), heading)


def topic_of_answer(answer: Answer, heading: str, rules: Collection[WrongRule] = ()) -> Topic:
    """`rules` is those that the player's report names. The explanation may speak to them."""
    cards = [answer.card] if isinstance(answer, Bounds) else answer.cards
    return Topic(cards, explain(answer, rules), heading)
