from itertools import product

import pygame
import pytest

from assets.art.cards import value_lettering
from game.krig.rules.cards import Outcome
from game.krig.rules.spelling import parse_card
from scenes.krig.explaining import Explaining, topic_of_battle
from tests.driver import AppDriver

ODD_CARDS = (
    "0 7 0,5 0,50 1/2 1/3 1/1024 2_5/7 12,5% 0,2+3/100 ~0,5:3 ~13:3 ~0,1:20 parrot"
    " 99999999999999999999 0,0000000000000000001"
)


def pairs_of(texts):
    return list(product(map(parse_card, texts.split()), repeat=2))


def test_any_pair_of_cards_is_explained_and_drawn(tmp_path):
    s = AppDriver(tmp_path)
    for bottom, top in pairs_of(ODD_CARDS)[::5]:
        topic = topic_of_battle((bottom, top), "", Outcome.BOTTOM)
        s.app.stack.home(Explaining(s.app, [topic]))
        s.top.skip()
        s.picture()
        assert s.app.words.show(topic.explanation.sentence) in s.words()


@pytest.mark.parametrize("text", ["0,1+0,08+0,007", "12,5+0,25", "0,75+10,5"])
def test_the_terms_of_a_sum_have_their_marks_aligned(text):
    card = parse_card(text)
    face = value_lettering(card, ".", 6, "black")
    blots = pygame.mask.from_surface(face).get_bounding_rects()
    marks = sorted(blots, key=lambda blot: blot.width * blot.height)[: len(card.terms)]
    assert max(mark.centerx for mark in marks) - min(mark.centerx for mark in marks) <= 1
