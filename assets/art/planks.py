"""The planks: their colours and patterns, and the bench on which they are laid, cut and enlarged.

A bench is painted afresh in every frame of a change, so its pieces are cut from cached boards.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Color, Rect, Surface

from assets.art.icons import icon
from assets.art.svg_files import drawing, mixed
from assets.fonts import Weight, font
from assets.painting import Size, picture, quick_picture
from assets.skins import button
from game.krig.explaining.lengths import TEN, Bench, PieceRun, Plank, ScalePart, Span
from game.krig.rules.cards import Number


class Timber(NamedTuple):
    """How the pieces of one size look. The pattern is a pose of planks/board.svg."""

    colour: str
    pattern: str


_TIMBERS = {
    TEN: Timber("#d9a184", "bands"),
    TEN**0: Timber("#e8b56b", "grain"),
    TEN**-1: Timber("#35d0c0", "stripes"),
    TEN**-2: Timber("#ff8fc0", "dots"),
    TEN**-3: Timber("#b9a2ff", "zigzag"),
    TEN**-4: Timber("#b5e655", "crosses"),
}
_FAR_PLACE = Timber("#c3cbdc", "rails")
_FRACTION = Timber("#ffd83d", "waves")

_SEAM, _CHALK, _GOLD, _FOG = "#1a0a14", "#fff6e0", "#ffc94a", "#7cf0a8"
# A closer view begins this share of its width early, where the planks fade in.
_RUN_UP = Fraction(1, 10)
_STAGGER = 0.6  # The last new piece sets off this share of a change later than the first.


def timber_of(size: Fraction) -> Timber:
    is_a_place = f"{size.numerator}{size.denominator}".replace("0", "") == "11"
    return _TIMBERS.get(size, _FAR_PLACE if is_a_place else _FRACTION)


@quick_picture
def plank_piece(timber: Timber, size: Size) -> Surface:
    """One piece, such as the sample in a bin or the ground of a digit in its column."""
    return _piece(timber, *size)


@picture
def _board(timber: Timber, height: int) -> Surface:
    size = 4 * height, height
    return drawing("planks/board", size, pose=timber.pattern, colour=timber.colour, stretch=True)


@picture
def _part(name: str, size: Size) -> Surface:
    return drawing(f"planks/{name}", size, stretch=True)


def _piece(timber: Timber, width: int, height: int) -> Surface:
    """The board's two ends, with as much of its middle as is needed between them."""
    board, piece = _board(timber, height), Surface((width, height), SRCALPHA)
    end = round(height / 8) if width > height / 3 else 0
    middle = board.subsurface(height // 2, 0, 3 * height, height)
    piece.set_clip((end, 0, width - 2 * end, height))
    # A motif of the pattern stands in the centre, so that even a narrow piece shows it.
    first = round(width / 2 - 1.25 * height) % middle.width - middle.width
    piece.fblits([(middle, (x, 0)) for x in range(first, width, middle.width)])
    piece.set_clip(None)
    if end:
        piece.blit(board, (0, 0), (0, 0, end, height))
        piece.blit(board, (width - end, 0), (board.width - end, 0, end, height))
    elif width > 2:
        seam = max(1, min(width // 5, height // 24))
        piece.fill(_SEAM, (width - seam, 0, seam, height))
    if width > 0.8 * height:
        nails = _part("nails", (max(1, height // 6), height))
        piece.fblits([(nails, (x, 0)) for x in (end // 2, width - end // 2 - nails.width)])
    return piece


class _Scale(NamedTuple):
    """Turns values into pixels across a rectangle."""

    view: Span
    rect: Rect

    def x(self, value: Fraction) -> int:
        """The pixel for a value. A value that lies far out of view is held just outside it."""
        pixels = self.pixels(value - self.view.low)
        return self.rect.x + round(min(max(pixels, -self.rect.width), 2 * self.rect.width))

    def pixels(self, length: Fraction) -> float:
        return float(length) / float(self.view.width) * self.rect.width

    def steps(self, start: Fraction, step: Fraction, count: int) -> Iterator[float]:
        """Evenly spaced pixels, in floats, since exact fractions would take most of a frame."""
        first, apart = self.rect.x + self.pixels(start - self.view.low), self.pixels(step)
        return (first + number * apart for number in range(count))


def _with_run_up(view: Span) -> Span:
    """The view widened to the left, so that a plank that ends where it begins is still seen."""
    return Span(max(Fraction(0), view.low - view.width * _RUN_UP), view.high)


def _pieces_in_view(run: PieceRun, scale: _Scale, row: Rect) -> Iterator[tuple[int, int, int]]:
    """Each piece's number, left and right. Pieces too small to see come as one."""
    view, width = scale.view, scale.pixels(run.size)
    first = max(0, (view.low - view.width / 8 - run.start) // run.size)
    last = min(run.pieces, (view.high + view.width / 8 - run.start) // run.size + 1)
    edges: Iterable[float]
    if 2 <= width <= row.width:
        edges = scale.steps(run.start + first * run.size, run.size, last - first + 1)
    else:
        numbers = range(first, last + 1) if width > 2 else (first, max(first, last))
        edges = (scale.x(run.start + number * run.size) for number in numbers)
    reach = row.inflate(2 * row.height, 0)
    for number, (left, right) in enumerate(pairwise(edges), first):
        yield number, max(round(left), reach.left), min(round(right), reach.right)


def _draw_plank(
    surface: Surface, plank: Plank, scale: _Scale, row: Rect, old: Plank, share: float
) -> None:
    """The pieces that the old plank lacks slide in from the right, and the others make room."""
    had = {run.size: run for run in old.runs} if share < 1 else {}
    places: list[tuple[Timber, int, int, bool]] = []
    for run in plank.runs:
        was = had.get(run.size, run._replace(pieces=0 if share < 1 else run.pieces))
        start = was.start + (run.start - was.start) * Fraction(_eased(share))
        timber = timber_of(run.size)
        for number, left, right in _pieces_in_view(run._replace(start=start), scale, row):
            if right > left:
                places.append((timber, left, right - left, number >= was.pieces))
    arriving, order = sum(is_new for *_, is_new in places), 0
    cut: dict[tuple[Timber, int], Surface] = {}
    for timber, left, width, is_new in places:
        if (timber, width) not in cut:
            cut[timber, width] = _piece(timber, width, row.height)
        way = 1.0
        if is_new:
            wait = _STAGGER * order / arriving
            way, order = _clamped((share - wait) / (1 - _STAGGER * (1 - 1 / arriving))), order + 1
        cut[timber, width].set_alpha(round(255 * _clamped(3 * way)))
        surface.blit(cut[timber, width], (left + (1 - _eased(way)) * row.width / 4, row.y))
    if plank.fog:
        _draw_fog(surface, plank.ends, scale, row, 1 if old.fog else _clamped(3 * share - 2))


def _draw_fog(surface: Surface, ends: Span, scale: _Scale, row: Rect, thickness: float) -> None:
    """The fog stops sharply at two posts, since the bounds are exact."""
    left, right, post = scale.x(ends.low), scale.x(ends.high), max(1, row.height // 18)
    area = Rect(left, row.y, right - left, row.height).clip(surface.get_rect())
    fog, mist = Surface(area.size, SRCALPHA), _part("mist", (2 * row.height, row.height))
    fog.fblits([(mist, (x, 0)) for x in range(0, area.width, mist.width)])
    fog.set_alpha(round(255 * thickness))
    surface.blit(fog, area)
    for x in (left, right) if thickness else ():
        _fill(surface, _FOG, Rect(x - post // 2, row.y - post, post, row.height + 2 * post))


@quick_picture
def length_strip(
    plank: Plank, parts: tuple[ScalePart, ...], to_beat: Span | None, size: Size
) -> Surface:
    """A plank in a groove, which swells where the scale is enlarged. Posts mark an end to beat."""
    strip = Surface(size, SRCALPHA)
    edge = max(1, size[1] // 12)
    pygame.draw.rect(strip, _SEAM, strip.get_rect(), border_radius=3 * edge)
    tall = strip.get_rect().inflate(-4 * edge, -2 * edge)
    thin = tall.inflate(0, -2 * round(tall.height / 6))
    start = parts[0].span.low
    # Wholes that all the cards have are left out, but for a stub that fades away.
    stub = Rect(thin.topleft, (thin.width // 9 if start else 0, thin.height))
    if stub:
        strip.blit(_piece(timber_of(TEN**0), *stub.size), stub)
        _fade_in(strip, stub, _SEAM)
    xs, done = {start: stub.right}, Fraction(0)
    for span, share, enlarged in parts:
        done += share
        xs[span.high] = stub.right + round(done * (tall.width - stub.width))
        row = (tall if enlarged else thin).copy()
        row.x, row.width = xs[span.low], xs[span.high] - xs[span.low]
        if min(row.size) > 0:
            strip.set_clip(row)
            strip.fill("#4a3038")
            _draw_plank(strip, plank, _Scale(span, row), row, plank, 1)
    strip.set_clip(None)
    for end in to_beat or ():
        _fill(strip, _CHALK, Rect(xs[end] - edge // 2, 0, edge, size[1]))
    return strip


def _fade_in(surface: Surface, area: Rect, ground: str) -> None:
    """A plank that begins out of view must not seem to begin at the picture's edge."""
    ramp, colour = Surface((8, 1), SRCALPHA), Color(ground)
    for x in range(ramp.width):
        ramp.set_at((x, 0), (*colour[:3], min(255, 300 * (7 - x) // 7)))
    surface.blit(pygame.transform.smoothscale(ramp, area.size), area)


class BenchLayout(NamedTuple):
    """Where a bench's parts lie in its picture. A lane holds a plank, with its tags above it."""

    overview: Rect
    lanes: list[Rect]
    ruler: Rect

    @classmethod
    def of(cls, bench: Bench, rect: Rect, unit: float) -> "BenchLayout":
        unit = min(unit, rect.height / 170)
        inside = rect.inflate(-round(56 * unit), 0)
        top = round(min(56 * unit, rect.height / 6)) if bench.zooms else 0
        ruler = Rect(inside.x, rect.bottom - round(40 * unit), inside.width, round(40 * unit))
        height = (rect.height - top - ruler.height) // len(bench.planks)
        lanes = [
            Rect(inside.x, rect.y + top + row * height, inside.width, height)
            for row in range(len(bench.planks))
        ]
        return cls(Rect(inside.topleft, (inside.width, top)), lanes, ruler)

    def x_of(self, value: Fraction, view: Span) -> int:
        return _Scale(_with_run_up(view), self.ruler).x(value)


def bench_picture(
    before: Bench, after: Bench, share: float, comma: str, ground: str, unit: float, size: Size
) -> Surface:
    """The bench when this share of the change from `before` to `after` has passed."""
    return _BenchPainter(before, after, share, comma, ground, unit, size).painted()


class _BenchPainter:
    def __init__(
        self,
        before: Bench,
        after: Bench,
        share: float,
        comma: str,
        ground: str,
        unit: float,
        size: Size,
    ) -> None:
        self.before, self.after, self.share = before, after, share
        self.comma, self.ground, self.unit = comma, ground, unit
        self.surface = Surface(size, 0, 32)
        self.layout = BenchLayout.of(after, self.surface.get_rect(), unit)
        view = _view_between(_with_run_up(before.view), _with_run_up(after.view), share)
        self.scale = _Scale(view, self.layout.ruler)
        self.line = max(1, round(2 * unit))
        self.type_size = round(self.layout.ruler.height / 2)
        self.tagged = self.layout.lanes[0].height >= 3 * self.type_size

    @property
    def _settled(self) -> Bench:
        """The tags and the overview do not move. They change when the change is nearly over."""
        return self.after if self.share > 0.8 else self.before

    def painted(self) -> Surface:
        self.surface.fill(self.ground)
        self._draw_overview()
        rows = [self._row_in(lane) for lane in self.layout.lanes]
        if self.after.sight is None:
            self._draw_grooves(rows)
        else:
            self._draw_sea()
        self._draw_ruler()
        self._draw_gap(rows)
        for post in self.after.posts:
            self._draw_upright(self.scale.x(post))
        for row, old, new in zip(rows, self.before.planks, self.after.planks, strict=True):
            self._draw_change(row, old, new)
        self._fade_out_left()
        for row, plank in zip(rows, self._settled.planks, strict=True):
            self._draw_tags(row, plank)
        self._draw_sight()
        return self.surface

    def _draw_grooves(self, rows: Sequence[Rect]) -> None:
        """A groove is as long as the whole, so in a closer view it runs off the picture."""
        for row, plank in zip(rows, self._settled.planks, strict=True):
            groove = row.inflate(0, 2 * self.line)
            groove.width += self.line + row.height * (self.scale.view.high < self.after.whole.high)
            colour = mixed(self.ground, _CHALK, 0.09)
            pygame.draw.rect(self.surface, colour, groove, border_radius=row.height // 8)
            if plank.runs and timber_of(plank.runs[-1].size) is _FRACTION:
                self._draw_missing_parts(row, plank.runs[-1])

    def _draw_missing_parts(self, row: Rect, run: PieceRun) -> None:
        """The rest of a fraction's whole is outlined, to show into how many parts it was cut."""
        rest = PieceRun(run.end, run.size, (math.ceil(run.end) - run.end) // run.size)
        colour = mixed(self.ground, _FRACTION.colour, 0.4)
        for _, left, right in _pieces_in_view(rest, self.scale, row):
            if right - left > 4 * self.line:
                slot = Rect(left, row.y, right - left, row.height).inflate(-self.line, 0)
                pygame.draw.rect(self.surface, colour, slot, self.line, row.height // 8)

    def _draw_sea(self) -> None:
        """The cannon fires at the sea, and the planks then float on it."""
        top, bottom = self.layout.lanes[0].top, self.layout.ruler.y
        sea = _part("sea", (max(1, (bottom - top) // 2), bottom - top))
        self.surface.fblits([(sea, (x, top)) for x in range(0, self.surface.width, sea.width)])

    def _row_in(self, lane: Rect) -> Rect:
        tags = round(1.3 * self.type_size) if self.tagged else 0
        height = max(2, round(min((lane.height - tags) * 0.84, 80 * self.unit)))
        top = lane.y + (lane.height + tags - height) // 2
        return Rect(lane.x, top, lane.width, height)

    def _draw_change(self, row: Rect, old: Plank, new: Plank) -> None:
        surface, scale, share = self.surface, self.scale, self.share
        if old == new or share == 1:
            _draw_plank(surface, new, scale, row, new, 1)
        elif old.end == new.end:
            self._draw_recutting(row, old, new)
        elif old.end < new.end:
            _draw_plank(surface, new, scale, row, old, share)
        else:
            _draw_plank(surface, old, scale, row, new, 1 - share)

    def _draw_recutting(self, row: Rect, old: Plank, new: Plank) -> None:
        """The new pieces spread from the left, behind a saw if they are cut, and otherwise behind a
        gleam.
        """
        surface, scale = self.surface, self.scale
        changed = set(old.runs) ^ set(new.runs)
        same_starts = [(a, b) for a in old.runs for b in new.runs if a[:2] == b[:2]]
        agreed = max((min(a.end, b.end) for a, b in same_starts if a != b), default=None)
        start = agreed or min((run.start for run in changed), default=new.end)
        left, right = max(0, scale.x(start)), min(surface.width, scale.x(new.end))
        x = round(left + (right - left) * self.share)
        for plank, part in (new, (0, x)), (old, (x, surface.width - x)):
            surface.set_clip((part[0], 0, part[1], surface.height))
            _draw_plank(surface, plank, scale, row, plank, 1)
        surface.set_clip(None)
        _fill(surface, _CHALK, Rect(x - self.line, row.y, 2 * self.line, row.height))
        if is_cut(old, new):
            side = round(row.height * 1.5)
            stroke = math.sin(self.share * 9 * math.pi) * row.height / 6
            surface.blit(icon("saw", (side, side)), (x - side * 0.55, row.y - side / 2.6 + stroke))
            for speck in range(14):
                age = (self.share * 5 + speck * 0.37) % 1
                across = x - age * row.height * (0.9 * math.sin(speck * 2.4) + 0.3)
                down = row.bottom + (age * age - 0.4 * age) * row.height * 0.7
                pygame.draw.circle(surface, _GOLD, (across, down), 1.5 * self.line * (1 - age) + 1)

    def _draw_ruler(self) -> None:
        """Each size of step has its ticks. They grow as the view closes in, and get numbers."""
        ruler, scale, view = self.layout.ruler, self.scale, self.scale.view
        top = self.layout.lanes[0].top
        step = TEN ** math.ceil(math.log10(view.width * Fraction(6) * self.line / 2 / ruler.width))
        _fill(self.surface, _CHALK, Rect(ruler.x, ruler.y, ruler.width, self.line))
        first, last = math.ceil(view.low / step), math.floor(view.high / step)
        narrowest = scale.pixels(step) / ruler.width
        for count, x in enumerate(scale.steps(first * step, step, last - first + 1), first):
            apart = narrowest * (10 if count % 10 == 0 else 1)
            height = ruler.height * min(0.36, 0.12 + 2.6 * apart + 0.06 * (count % 5 == 0))
            _fill(self.surface, _CHALK, Rect(round(x) - self.line // 2, ruler.y, self.line, height))
            if apart > 0.04:
                grid = Rect(round(x), top, max(1, self.line // 2), ruler.y - top)
                self.surface.fill("#242420", grid, pygame.BLEND_RGB_ADD)
        for number in self._ruler_numbers(step):
            label = self._text(number.written(self.comma), _CHALK)
            place = label.get_rect(midbottom=(scale.x(number.value), ruler.bottom))
            self.surface.blit(label, place.clamp(self.surface.get_rect()))

    def _ruler_numbers(self, smallest_step: Fraction) -> list[Number]:
        view = self.scale.view
        if not self.after.numbered:
            return [Number.of(end) for end in self.after.view if view.low <= end <= view.high]
        step = self._numbered_step(smallest_step)
        places = Number.of(step).places
        values = (n * step for n in range(math.ceil(view.low / step), view.high // step + 1))
        return [Number.of(value, places if value % 1 else 0) for value in values]

    def _numbered_step(self, step: Fraction) -> Fraction:
        """The smallest round step at which the numbers have room."""
        while True:
            sample = Number.of(self.scale.view.high // step * step + step / 2)
            room = self._text(str(sample)[: -1 if sample.places else None], _CHALK).width
            for times in 1, 5:
                if self.scale.pixels(step * times) > room + self.type_size:
                    return step * times
            step *= 10

    def _draw_gap(self, rows: Sequence[Rect]) -> None:
        """What the longer plank has beyond the shorter is framed in gold."""
        if not (lit := self.after.lit):
            return
        grown = 1 if self.before.lit else _eased(self.share)
        left, top = self.scale.x(lit.low), self.layout.lanes[0].top
        band = Rect(left, top, (self.scale.x(lit.high) - left) * grown, self.layout.ruler.y - top)
        for row, plank in zip(rows, self.after.planks, strict=True):
            if plank.end > lit.low:
                _fill(self.surface, _GOLD, row.inflate(0, 6 * self.line).clip(band))
        self._draw_upright(band.left)
        self._draw_upright(band.right)

    def _draw_upright(self, x: int) -> None:
        top, bottom = self.layout.lanes[0].top, self.layout.ruler.y
        _fill(self.surface, _GOLD, Rect(x - self.line // 2, top, self.line, bottom - top))

    def _fade_out_left(self) -> None:
        top, ruler = self.layout.lanes[0].top, self.layout.ruler
        if hidden := round(min(self.scale.pixels(self.scale.view.low), ruler.width / 12)):
            _fade_in(self.surface, Rect(0, top, ruler.x + hidden, ruler.y - top), self.ground)

    def _draw_tags(self, row: Rect, plank: Plank) -> None:
        """Each run of pieces says what it is worth, in its own colour. Fog gives its two bounds."""
        if not self.tagged:
            return
        scale, view = self.scale, self.scale.view
        if plank.fog:
            ends = dict.fromkeys(end for end in plank.fog if view.low <= end.value <= view.high)
            tags = [(scale.x(end.value), end.written(self.comma), _FOG) for end in ends]
        else:
            tags = [
                (scale.x((run.start + run.end) / 2), worth_of(run), timber_of(run.size).colour)
                for run in plank.runs
                if view.low <= run.start and run.end <= view.high
            ]
        labels = [self._text(words, colour) for _, words, colour in tags]
        space = self.type_size // 2
        places, free = [], 0
        for (x, *_), label in zip(tags, labels, strict=True):
            places.append(label.get_rect(midbottom=(x, row.y - 2 * self.line)))
            places[-1].left = max(places[-1].left, free)
            free = places[-1].right + space
        free = self.surface.width
        for label, place in zip(labels[::-1], places[::-1], strict=True):
            place.right = min(place.right, free)
            ground = place.inflate(3 * self.line, -2 * self.line)
            pygame.draw.rect(self.surface, self.ground, ground, border_radius=3 * self.line)
            self.surface.blit(label, place)
            free = place.left - space

    def _draw_overview(self) -> None:
        """The whole planks in small, with a frame round the part that is enlarged below."""
        room, whole, view = self.layout.overview, self.after.whole, self.scale.view
        closeness = _clamped(3 * (1 - float(view.width / whole.width)))
        if not room.height or not closeness:
            return
        small = Rect(room.x, room.y + self.line, room.width, room.height * 0.56)
        scale, count = _Scale(whole, small), len(self.after.planks)
        frame = Rect(scale.x(view.low), room.y, 0, small.height + 2 * self.line)
        frame.width = max(2 * self.line, scale.x(view.high) - frame.x)
        beam = frame.bottomleft, frame.bottomright, room.bottomright, room.bottomleft
        pygame.draw.polygon(self.surface, mixed(self.ground, _CHALK, 0.17), beam)
        self.surface.fill(mixed(self.ground, _CHALK, 0.09), small)
        for number, plank in enumerate(self._settled.planks):
            height = max(1, small.height // count)
            row = Rect(small.x, small.y + number * height, small.width, height)
            _draw_plank(self.surface, plank, scale, row, plank, 1)
        pygame.draw.rect(self.surface, _CHALK, frame, self.line, border_radius=self.line)
        if closeness < 1:
            veil = Surface((self.surface.width, room.height + 1), 0, 32)
            veil.fill(self.ground)
            veil.set_alpha(round(255 * (1 - closeness)))
            self.surface.blit(veil, (0, room.y))

    def _draw_sight(self) -> None:
        if self.after.sight is None:
            return
        start = self.after.sight if self.before.sight is None else self.before.sight
        x = self.scale.x(start + (self.after.sight - start) * Fraction(_eased(self.share)))
        ruler, top, dash = self.layout.ruler, self.layout.lanes[0].top, 5 * self.line
        for y in range(ruler.y - dash, top, -2 * dash):
            _fill(self.surface, "#ff6650", Rect(x - self.line, y, 2 * self.line, dash))
        target = icon("target", (round(ruler.height * 1.1),) * 2)
        self.surface.blit(target, target.get_rect(center=(x, ruler.y - ruler.height // 6)))

    def _text(self, words: str, colour: str) -> Surface:
        return _label(words, colour, self.type_size)


@quick_picture
def _label(words: str, colour: str, type_size: int) -> Surface:
    return font(type_size, Weight.BOLD).render(words, True, colour)


@quick_picture
def key_picture(label: str, size: Size) -> Surface:
    """The key that the parrot's hand holds while it shows a task."""
    key = button(_GOLD, _SEAM, size[1] / 40, size).copy()
    letter = _label(label, _SEAM, round(size[1] * 0.7))
    key.blit(letter, letter.get_rect(center=key.get_rect().center))
    return key


def is_cut(old: Plank, new: Plank) -> bool:
    """Whether the same length now has more pieces."""
    more = sum(run.pieces for run in new.runs) > sum(run.pieces for run in old.runs)
    return more and old.end == new.end


def worth_of(run: PieceRun) -> str:
    return str(run.size * run.pieces) if run.size >= 1 else f"{run.pieces}/{run.size.denominator}"


def _view_between(first: Span, last: Span, share: float) -> Span:
    """The view closes in at an even rate, round the one point that stays in its place."""
    if share == 1:
        return last
    way = Fraction(share * share * (3 - 2 * share))
    if first.width != last.width:
        width = first.width * Fraction(float(last.width / first.width) ** float(way))
        way = (first.width - width) / (first.width - last.width)
    return Span(*(a + (b - a) * way for a, b in zip(first, last, strict=True)))


def _fill(surface: Surface, colour: str, area: Rect) -> None:
    """`Surface.fill` moves an area that begins left of the surface, instead of clipping it."""
    surface.fill(colour, area.clip(surface.get_rect()))


def _eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def _clamped(share: float) -> float:
    return min(1.0, max(0.0, share))
