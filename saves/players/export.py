"""A player's answers as CSV, for a spreadsheet.

A card never stands alone in a cell: a spreadsheet would read 3/4 as a date, and 0,80 as 0,8.
"""

import csv
import io
import os
import re
import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeAlias
from unicodedata import normalize

from game.krig.learning.answers import Answer, Bounds
from game.krig.learning.skills import skill_of
from game.krig.rules.cards import Card, Outcome, Pair, compare
from game.profile import Noted
from game.task import Task
from saves.disk.folder import Folder

LONGEST_STEM = 40
ROWS_AT_ONCE = 20
COLUMNS = ("date", "player", "skill", "question", "answer", "solution", "right", "about")
PARROT_TEXTS = "csv.parrot", "csv.about_parrot"

Translate: TypeAlias = Callable[[str], str]


def export_answers(
    folder: Folder, player: str, answers: Sequence[Noted], mark: str, t: Translate
) -> Task[Path]:
    """Write a file that is named for the player and the day.

    The task ends once it is written or refused.
    """
    text = yield from _csv(player, answers, mark, t)
    name = "-".join(re.findall(r"[^\W_]+", normalize("NFC", player)))[:LONGEST_STEM]
    stem = f"{name or 'answers'}-{date.today()}"
    # An earlier export of the day may have a teacher's notes in it.
    paths = (folder.path / "exports" / f"{stem}{f'-{n}' * (n > 1)}.csv" for n in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    folder.writer.add(path, partial(folder.write, path, text))
    while folder.writer.busy:
        time.sleep(0)  # lets the writer's thread run
        yield
    return path


def _csv(player: str, answers: Sequence[Noted], mark: str, t: Translate) -> Task[str]:
    # Where the decimal mark is a comma, spreadsheets expect semicolons between cells.
    separator = ";" if mark == "," else ","

    def card(card: Card) -> str:
        if card.is_parrot:
            return t("csv.parrot")
        written = " ".join(card.written(mark).split())
        return f"{written} ({card.green.digits} {t('csv.digits')})" if card.green else written

    def call(cards: Pair, outcome: Outcome | None) -> str:
        sign = {None: "?", Outcome.BOTTOM: ">", Outcome.TOP: "<"}.get(outcome)
        return t("csv.war") if sign is None else f"{card(cards[0])} {sign} {card(cards[1])}"

    def cells(answer: Answer) -> tuple[str, str, str]:
        if isinstance(answer, Bounds):
            green = answer.card
            said = f"{card(answer.lowest)} … {card(answer.highest)}"
            return card(green), said, f"{card(green.lowest)} … {card(green.highest)}"
        pair = answer.cards
        return call(pair, None), call(pair, answer.said), call(pair, compare(*pair))

    text = io.StringIO()
    rows = csv.writer(text, delimiter=separator)
    rows.writerow(t(f"csv.{column}") for column in COLUMNS)
    name = _as_text(player)
    for number, noted in enumerate(answers):
        day, answer = noted.day, noted.answer
        skill = skill_of(answer)
        label, about = (f"csv.{skill}", f"skill.{skill}.about") if skill else PARROT_TEXTS
        rows.writerow(
            [day.isoformat(), name, t(label), *cells(answer), int(answer.right), t(about)]
        )
        if number % ROWS_AT_ONCE == 0:
            yield
    return "\ufeff" + text.getvalue()  # without the mark, Excel does not read it as UTF-8


def _as_text(name: str) -> str:
    """The text with an apostrophe where it could be read as a formula or a number."""
    # A spreadsheet that splits at another separator must not find a formula there either.
    for sign in "=+-@":
        for separator in ",;\t\r\n":
            name = name.replace(separator + sign, f"{separator}'{sign}")
    return name if name[:1].isalpha() else f"'{name}"
