"""Krig's ship, its icons, and its way of writing a battle."""

from assets.art import backdrops, cards
from assets.words import Words
from game.krig.learning.answers import Answer, Bounds
from game.krig.modes.score import Measure
from game.krig.rules.cards import Outcome, Pair, compare
from scenes.engine.sprites.piece import Backdrop, art

SHIP = Backdrop(backdrops.pirate_deck, in_look=backdrops.pirate_deck)
BACK = art(cards.krig_back)
ICONS = {Measure.CARDS: "cards", Measure.STARS: "star", Measure.POINTS: "coin"}


def verdict_in_words(pair: Pair, t: Words) -> str:
    winner = compare(*pair).winner
    if winner is None:
        return t("krig.war")
    if pair[winner].is_parrot:
        return t("krig.parrot_wins")
    return f"{t.show(pair[winner])}  >  {t.show(pair[1 - winner])}"


def answer_in_words(answer: Answer, t: Words) -> str:
    """What a player said, with the cards that it was about."""
    if isinstance(answer, Bounds):
        ends = {"lowest": answer.lowest, "highest": answer.highest}
        return t("said.bounds", card=t.card(answer.card), **ends)
    first, second = (t.card(card) for card in answer.cards)
    if answer.said is Outcome.TOP:
        first, second = second, first
    key = "said.war" if answer.said is Outcome.WAR else "said.greater"
    return t(key, first=first, second=second)
