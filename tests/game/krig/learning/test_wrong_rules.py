import pytest

from game.krig.learning.wrong_rules import WrongRule, catches, predict_bounds, predict_call
from game.krig.rules.cards import Outcome
from game.krig.rules.spelling import parse_card

BOTTOM, TOP, WAR = Outcome
SWAPPED = {BOTTOM: TOP, TOP: BOTTOM, WAR: WAR}


@pytest.mark.parametrize(
    ("rule", "cards", "said", "caught"),
    [
        ("whole_number", "4,8 4,63", TOP, True),
        ("whole_number", "4,7 4,08", TOP, True),
        ("whole_number", "0,8 0,80", TOP, True),
        ("whole_number", "5,1 4,63", BOTTOM, False),
        ("longer_is_larger", "4,8 4,63", TOP, True),
        ("longer_is_larger", "4,7 4,08", BOTTOM, False),
        ("longer_is_larger", "4 4,08", TOP, False),
        ("shorter_is_larger", "5,736 5,62", TOP, True),
        ("shorter_is_larger", "4,4502 4,45", TOP, True),
        ("shorter_is_larger", "0,42 0,35", BOTTOM, False),
        ("reciprocal", "0,4 0,3", TOP, True),
        ("reciprocal", "0,42 0,35", TOP, True),
        ("reciprocal", "5,736 5,62", TOP, True),
        ("money", "4,4502 4,45", WAR, True),
        ("money", "4,5 4,459", BOTTOM, False),
        ("rounded_is_exact", "~0,73:4 0,728", BOTTOM, True),
        ("cut_off", "~0,73:4 0,726", BOTTOM, True),
        ("cut_off", "~0,73:4 0,739", WAR, True),
        ("upper_bound", "~0,73:4 0,735", WAR, True),
        ("upper_bound", "~0,73:4 0,736", TOP, False),
        ("fraction_as_digits", "3/4 0,5", TOP, True),
        ("fraction_as_digits", "3/4 0,8", TOP, False),
        ("fraction_as_comma", "3/4 0,8", BOTTOM, True),
        ("bigger_denominator", "1/4 1/5", TOP, True),
        ("bigger_denominator", "2_1/4 2_1/5", TOP, True),
        ("bigger_denominator", "3/8 5/8", TOP, False),
        ("bigger_denominator", "1/4 0,2", BOTTOM, False),
        ("fraction_as_comma", "3/4 parrot", TOP, False),
    ],
)
def test_a_believers_call(rule, cards, said, caught):
    pair = tuple(map(parse_card, cards.split()))
    assert predict_call(WrongRule(rule), pair).said is said
    assert predict_call(WrongRule(rule), pair[::-1]).said is SWAPPED[said]
    assert catches(WrongRule(rule), pair) == caught


@pytest.mark.parametrize(
    ("rule", "bounds"),
    [
        ("rounded_is_exact", "0,73 0,73"),
        ("cut_off", "0,730 0,739"),
        ("upper_bound", "0,725 0,735"),
        ("money", "0,725 0,734"),
    ],
)
def test_a_believers_bounds(rule, bounds):
    answer = predict_bounds(WrongRule(rule), parse_card("~0,73:4"))
    assert f"{answer.lowest} {answer.highest}" == bounds
