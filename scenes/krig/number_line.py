"""The zooming number line, with each card on it as a dot or a stretch."""

from collections.abc import Sequence
from fractions import Fraction

from pygame import Rect, Surface

from assets import skins
from assets.theme import Ink
from assets.words import Words
from game.krig.number_line import Mark, Zoom
from scenes.krig.columns import SIDE_INKS
from scenes.ui.layout import around, inset, rows
from scenes.ui.page import CENTRE, LEFT, RIGHT, Page
from scenes.ui.piece import Motion, Role, art


class Line:
    """One view of the line, in its place on the page."""

    def __init__(self, page: Page, t: Words, rect: Rect, zoom: Zoom) -> None:
        self.page, self.t, self.rect, self.zoom = page, t, rect, zoom
        self.labels = [t.show(tick) for tick in zoom.ticks]
        self.size = 0.9 / page.text_scale**0.5
        self.widest = max(page.width_of(label, self.size) for label in self.labels) + 2
        line = inset(rect, max(self.widest / 2 + 2, 40 * page.unit), 0)
        self.upper, self.lower, self.axis, self.below = rows(line, (3, 3, 1.7, 3))
        self.rule = around(self.axis.center, line.width, max(2, 3 * page.unit))

    def x_of(self, share: Fraction | float) -> int:
        return round(self.rule.x + float(share) * self.rule.width)

    @property
    def closer(self) -> Rect | None:
        """The part that the next view enlarges."""
        if self.zoom.closer is None:
            return None
        left, right = map(self.x_of, self.zoom.closer)
        part = Rect(left, self.rule.y, max(2, right - left), self.rule.height)
        return part.inflate(0, 4 * self.page.unit)

    def put(self, grows_from: Rect | None) -> None:
        page, unit = self.page, self.page.unit
        bar = art(_bar, page.theme[Ink.TEXT])
        page.put(bar, self.rule, origin=grows_from, seconds=0.4, role=Role.DECOR)
        step = self.rule.width / 10
        every = next((n for n in (1, 2, 5) if self.widest + 8 * unit < n * step), 10)
        for tick, label in enumerate(self.labels):
            x = self.x_of(tick / 10)
            page.fill(around((x, self.axis.centery), max(1, 2 * unit), self.axis.height), Ink.TEXT)
            if tick % every == 0:
                place = around((x, self.below.centery), self.widest, self.below.height)
                page.text(label, place, self.size, Ink.DIM)
        if self.closer:
            page.fill(self.closer, Ink.GOLD)
        for mark in self.zoom.marks:
            self._put_mark(mark)

    def _put_mark(self, mark: Mark) -> None:
        page, stretch, unit = self.page, mark.stretch, self.page.unit
        ink = Ink.BAD if stretch.given else SIDE_INKS[stretch.side]
        lane = self.lower if stretch.side == 0 or stretch.given else self.upper
        # A stretch that goes on out of view reaches past the line's end.
        left = self.rect.left if mark.runs_off_left else self.x_of(mark.start)
        right = self.rect.right if mark.runs_off_right else self.x_of(mark.end)
        for x in {left, right} - {self.rect.left, self.rect.right}:
            drop = self.axis.centery - lane.centery
            page.fill(Rect(x - unit, lane.centery, max(1, 2 * unit), drop), ink)
        bar, words = (
            Rect(left, lane.y, max(1, right - left), lane.height),
            self.t.show(stretch.lowest),
        )
        if stretch.lowest == stretch.highest:
            bar = around(bar.center, lane.height * 0.65, lane.height * 0.65)
            dot = art(skins.plate, page.theme[ink], page.theme[ink], 0, lane.height)
            page.put(dot, bar, role=Role.DECOR, motion=Motion.POP)
        else:
            page.fill(inset(bar, 0, unit), ink)
            words = self.t("krig.from_to", lowest=stretch.lowest, highest=stretch.highest)
        before = Rect(self.rect.x, lane.y, bar.left - page.gap / 2 - self.rect.x, lane.height)
        after = Rect(bar.right + page.gap / 2, lane.y, 0, lane.height)
        after.width = self.rect.right - after.x
        places = [(inset(bar, 0, unit), Ink.DARK, CENTRE), (before, ink, RIGHT), (after, ink, LEFT)]
        if all(other.start <= mark.start for other in self.zoom.marks):
            places[1:] = places[:0:-1]  # the label goes on the side away from the other card
        for place, colour, align in places:
            if page.width_of(words, self.size) < place.width:
                page.text(words, place, self.size * 1.1, colour, align)
                break


def put_number_line(page: Page, t: Words, rect: Rect, zooms: Sequence[Zoom], shown: int) -> None:
    """The view before the one `shown` stays above it, to say which part was enlarged."""
    places = rows(rect, 2, 8 * page.unit)
    if len(zooms) == 1:
        places = [around(rect.center, rect.width, rect.height * 0.62)]
    views = zooms[max(0, shown - 1) : shown + 1]
    first, *closer = (
        Line(page, t, place, zoom) for place, zoom in zip(places, views, strict=False)
    )
    part = first.closer
    if closer and part:
        rule = closer[0].rule
        beam = art(_beam, page.theme[Ink.PLATE], part.left - rule.x, part.right - rule.x)
        gap = Rect(rule.x, part.bottom, rule.width, rule.y - part.bottom)
        page.put(beam, gap, role=Role.DECOR, motion=Motion.FADE)
        closer[0].put(grows_from=part)
    first.put(grows_from=None)


def _bar(colour: str, size: tuple[int, int]) -> Surface:
    bar = Surface(size)
    bar.fill(colour)
    return bar


def _beam(colour: str, left: int, right: int, size: tuple[int, int]) -> Surface:
    points = f"{left},0 {right},0 {size[0]},{size[1]} 0,{size[1]}"
    return skins.shape(f'<polygon points="{points}" fill="{colour}"/>', size)
