"""The panel on which a green card's bounds are given: two rows of boxes over a number line."""

from functools import partial

from pygame import Rect

from assets import skins
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from scenes.engine.layout import around, columns, cut_right, inset, rows
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import Role, art
from scenes.krig.table.bounds.control import BoundsControl
from scenes.krig.table.bounds.entry import LEAP, TICKS, BoundsEntry, End

INK = Ink.GOOD  # a green card's, so that no marker has the other card's colour
END_ROWS = 1, 1.7  # an end's name, and its boxes
MOST_BOXES = 7  # a longer number is written out instead
LINE_MARGIN = 46
STEM = 4
GUIDE_TINT = 0.45
GLIDE = 0.08  # seconds


def put_bounds(page: Page, t: Words, rect: Rect, control: BoundsControl, guided: bool) -> None:
    """A `guided` line shows which of its numbers round to the card's."""
    entry = control.entry
    top, bottom = rows(page.panel(rect), (1, 1.15), page.gap / 2)
    ok, ends = cut_right(top, page.px(60, ems=1.2), page.gap)
    for end, place in zip(End, columns(ends, len(End), page.gap), strict=True):
        page.control(None, place, partial(entry.turn_to, end))
        _put_end(page, t, place, entry, end)
    ok = rows(ok, END_ROWS)[1]
    page.control(None, ok, control.give)
    face, ink = page.button_face(ok, entry.answer is not None)
    page.text(t("do.ok"), face, TextSize.LARGE, ink, weight=Weight.BLACK)

    control.grip, control.line = bottom, inset(bottom, page.px(LINE_MARGIN), 0)
    markers, ticks, labels = rows(control.line, (1.25, 1, 1))
    if guided:
        _put_guide(page, ticks, entry)
    _put_line(page, ticks, entry)
    _put_labels(page, t, labels, entry)
    for end in sorted(End, key=lambda end: end is entry.end):
        if end is entry.end or entry.values[end] is not None:
            _put_marker(page, markers, ticks, entry, end)


def _put_end(page: Page, t: Words, rect: Rect, entry: BoundsEntry, end: End) -> None:
    label, strip = rows(rect, END_ROWS, page.gap / 4)
    active, digits, whole = end is entry.end, entry.boxes(end), len(entry.card.shown.whole)
    page.text(t(f"krig.{end.name.lower()}"), label, TextSize.LEAD, INK if active else Ink.DIM)
    fill, edge, ink = (Ink.TEXT, Ink.GOLD, Ink.DARK) if active else (Ink.PLATE, Ink.EDGE, Ink.TEXT)
    if len(digits) > MOST_BOXES:
        written = f"{digits[:whole]}{t.comma}{digits[whole:]}".replace(" ", "_")
        page.name(written, page.plate(strip, fill, edge), TextSize.LARGE, ink)
        return
    shares = [1.0] * len(digits)
    shares.insert(whole, 0.4)
    strip = around(strip.center, min(strip.width, sum(shares) * page.px(54)), strip.height)
    boxes = columns(strip, shares, page.gap / 4)
    page.text(t.comma, boxes.pop(whole), TextSize.FIGURE, weight=Weight.BLACK)
    for digit, box in zip(digits, boxes, strict=True):
        page.plate(box, fill, edge)
        page.text(digit.strip(), box, TextSize.HUGE, ink, weight=Weight.BLACK)


def _x(rect: Rect, share: float) -> float:
    return rect.left + share * rect.width


def _put_guide(page: Page, ticks: Rect, entry: BoundsEntry) -> None:
    ends = entry.card.lowest, entry.card.highest
    left, right = (_x(ticks, entry.share_of(end.units)) for end in ends)
    glow = skins.mixed(page.theme[Ink.PANEL], page.theme[Ink.GOOD], GUIDE_TINT)
    page.put(art(skins.fill, glow), Rect(left, ticks.y, right - left, ticks.h), role=Role.DECOR)


def _put_line(page: Page, ticks: Rect, entry: BoundsEntry) -> None:
    if entry.answer:
        left, right = sorted(_x(ticks, entry.share(end)) for end in End)
        band = around(((left + right) / 2, ticks.centery), right - left, page.px(14))
        page.fill(band, INK)
    page.fill(around(ticks.center, ticks.width, page.px(4)), Ink.TEXT)
    for tick in range(TICKS + 1):
        share = 0.45 if tick % LEAP else 0.72 if tick % (2 * LEAP) else 1
        centre = _x(ticks, tick / TICKS), ticks.centery
        page.fill(around(centre, max(1, page.px(2)), ticks.height * share), Ink.TEXT)


def _put_labels(page: Page, t: Words, strip: Rect, entry: BoundsEntry) -> None:
    for half, number in enumerate(entry.neighbours):
        middle = number == entry.card.shown
        width = strip.width / 2 if middle else 2 * page.px(LINE_MARGIN)
        place = around((_x(strip, half / 2), strip.centery), width, strip.height)
        page.name(t.show(number), place, TextSize.LEAD, INK if middle else Ink.TEXT)


def _put_marker(page: Page, strip: Rect, ticks: Rect, entry: BoundsEntry, end: End) -> None:
    x, colour = _x(strip, entry.share(end)), page.theme[INK]
    size = page.px(40 if end is entry.end else 28)
    stem = Rect(x - page.px(STEM) / 2, strip.centery, page.px(STEM), ticks.bottom - strip.centery)
    page.put(art(skins.fill, colour), stem, key=("stem", end), role=Role.DECOR, seconds=GLIDE)
    page.put(
        art(skins.dot, colour, page.theme[Ink.TEXT if end is entry.end else Ink.DARK]),
        around((x, strip.centery), size, size),
        key=("marker", end),
        role=Role.DECOR,
        seconds=GLIDE,
    )
