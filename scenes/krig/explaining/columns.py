"""Numbers in place-value columns, with the deciding column lit and filled-in zeros faint."""

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.columns import Columns, Entry, Role
from scenes.engine.layout import around, columns, cut_left, cut_top, inset, rows
from scenes.engine.page import RIGHT, Page
from scenes.engine.sprites.piece import Motion
from scenes.krig.looks import SIDE_NAMES

SIDE_INKS = {0: Ink.GOOD, 1: Ink.SKY, None: Ink.GOOD}
MARK_SHARE = 0.3


def put_columns(page: Page, t: Words, rect: Rect, table: Columns) -> None:
    """With a label for each row, and a heading for each column that has room for one."""
    labelled = min(rect.width * 0.24, 210 * page.unit)
    width = labelled + (len(table.columns) + MARK_SHARE) * 135 * page.unit
    height = (len(table.rows) * 76 + 40) * page.unit
    rect = around(rect.center, min(rect.width, width), min(rect.height, height))
    labels, rect = cut_left(rect, labelled, page.gap / 2)
    headings, rect = cut_top(rect, 40 * page.unit)
    for number, place in enumerate(_cells(headings, table)[0]):
        column = table.columns[number]
        smallest = 0.68 / page.text_scale
        texts = t.show(column.name), t.show(column.worth)
        heading = next((x for x in texts if page.width_of(x, smallest) <= place.width), "")
        page.text(heading, place, 0.8, Ink.GOLD if number == table.deciding else Ink.DIM)
    labels = Rect(labels.x, rect.y, labels.width, rect.height)
    for row, place in zip(table.rows, rows(labels, len(table.rows)), strict=True):
        page.text(_label(row.entry, t), place, 0.9, _ink(row.entry), RIGHT)
    put_digits(page, t, rect, table)


def put_digits(page: Page, t: Words, rect: Rect, table: Columns) -> None:
    for row, strip in zip(table.rows, rows(rect, len(table.rows), 3 * page.unit), strict=True):
        places, mark = _cells(strip, table)
        if len(table.columns) > table.whole_columns:
            page.text(t.comma, mark, 2, weight=Weight.BLACK)
        for number, (cell, place) in enumerate(zip(row.cells, places, strict=True)):
            lit = row.compared and number == table.deciding
            colours = (
                (Ink.GOLD, Ink.TEXT) if lit else (Ink.BAR if cell.faint else Ink.PLATE, Ink.EDGE)
            )
            page.plate(inset(place, place.width / 40, 0), *colours)
            ink = Ink.DARK if lit else Ink.DIM if cell.faint else Ink.TEXT
            weight = Weight.REGULAR if cell.faint else Weight.BLACK
            motion = Motion.POP if lit else Motion.NONE
            page.text(
                str(cell.digit), place, 2 - 0.5 * cell.faint, ink, weight=weight, motion=motion
            )


def _cells(strip: Rect, table: Columns) -> tuple[list[Rect], Rect]:
    """A place for each column, and one for the decimal mark."""
    shares = [1.0] * len(table.columns)
    shares.insert(table.whole_columns, MARK_SHARE + len(shares) / 60)
    places = columns(strip, shares)
    mark = places.pop(table.whole_columns)
    return places, mark


def _label(entry: Entry, t: Words) -> str:
    role = t(f"explain.row.{entry.role}")
    if entry.side is None:
        return role
    card = t(f"call.{SIDE_NAMES[entry.side]}")
    return card if entry.role is Role.VALUE else f"{card}, {role}"


def _ink(entry: Entry) -> Ink:
    given = entry.role in (Role.GIVEN_LOWEST, Role.GIVEN_HIGHEST)
    return Ink.BAD if given else SIDE_INKS[entry.side]
