"""The screen that shows why one card is the greater, with columns and a number line."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from assets import skins
from assets.art import figures
from assets.art.cards import column_sum
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.columns import Bar, ColumnSum, DigitCell, PlaceTable, RowKind, RowValue
from game.krig.explaining.explanation import Explanation, explain, explain_battle
from game.krig.explaining.number_line import GAPS, Mark, Stretch, Zoom, zoom_on
from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.learning.model import rules_of
from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.cards import Card, Colour, Outcome, Pair
from game.krig.score import Reply
from game.players import Player
from game.profile import Profile
from scenes.engine.app import App
from scenes.engine.keys import InputContext, Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import CENTRE, LEFT, RIGHT, Page
from scenes.engine.piece import Motion, Role, art
from scenes.engine.scene import KeyHint, Scene, Script
from scenes.faces import krig_face, name_of, short
from scenes.krig.looks import answer_in_words

# The screen that shows why one card is the greater, with columns and a number line.

# The colour in which an explanation shows a card.

_INKS = {Colour.BLUE: Ink.SKY, Colour.RED: Ink.BAD, Colour.YELLOW: Ink.GOLD, Colour.GREEN: Ink.GOOD}
NEUTRAL = Ink.TEXT


def ink_of(card: Card | None) -> Ink:
    """Its own, so that no marker can be taken for another card. What is no card is neutral."""
    return _INKS[card.colour] if card and card.colour else NEUTRAL


# Numbers in place-value columns, with the deciding column lit and filled-in zeros faint.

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


# The zooming number line, with each card on it as a dot or a stretch.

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


# One view of the number line with two cards on it, small enough for a table.

LABEL_SIZE = 0.95  # in ems, at any text scale
LINE_WIDTH = 3


def put_small_line(page: Page, t: Words, rect: Rect, cards: Pair) -> None:
    """The first card is marked under the line, and the second above it."""
    if any(card.is_parrot for card in cards):
        words = t("explain.two_parrots" if cards[0] == cards[1] else "explain.parrot")
        page.text(words, rect, LABEL_SIZE / page.text_scale)
        return
    zoom = zoom_on(cards)[-1]
    above, lane, below = rows(rect, (5, 4, 5))
    lane = _put_ends(page, lane, t.show(zoom.ticks[0]), t.show(zoom.ticks[-1]))
    page.fill(around(lane.center, lane.width, max(2, page.px(LINE_WIDTH))), NEUTRAL)
    for tick in range(GAPS + 1):
        height = lane.height * (0.4 if tick % (GAPS // 2) else 0.7)
        middle = lane.x + lane.width * tick / GAPS, lane.centery
        page.fill(around(middle, max(1, page.px(2)), height), NEUTRAL)
    for mark in zoom.marks:
        _put_mark(page, label_of(mark.stretch, t), mark, lane, (below, above)[mark.stretch.side])


def _put_ends(page: Page, lane: Rect, first: str, last: str) -> Rect:
    """Write the line's two ends beside it, and give the room between them."""
    size = 0.7 / page.text_scale
    width = max(page.width_of(end, size) for end in (first, last)) + page.gap / 2
    width = min(width, 0.2 * lane.width)
    left, lane = cut_left(lane, width, page.gap / 2)
    right, lane = cut_right(lane, width, page.gap / 2)
    for end, place in (first, left), (last, right):
        page.name(end, place, size, Ink.DIM)
    return lane


def _put_mark(page: Page, label: str, mark: Mark, lane: Rect, strip: Rect) -> None:
    ink, is_above = ink_of(mark.stretch.card), strip.top < lane.top
    left, right = (lane.x + float(share) * lane.width for share in (mark.start, mark.end))
    # A stretch that goes on out of view reaches past the line's end.
    left -= mark.runs_off_left * page.gap / 2
    right += mark.runs_off_right * page.gap / 2
    middle, outwards = (left + right) / 2, -1 if is_above else 1
    if mark.stretch.lowest == mark.stretch.highest:
        side = lane.height * 0.75
        place = around((middle, lane.centery + outwards * side / 3), side, side)
        pointer = art(skins.arrow, -90 * outwards, page.theme[ink])
        page.put(pointer, place, role=Role.DECOR, motion=Motion.POP)
    else:
        height = lane.height * 0.36
        y = lane.centery + outwards * height / 2
        page.fill(around((middle, y), max(right - left, page.px(LINE_WIDTH)), height), ink)
    size = LABEL_SIZE / page.text_scale
    width = min(strip.width, page.width_of(label, size) + page.gap)
    place = around((middle, strip.centery), width, strip.height).clamp(strip)
    page.name(label, inset(place, 1, 0), size, ink)


# Draws how yellow cards are worked out: fraction bars, and sums in columns.

