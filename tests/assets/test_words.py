import re
from string import Formatter

import pytest

from assets import words
from assets.words import Words, languages, texts_of
from game.krig.rules.spelling import parse_card
from game.refusal import Refusal

FORMS = re.compile(r"\.(zero|one|two|few|many|other)$")


def placeholders(language):
    """For each text, its placeholders. A language has its own plural forms."""
    found = {}
    for key, text in texts_of(language).items():
        names = {name for _, name, _, _ in Formatter().parse(text) if name}
        found.setdefault(FORMS.sub("", key), set()).update(names)
    return found


def test_the_three_languages_are_there():
    assert {"en", "nb", "fi"} <= set(languages())


@pytest.mark.parametrize("language", languages())
def test_no_key_or_placeholder_is_missing(language):
    assert placeholders(language) == placeholders("en")
    texts = texts_of(language)
    forms = {key.rpartition(".")[2] for key in texts if key.startswith("language.plural.")}
    plurals = {FORMS.sub("", key) for key in texts if key.endswith(".other")}
    assert {f"{key}.{form}" for key in plurals for form in forms} <= texts.keys()
    assert all(text.strip() for text in texts.values())


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["0 cards", "1 card", "21 cards", "0.80", "≈\xa00.3"]),
        ("nb", ["0 kort", "1 kort", "21 kort", "0,80", "≈\xa00,3"]),
        ("fi", ["0 korttia", "1 kortti", "21 korttia", "0,80", "≈\xa00,3"]),
    ],
)
def test_plurals_and_the_decimal_mark(language, expected):
    t = Words(language)
    counts = [t("cards", count=count) for count in (0, 1, 21)]
    assert [*counts, t.show(parse_card("0,80")), t.show(parse_card("~0.3:3"))] == expected


def test_a_new_language_is_one_new_folder_with_its_own_plurals(tmp_path, monkeypatch):
    (tmp_path / "se.toml").write_text('on = "Alde"')  # a single file is no language
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl" / "shell.toml").write_text(
        'cards = { one = "{count} karta", few = "{count} karty", other = "{count} kart" }\n'
        '[language]\ndecimal_mark = ","\nplural = { one = "1", few = "(.*[^1])?[2-4]" }\n'
    )
    monkeypatch.setattr(words, "FOLDER", tmp_path)
    assert languages() == ["pl"]
    said = [Words("pl")("cards", count=count) for count in (1, 3, 13, 23)]
    assert said == ["1 karta", "3 karty", "13 kart", "23 karty"]


def test_a_refusal_with_no_translation_is_given_in_its_own_english():
    t = Words("fi")
    assert t.reason(Refusal("unheard_of", "a new {rule}")) == "a new {rule}"
    assert t.reason(Refusal("not_a_card", "its detail is missing")) == "its detail is missing"
    assert t.reason(Refusal("no_colours", "")) == "Valitse ainakin yksi väri."


def test_numbers_are_shown_rounded_half_up():
    t = Words("en")
    shares = [t.percent(1, 8), t.percent(3, 8), t.percent(0.285), t.percent(1, 3)]
    assert shares == ["13%", "38%", "29%", "33%"]
    assert [t.show(x) for x in (0.25, 0.35, -2.25, -0.01)] == ["0.3", "0.4", "−2.3", "0.0"]
