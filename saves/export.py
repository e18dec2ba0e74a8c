"""A player's answers as CSV, for a spreadsheet.

A card never stands alone in a cell: a spreadsheet would read 3/4 as a date, and 0,80 as 0,8.
"""

import csv
import io
from collections.abc import Mapping

from game.krig.learning.answers import Answer, Bounds
from game.krig.learning.profile import Profile
from game.krig.learning.skills import Skill, skill_of
from game.krig.rules.cards import Card, Outcome, Pair, compare

COLUMNS = ("date", "player", "skill", "question", "answer", "solution", "right")
LABELS = (*COLUMNS, "war", "parrot", "digits", *Skill)  # the keys under [csv] in lang/


def answers_csv(profile: Profile, mark: str, labels: Mapping[str, str]) -> str:
    # Where the decimal mark is a comma, spreadsheets expect semicolons between cells.
    separator = ";" if mark == "," else ","

    def card(card: Card) -> str:
        if card.is_parrot:
            return labels["parrot"]
        written = card.written(mark).replace("\xa0", " ")
        return f"{written} ({card.green.digits} {labels['digits']})" if card.green else written

    def call(cards: Pair, outcome: Outcome | None) -> str:
        sign = {None: "?", Outcome.BOTTOM: ">", Outcome.TOP: "<"}.get(outcome)
        return labels["war"] if sign is None else f"{card(cards[0])} {sign} {card(cards[1])}"

    def cells(answer: Answer) -> tuple[str, str, str]:
        if isinstance(answer, Bounds):
            green = answer.card
            said = f"{card(answer.lowest)} … {card(answer.highest)}"
            return card(green), said, f"{card(green.lowest)} … {card(green.highest)}"
        pair = answer.cards
        return call(pair, None), call(pair, answer.said), call(pair, compare(*pair))

    text = io.StringIO()
    rows = csv.writer(text, delimiter=separator)
    rows.writerow(labels[column] for column in COLUMNS)
    name = _as_text(profile.name)
    for noted in profile.answers:
        day, answer = noted.day, noted.answer
        skill = labels[skill_of(answer) or "parrot"]
        rows.writerow([day.isoformat(), name, skill, *cells(answer), int(answer.right)])
    return "\ufeff" + text.getvalue()  # without the mark, Excel does not read it as UTF-8


def _as_text(name: str) -> str:
    """An apostrophe keeps a name from being read as a formula or a number."""
    # A spreadsheet that splits at another separator must not find a formula there either.
    for sign in "=+-@":
        for separator in ",;\t\r\n":
            name = name.replace(separator + sign, f"{separator}'{sign}")
    return name if name[:1].isalpha() else f"'{name}"