LABEL_SHARE = 0.16
SUM_WIDTH = 170
PIECE_GAP, WHOLE_GAP, PIECE_CORNER = 3, 12, 5


def put_bars(page: Page, t: Words, rect: Rect, bars: Sequence[Bar]) -> None:
    """Equally long, so that the eye can compare what is shaded."""
    height = len(bars) * (page.px(74) + page.gap)
    rect = around(rect.center, min(rect.width, page.px(900)), min(rect.height, height))
    for bar, strip in zip(bars, rows(rect, len(bars), page.gap), strict=True):
        whole, numerator, denominator = bar.parts
        label, strip = cut_left(strip, LABEL_SHARE * rect.width, page.gap)
        count, strip = cut_right(strip, LABEL_SHARE * rect.width, page.gap)
        ink = ink_of(bar.card)
        page.name(t.show(bar.card), label, 1.7, ink, RIGHT)
        colours = page.theme[ink], page.theme[Ink.PLATE]
        page.put(art(_pieces, numerator, denominator, bar.wholes, *colours, page.unit), strip)
        if whole or bar.parts != bar.card.parts:
            pieces = f"= {f'{whole} + ' if whole else ''}{numerator}/{denominator}"
            page.name(pieces, count, 1.2, NEUTRAL, LEFT)


def put_column_sum(page: Page, t: Words, rect: Rect, sum_: ColumnSum) -> None:
    terms = tuple(map(t.show, sum_.terms))
    height = min(rect.height, page.px((len(terms) + 1.5) * 40))
    inside = page.plate(around(rect.center, rect.width, height), Ink.BAR)
    picture = art(column_sum, terms, t.show(sum_.total), t.comma, page.theme[ink_of(sum_.card)])
    page.put(picture, inset(inside, page.unit))


def _pieces(
    shaded: int, each: int, wholes: int, colour: str, empty: str, unit: float, size: skins.Size
) -> Surface:
    """So many wholes, cut into `each` pieces."""
    width, height = size
    whole = (width - (wholes - 1) * WHOLE_GAP * unit) / wholes
    step = whole / each
    gap = min(PIECE_GAP * unit, step / 4)
    svg = ""
    for piece in range(each * wholes):
        left = piece * step + piece // each * WHOLE_GAP * unit + gap / 2
        fill = colour if piece < shaded else empty
        svg += skins.box(left, 0, step - gap, height, PIECE_CORNER * unit, fill)
    return skins.shape(svg, size)


# What the explanation screen is opened with.


class ExplanationPage(NamedTuple):
    cards: Sequence[Card]  # the bottom side's first
    explanation: Explanation
    heading: str


class WrongAnswer(NamedTuple):
    name: str
    answer: Answer
    rules: Collection[WrongRule] = ()  # those that this player's report names


def topics_of(mistakes: Iterable[WrongAnswer], t: Words) -> list[ExplanationPage]:
    """One for each mistake. Those who made the same one share it."""
    shared: dict[Answer, list[WrongAnswer]] = {}
    for mistake in mistakes:
        shared.setdefault(mistake.answer, []).append(mistake)
    topics = []
    for answer, same in shared.items():
        names = t.listed(mistake.name for mistake in same)
        heading = t("said.by", names=names, count=len(same), answer=answer_in_words(answer, t))
        rules = [rule for mistake in same for rule in mistake.rules]
        topics.append(topic_of_answer(answer, heading, rules))
    return topics


def topic_of_battle(cards: Pair, heading: str, said: Outcome | None = None) -> ExplanationPage:
    if said is None:
        return ExplanationPage(cards, explain_battle(cards), heading)
    return topic_of_answer(Call(cards, said), heading)


def topic_of_answer(
    answer: Answer, heading: str, rules: Collection[WrongRule] = ()
) -> ExplanationPage:
    """`rules` is those that the player's report names. The explanation may speak to them."""
    cards = [answer.card] if isinstance(answer, Bounds) else answer.cards
    return ExplanationPage(cards, explain(answer, rules), heading)


# Why a battle went as it did, with the very numbers that were on the table.

ZOOM_RESTS = 1.1  # seconds
GOES_ON = Intent.GO, Intent.CHOOSE, Intent.BACK, Intent.PAUSE, Intent.HINT

NOTE_SIZE = 1.05
CROWN_SHARE = 0.42  # of a card's width
BETWEEN_NOTES = " " * 8


