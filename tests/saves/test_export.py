import csv
from datetime import date

import pytest

from assets.words import texts_of
from game.profile import Noted, Profile
from saves.answer_text import parse_answer
from saves.players.export import LABELS

ANSWERS = ["0,80 3/4 top", "0,2+0,09 0,29 war", "~0,73:4 0,725 0,735", "parrot 1 bottom"]


def exported(store, name, language, separator):
    noted = [Noted(date(2026, 3, 4), parse_answer(text)) for text in ANSWERS]
    labels = {key: texts_of(language)[f"csv.{key}"] for key in LABELS}
    mark = texts_of(language)["language.decimal_mark"]
    data = store.export_answers(Profile(name, answers=noted), mark, labels).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(data.decode("utf-8-sig").splitlines(True), delimiter=separator))


def test_english_has_commas_between_cells_and_points_in_numbers(window):
    header, *rows = exported(window(), "Åse", "en", ",")
    assert header[:3] == ["Date", "Player", "Skill"]
    assert rows[0][:3] == ["2026-03-04", "Åse", "Fractions and sums"]
    assert [row[3:] for row in rows] == [
        ["0.80 ? 3/4", "0.80 < 3/4", "0.80 > 3/4", "0"],
        ["0.2 + 0.09 ? 0.29", "war", "war", "1"],
        ["≈ 0.73 (4 digits)", "0.725 … 0.735", "0.725 … 0.734", "0"],
        ["parrot ? 1", "parrot > 1", "parrot > 1", "1"],
    ]


@pytest.mark.parametrize("language", ["nb", "fi"])
def test_norwegian_and_finnish_have_semicolons_and_decimal_commas(language, window):
    rows = exported(window(), 'A;"b",\nc', language, ";")
    assert (rows[1][1], rows[1][3]) == ('A;"b",\nc', "0,80 ? 3/4")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "\t=1", "3/4", "007"])
def test_a_name_stays_text(name, window):
    cell = exported(window(), name, "en", ",")[1][1]
    assert (cell[0], cell.replace("'", "")) == ("'", name)
