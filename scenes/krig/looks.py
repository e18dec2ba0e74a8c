"""Krig's ship, faces and ways of writing a battle."""

from assets.art import backdrops
from assets.words import Words
from game.krig.learning.answers import Answer, Bounds
from game.krig.match import KrigMatch, Mode
from game.krig.modes.islands import Island, island_named
from game.krig.rules.cards import Card, Outcome, Pair, Parrot, Rounded, compare
from scenes.common import faces
from scenes.engine.sprites.piece import Art, Backdrop

SHIP = Backdrop(backdrops.pirate_deck)
SIDE_NAMES = "bottom", "top"


def island_of(match: KrigMatch) -> Island | None:
    return island_named(match.island) if match.mode is Mode.VOYAGE else None


def face_of(match: KrigMatch, side: int) -> Art:
    return faces.face_of(match.players[side], side)


def card_name(card: Card, t: Words) -> str:
    if isinstance(card, Rounded):
        return f"{t.show(card)} ({t('card.digits', count=card.digits)})"
    return t.show(card)


def verdict_in_words(cards: Pair, t: Words) -> str:
    winner = compare(*cards).winner
    if winner is None:
        return t("krig.war")
    if isinstance(cards[winner], Parrot):
        return t("explain.parrot")
    return f"{t.show(cards[winner])}  >  {t.show(cards[1 - winner])}"


def answer_in_words(answer: Answer, t: Words) -> str:
    """What a player said, with the cards that it was about."""
    if isinstance(answer, Bounds):
        ends = {"lowest": answer.lowest, "highest": answer.highest}
        return t("said.bounds", card=card_name(answer.card, t), **ends)
    first, second = (card_name(card, t) for card in answer.cards)
    if answer.said is Outcome.TOP:
        first, second = second, first
    key = "said.war" if answer.said is Outcome.WAR else "said.greater"
    return t(key, first=first, second=second)
