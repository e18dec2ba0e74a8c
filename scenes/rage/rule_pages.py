"""Rage's pages of the rules."""

from assets.art import cards
from assets.words import Words
from game.rage.rules.cards import Play, parse_move
from scenes.common.faces import rage_face
from scenes.common.rule_book import Chapter
from scenes.engine.sprites.piece import Art, art

PICTURES = {
    "bids": "Y3 O11 R15 P0 G8 B13",
    "tricks": "R9 R12! G15 R2",
    "trump": "R9 R12 B1! R15",
    "actions": "+5 -5 CT NT JK",
    "joker": "B15 JK:B! R3",
    "points": "+5 -5",
}


def _face(text: str, t: Words) -> Art:
    play = parse_move(text)
    assert isinstance(play, Play)
    return rage_face(play.card, t, play.named)


CHAPTER = Chapter("rage", PICTURES, _face, art(cards.rage_back))
