"""The screen that shows why one card is the greater: with planks, a sentence and columns."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from assets.art import figures
from assets.art.cards import column_sum
from assets.art.planks import plank_piece, timber_of
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.columns import (
    ColumnSum,
    DigitCell,
    PlaceColumn,
    PlaceTable,
    RowKind,
    RowValue,
)
from game.krig.explaining.explanation import Explanation, explain, explain_battle
from game.krig.explaining.lengths import Bench
from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.learning.model import rules_of
from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.cards import Card, Outcome, Pair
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
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.piece import Motion, Role, art
from scenes.engine.scene import KeyHint, Scene, Script
from scenes.faces import krig_face, name_of, short
from scenes.krig.looks import answer_in_words
from scenes.krig.planks import PlankShow

GOES_ON = Intent.GO, Intent.CHOOSE, Intent.BACK, Intent.PAUSE, Intent.HINT
WORDS_FOLLOW = 1.2  # seconds after the planks


class ExplanationPage(NamedTuple):
    cards: Sequence[Card]  # the bottom side's first
    explanation: Explanation
    heading: str


class WrongAnswer(NamedTuple):
    name: str
    answer: Answer
    rules: Collection[WrongRule] = ()  # those that this player's report names


def topics_of(mistakes: Iterable[WrongAnswer], t: Words) -> list[ExplanationPage]:
    """A page for each mistake. Players who made the same mistake share a page."""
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
    """`rules` are those that the player's report names. The explanation may speak to them."""
    cards = [answer.card] if isinstance(answer, Bounds) else answer.cards
    return ExplanationPage(cards, explain(answer, rules), heading)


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


class Explaining(Scene):
    """Shows the topics one after another. The planks come first, and then the words."""

    def __init__(self, app: App, topics: Sequence[ExplanationPage]) -> None:
        super().__init__(app)
        self._topics = list(topics)
        self._begin()

    def _begin(self) -> None:
        benches = self._topics[0].explanation.benches
        self._columns_shown = False
        self._planks = PlankShow(self.sound, benches[0]) if benches else None
        if self._planks:
            self.play(self._script(self._planks, benches))

    def _script(self, planks: PlankShow, benches: Sequence[Bench]) -> Script:
        yield from planks.play(benches[:2])
        self._columns_shown = True
        yield from planks.play(benches[2:])

    def input_context(self, side: int | None) -> InputContext:
        return InputContext(len(self._topics), guarded=False)

    def compose(self, page: Page) -> None:
        cards, explanation, heading = self._topics[0]
        room = inset(page.body, page.gap)
        tallest = page.px(760 if self._planks else 520)
        board = around(room.center, room.width, min(room.height, tallest))
        page.control(None, board, partial(self.on, Press(Intent.GO)))
        title, inside = cut_top(page.panel(board), page.px(8, ems=0.8), page.gap / 4)
        page.name(heading, title, 0.85, Ink.DIM, LEFT)
        has_workings = explanation.columns or explanation.reminder
        workings, inside = cut_bottom(inside, page.px(180 if has_workings else 0))
        speech, picture = cut_bottom(inside, page.px(44, ems=1.7), page.gap / 2)
        if self._planks:
            labels = self._planks.put_with_cards(page, self.t, picture, cards[::-1])
            for place in labels[len(cards) :]:
                page.text(self.t("explain.row.given_lowest"), place, 0.9 / page.text_scale)
        else:
            self._put_parrots(page, picture, cards)
        host, speech = cut_left(speech, speech.height, page.gap)
        page.put(art(figures.parrot, "think"), host)
        sentence, delay = self.t.show(explanation.sentence), WORDS_FOLLOW * bool(self._planks)
        page.text(sentence, speech, 1.3, Ink.GOLD, LEFT, delay=delay)
        self._put_workings(page, workings, explanation)

    def _put_workings(self, page: Page, rect: Rect, explanation: Explanation) -> None:
        t = self.t
        notes = [" = ".join(map(t.show, steps.forms)) for steps in explanation.steps]
        notes += [t.show(note) for note in (explanation.note, explanation.reminder) if note]
        if notes:
            share = 1 if not explanation.columns else 0.24 if explanation.sums else 0.38
            place, rect = cut_left(rect, rect.width * share, page.gap)
            bulb, place = cut_left(place, page.px(36), page.gap / 2)
            page.icon("bulb", bulb, delay=WORDS_FOLLOW)
            page.text("\n".join(notes), place, 1.05, align=LEFT, delay=WORDS_FOLLOW)
        if not self._columns_shown:
            return
        for sum_ in explanation.sums:
            place, rect = cut_left(rect, page.px(130), page.gap / 2)
            _put_column_sum(page, t, place, sum_)
        if explanation.columns:
            _put_columns(page, t, rect, explanation.columns)

    def _put_parrots(self, page: Page, rect: Rect, cards: Sequence[Card]) -> None:
        """A parrot has no length, so the cards stand alone. The winner wears a crown."""
        rect = cut_top(rect, page.px(36))[1]
        both = around(rect.center, 2 * (rect.height * CARD_SHAPE + page.gap), rect.height)
        for card, place in zip(cards[::-1], columns(both, 2), strict=True):
            place = within(inset(place, page.gap / 4), CARD_SHAPE)
            page.put(krig_face(card, self.t), place)
            if any(card.beats(other) for other in cards):
                crown = around(place.midtop, place.width * 0.42, place.width * 0.42)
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
            self._begin()