class Explaining(Scene):
    """Shows the topics one after another."""

    def __init__(self, app: App, topics: Sequence[ExplanationPage]) -> None:
        super().__init__(app)
        self._topics = list(topics)
        self._zoom = 0
        self.play(self._zoom_in())

    def _zoom_in(self) -> Script:
        for zoom in range(len(self._topics[0].explanation.zooms)):
            self._zoom = zoom
            self.sound(Effect.COUNT, 2 * zoom)
            yield ZOOM_RESTS

    def input_context(self, side: int | None) -> InputContext:
        return InputContext(len(self._topics), guarded=False)

    def compose(self, page: Page) -> None:
        cards, explanation, heading = self._topics[0]
        room = inset(page.body, page.gap)
        tallest = page.px(820 if explanation.zooms else 520)
        board = around(room.center, room.width, min(room.height, tallest))
        page.control(None, board, partial(self.on, Press(Intent.GO)))
        inside = self._put_speech(page, page.panel(board), heading, explanation)
        if explanation.zooms:
            height = height_for(explanation.zooms, page)
            line, inside = cut_bottom(inside, height, page.gap / 2)
            put_number_line(page, self.t, line, explanation.zooms, self._zoom)
            inside = self._put_notes(page, inside, explanation)
            inside, picture = cut_left(inside, inside.width * 0.22, page.gap)
            self._put_picture(page, picture, explanation)
        self._put_cards(page, inset(inside, 0, page.gap), cards)

    def _put_speech(self, page: Page, rect: Rect, heading: str, explanation: Explanation) -> Rect:
        height = page.px(62, ems=1.9)
        speech, rest = cut_top(rect, height, page.gap / 2)
        host, speech = cut_left(speech, height, page.gap)
        page.put(art(figures.parrot, "think"), host)
        said, sentence = rows(speech, (1, 2.7))
        page.name(heading, said, 0.85, Ink.DIM, LEFT)
        page.text(self.t.show(explanation.sentence), sentence, 1.3, Ink.GOLD, LEFT)
        if explanation.reminder:
            strip, rest = cut_top(rest, _note_height(page))
            bulb, strip = cut_left(strip, height, page.gap)
            page.icon("bulb", bulb)
            page.text(self.t.show(explanation.reminder), strip, NOTE_SIZE, align=LEFT)
        return rest

    def _put_notes(self, page: Page, rect: Rect, explanation: Explanation) -> Rect:
        notes = [" = ".join(map(self.t.show, steps.forms)) for steps in explanation.steps]
        notes += [self.t.show(explanation.note)] if explanation.note else []
        if notes:
            strip, rect = cut_bottom(rect, _note_height(page), page.gap / 2)
            page.text(BETWEEN_NOTES.join(notes), strip, NOTE_SIZE)
        return rect

    def _put_picture(self, page: Page, rect: Rect, explanation: Explanation) -> None:
        for sum_ in explanation.sums:
            place, rect = cut_left(rect, page.px(SUM_WIDTH), page.gap / 2)
            put_column_sum(page, self.t, place, sum_)
        if explanation.columns:
            put_columns(page, self.t, rect, explanation.columns)
        if explanation.bars:
            put_bars(page, self.t, rect, explanation.bars)

    def _put_cards(self, page: Page, rect: Rect, cards: Sequence[Card]) -> None:
        """The winner wears a crown."""
        if rect.width > rect.height:  # they stand as tall as the room, and the crown sticks up
            rect = cut_top(rect, rect.height * CARD_SHAPE * CROWN_SHARE / 2 - page.gap)[1]
        width = len(cards) * (rect.height * CARD_SHAPE + page.gap)
        places = columns(around(rect.center, min(rect.width, width), rect.height), len(cards))
        for card, place in zip(cards[::-1], places, strict=True):
            place = within(inset(place, page.gap / 4), CARD_SHAPE)
            page.put(krig_face(card, self.t), place)
            if any(card.beats(other) for other in cards):
                side = place.width * CROWN_SHARE
                crown = around(place.midtop, side, side)
                page.icon("crown", crown, role=Role.DECOR, motion=Motion.POP)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.GO, self.t("do.go_on"))]

    def on(self, press: Press) -> None:
        if press.intent not in GOES_ON:
            self.skip()
        elif len(self._topics) == 1:
            self.close()
        else:
            del self._topics[0]
            self._zoom = 0
            self.play(self._zoom_in())


def _note_height(page: Page) -> float:
    return page.px(14, ems=0.8)


# From the wrong answers of a match to the explanations of them.


def pages_for_replies(
    replies: Iterable[Reply], players: Sequence[Player], profiles: Mapping[str, Profile], t: Words
) -> list[ExplanationPage]:
    """An explanation may speak to a rule that its player's report has found."""
    mistakes, found = [], {}
    for reply in replies:
        person = players[reply.side].answering(reply.battle)
        if person.id not in found:
            found[person.id] = rules_of(profiles[person.id]) if person.id in profiles else []
        mistakes.append(WrongAnswer(short(name_of(person, t)), reply.answer, found[person.id]))
    return topics_of(mistakes, t)
