"""Numbers in place-value columns, with the deciding column lit and filled-in zeros faint."""

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.columns import DigitCell, PlaceTable, RowKind, RowValue
from scenes.engine.layout import around, columns, cut_left, cut_right, cut_top, inset, rows
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.sprites.piece import Motion
from scenes.krig.explaining.inks import ink_of

CELL_GAP = 3
HEADING_HEIGHT = 34
MARK_SHARE = 0.3  # of a column's width
DIGIT_SIZE, FAINT_DIGIT_SIZE = 2, 1.5
HEADING_SIZE = 0.8


def put_columns(page: Page, t: Words, rect: Rect, table: PlaceTable) -> None:
    """With a label for each row, and headings if the columns have room for them."""
    labelled = min(rect.width * 0.28, page.px(230))
    dotted = page.px(36) * any(row.goes_on for row in table.rows)
    width = labelled + dotted + page.px((len(table.columns) + MARK_SHARE) * 135)
    height = page.px(len(table.rows) * 76 + HEADING_HEIGHT)
    rect = around(rect.center, min(rect.width, width), min(rect.height, height))
    headings, rect = cut_top(rect, page.px(HEADING_HEIGHT))
    labels, rect = cut_left(rect, labelled, page.gap)
    dots, rect = cut_right(rect, dotted)
    _put_headings(page, t, Rect(rect.x, headings.y, rect.width, headings.height), table)
    count = len(table.rows)
    for row, label, end in zip(table.rows, rows(labels, count), rows(dots, count), strict=True):
        page.name(_label(row.entry, t), label, 1.0, ink_of(row.entry.card), RIGHT)
        if row.goes_on:
            page.name("…", end, FAINT_DIGIT_SIZE / page.text_scale, align=LEFT)
    put_digits(page, t, rect, table)


def put_digits(page: Page, t: Words, rect: Rect, table: PlaceTable) -> None:
    strips = rows(rect, len(table.rows), page.px(CELL_GAP))
    for row, strip in zip(table.rows, strips, strict=True):
        places, mark = _cells(strip, table)
        if len(table.columns) > table.whole_columns:
            page.text(t.comma, mark, DIGIT_SIZE, weight=Weight.BLACK)
        for number, (cell, place) in enumerate(zip(row.cells, places, strict=True)):
            _put_cell(page, cell, place, lit=row.compared and number == table.deciding)


def _put_headings(page: Page, t: Words, strip: Rect, table: PlaceTable) -> None:
    """All in words or all as 1/10, 1/100 and so on, in one size."""
    places = _cells(strip, table)[0]
    room = places[0].width - page.px(CELL_GAP)
    names = [t.show(column.name or column.worth) for column in table.columns]
    for headings in names, [t.show(column.worth) for column in table.columns]:
        widest = max(page.width_of(heading, HEADING_SIZE) for heading in headings)
        size = HEADING_SIZE * min(1, room / widest)
        if size * page.text_scale >= 0.68:
            for number, (heading, place) in enumerate(zip(headings, places, strict=True)):
                page.text(heading, place, size, Ink.TEXT if number == table.deciding else Ink.DIM)
            return


def _put_cell(page: Page, cell: DigitCell, place: Rect, lit: bool) -> None:
    plate = inset(place, min(page.px(CELL_GAP), place.width / 40), 0)
    if lit:
        page.plate(plate, Ink.TEXT, Ink.DIM)
    else:
        page.plate(plate, Ink.BAR if cell.faint else Ink.PLATE)
    size, weight = (FAINT_DIGIT_SIZE, Weight.REGULAR) if cell.faint else (DIGIT_SIZE, Weight.BLACK)
    ink = Ink.DARK if lit else Ink.DIM if cell.faint else Ink.TEXT
    motion = Motion.POP if lit else Motion.NONE
    page.text(str(cell.digit), place, size, ink, weight=weight, motion=motion)


def _cells(strip: Rect, table: PlaceTable) -> tuple[list[Rect], Rect]:
    """A place for each column, and one for the decimal mark, which cannot shrink as they do."""
    shares = [1.0] * len(table.columns)
    shares.insert(table.whole_columns, MARK_SHARE + len(shares) / 60)
    places = columns(strip, shares)
    mark = places.pop(table.whole_columns)
    return places, mark


def _label(entry: RowValue, t: Words) -> str:
    if entry.role is RowKind.VALUE:
        return t.show(entry.card)
    return t(f"explain.row.{entry.role}", card=entry.card)
