import pytest

from game.krig.rules.spelling import parse_card, parse_number
from game.refusal import BadCard


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("0.80", "0,80"),
        (",5", "0,5"),
        (" 3 ", "3"),
        ("2 / 4", "2/4"),
        ("0.2 + 9/100", "0,2+9/100"),
        ("≈\xa00.73 : 4", "~0,73:4"),
        ("~1,0:3", "~1,0:3"),
        ("1 1/2", "1_1/2"),
        ("0,5 + 2\xa03 / 4", "0,5+2_3/4"),
        ("1/3 + 2/3", "1/3+2/3"),
        ("12.5 %", "12,5%"),
        ("PARROT", "parrot"),
        ("Papukaija", "parrot"),
    ],
)
def test_a_card_keeps_its_form(typed, spelt):
    assert str(parse_card(typed)) == spelt
    assert parse_card(spelt) == parse_card(typed)


def test_the_mark_makes_no_other_card_but_a_zero_does():
    assert parse_card("0.8") == parse_card("0,8") != parse_card("0,80")


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("not_a_card", ["", "-1", "5,", "1.000,5", "1e9", "٣", "1_0", "1+", "~0,7", "0,5/2", "%"]),
        ("space_in_number", ["0,1 1/2", "1 1 1/2", "0, 5", "1\xa0000", "~0,7:1 0"]),
        ("too_many_digits", ["1" * 21, "~0,7:999999999", "1/1048576", "9" * 10_000]),
        ("too_many_terms", ["1+1+1+1+1+1+1"]),
        ("divides_by_zero", ["1/0", "1+0/0"]),
        ("not_mixed", ["1 3/2", "0 1/2", "1_0/2", "2 2/2"]),
        ("green_zero", ["~0:2", "~0,00:4"]),
        ("green_too_few_digits", ["~0,73:3", "~13:1"]),
        ("green_ambiguous", ["~10,0:4", "~100:4"]),
    ],
)
def test_what_is_no_card_is_refused_with_its_reason(code, texts):
    for text in texts:
        with pytest.raises(BadCard) as refusal:
            parse_card(text)
        assert refusal.value.code == code, text
        assert len(str(refusal.value)) < 200


def test_an_invisible_character_is_named():
    with pytest.raises(BadCard, match=r'"0,5<U\+200B>" is not a card'):
        parse_card("0,5\u200b")


def test_a_typed_bound_is_a_plain_decimal():
    assert str(parse_number("0.250")) == "0,250"
    with pytest.raises(BadCard, match="expected a decimal number"):
        parse_number("1/4")
