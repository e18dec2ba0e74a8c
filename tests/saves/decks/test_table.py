import csv
import io
import re
from pathlib import Path
from random import Random

import pytest

from assets.words import Words, languages
from game.refusal import Refusal
from saves.decks.file import parse_deck, read_deck

SAMPLES = Path(__file__).with_name("samples")


def spelt(deck):
    return " ".join(map(str, deck.cards))


def problems(refusal):
    """Each bad line's number, with the code of its problem."""
    sentences = refusal.value.details["lines"]
    assert all(Words(language).reason(refusal.value) for language in languages())
    return " ".join(f"{s.details['line']}:{s.details['why'].key.split('.')[1]}" for s in sentences)


@pytest.mark.parametrize(
    ("file", "name", "cards"),
    [
        ("counts.csv", "", "0,5 0,5 0,25 0,25 0,25 0,25 0,125 0,125 0,8 0,8 0,8"),
        ("decimal-percent.csv", "", "0,5 50% 0,25 25% 1 100% 1,5 150% 2 200%"),
        ("list-with-og.txt", "Tideler", "0,3 0,35 0,4 0,45"),
        ("row-numbers.csv", "", "0,5 0,25 0,125 0,8"),
        ("sections.txt", "", "0,5 0,25 0,125 0,375"),
        ("title-header.csv", "Desimaltall 6B", "0,5 0,45 0,8 0,75"),
        ("worksheet-pairs.txt", "Pairs", "0,7 0,72 0,3 0,28 0,6 0,60 0,9 0,85 0,1 0,25 0,4"),
    ],
)
def test_an_ordinary_file_gives_its_cards(file, name, cards):
    deck = read_deck(SAMPLES / file)
    assert (deck.name, spelt(deck)) == (name, cards)


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("negative-spaced.txt", "1:negative 2:negative"),
        ("serial.csv", "2:date_serial 4:date_serial"),
    ],
)
def test_an_unclear_file_names_its_lines(file, expected):
    with pytest.raises(Refusal) as refusal:
        read_deck(SAMPLES / file)
    assert problems(refusal) == expected


