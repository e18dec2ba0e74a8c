"""The planks are measured in the pixels that are painted."""

from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pygame
import pytest

from assets.art.planks import BenchLayout, bench_picture, length_strip
from assets.sound import Effect
from assets.theme import USUAL
from assets.words import Words
from game.krig.deck_choice import DeckChoice
from game.krig.explaining.explanation import explain_battle
from game.krig.explaining.lengths import plank_of, scale_for
from game.krig.rules.cards import Colour
from game.krig.rules.spelling import parse_card
from scenes.engine.page import Page
from scenes.krig.explaining import Explaining, topic_of_battle
from scenes.krig.planks import BriefComparison, put_length, put_lengths
from tests.driver import AppDriver

ODD_CARDS = "0 7 0,50 1/3 1/1024 12,5% ~13:3 ~0,1:20 99999999999999999999 0,0000000000000000001"
SIZE = 856, 260


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.display.set_mode((8, 8))


def cards_of(text):
    return tuple(map(parse_card, text.split()))


def painted_to(picture, y):
    """The last pixel of the row that is as bright as timber."""
    return max(x for x in range(picture.width) if max(picture.get_at((x, y))[:3]) > 150)


@pytest.mark.parametrize("pair", ["0,8 0,63", "1_1/10 1_4/5", "25% 0,7+0,5", "12,252 12,28"])
def test_each_plank_ends_at_its_value_on_the_ruler_at_every_step(pair):
    cards = cards_of(pair)
    for bench in explain_battle(cards).benches[1:-1]:
        picture = bench_picture(bench, bench, 1, ".", "#000000", 1, SIZE)
        layout = BenchLayout.of(bench, picture.get_rect(), 1)
        for card, lane in zip(cards[::-1], layout.lanes, strict=True):
            end = layout.x_of(card.value, bench.view)
            assert end - 5 <= painted_to(picture, lane.centery + 10) <= end


def test_strips_to_one_scale_are_as_long_as_their_values():
    cards = cards_of("0,08 1/4 0,63 80% 1,2")
    for card in cards:
        strip = length_strip(plank_of(card), scale_for(cards, Fraction(8, 404)), None, (404, 20))
        assert painted_to(strip, 10) - 2 == pytest.approx(200 * card.value, abs=3)


@pytest.mark.parametrize("seed", range(12))
def test_on_a_card_the_greater_strip_is_plainly_the_longer_and_equal_ones_end_alike(seed):
    random = Random(seed)
    bottom, top = DeckChoice((Colour.BLUE, Colour.RED, Colour.YELLOW)).deal(random, [])
    cards = [card for card in random.sample([*bottom, *top], 9) if not card.is_parrot]
    page = Page((1024, 600), 1, USUAL, None)
    for card in cards:
        put_length(page, pygame.Rect(0, 0, 88, 26), card, cards)
    ends = {
        card: painted_to(piece.paint(), 13) for card, piece in zip(cards, page.pieces, strict=True)
    }
    for card, other in product(cards, repeat=2):
        if card.beats(other):
            assert ends[card] - ends[other] >= 3, (card, other)
        elif not other.beats(card):
            assert abs(ends[card] - ends[other]) <= 2, (card, other)


def test_a_strip_can_be_painted_for_any_two_cards():
    for cards in product(cards_of(ODD_CARDS), repeat=2):
        put_length(
            page := Page((1024, 600), 1, USUAL, None),
            pygame.Rect(0, 0, 88, 26),
            cards[0],
            cards,
            cards[1],
        )
        assert page.pieces[0].paint().width == 88


def test_every_change_between_any_two_cards_can_be_painted_half_way():
    for cards in list(product(cards_of(ODD_CARDS), repeat=2))[::3]:
        for before, after in pairwise(explain_battle(cards).benches):
            assert bench_picture(before, after, 0.5, ",", "#000000", 0.5, (300, 90)).width == 300


def test_any_pair_of_cards_fits_a_tables_small_board():
    board = pygame.Rect(20, 20, 290, 64)
    for cards in product(cards_of(f"{ODD_CARDS} parrot"), repeat=2):
        page = Page((1024, 600), 1, USUAL, None)
        put_lengths(page, Words("en"), board, cards)
        assert page.pieces and not page.cut_off
        assert all(board.contains(piece.rect) for piece in page.pieces)


def test_a_brief_comparison_is_brief_and_crowns_the_winner_last():
    sounds, crowns = [], []
    brief = BriefComparison(cards_of("4,4502 4,45"), sounds.append)
    seconds = 0
    for wait in brief.play():
        seconds += wait
        brief.put(page := Page((1024, 600), 1, USUAL, None), Words("en"), pygame.Rect(0, 0, *SIZE))
        crowns.append(any("crown" in piece.art.args for piece in page.pieces))
    assert seconds < 3.5 and sounds == [Effect.PLANKS, Effect.ZOOM]
    assert crowns == [False, False, True, True]


@pytest.mark.parametrize("reduced", [False, True])
def test_the_planks_move_between_frames_unless_motion_is_reduced(tmp_path, reduced):
    s = AppDriver(tmp_path, reduced_motion=reduced)
    s.app.stack.home(Explaining(s.app, [topic_of_battle(cards_of("0,8 0,63"), "")]))
    screen, frames = pygame.Surface((1024, 600)), []
    for _ in range(5):
        s.loop.update(0.15)
        s.loop.draw(screen)
        frames.append(pygame.image.tobytes(screen.subsurface(150, 50, 800, 200), "RGB"))
    assert len(set(frames[2:])) == (1 if reduced else 3)
