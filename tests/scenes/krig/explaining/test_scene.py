from itertools import product

import pygame
import pytest

from assets.art.cards import value_lettering
from assets.theme import USUAL
from assets.words import Words
from game.krig.explaining.explanation import explain_battle
from game.krig.rules.cards import Outcome
from game.krig.rules.spelling import parse_card
from scenes.engine.page import Page
from scenes.krig.explaining import (
    NEUTRAL,
    Explaining,
    ink_of,
    put_number_line,
    put_small_line,
    topic_of_battle,
)
from tests.driver import AppDriver

ODD_CARDS = (
    "0 7 0,5 0,50 1/2 1/3 1/1024 2_5/7 12,5% 0,2+3/100 ~0,5:3 ~13:3 ~0,1:20 parrot"
    " 99999999999999999999 0,0000000000000000001"
)
ONE_OF_EACH_COLOUR = "0,73 0,7341 3/4 ~0,73:4"
LINE = pygame.Rect(30, 0, 960, 190)


def pairs_of(texts):
    return list(product(map(parse_card, texts.split()), repeat=2))


def page_with_line(cards):
    page = Page((1024, 600), 1, USUAL, None)
    zooms = explain_battle(cards).zooms
    put_number_line(page, Words("en"), LINE, zooms, len(zooms) - 1)
    return page


def page_with_small_line(cards):
    page = Page((1024, 600), 1, USUAL, None)
    put_small_line(page, Words("en"), pygame.Rect(20, 20, 290, 64), cards)
    return page


def test_any_pair_of_cards_is_explained_and_drawn(tmp_path):
    s = AppDriver(tmp_path)
    for bottom, top in pairs_of(ODD_CARDS)[::5]:
        topic = topic_of_battle((bottom, top), "", Outcome.BOTTOM)
        s.app.stack.home(Explaining(s.app, [topic]))
        s.top.skip()
        s.picture()
        assert s.app.words.show(topic.explanation.sentence) in s.words()


def test_any_pair_of_cards_fits_on_the_small_line():
    for cards in pairs_of(ODD_CARDS):
        page = page_with_small_line(cards)
        assert page.pieces and not page.cut_off
        assert all(pygame.Rect(20, 20, 290, 64).contains(piece.rect) for piece in page.pieces)


def test_no_label_on_the_number_line_is_crossed_by_a_stem():
    for cards in pairs_of("0,7 0,724 0,725 0,73 0,7341 0,735 ~0,73:4 ~0,74:4 ~0,7:3"):
        colours = {USUAL[ink_of(card)] for card in cards}
        marks = [piece for piece in page_with_line(cards).pieces if colours & set(piece.art.args)]
        stems = [piece.rect for piece in marks if piece.rect.width <= 2]
        labels = [piece.rect for piece in marks if piece.art.paint.__name__ == "lettering"]
        assert stems
        assert all(label.collidelist(stems) < 0 for label in labels), cards


@pytest.mark.parametrize("draw", [page_with_line, page_with_small_line])
def test_a_line_has_no_card_colour_but_those_of_its_own_cards(draw):
    pairs = pairs_of(ONE_OF_EACH_COLOUR)
    card_inks = {USUAL[ink_of(card)] for card, _ in pairs}
    assert len(card_inks - {USUAL[NEUTRAL]}) == 4
    for cards in pairs:
        used = {arg for piece in draw(cards).pieces for arg in piece.art.args} & card_inks
        assert used == {USUAL[ink_of(card)] for card in cards}


@pytest.mark.parametrize("text", ["0,1+0,08+0,007", "12,5+0,25", "0,75+10,5"])
def test_the_terms_of_a_sum_have_their_marks_aligned(text):
    card = parse_card(text)
    face = value_lettering(card, ".", 6, "black")
    blots = pygame.mask.from_surface(face).get_bounding_rects()
    marks = sorted(blots, key=lambda blot: blot.width * blot.height)[: len(card.terms)]
    assert max(mark.centerx for mark in marks) - min(mark.centerx for mark in marks) <= 1
