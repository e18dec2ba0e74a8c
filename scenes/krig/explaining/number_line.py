"""The zooming number line, with each card on it as a dot or a stretch."""

from collections.abc import Sequence
from fractions import Fraction

from pygame import Rect, Surface

from assets import skins
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.number_line import GAPS, Mark, Stretch, Zoom
from scenes.engine.layout import around, inset, rows
from scenes.engine.page import CENTRE, LEFT, RIGHT, Page
from scenes.engine.sprites.piece import Motion, Role, art
from scenes.krig.explaining.inks import NEUTRAL, ink_of

TICK_WIDTH = 2
DOT_SHARE = 0.65  # of its lane's height
ZOOM_SECONDS = 0.4


class Line:
    """One view of the line, in its place on the page."""

    def __init__(self, page: Page, t: Words, rect: Rect, zoom: Zoom) -> None:
        self.page, self.t, self.rect, self.zoom = page, t, rect, zoom
        self.labels = [t.show(tick) for tick in zoom.ticks]
        self.size, self.mark_size = (size / page.text_scale**0.5 for size in (0.9, 1.0))
        self.widest = max(page.width_of(label, self.size) for label in self.labels) + 2
        line = inset(rect, max(self.widest / 2 + 2, page.px(40)), 0)
        self.upper, self.lower, self.axis, self.below = rows(line, (3, 3, 1.7, 3))
        self.rule = around(self.axis.center, line.width, max(2, page.px(3)))

    def x_of(self, share: Fraction | float) -> int:
        return round(self.rule.x + float(share) * self.rule.width)

    @property
    def closer(self) -> Rect | None:
        """The part that the next view enlarges."""
        if self.zoom.closer is None:
            return None
        left, right = map(self.x_of, self.zoom.closer)
        part = Rect(left, self.rule.y, max(2, right - left), self.rule.height)
        return around(part.center, part.width, 9 * self.page.unit)

    def put(self, grows_from: Rect | None) -> None:
        page = self.page
        bar = art(_bar, page.theme[NEUTRAL])
        page.put(bar, self.rule, origin=grows_from, seconds=ZOOM_SECONDS, role=Role.DECOR)
        step = self.rule.width / GAPS
        every = next((n for n in (1, 2, 5) if self.widest + page.px(8) < n * step), GAPS)
        for tick, label in enumerate(self.labels):
            x = self.x_of(tick / GAPS)
            page.fill(
                around((x, self.axis.centery), max(1, self.page.px(TICK_WIDTH)), self.axis.height),
                NEUTRAL,
            )
            if tick % every == 0:
                place = around((x, self.below.centery), self.widest, self.below.height)
                page.text(label, place, self.size, Ink.DIM)
        if self.closer:
            page.fill(self.closer, NEUTRAL)
        stems = [self._put_stem(mark, x) for mark in self.zoom.marks for x in self._ends(mark)]
        for mark in self.zoom.marks:
            self._put_mark(mark, stems)

    def _lane(self, mark: Mark) -> Rect:
        return self.lower if mark.stretch.side == 0 else self.upper

    def _ends(self, mark: Mark) -> set[int]:
        ends = (mark.start, mark.runs_off_left), (mark.end, mark.runs_off_right)
        return {self.x_of(share) for share, runs_off in ends if not runs_off}

    def _put_stem(self, mark: Mark, x: int) -> Rect:
        unit, top = self.page.unit, self._lane(mark).centery
        stem = Rect(x - unit, top, max(1, self.page.px(TICK_WIDTH)), self.axis.centery - top)
        self.page.fill(stem, _ink(mark))
        return stem

    def _put_mark(self, mark: Mark, stems: Sequence[Rect]) -> None:
        page, stretch, unit = self.page, mark.stretch, self.page.unit
        ink, lane = _ink(mark), self._lane(mark)
        # A stretch that goes on out of view reaches past the line's end.
        left = self.rect.left if mark.runs_off_left else self.x_of(mark.start)
        right = self.rect.right if mark.runs_off_right else self.x_of(mark.end)
        bar = Rect(left, lane.y, max(1, right - left), lane.height)
        if stretch.lowest == stretch.highest:
            bar = around(bar.center, lane.height * DOT_SHARE, lane.height * DOT_SHARE)
            dot = art(skins.dot, page.theme[ink], page.theme[ink])
            page.put(dot, bar, role=Role.DECOR, motion=Motion.POP)
        else:
            page.fill(inset(bar, 0, unit), ink)
        self._put_label(label_of(stretch, self.t), mark, bar, stems)

    def _put_label(self, words: str, mark: Mark, bar: Rect, stems: Sequence[Rect]) -> None:
        """On its bar or beside it, away from the other card, and never across a stem."""
        page, lane = self.page, self._lane(mark)
        walls = [stem.centerx for stem in stems if stem.top < lane.bottom]
        walls += self.rect.left, self.rect.right
        left = max((x for x in walls if x < bar.left), default=bar.left)
        right = min((x for x in walls if x > bar.right), default=bar.right)
        before = inset(Rect(left, lane.y, bar.left - left, lane.height), page.gap / 2, 0)
        after = inset(Rect(bar.right, lane.y, right - bar.right, lane.height), page.gap / 2, 0)
        beside = [(before, _ink(mark), RIGHT), (after, _ink(mark), LEFT)]
        if all(other.start <= mark.start for other in self.zoom.marks):
            beside.reverse()
        places = [(inset(bar, 0, page.unit), Ink.DARK, CENTRE), *beside]
        for place, ink, align in places:
            if page.width_of(words, self.size) < place.width:
                page.text(words, place, self.mark_size, ink, align)
                break


def _ink(mark: Mark) -> Ink:
    return ink_of(mark.stretch.card)


def label_of(stretch: Stretch, t: Words) -> str:
    """A card as it is written, but a sum as its total, and a stretch by its ends."""
    if stretch.lowest != stretch.highest:
        return t("explain.from_to", lowest=stretch.lowest, highest=stretch.highest)
    card = stretch.card.exact if stretch.card else None
    return t.show(card if card and len(card.terms) == 1 else stretch.lowest)


def height_for(zooms: Sequence[Zoom], page: Page) -> float:
    return page.px(150 if len(zooms) == 1 else 225)


def put_number_line(page: Page, t: Words, rect: Rect, zooms: Sequence[Zoom], shown: int) -> None:
    """The view before the one `shown` stays above it, to say which part was enlarged."""
    places = rows(rect, min(2, len(zooms)), page.px(8))
    views = zooms[max(0, shown - 1) : shown + 1]
    first, *closer = (
        Line(page, t, place, zoom) for place, zoom in zip(places, views, strict=False)
    )
    part = first.closer
    if closer and part:
        rule = closer[0].rule
        beam = art(_beam, page.theme[Ink.PLATE], part.left - rule.x, part.right - rule.x)
        gap = Rect(rule.x, part.bottom, rule.width, rule.y - part.bottom)
        page.put(beam, gap, role=Role.DECOR)
        closer[0].put(grows_from=part)
    first.put(grows_from=None)


def _bar(colour: str, size: tuple[int, int]) -> Surface:
    bar = Surface(size, 0, 32)
    bar.fill(colour)
    return bar


def _beam(colour: str, left: int, right: int, size: tuple[int, int]) -> Surface:
    points = f"{left},0 {right},0 {size[0]},{size[1]} 0,{size[1]}"
    return skins.shape(f'<polygon points="{points}" fill="{colour}"/>', size)