def _put_column_sum(page: Page, t: Words, rect: Rect, sum_: ColumnSum) -> None:
    terms = tuple(map(t.show, sum_.terms))
    height = min(rect.height, page.px(40) * (len(terms) + 1.5))
    inside = page.plate(around(rect.center, rect.width, height), Ink.BAR)
    picture = art(column_sum, terms, t.show(sum_.total), t.comma, page.theme[Ink.GOLD])
    page.put(picture, inset(inside, page.px(1)))


def _put_columns(page: Page, t: Words, rect: Rect, table: PlaceTable) -> None:
    """Place-value columns with a label for each row, and headings if there is room for them."""
    labelled = min(rect.width * 0.28, page.px(230))
    dotted = page.px(36) * any(row.goes_on for row in table.rows)
    width = labelled + dotted + page.px(135) * (len(table.columns) + 0.3)
    height = page.px(66 * len(table.rows) + 28)
    rect = around(rect.center, min(rect.width, width), min(rect.height, height))
    headings, rect = cut_top(rect, page.px(28))
    labels, rect = cut_left(rect, labelled, page.gap)
    dots, rect = cut_right(rect, dotted)
    _put_headings(page, t, Rect(rect.x, headings.y, rect.width, headings.height), table)
    count = len(table.rows)
    for row, label, end in zip(table.rows, rows(labels, count), rows(dots, count), strict=True):
        page.name(_label(row.entry, t), label, align=RIGHT)
        if row.goes_on:
            page.name("…", end, 1.5 / page.text_scale, align=LEFT)
    put_digits(page, t, rect, table)


def put_digits(page: Page, t: Words, rect: Rect, table: PlaceTable) -> None:
    """Each digit stands on a piece of its place's plank. The deciding column is framed."""
    for row, strip in zip(table.rows, rows(rect, len(table.rows)), strict=True):
        places, mark = _cells(strip, table)
        if len(table.columns) > table.whole_columns:
            page.text(t.comma, mark, 2, weight=Weight.BLACK)
        for number, (cell, place) in enumerate(zip(row.cells, places, strict=True)):
            if row.compared and number == table.deciding:
                page.plate(place, Ink.TEXT, Ink.TEXT, role=Role.DECOR)
            _put_cell(page, cell, table.columns[number], place)


def _put_cell(page: Page, cell: DigitCell, column: PlaceColumn, place: Rect) -> None:
    """A zero that is only filled in has no plank."""
    ground = inset(place, min(page.px(5), place.width / 16, place.height / 11))
    if cell.faint:
        page.plate(ground, Ink.BAR)
        page.text(str(cell.digit), ground, 1.5, Ink.DIM, weight=Weight.REGULAR)
    else:
        page.put(art(plank_piece, timber_of(column.worth.value)), ground, role=Role.GROUND)
        page.text(str(cell.digit), ground, 2, Ink.DARK, weight=Weight.BLACK)


def _put_headings(page: Page, t: Words, strip: Rect, table: PlaceTable) -> None:
    """The headings are all words, or all 1/10, 1/100 and so on, in one size."""
    places = _cells(strip, table)[0]
    room = places[0].width - page.px(3)
    names = [t.show(column.name or column.worth) for column in table.columns]
    for headings in names, [t.show(column.worth) for column in table.columns]:
        widest = max(page.width_of(heading, 0.8) for heading in headings)
        size = 0.8 * min(1, room / widest)
        if size * page.text_scale >= 0.68:
            for number, (heading, place) in enumerate(zip(headings, places, strict=True)):
                page.text(heading, place, size, Ink.TEXT if number == table.deciding else Ink.DIM)
            return


def _cells(strip: Rect, table: PlaceTable) -> tuple[list[Rect], Rect]:
    """A place for each column, and one for the decimal mark, which cannot shrink as they do."""
    shares = [1.0] * len(table.columns)
    shares.insert(table.whole_columns, 0.3 + len(shares) / 60)
    places = columns(strip, shares)
    mark = places.pop(table.whole_columns)
    return places, mark


def _label(entry: RowValue, t: Words) -> str:
    if entry.role is RowKind.VALUE:
        return t.show(entry.card)
    return t(f"explain.row.{entry.role}", card=entry.card)
