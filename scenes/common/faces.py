"""Cards and names as the players see them."""

from assets.art import cards
from assets.words import Words
from game.krig.rules import cards as krig
from game.rage.rules import cards as rage
from scenes.engine.sprites.piece import Art, art

LONGEST_IN_A_SENTENCE = 19


def krig_face(card: krig.Card, t: Words) -> Art:
    return art(cards.krig_face, card, t.comma, t.show(card.caption or ""))


def rage_face(card: rage.Card, t: Words, named: rage.Suit | None = None) -> Art:
    word = t(f"card.{card.name.lower()}") if isinstance(card, rage.Action) else ""
    return art(cards.rage_face, card, word, named)


def short(name: str) -> str:
    """A name that leaves room for the rest of its sentence."""
    name = " ".join(name.split())
    return name if len(name) <= LONGEST_IN_A_SENTENCE else f"{name[: LONGEST_IN_A_SENTENCE - 1]}…"
