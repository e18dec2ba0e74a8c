from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.krig.rules.cards import Colour, Number, Outcome, Rounded, compare
from game.krig.rules.spelling import parse_card


@pytest.mark.parametrize(
    ("card", "lowest", "highest"),
    [
        ("~0,73:4", "0,725", "0,734"),
        ("~0,3:3", "0,25", "0,34"),
        ("~0,3:4", "0,250", "0,349"),
        ("~0,30:4", "0,295", "0,304"),
        ("~13:3", "12,5", "13,4"),
        ("~1,0:3", "0,95", "1,04"),
    ],
)
def test_a_green_cards_bounds(card, lowest, highest):
    green = parse_card(card)
    assert (str(green.lowest), str(green.highest)) == (lowest, highest)


@given(st.integers(1, 99_999), st.integers(0, 4), st.integers(1, 4))
def test_the_bounds_are_the_outermost_numbers_that_round_half_up_to_the_card(units, places, more):
    shown = Number(units, places)
    green = Rounded(shown, shown.digits + more)

    def rounds_to_it(units):
        number = Decimal(units).scaleb(-places - more)
        return number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP) == shown.value

    lowest, highest = green.lowest.units, green.highest.units
    edges = lowest - 1, lowest, highest, highest + 1
    assert [rounds_to_it(edge) for edge in edges] == [False, True, True, False]


@pytest.mark.parametrize(
    ("greater", "lesser"),
    [
        ("0,29", "0,281"),
        ("13,28", "12,252"),
        ("4,8", "4,63"),
        ("0,8", "3/4"),
        ("1/3", "0,333"),
        ("0,667", "2/3"),
        ("11/2", "1_1/2"),
        ("0,3", "25%"),
        ("1,0000000000000000001", "1"),
        ("~0,73:4", "0,7249"),
        ("0,7341", "~0,73:4"),
        ("~0,3:3", "0,2479"),
        ("~0,74:4", "~0,73:4"),
        ("parrot", "99999"),
        ("parrot", "~13:3"),
    ],
)
def test_the_certainly_greater_card_wins_from_either_side(greater, lesser):
    cards = parse_card(greater), parse_card(lesser)
    assert (compare(*cards), compare(*cards[::-1])) == (Outcome.BOTTOM, Outcome.TOP)
    assert cards[0].beats(cards[1]) and not cards[1].beats(cards[0])
    assert cards[0].order > cards[1].order


@pytest.mark.parametrize(
    "pair",
    [
        "0,8 0,80",
        "0,1+0,2 0,3",
        "1_1/2 150%",
        "1/3 2/6",
        "1/3 ~0,3:3",
        "29/100 0,2+0,09",
        "~0,73:4 0,725",
        "~0,73:4 0,73",
        "~0,73:4 0,734",
        "~0,73:4 ~0,7:3",
        "~0,3:3 ~0,3:3",
        "parrot parrot",
    ],
)
def test_anything_else_is_war(pair):
    cards = [parse_card(text) for text in pair.split()]
    assert compare(*cards) is compare(*cards[::-1]) is Outcome.WAR


@pytest.mark.parametrize(
    ("colour", "cards"),
    [
        (Colour.BLUE, "0,29 13,28 0,8 0,80 3"),
        (Colour.RED, "0,281 12,252 0,2479 0,080"),
        (Colour.YELLOW, "29/100 3/4 1/3 1_1/2 25% 0,2+0,09"),
        (Colour.GREEN, "~0,73:4"),
    ],
)
def test_colours(colour, cards):
    assert {parse_card(text).colour for text in cards.split()} == {colour}


def test_a_value_becomes_a_decimal_only_if_it_has_a_finite_one():
    assert [str(Number.of(Fraction(1, 8), places)) for places in (0, 4)] == ["0,125", "0,1250"]
    with pytest.raises(ValueError, match="no finite decimal form"):
        Number.of(Fraction(1, 6))
