from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest
from pygame import Color, Rect

from assets.art import backdrops, cards, duel, figures, icons, svg_files
from assets.art.cards import INK, digit_boxes, value_lettering
from assets.art.icons import SUIT_COLOURS, SUIT_INKS
from game.arcade.prizes import ALL_FACES
from game.krig.raid.offers import TOOLS
from game.krig.raid.rules import SHIPS
from game.krig.raid.treasures import TREASURES
from game.krig.rules.cards import Colour
from game.krig.rules.spelling import parse_card
from game.players import Level
from game.rage.rules.cards import Action, Suit, SuitCard, full_deck

CARD = (200, 280)
SQUARE = (96, 96)
POSES = ["idle", "blink", "cheer", "squawk", "think"]
FILES = Path(svg_files.__file__).parent / "svg"
ICONS = sorted(file.stem for file in (FILES / "icons").iterdir())
LONG_VALUES = [
    "0,2479",
    "12,252",
    "9" * 20,
    "0," + "8" * 19,
    "29/100",
    "12_99/100",
    "112,5%",
    f"{'8' * 19}/{'4' * 19}",
    "10+3+0,2+0,09+0,004+0,0005",
    "1/2+1/4+1/8+1/16+1/32+1/64",
    "+".join([f"{'8' * 15}/{'4' * 15}"] * 6),
    "+".join(["0," + "1" * 19] * 6),
    "~0,7:20",
    f"~0,{'7' * 18}:20",
    f"~{'7' * 19}:20",
]


def krig(text, size=CARD, comma=",", words="4 digits"):
    return cards.krig_face(parse_card(text), comma, words, size)


def rage(card, word="", named=None):
    return cards.rage_face(card, word, named, CARD)


SPRITES = {
    "suit card": lambda size: cards.rage_face(SuitCard(Suit.RED, 6), "", None, size),
    "joker": lambda size: cards.rage_face(Action.JOKER, "Joker", Suit.BLUE, size),
    "decimal": lambda size: krig("0,29", size),
    "sum": lambda size: krig(LONG_VALUES[8], size),
    "green": lambda size: krig("~0,7:20", size),
    "parrot card": lambda size: krig("parrot", size),
    "rage back": cards.rage_back,
    "krig back": cards.krig_back,
    "slot": cards.card_slot,
    "glow": lambda size: cards.card_glow((255, 201, 74), size),
    "badge": lambda size: icons.suit_badge(Suit.GREEN, size),
    "mark": lambda size: icons.colour_mark(Colour.RED, size),
    "icon": lambda size: icons.icon("swords", size),
    "logo": icons.logo,
    "window icon": icons.window_icon,
    "parrot": lambda size: figures.parrot("idle", size),
    "pirate": lambda size: figures.pirate(3, "smug", size),
    "robot": lambda size: figures.robot(Level.EXPERT, 7, size),
    "person": lambda size: figures.animal("fox", size),
    "island": lambda size: figures.island(9, size),
}
BACKDROPS = ["pirate_deck", "arcade", "title", "sea_chart"]
FAMILIES = {
    "rage": lambda: [rage(card) for card in set(full_deck())],
    "jokers": lambda: [rage(Action.JOKER, "", named) for named in (None, *Suit)],
    "krig": lambda: [
        krig(text)
        for text in ["0,8", "0,80", "0,800", "8", "4/5", "8/10", "~0,8:3", "~0,8:4", "parrot"]
    ],
    "backs": lambda: [cards.rage_back(CARD), cards.krig_back(CARD)],
    "badges": lambda: [icons.suit_badge(suit, SQUARE) for suit in Suit],
    "marks": lambda: [icons.colour_mark(colour, SQUARE) for colour in Colour],
    "icons": lambda: [icons.icon(name, SQUARE) for name in ICONS],
    "parrots": lambda: [figures.parrot(pose, (200, 200)) for pose in POSES],
    "pirates": lambda: [
        figures.pirate(number, mood, SQUARE) for number in range(10) for mood in ("smug", "caught")
    ],
    "robots": lambda: [figures.robot(level, 0, SQUARE) for level in Level],
    "people": lambda: [figures.animal(name, SQUARE) for name in sorted(ALL_FACES)],
    "islands": lambda: [figures.island(number, SQUARE) for number in range(10)],
}


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((64, 64))


