"""A number line that zooms in until two values part."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from game.krig.explaining.columns import Digits, ends_of
from game.krig.rules.cards import Card, Number, Pair, compare, has_finite_decimals

GAPS = 10  # between the eleven ticks
MOST_ZOOMS = 5


@dataclass(frozen=True, slots=True)
class Stretch:
    """A card on the line. Its ends differ only for a green card."""

    side: int
    card: Card | None  # None for the bounds that a player gave
    lowest: Digits
    highest: Digits


@dataclass(frozen=True, slots=True)
class Mark:
    """The part of a stretch that is in view, from 0 (the first tick) to 1 (the last)."""

    stretch: Stretch
    start: Fraction
    end: Fraction
    runs_off_left: bool
    runs_off_right: bool


@dataclass(frozen=True, slots=True)
class Zoom:
    ticks: tuple[Number, ...]  # eleven, evenly spaced
    marks: tuple[Mark, ...]  # a stretch that is wholly out of view has none
    closer: tuple[Fraction, Fraction] | None  # the part, from 0 to 1, that the next zoom shows


def zoom_on(cards: Pair) -> tuple[Zoom, ...]:
    """Views of a battle, in each of which both cards are in sight. A parrot is on none."""
    ends = [ends_of(cards[side], cards[1 - side]) for side in (0, 1)]
    stretches = [Stretch(n, cards[n], its[0], its[-1]) for n, its in enumerate(ends) if its]
    in_focus = [end.value for end in ends[0] + ends[1]]
    winner = compare(*cards).winner
    if winner is not None and all(ends):
        in_focus = [ends[1 - winner][-1].value, ends[winner][0].value]
    return zoom_in(stretches, min(in_focus), max(in_focus)) if in_focus else ()


def zoom_in(stretches: Sequence[Stretch], low: Fraction, high: Fraction) -> tuple[Zoom, ...]:
    """Ever closer views of `low` and `high`, until they are about a tick or more apart.

    Equal values end on a tick, if they can. Very long numbers skip the views after the first.
    """
    power = -1
    while _ticks_spanned(low, high, power) > GAPS:
        power += 1
    powers = [power]
    while not _is_clear(low, high, powers[-1]):
        powers.append(powers[-1] - 1)
    del powers[1 : 1 - MOST_ZOOMS]
    views = [_ticks(low, high, power) for power in powers]
    return tuple(
        _zoom(ticks, stretches, closer)
        for ticks, closer in zip(views, [*views[1:], None], strict=True)
    )


def _ticks_spanned(low: Fraction, high: Fraction, power: int) -> int:
    gap = Fraction(10) ** power
    return ceil(high / gap) - floor(low / gap)


def _is_clear(low: Fraction, high: Fraction, power: int) -> bool:
    gap = Fraction(10) ** power
    if low == high:
        return low % gap == 0 or not has_finite_decimals(low)
    return high - low >= gap or _ticks_spanned(low, high, power - 1) > GAPS


def _ticks(low: Fraction, high: Fraction, power: int) -> tuple[Number, ...]:
    """From one round number to the next if both values lie there, or else centred on them."""
    gap = Fraction(10) ** power
    first = floor(low / gap) // GAPS * GAPS
    if high > (first + GAPS) * gap:
        first = max(0, floor(low / gap) - (GAPS - _ticks_spanned(low, high, power)) // 2)
    return tuple(Number.of((first + tick) * gap, max(0, -power)) for tick in range(GAPS + 1))


def _zoom(
    ticks: tuple[Number, ...], stretches: Sequence[Stretch], closer: tuple[Number, ...] | None
) -> Zoom:
    def along(number: Digits) -> Fraction:
        return (number.value - ticks[0].value) / (ticks[-1].value - ticks[0].value)

    marks = []
    for stretch in stretches:
        start, end = along(stretch.lowest), along(stretch.highest)
        if start <= 1 and end >= 0:
            seen = max(start, Fraction(0)), min(end, Fraction(1))
            marks.append(Mark(stretch, *seen, start < 0, end > 1))
    return Zoom(ticks, tuple(marks), (along(closer[0]), along(closer[-1])) if closer else None)