# In these texts, a backslash ends a line.
@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (r"1;0,5\2;0,25\3;7", "0,5 0,25 7"),
        (r"1, 0,5\2, 0,25\3, 0,8", "0,5 0,25 0,8"),
        (r"1,0.5\2,0.25\3,1\4,0.8", "0,5 0,25 1 0,8"),
        (r",Card\0,0.5\1,0.25\2,0.8", "0,5 0,25 0,8"),
        (r"Oppgave;A;B\1a;0,5;0,6\1b;0,7;0,8", "0,5 0,6 0,7 0,8"),
        (r"Øving;A\1;5\2;7\3;9", "5 7 9"),
        (r"#;Card;Count\7;0,5;2\9;0,25;0", "0,5 0,5"),
        (r"Kpl;Kortti\2;0,5\1 kpl;parrot", "0,5 0,5 parrot"),
        (r"Card,Count\1,2\3,1", "1 1 3"),
        (r"Card, Count\0,5, 2\3, 1", "0,5 0,5 3"),
        (r'Nr,Kort\1,"0,5"\2,"0,80"', "0,5 0,80"),
        (r"Kort;Antall\Blå:;\0,5;1\Røde:;\Kort;Antall\0,125;2", "0,5 0,125 0,125"),
        (r"Nr;Kort\1;0,5\2;\3;0,25\4", "0,5 0,25"),
        (r"| Nr | Card |\|---|---|\| 1 | 0,5 |\| 2 | 0,25 |", "0,5 0,25"),
        (r"Kort A;Kort B\1;0,5\2;0,25\3;0,8", "1 0,5 2 0,25 3 0,8"),
        (r"Decimal,Percent\0,0%\0.5,50%", "0 0% 0,5 50%"),
        (r"A;Tegn;B\0,5;<;0,6\0,7;>;0,2", "0,5 0,6 0,7 0,2"),
        (r"```csv\Nr,Card\1,0.5\2,0.25\```", "0,5 0,25"),
        (r"5;7\12;3", "5 7 12 3"),
        ("1.\t0,5\t0,6\\2.\t0,7\t0,8", "0,5 0,6 0,7 0,8"),
        ("\tKort\tAntall\\\t0,5\t2", "0,5 0,5"),
        (r"Tideler, hundredeler\0,5\0,25", "0,5 0,25"),
        (r"Tideler,hundredeler\0,5\1,25", "0,5 1,25"),
        (r"Desimaltall, prosent\1,5\2,25", "1,5 2,25"),
        (r"Kort, antall 2\0,5, 0,25\1,5, 2,5\3,5", "0,5 0,25 1,5 2,5 3,5"),
        (r"Uke 12; 6B\0,5\0,25", "0,5 0,25"),
        (r"0.5,0.25\0,75\3/4", "0,5 0,25 0,75 3/4"),
    ],
)
def test_each_column_is_read_for_what_it_holds(text, cards):
    assert spelt(parse_deck(text.replace("\\", "\n"))) == cards


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"0,5;2\0,25;4", "1:unclear_column"),
        (r"1;0,5\2;0,25\4;0,8", "1:unclear_column"),
        (r"Kort;Poeng\5;2\7;4", "2:unclear_column"),
        (r"Kort;Antall;Kort;Antall\0,5;2;0,6;3", "2:unclear_column 2:unclear_column"),
        (r"Kort;Farge\0,5;blå\0,125;rød", "2:column_of_words"),
        (r"Ada;0,5\Bo;0,25", "1:column_of_words"),
        (r"Kort;Antall\0,5;\0,25;1,5\0,8;2", "2:no_count 3:no_count"),
        (r"Nr;Kort\1;0,5\0,25", "3:not_a_row_number"),
        (r"Decimal;Percent\0,5;50\0,125;12,5", "2:needs_percent_sign 3:needs_percent_sign"),
        (r"Nr,Kort\1,0,5\2,0.25", "2:outside_table"),
        (r"A,B\1,5\2,25", "2:unclear_commas 3:unclear_commas"),
        (r"Card,Count\0.5,2\0,25", "3:unclear_commas"),
        (r"0.5,0.25\0,75", "2:unclear_commas"),
        (r"Tideler, hundredeler\1,5\0.5,0.25", "2:unclear_commas"),
        (r"0.5,50%\1,100%", "2:unclear_commas"),
        (r"0, 5\1, 25", "1:split_number 2:split_number"),
        (r"1 0,5\2 0,25", "1:number_before_card 2:number_before_card"),
        (r"Kort;Antall\0,5;2\Sum;2", "3:not_a_card"),
    ],
)
def test_a_table_that_could_mean_two_decks_is_refused(text, expected):
    with pytest.raises(Refusal) as refusal:
        parse_deck(text.replace("\\", "\n"))
    assert problems(refusal) == expected


def spreadsheet(random):
    """A spreadsheet's text, its cards, whether it is headed, and its last column."""
    mark = random.choice(",.")
    pool = ["0,5", "0,80", "1,25", "12,5", "1", "7", "25%", "3/4", "1 1/2", "parrot", "0"]
    kinds = ["Nr"] * random.randrange(2) + ["Kort"] * random.randint(1, 3)
    kinds += ["Antall"] * random.randrange(2)
    rows, cards = [], []
    for number in range(1, random.randint(3, 7) + 1):
        # The first row shows which columns hold cards.
        own = random.choices(pool if rows else pool[:4], k=kinds.count("Kort"))
        copies = random.randint(1, 3) if "Antall" in kinds else 1
        cells = {"Nr": [number], "Kort": [c.replace(",", mark) for c in own], "Antall": [copies]}
        rows.append([cell for kind in dict.fromkeys(kinds) for cell in cells[kind]])
        cards += [card.replace(" ", "_") for card in own for _ in range(copies)]
    headed = random.random() < 0.7
    title = [["Uke 12"] + [""] * (len(kinds) - 1)] * random.randrange(2)
    quoting = random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    file = io.StringIO()
    writer = csv.writer(file, delimiter=random.choice(",;\t"), quoting=quoting, lineterminator="\n")
    writer.writerows(title + [kinds] * headed + rows)
    return file.getvalue(), cards, headed, [row[-1] for row in rows]


def test_a_spreadsheet_with_a_header_is_read_and_one_without_is_never_dealt_wrongly():
    random = Random(1)
    for _ in range(300):
        text, cards, headed, last_column = spreadsheet(random)
        if not headed and last_column == [1, 2, 3]:
            continue  # These copies cannot be told from row numbers.
        try:
            assert spelt(parse_deck(text)) == " ".join(cards), text
        except Refusal:
            # A row that reads as 0,2 is refused even under a header.
            assert not headed or re.search(r"(?m)^0,[0-9]+%?$", text), text
