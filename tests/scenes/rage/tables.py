"""What the tests of the Rage table share."""

import pygame

from game.players import Level
from game.rage.rules.cards import parse_card

ALONE = {"levels": (None, Level.NORMAL), "hand_sizes": (2,)}


def moves(match):
    return " ".join(map(str, match.game.round.moves))


def pixels(driver):
    return pygame.image.tobytes(driver.picture(), "RGB")


def card(text):
    return parse_card(text), 0


def kept(match, hands):
    match.hands = hands
    return match


def pieces(driver, kind):
    """The pieces whose keys begin with this word."""
    page = driver.loop.presenter.page()
    return [p for p in page.pieces if isinstance(p.key, tuple) and p.key[0] == kind]


def seen_cards(driver, seat=None):
    hands = (piece.key[1:] for piece in pieces(driver, "hand"))
    return " ".join(str(held.card) for owner, held in hands if seat in (None, owner))
