"""Values as lengths: the pieces of a card's plank, and the steps in which two are compared."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from game.krig.rules.cards import Card, Exact, Number, Parts

TEN = Fraction(10)
MOST_PIECES = 100  # in a view; more could not be told apart
MOST_VIEWS = 4
# A part of a scale looks enlarged once it is stretched so many times.
_LOOKS_ENLARGED = Fraction(3, 2)
CLEAR_SHARE = Fraction(1, 25)  # A difference of this share of a view's width needs no closer look.


class Span(NamedTuple):
    """A part of the number line."""

    low: Fraction
    high: Fraction

    @property
    def width(self) -> Fraction:
        return self.high - self.low


class PieceRun(NamedTuple):
    """Pieces of one size, laid end to end."""

    start: Fraction
    size: Fraction
    pieces: int

    @property
    def end(self) -> Fraction:
        return self.start + self.size * self.pieces


class Plank(NamedTuple):
    """A length. A green card's pieces reach its lowest value, and fog reaches its highest."""

    runs: tuple[PieceRun, ...] = ()
    fog: tuple[Number, Number] | None = None

    @property
    def end(self) -> Fraction:
        return self.runs[-1].end if self.runs else Fraction(0)

    @property
    def ends(self) -> Span:
        """The least and the most that it can measure."""
        return Span(self.end, self.fog[1].value if self.fog else self.end)


class Bench(NamedTuple):
    """Planks that lie one above another along a ruler, as they are seen at one moment."""

    planks: tuple[Plank, ...]
    whole: Span  # from 0 to the whole number that no plank passes
    view: Span
    zooms: bool = False  # the view is closer at some moment, so a small copy of the whole is kept
    lit: Span | None = None  # from the shorter plank's end to the longer one's
    posts: tuple[Fraction, ...] = ()  # upright lines, at a goal or round what two planks share
    sight: Fraction | None = None  # where the cannon is aimed
    numbered: bool = True  # if not, the ruler has numbers only at the ends of the view

    @property
    def judged(self) -> bool:
        return bool(self.lit or self.posts)

    def emptied(self) -> "Bench":
        return self._replace(planks=(Plank(),) * len(self.planks), lit=None, posts=())


def laid(pieces: Iterable[tuple[Fraction, int]]) -> Plank:
    """The plank that is made of so many pieces of each size, in this order."""
    runs: list[PieceRun] = []
    for size, count in pieces:
        if count:
            runs.append(PieceRun(runs[-1].end if runs else Fraction(0), size, count))
    return Plank(tuple(runs))


def plank_of(card: Card) -> Plank:
    """A card's length, in the pieces that the card itself names. A parrot has none."""
    if card.green:
        return foggy(card.green.lowest, card.green.highest)
    terms = card.exact.terms if card.exact else ()
    return laid(piece for term in terms for piece in _pieces_of(term))


def plank_in_parts(parts: Parts) -> Plank:
    return laid(_fraction_pieces(parts))


def foggy(lowest: Number, highest: Number) -> Plank:
    return plank_of(lowest)._replace(fog=(lowest, highest))


def _pieces_of(term: Exact) -> list[tuple[Fraction, int]]:
    if term.plain:
        return _digit_pieces(term.plain)
    if term.parts:
        return _fraction_pieces(term.parts)
    hundredths, rest = divmod(term.value, TEN**-2)  # what is left is a percentage
    return [(TEN**-2, hundredths), *_digit_pieces(Number.of(rest))]


def _digit_pieces(number: Number) -> list[tuple[Fraction, int]]:
    digits = enumerate(reversed(str(number.units)), -number.places)
    return [(TEN**power, int(digit)) for power, digit in digits][::-1]


def _fraction_pieces(parts: Parts) -> list[tuple[Fraction, int]]:
    wholes = _digit_pieces(Number(parts.whole, 0))
    return [*wholes, (Fraction(1, parts.denominator), parts.numerator)]


def cut_up(plank: Plank, size: Fraction, start: Fraction) -> Plank:
    """The same length, with all that lies beyond `start` cut into pieces of one size."""
    start = min(start, plank.end)
    kept = [(run.size, run.pieces) for run in plank_of(Number.of(start)).runs]
    return laid([*kept, (size, int((plank.end - start) / size))])


def whole_of(planks: Iterable[Plank]) -> Span:
    return Span(Fraction(0), Fraction(max([1, *(ceil(plank.ends.high) for plank in planks)])))