def grey(picture):
    flat = pygame.Surface(picture.get_size())
    flat.blit(picture)
    return pygame.transform.grayscale(flat)


def differences(one, other):
    """The pixels that differ by enough to be seen."""
    alike = pygame.mask.from_threshold(one, 0, (48, 48, 48, 255), other)
    alike.invert()
    return alike


def bounds(mask):
    first, *others = mask.get_bounding_rects()
    return first.unionall(others)


def contrast(one, other):
    def luminance(colour):
        shares = Color(colour).normalized[:3]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def worst_contrast(face, blank, ink):
    """Between the ink and whatever the blank card has under it."""
    inked = pygame.mask.from_threshold(face, Color(ink), (8, 8, 8, 255))
    inked = inked.overlap_mask(differences(face, blank), (0, 0))
    spots = [(x, y) for x in range(0, 200, 2) for y in range(0, 280, 2) if inked.get_at((x, y))]
    assert len(spots) > 50
    return min(contrast(ink, under) for under in {tuple(blank.get_at(spot)) for spot in spots})


@pytest.mark.parametrize("size", [(1, 1), (5, 7), (41, 57), (90, 31), (700, 980)])
@pytest.mark.parametrize("name", SPRITES)
def test_a_sprite_has_the_size_asked_for(name, size):
    sprite = SPRITES[name](size)
    assert sprite.get_size() == size
    assert sprite.get_flags() & pygame.SRCALPHA


@pytest.mark.parametrize("size", [(4, 3), (64, 48), (1024, 768), (1401, 601), (3840, 2160)])
@pytest.mark.parametrize("name", BACKDROPS)
def test_a_backdrop_leaves_nothing_of_the_one_before(name, size):
    backdrops_over = [pygame.Surface(size), pygame.Surface(size)]
    backdrops_over[1].fill("white")
    for backdrop in backdrops_over:
        getattr(backdrops, name)(backdrop)
    assert len({pygame.image.tobytes(backdrop, "RGB") for backdrop in backdrops_over}) == 1


@pytest.mark.parametrize("family", FAMILIES)
def test_pictures_differ_in_grey(family):
    pictures = [grey(picture) for picture in FAMILIES[family]()]
    assert min(differences(*pair).count() for pair in combinations(pictures, 2)) > 60


def test_the_part_that_a_fan_leaves_visible_tells_cards_apart():
    corners = [grey(rage(card).subsurface(0, 0, 72, 110)) for card in set(full_deck())]
    assert min(differences(*pair).count() for pair in combinations(corners, 2)) > 20


def test_the_corner_number_lies_within_that_part():
    for rank in range(16):
        number = differences(rage(SuitCard(Suit.BLUE, rank)), cards.suit_blank(Suit.BLUE, CARD))
        assert max(part.right for part in number.get_bounding_rects() if part.top < 70) <= 72


def test_each_robot_comes_in_eight_colours():
    robots = [figures.robot(Level.NORMAL, number, SQUARE) for number in range(8)]
    assert len({pygame.transform.average_color(robot) for robot in robots}) == 8


@pytest.mark.parametrize("suit", Suit)
def test_rage_numerals_have_enough_contrast(suit):
    face, blank = rage(SuitCard(suit, 10)), cards.suit_blank(suit, CARD)
    assert worst_contrast(face, blank, SUIT_INKS[suit]) >= 4.5


@pytest.mark.parametrize("text", ["0,29", "12,252", "3+0,2+0,09", "~0,73:4"])
def test_krig_numerals_have_enough_contrast(text):
    blank = cards.krig_blank(parse_card(text).colour, CARD)
    assert worst_contrast(krig(text), blank, INK) >= 4.5


