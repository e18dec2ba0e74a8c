"""Why a battle went as it did, with the very numbers that were on the table."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from assets.art import figures
from assets.sound import Effect
from assets.theme import Ink
from game.krig.explaining.explanation import Explanation
from game.krig.rules.cards import Card
from scenes.app import App
from scenes.common.faces import krig_face
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import Screen
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, Page
from scenes.engine.script import Script
from scenes.engine.sprites.piece import Motion, Role, art
from scenes.krig.explaining.columns import put_columns
from scenes.krig.explaining.number_line import height_for, put_number_line
from scenes.krig.explaining.topics import Topic
from scenes.krig.explaining.workings import SUM_WIDTH, put_bars, put_column_sum
from scenes.scene import KeyHint, Scene

ZOOM_RESTS = 1.1  # seconds
GOES_ON = Intent.GO, Intent.CHOOSE, Intent.BACK, Intent.PAUSE, Intent.HINT

NOTE_SIZE = 1.05
CROWN_SHARE = 0.42  # of a card's width
BETWEEN_NOTES = " " * 8


class Explaining(Scene):
    """Shows the topics one after another."""

    def __init__(self, app: App, topics: Sequence[Topic]) -> None:
        super().__init__(app)
        self._topics = list(topics)
        self._zoom = 0
        self.play(self._zoom_in())

    def _zoom_in(self) -> Script:
        for zoom in range(len(self._topics[0].explanation.zooms)):
            self._zoom = zoom
            self.sound(Effect.COUNT, 2 * zoom)
            yield ZOOM_RESTS

    def screen(self, side: int | None) -> Screen:
        return Screen(len(self._topics))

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
