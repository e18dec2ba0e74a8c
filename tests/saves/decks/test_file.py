import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assets.words import Words, languages, texts_of
from game.krig.rules import spelling
from game.krig.rules.spelling import parse_card
from game.refusal import Refusal
from saves.decks import lines as deck_lines
from saves.decks.file import MOST_PROBLEMS, parse_deck, read_deck

TYPED = "# Åse's deck\n0,29\n\n  0.80  # zero\n3 / 4\n0,2 + 0,09\n~ 0,73 : 4\nPAPEGØYE\n"


def spelt(deck):
    return " ".join(map(str, deck.cards))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_deck_reads_as_people_type_it(encoding, line_end, tmp_path):
    (path := tmp_path / "deck.txt").write_bytes(TYPED.replace("\n", line_end).encode(encoding))
    assert spelt(read_deck(path)) == "0,29 0,80 3/4 0,2+0,09 ~0,73:4 parrot"


def test_a_teachers_twelve_cards_and_their_name():
    deck = read_deck(Path(__file__).with_name("twelve-cards.txt"))
    assert deck.name == "Tideler og hundredeler"
    assert spelt(deck) == "0,5 0,25 0,8 0,63 0,29 0,281 1/2 3/4 1_1/2 25% ~0,73:4 parrot"


@pytest.mark.parametrize(
    ("cards", "lines"),
    [
        ("0,5 0,25", ["0,5; 0,25", "0,5, 0,25", "0.5,0.25", "0,5\t0,25", "0,5 0,25", "0.5, 0.25,"]),
        ("0,5 0,25", ['"0,5","0,25"', "“0,5” “0,25”", "0,5 0.25", "0,5\v0,25", "0,5 ,  0,25."]),
        ("0,5 0,25 3/4", ["0,5 0,25 3/4", "0,5 0,25 3 / 4", "0.5,0.25,3/4", "0,5 0,25 ¾"]),
        ("1 2 3", ["1; 2; 3", "1, 2, 3", "1\t2\t3", '"1",2;3']),
        ("1 1/2", ["1\t1/2", "1\t½", "1;1/2", "1, 1/2"]),
        ("0,5 1", ['"0,5",1', "0.5,1", "0.5,,1"]),
        ("1/2 3/4", ["1/2,3/4", "1/2 3/4", "½ ¾"]),
        ("25% 0,2+0,09 parrot", ["25 % 0,2 + 0,09 parrot", "25 prosent; 0,2+0,09; 🦜"]),
        ("0,5", ['"0,5"', "0.5,", "0,5;;", ";0,5", "'0,5", '="0,5"', "0,5\u200b", "\ufeff0,5\xa0"]),
        ("0,5", ["1. 0,5", "a) 0,5", "• 0,5", "12)\t0,5", "(iv) 0,5", "\uf0b7\t0,5", "B. 0,5"]),
        ("0,7 0,72", ["0,7 < 0,72", "0,7>0,72", "0,7 ___ 0,72", "0.7 or 0.72", "0,7 □ 0,72"]),
        ("0,7 0,72", ["a) 0,7 tai 0,72", "0,7\t<\t0,72", "a) 0,7 = ___\tb) 0,72 = ___"]),
        ("0,3 0,4 0,45", ["0,3 0,4 og 0,45", "0.3, 0.4 and 0.45", "0,3; 0,4 ja 0,45"]),
        ("3/4", ["3 / 4"]),
        ("1/2", ["½", "1⁄2", "¹⁄₂", "1. 1/2", "2) ½"]),
        ("1_1/2", ["1 1/2", "1½", "1 ½", "1\xa01⁄2", "1¹⁄₂", '"1 1/2"', "3. 1 1/2"]),
        ("25%", ["25 %", "25\u202f%", "25 per cent", "25 prosenttia"]),
        ("1+0,5", ["1 + 0,5", "1\t+\t0,5", "a) 1 + 0,5"]),
        ("parrot", ["Sjørøverpapegøye", "pirate parrot", "merirosvopapukaija", "• papukaija"]),
        ("~0,73:4", ["≈ 0,73 (4 siffer)", "ca. 0,73 4 digits", "n. 0,73 (neljä numeroa)"]),
        (
            "~0,73:4",
            ["≈ 0.73, four digits", "2. Ca. 0,73 (4 sifre)", "≈0,73\t4 siffer", "≈ 0,73 : 4"],
        ),
        ("~0,73:4 0,5", ["≈ 0,73 (4 siffer) 0,5", "about 0.73 (4 digits), 0.5"]),
    ],
)
def test_the_ways_to_write_cards(cards, lines):
    for line in lines:
        assert spelt(parse_deck(f"{line}\n7\n8")) == f"{cards} 7 8", line