class ScalePart(NamedTuple):
    """A part of the scale that several strips share."""

    span: Span
    share: Fraction  # of a strip's width
    enlarged: bool


@lru_cache(maxsize=16)
def scale_for(cards: tuple[Card, ...], least: Fraction) -> tuple[ScalePart, ...]:
    """One scale for the cards' strips. It leaves out the wholes that all of the cards have.

    A gap between two ends that would get less than the `least` share of a strip is enlarged. So a
    greater card's plank is always plainly the longer, and only equal ones end alike.
    """
    planks = [plank_of(card) for card in cards if not card.is_parrot]
    low = Fraction(floor(min(plank.end for plank in planks)))
    ends = {low, max(low + 1, whole_of(planks).high), *(end for p in planks for end in p.ends)}
    gaps = [Span(*both) for both in pairwise(sorted(ends))]
    least = min(least, Fraction(1, len(gaps) + 1))
    widths = sorted(gap.width for gap in gaps)
    scales = ((1 - least * enlarged) / sum(widths[enlarged:]) for enlarged in range(len(gaps)))
    scale = next(each for each, width in zip(scales, widths, strict=True) if each * width >= least)
    return tuple(
        ScalePart(gap, max(least, gap.width * scale), gap.width * scale * _LOOKS_ENLARGED < least)
        for gap in gaps
    )


def gap_between(first: Plank, second: Plank) -> Span | None:
    """From the end of the shorter to the end of the longer. None if fog leaves that open."""
    shorter, longer = sorted((first.ends, second.ends))
    if shorter.high < longer.low or not (first.fog or second.fog):
        return Span(shorter.high, longer.low)
    return None


def reach_of(planks: Sequence[Plank]) -> Span:
    """The part of the line in which all these planks end."""
    return Span(min(p.ends.low for p in planks), max(p.ends.high for p in planks))


def window_on(focus: Span, width: Fraction) -> Span:
    """A view from one round number to the next if the focus lies there, or else centred on it."""
    low, step = focus.low // width * width, width / 10
    if focus.high > low + width:
        low = max(Fraction(0), round((focus.low + focus.high - width) / 2 / step) * step)
    return Span(low, low + width)


def views_of(whole: Span, focus: Span) -> list[Span]:
    """Ever closer views, until the focus is easy to see. Very long numbers skip some of them."""
    views, width = [whole], TEN ** len(str(whole.high))
    # Equal lengths have no gap to look at, but a very short pair must still be seen.
    detail = focus.width or focus.low or whole.width
    while detail < views[-1].width * CLEAR_SHARE:
        while width > views[-1].width / 2:
            width /= 10
        if focus.width > width * Fraction(9, 10):
            break
        views.append(window_on(focus, width))
    del views[1 : 1 - MOST_VIEWS]
    return views


def closing_in(planks: Sequence[Plank], focus: Span, whole: Span | None = None) -> list[Bench]:
    """The planks in full, and then in each closer view."""
    whole = whole or whole_of(planks)
    views = views_of(whole, focus)
    return [Bench(tuple(planks), whole, view, zooms=len(views) > 1) for view in views]


def comparison_of(cards: Sequence[Card], recut: Sequence[Plank] = ()) -> list[Bench]:
    """Two cards are laid out, looked at closely and judged. The first card lies on top.

    `recut` is the same two lengths in the pieces that show why, if those are not the cards' own.
    """
    planks = tuple(map(plank_of, cards))
    gap = gap_between(*planks)
    benches = closing_in(tuple(recut) or planks, gap or reach_of(planks))
    if benches[0].planks != planks:
        benches.insert(0, benches[0]._replace(planks=planks))
    shared = max(plank.ends.low for plank in planks), min(plank.ends.high for plank in planks)
    judged = benches[-1]._replace(lit=gap, posts=() if gap else shared)
    return [benches[0].emptied(), *benches, judged]


def with_cutting(benches: Sequence[Bench], first: Number, second: Number) -> list[Bench]:
    """Decimals of unequal length are cut alike before they are judged: 0,8 is 80 hundredths."""
    *before, judged = benches
    size, view = TEN ** -max(first.places, second.places), judged.view
    start = view.low // (10 * size) * (10 * size)
    if first.places == second.places or view.width > MOST_PIECES * size:
        return list(benches)
    cut = before[-1]._replace(planks=tuple(cut_up(plank, size, start) for plank in judged.planks))
    if first.value == second.value:
        return [*before, cut, cut._replace(lit=judged.lit)]
    return [*before, cut, before[-1], judged]
