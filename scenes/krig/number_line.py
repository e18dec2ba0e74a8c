"""One view of the number line, with each card on it as a dot or a stretch."""

from fractions import Fraction

from pygame import Rect, Surface

from assets import skins
from assets.theme import Ink
from assets.words import Words
from game.krig.number_line import Mark, Zoom
from scenes.krig.columns import SIDE_INKS
from scenes.ui.layout import around, inset, rows
from scenes.ui.page import LEFT, RIGHT, Page
from scenes.ui.piece import Motion, Role, art


def put_number_line(
    page: Page, t: Words, rect: Rect, zoom: Zoom, wider: Rect | None
) -> Rect | None:
    """`wider` is the part of the line above that this one enlarges. Gives the same for the next."""
    unit, labels = page.unit, [t.show(tick) for tick in zoom.ticks]
    size = 0.8 / page.text_scale**0.5
    widest = max(page.width_of(label, size) for label in labels) + 2
    line = inset(rect, widest / 2 + 2, 0)
    upper, lower, axis, below = rows(line, (3, 3, 1.7, 3))
    rule = around(axis.center, axis.width, max(2, 3 * unit))

    def x_of(share: Fraction | float) -> int:
        return round(line.x + float(share) * line.width)

    if wider:
        gap = Rect(line.x, wider.bottom, line.width, axis.centery - wider.bottom)
        beam = art(_beam, page.theme[Ink.PLATE], wider.left - line.x, wider.right - line.x)
        page.put(beam, gap, role=Role.DECOR, motion=Motion.FADE)
    page.put(art(_bar, page.theme[Ink.TEXT]), rule, origin=wider, seconds=0.4, role=Role.DECOR)
    every = next(n for n in (1, 2, 5, 10) if n == 10 or widest + 8 * unit < n * line.width / 10)
    for tick, label in enumerate(labels):
        x = x_of(tick / 10)
        page.fill(around((x, axis.centery), max(1, 2 * unit), axis.height), Ink.TEXT)
        if tick % every == 0:
            page.text(label, around((x, below.centery), widest, below.height), size, Ink.DIM)
    for mark in zoom.marks:
        lane = lower if mark.stretch.side == 0 or mark.stretch.given else upper
        span = Rect(x_of(mark.start), lane.y, x_of(mark.end) - x_of(mark.start), lane.height)
        _put_mark(page, t, mark, span, rect, axis.centery)
    if zoom.closer is None:
        return None
    left, right = map(x_of, zoom.closer)
    closer = Rect(left, rule.y - 2 * unit, max(2, right - left), rule.height + 4 * unit)
    page.fill(closer, Ink.GOLD)
    return closer


def _put_mark(page: Page, t: Words, mark: Mark, span: Rect, room: Rect, axis: int) -> None:
    stretch, unit = mark.stretch, page.unit
    ink = Ink.BAD if stretch.given else SIDE_INKS[stretch.side]
    thick = round(span.height * 0.55)
    bar = around(span.center, max(span.width, 1), thick)
    for x, open_end in (span.left, mark.runs_off_left), (span.right, mark.runs_off_right):
        if not open_end:
            page.fill(Rect(x - unit, span.centery, max(1, 2 * unit), axis - span.centery), ink)
    if stretch.lowest == stretch.highest:
        dot = art(skins.plate, page.theme[ink], page.theme[ink], 0, thick)
        page.put(dot, around(span.center, thick, thick), role=Role.DECOR, motion=Motion.POP)
    else:
        page.fill(bar, ink)
    words = t.show(stretch.lowest)
    if stretch.lowest != stretch.highest:
        words = t("krig.from_to", lowest=stretch.lowest, highest=stretch.highest)
    left = Rect(room.x, span.y, span.left - thick - room.x, span.height)
    right = Rect(span.right + thick, span.y, room.right - span.right - thick, span.height)
    place, align = max((left, RIGHT), (right, LEFT), key=lambda side: side[0].width)
    if page.width_of(words, 0.7 / page.text_scale) < place.width:
        page.text(words, place, 0.95, ink, align)


def _bar(colour: str, size: tuple[int, int]) -> Surface:
    bar = Surface(size)
    bar.fill(colour)
    return bar


def _beam(colour: str, left: int, right: int, size: tuple[int, int]) -> Surface:
    points = f"{left},0 {right},0 {size[0]},{size[1]} 0,{size[1]}"
    return skins.shape(f'<polygon points="{points}" fill="{colour}" opacity="0.7"/>', size)