def test_a_dash_or_a_number_is_a_marker_only_in_a_list():
    assert spelt(parse_deck("- 0,5\n– 0,25")) == "0,5 0,25"
    assert spelt(parse_deck("1. 5\n2. 25")) == "5 25"
    for line in "- 0,5", "2. 5", "n. 0,5":
        with pytest.raises(Refusal, match="line 2"):
            parse_deck(f"7\n{line}\n8")


@pytest.mark.parametrize("language", languages())
def test_a_card_reads_back_as_the_game_writes_it(language):
    cards = [*map(parse_card, ["0,80", "1/3", "2_3/4", "12,5%", "0,7+0,5", "~0,73:4"])]
    assert parse_deck("\n".join(map(Words(language).card, cards))).cards == cards


@pytest.mark.parametrize(
    "name", ["Uke 12", "5. klasse", "7B decimals", "Tenths, from 0,1 to 0,9", "Papegøyekort", "Å"]
)
def test_a_first_line_of_words_is_the_name(name):
    assert parse_deck(f"sep=;\n# a note\n\n{name};;\n1\n2") == (
        name,
        [parse_card("1"), parse_card("2")],
    )


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ("0,2 9", "split_number", '"0,29" for one card, or "0,2; 9"'),
        ("0, 5", "split_number", '"0,5"'),
        ("1 000,5", "thousands", '"1000,5"'),
        ("1.000,5", "thousands", '"1000,5"'),
        ("1,000.5", "thousands", '"1000.5"'),
        ("-0,5", "negative", '"0,5"'),
        ("− 0,5", "negative", '"0,5"'),
        ("1,5 m", "has_unit", '"1,5"'),
        ("1,5 meter", "has_unit", '"1,5"'),
        ("a) 2 liter", "has_unit", '"2"'),
        ("kr 1,50", "has_unit", '"1,50"'),
        ("0,5 1 1/2", "unclear_spaces", ";"),
        ("0,5,0,25", "unclear_commas", ";"),
        ("0.5,0,25", "unclear_commas", ";"),
        ("ca. 0,73", "green_without_digits", "(4 digits)"),
        ("≈ 0,73 (3 siffer)", "green_too_few_digits", ":4"),
        ("03.apr", "became_a_date", "3/4"),
        ("3.4.2026", "became_a_date", "3/4"),
        ("1 3/2", "not_mixed", "between 0 and 1"),
        ("0,333...", "not_a_card", "3/4"),
        ("12.", "not_a_card", "3/4"),
        ("½25", "not_a_card", "3/4"),
        ("0,5/2", "not_a_card", "3/4"),
        ("0,5²", "not_a_card", "3/4"),
        ("0,5 kanskje 0,25", "not_a_card", "3/4"),
        ("< 0,5", "not_a_card", "3/4"),
        ("0,__5", "not_a_card", "3/4"),
        ("#N/A", "not_a_card", "3/4"),
        ("0,5;#DIV/0!;0,25", "not_a_card", "3/4"),
        ("1 0,5", "number_before_card", '"1. 0,5"'),
        ("2 og 1/2", "split_number", '"2 1/2" for one card, or "2; 1/2"'),
        ("Blå: 0,5 0,25", "cards_after_words", "a line of its own"),
        ("Jan-25", "became_a_date", "3/4"),
    ],
)
def test_a_bad_line_is_never_a_card_or_a_name_and_says_what_to_write(line, code, advice):
    with pytest.raises(
        Refusal, match=f"line 1: .* is not a card: .*{re.escape(advice)}"
    ) as refusal:
        parse_deck(f"{line}\n7\n8")
    (sentence,) = refusal.value.details["lines"]
    assert sentence.details["why"].key == f"refusal.{code}"
    assert all(Words(language).show(sentence) for language in languages())