@pytest.mark.parametrize("size", [(100, 140), CARD, (700, 980)])
@pytest.mark.parametrize("text", LONG_VALUES)
def test_a_long_value_stays_on_the_parchment(text, size):
    blank = cards.krig_blank(parse_card(text).colour, size)
    writing = bounds(differences(krig(text, size, words="kaksikymmentä numeroa"), blank))
    unit = size[0] / 100
    assert Rect(10 * unit, 29 * unit, 80 * unit, 82 * unit).contains(writing)


@pytest.mark.parametrize("text", LONG_VALUES)
def test_a_long_value_is_not_cut_off(text):
    value = value_lettering(parse_card(text), ",", 4, "black")
    ink = value.get_bounding_rect(128)
    assert ink.top > 0
    assert ink.bottom < value.get_height()


def test_more_digits_do_not_make_lower_numerals():
    values = [value_lettering(parse_card(text), ",", 4, "black") for text in ("0,8", "0,8888")]
    short, long = (value.get_bounding_rect(128).height for value in values)
    assert abs(short - long) <= 1


@pytest.mark.parametrize(("text", "whole", "decimals"), [("~0,73:4", 1, 3), ("~13:3", 2, 1)])
def test_a_green_card_has_a_box_for_each_digit_and_the_mark_in_place(text, whole, decimals):
    row = digit_boxes(parse_card(text), ",", 4, "black")
    parts = sorted(pygame.mask.from_surface(row).get_bounding_rects(), key=lambda part: part.left)
    assert [part.size == parts[0].size for part in parts] == (
        [True] * whole + [False] + [True] * decimals
    )


def test_the_decimal_mark_follows_the_language():
    assert differences(krig("0,29", comma="."), krig("0,29", comma=",")).count() > 60


@pytest.mark.parametrize("word", ["Vaihda valttia heti paikalla", "W" * 80, "a\0\u200b🦜"])
def test_any_word_stays_on_its_band(word):
    writing = bounds(differences(rage(Action.CHANGE_TRUMP, word), rage(Action.CHANGE_TRUMP)))
    assert Rect(16, 216, 168, 48).contains(writing)


@pytest.mark.parametrize("size", [(300, 200), (1601, 703)])
@pytest.mark.parametrize("suit", Suit)
def test_the_lit_rim_goes_right_round_the_table_and_leaves_its_middle(suit, size):
    table = pygame.Surface(size)
    table.fill("magenta")
    backdrops.arcade_table(table)
    areas = backdrops.rim_places(size)
    pieces = [
        (backdrops.lit_rim(SUIT_COLOURS[suit], areas[0].width, number, area.size), area)
        for number, area in enumerate(areas)
    ]
    assert all(table.get_rect().contains(area) for area in areas)
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))
    assert table.get_at((0, 0)) == pygame.Color("magenta") != table.get_at(table.get_rect().center)
    lit = table.copy()
    lit.blits(pieces)
    glow = differences(lit, table)
    assert glow.connected_component().get_bounding_rects()[0].width > 0.97 * size[0]
    glow.invert()
    middle = glow.connected_component(table.get_rect().center)
    assert table.get_rect().inflate(-4, -4).contains(bounds(middle))


def test_every_file_is_well_formed_and_within_what_the_rasteriser_knows():
    known = {"svg", "g", "use", "path", "rect", "circle", "ellipse"}
    known |= {"linearGradient", "radialGradient", "stop"}
    tags = {
        element.tag.partition("}")[2]
        for file in FILES.rglob("*.svg")
        for element in ElementTree.parse(file).iter()
    }
    assert tags == known


def test_every_treasure_tool_and_ship_has_a_picture_of_its_own():
    drawn = [duel.treasure(name, (32, 32)) for name in (*TREASURES, *(t.kind for t in TOOLS))]
    drawn += [duel.ship(name, (32, 32)) for name in SHIPS]
    assert len({picture.get_buffer().raw for picture in drawn}) == len(drawn)
