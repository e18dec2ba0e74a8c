import csv
import os
import threading
from datetime import date
from itertools import islice

import pytest

from assets.words import Words
from game.profile import Noted
from game.task import finish
from saves.krig.answer_text import parse_answer

ANSWERS = ["0,80 3/4 top", "0,2+0,09 0,29 war", "~0,73:4 0,725 0,735", "parrot 1 bottom"]


def exported(store, name, language, separator):
    noted = [Noted(date(2026, 3, 4), parse_answer(text)) for text in ANSWERS]
    t = Words(language)
    data = finish(store.export_answers(name, noted, t.comma, t)).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(data.decode("utf-8-sig").splitlines(True), delimiter=separator))


def test_english_has_commas_between_cells_and_points_in_numbers(window):
    header, *rows = exported(window(), "Åse", "en", ",")
    assert header[:3] == ["Date", "Player", "Skill"]
    assert (header[7:], rows[0][7:]) == (["Skill in words"], [Words("en")("skill.fractions.about")])
    assert rows[0][:3] == ["2026-03-04", "Åse", "Fractions and sums"]
    assert [row[3:7] for row in rows] == [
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


@pytest.mark.parametrize(
    ("name", "stem"), [("A\u030ase Marie", "Åse-Marie"), ("../a:b*", "a-b"), ("🦜", "answers")]
)
def test_the_file_is_named_for_the_player_and_the_day_and_replaces_none(name, stem, window):
    store, t = window(), Words("en")
    paths = [finish(store.export_answers(name, [], ".", t)) for _ in range(2)]
    stem = f"{stem}-{date.today()}"
    assert [path.name for path in paths] == [f"{stem}.csv", f"{stem}-2.csv"]
    assert sorted(store.folder.glob("exports/*")) == sorted(paths)


def test_a_long_export_is_made_in_small_steps_and_never_waits_for_the_disk(window, monkeypatch):
    store, free = window(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: free.wait(5))
    noted = [Noted(date(2026, 3, 4), parse_answer(ANSWERS[0]))] * 400
    export = store.export_answers("Åse", noted, ".", Words("en"))
    assert len(list(islice(export, 100))) == 100
    free.set()
    assert finish(export).read_text("utf-8").count("\n") == 401