def test_every_bad_line_is_named_at_once_in_the_players_language():
    with pytest.raises(Refusal) as refusal:
        parse_deck("Kort\n0,2 9\n0,5\n\n-0,5\r\nmer tekst\n1,5 m")
    lines = Words("nb").reason(refusal.value).split("\n")
    assert [line.partition(":")[0] for line in lines] == [f"Linje {n}" for n in (2, 5, 6, 7)]
    assert lines[1] == 'Linje 5: "-0,5": ingen kort er negative. Skriv "0,5".'


def test_a_file_of_nothing_but_bad_lines_is_not_read_to_its_end():
    with pytest.raises(Refusal, match="the rest of the file was not read") as refusal:
        parse_deck("?\n" * 5000)
    assert len(refusal.value.details["lines"]) == MOST_PROBLEMS + 1


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.text('0011259,,..  /+%;\t"½-~:)a', max_size=12))
def test_any_line_is_read_or_refused_and_one_card_stays_that_card(line):
    try:
        cards = parse_deck(f"7\n8\n{line}").cards[2:]
    except Refusal as refusal:
        cards = None
        assert Words("fi").reason(refusal).startswith("Rivi 3: ")
    if deck_lines.is_a_card(line):
        assert cards == [parse_card(line)]


@pytest.mark.parametrize(
    ("data", "code", "line"),
    [
        (b"1\n" * 2001, "too_many_cards", 2001),
        (b"1;" * 900_000, "too_many_cards", 1),
        (b"# nothing\n1\n", "too_few_cards", None),
        (b"PK\3\4\0\0\0\0", "not_text", None),
        (b"\n" * 2_000_001, "file_too_large", None),
        (b"\n" * 2_000_001 + b"1\n2\n# [krigrage.stored]", "file_too_large", None),
        (b"Kort;Antall\n0,5;999999999", "too_many_cards", 2),
        (None, "file_missing", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_deck_is_refused_in_every_language(data, code, line, tmp_path):
    path = tmp_path / "deck.txt"
    if data:
        path.write_bytes(data)
    with pytest.raises(Refusal) as refusal:
        read_deck(path)
    assert (refusal.value.code, refusal.value.details.get("line")) == (code, line)
    for language in languages():
        assert "{" not in texts_of(language)[f"refusal.{code}"].format(**refusal.value.details)


@pytest.mark.parametrize("name", ["kort.xlsx", "Kort.DOCX"])
def test_a_document_is_refused_with_the_advice_to_paste(name, tmp_path):
    (tmp_path / name).write_bytes(b"PK\3\4\0\0")
    with pytest.raises(Refusal, match="paste") as refusal:
        read_deck(tmp_path / name)
    assert "Paste cards" in Words("en").reason(refusal.value)


def test_titles_and_headings_are_no_cards():
    deck = parse_deck("Desimaltall\nUke: 12\nBlå kort:\n0,5\nRøde kort 2:\n0,125\n")
    assert (deck.name, spelt(deck)) == ("Desimaltall", "0,5 0,125")
    assert spelt(parse_deck("parrot\n0,5")) == "parrot 0,5"
    with pytest.raises(Refusal, match='line 2: "parot"'):
        parse_deck("0,5\nparot\n0,25")


def test_a_large_whole_number_is_a_date_only_among_other_cards():
    assert spelt(parse_deck("46115\n46054")) == "46115 46054"
    assert spelt(parse_deck("46115,0\n0,5\n50000\n12345")) == "46115,0 0,5 50000 12345"


def test_every_problem_with_a_card_has_its_sentence():
    for language in languages():
        for code in spelling.PROBLEMS | deck_lines.PROBLEMS:
            assert "{text}" in texts_of(language)[f"refusal.{code}"]
