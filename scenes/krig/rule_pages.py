"""Krig's pages of the rules."""

from assets.art import cards
from assets.words import Words
from game.krig.rules.spelling import parse_card
from scenes.common.faces import krig_face
from scenes.common.rule_book import Chapter
from scenes.engine.sprites.piece import Art, art

PICTURES = {
    "battle": "0,29! > 0,281",
    "war": "0,8 = 0,80 # # # 0,4",
    "colours": "0,29 0,281 3/4 25% ~0,73:4",
    "green": "0,725 ≤ ~0,73:4 ≤ 0,734",
    "parrot": "parrot! > 99,99",
    "stars": "4,8! > 4,63",
    "quick_draw": "0,4! > 0,35",
    "voyage": "0,8! > 0,63",
}


def _face(text: str, t: Words) -> Art:
    return krig_face(parse_card(text), t)


CHAPTER = Chapter("krig", PICTURES, _face, art(cards.krig_back))
