"""The planks on a page: a card's length as a strip, and a bench on which planks are compared."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Unpack

from pygame import Rect

from assets.art.planks import BenchLayout, bench_picture, is_cut, length_strip
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.lengths import Bench, comparison_of, plank_of, scale_for
from game.krig.rules.cards import Card, Pair
from scenes.engine.layout import CARD_SHAPE, around, cut_left, inset, rows, within
from scenes.engine.page import RIGHT, Page
from scenes.engine.piece import Art, Motion, PieceOptions, Role, art
from scenes.engine.scene import Script
from scenes.faces import krig_face

# In seconds.
LAYING, SAWING, JOINING, ZOOMING, LIGHTING, STEPPING = 0.9, 1.0, 0.5, 0.8, 0.35, 0.2
RESTS = 0.45  # between two changes
RESTS_WHEN_CUT = 1.3  # long enough to see how many pieces there now are
BRIEF_PACE, BRIEF_RESTS = 0.65, 1.2

PLAIN_TO_SEE = 8  # units, by which the ends of two unequal strips differ at least


def put_length(
    page: Page,
    rect: Rect,
    card: Card,
    among: Iterable[Card],
    to_beat: Card | None = None,
    **how: Unpack[PieceOptions],
) -> None:
    """A card's length as a strip, on one scale with all the cards that it is seen `among`."""
    if card.is_parrot or not rect:
        return
    scale = scale_for(tuple(among), Fraction(round(page.px(PLAIN_TO_SEE)), rect.width))
    posts = plank_of(to_beat).ends if to_beat and not to_beat.is_parrot else None
    page.put(art(length_strip, plank_of(card), scale, posts), rect, **how)


def put_lengths(
    page: Page, t: Words, rect: Rect, cards: Pair, others: Sequence[Card] = (), ink: Ink = Ink.TEXT
) -> None:
    """A battle as two labelled strips, the top side's first. `others` share their scale."""
    if any(card.is_parrot for card in cards):
        words = t("explain.two_parrots" if cards[0] == cards[1] else "explain.parrot")
        page.text(words, rect, 0.95 / page.text_scale)
        return
    for card, row in zip(cards[::-1], rows(rect, 2, page.px(3)), strict=True):
        label, strip = cut_left(row, rect.width * 0.27, page.gap / 2)
        page.name(t.show(card), label, 0.9 / page.text_scale, ink, RIGHT)
        put_length(page, strip, card, [*cards, *others])


def put_bench(
    page: Page, t: Words, rect: Rect, before: Bench, after: Bench, seconds: float = LAYING
) -> tuple[list[Rect], BenchLayout]:
    """The bench changes from `before` to `after`. Returns the place for each plank's label."""
    labels, place = cut_left(inset(page.plate(rect, Ink.BAR), 0, page.px(6)), page.px(112))

    def frame(share: float) -> Art:
        return art(bench_picture, before, after, share, t.comma, page.theme[Ink.BAR], page.unit)

    page.put(frame(1), place, key=("bench", *place), frames=frame, seconds=seconds)
    layout = BenchLayout.of(after, place, page.unit)
    return [Rect(labels.x, lane.y, labels.width, lane.height) for lane in layout.lanes], layout


def put_label(page: Page, t: Words, place: Rect, card: Card, crowned: bool = False) -> Rect:
    """The card whose plank lies beside it, or only its value where a card would be too small."""
    if place.height < page.px(88):
        page.name(t.show(card), place, 1.25 / page.text_scale, Ink.GOLD if crowned else Ink.TEXT)
        return place
    place = within(inset(place, page.px(3)), CARD_SHAPE)
    page.put(krig_face(card, t), place, key=("card", card, place.centery))
    if crowned:
        side = place.width * 0.5
        crown = around(place.topright, side, side).move(-side / 4, side / 4)
        page.icon("crown", crown, role=Role.DECOR, motion=Motion.POP)
    return place


class PlankShow:
    """The bench that a scene now shows. Each change moves and sounds as its kind does."""

    def __init__(self, sound: Callable[[Effect], None], bench: Bench) -> None:
        self._sound = sound
        self._before = self.bench = bench
        self._seconds = STEPPING

    def change_to(self, bench: Bench, pace: float = 1) -> float:
        """Start the change, and return the seconds that it takes."""
        if bench == self.bench:
            return 0
        effect, seconds = _kind_of_change(self.bench, bench)
        self._before, self.bench, self._seconds = self.bench, bench, seconds * pace
        if effect:
            self._sound(effect)
        return self._seconds

    def play(self, benches: Iterable[Bench], pace: float = 1) -> Script:
        for bench in benches:
            sawn = any(map(is_cut, self.bench.planks, bench.planks))
            if seconds := self.change_to(bench, pace):
                yield seconds + pace * (RESTS_WHEN_CUT if sawn else RESTS)

    def put(self, page: Page, t: Words, rect: Rect) -> tuple[list[Rect], BenchLayout]:
        return put_bench(page, t, rect, self._before, self.bench, self._seconds)

    def put_with_cards(self, page: Page, t: Words, rect: Rect, cards: Sequence[Card]) -> list[Rect]:
        """Put the planks beside their cards, and return the labels' places.

        Once they are judged, the winner is crowned, or a drum shows war.
        """
        labels, _ = self.put(page, t, rect)
        wins = [self.bench.judged and any(card.beats(other) for other in cards) for card in cards]
        for card, place, crowned in zip(cards, labels, wins, strict=False):
            put_label(page, t, place, card, crowned)
        if self.bench.judged and not any(wins):
            side = min(page.px(52), labels[0].height * 0.6)
            drum = around(labels[0].bottomright, side, side).move(-side / 4, 0)
            page.icon("war", drum, role=Role.DECOR, motion=Motion.POP)
        return labels


def _kind_of_change(old: Bench, new: Bench) -> tuple[Effect | None, float]:
    changed = [(a, b) for a, b in zip(old.planks, new.planks, strict=True) if a != b]
    if any(is_cut(a, b) for a, b in changed):
        return Effect.SAW, SAWING
    if any(a.end == b.end for a, b in changed):
        return Effect.COLLECT, JOINING
    if any(not a.runs and sum(run.pieces for run in b.runs) > 1 for a, b in changed):
        return Effect.PLANKS, LAYING
    if old.view != new.view:
        return Effect.ZOOM, ZOOMING
    if changed:
        return Effect.PLANK, STEPPING
    return (Effect.MOVE, STEPPING) if old.sight != new.sight else (None, LIGHTING)


class BriefComparison:
    """Two cards' planks in about three seconds, for a table to show inside its own screen.

    The table yields from `play` in its script, and meanwhile calls `put` in `compose`.
    Neither card may be a parrot.
    """

    def __init__(self, cards: Pair, sound: Callable[[Effect], None]) -> None:
        self._cards = cards[::-1]
        empty, whole, *_ = benches = comparison_of(self._cards)
        close, judged = benches[-2:]
        self._steps = whole, close, judged
        self._show = PlankShow(sound, empty)

    @property
    def judged(self) -> bool:
        """Whether the last picture, which shows the winner, has been reached."""
        return self._show.bench.judged

    def play(self) -> Script:
        yield from self._show.play(self._steps, BRIEF_PACE)
        yield BRIEF_RESTS

    def put(self, page: Page, t: Words, rect: Rect) -> None:
        """The planks cover what lies in `rect`. They need about 500 by 200 units."""
        page.plate(rect, Ink.BAR, role=Role.COVER)
        self._show.put_with_cards(page, t, rect, self._cards)
