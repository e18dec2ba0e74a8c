"""Why a battle went as it did, with the very numbers that were on the table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from assets.art import figures
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.explanation import Explanation, explain
from game.krig.learning.answers import Answer, Bounds
from game.krig.match import KrigMatch
from game.krig.modes.referee import Verdict
from game.krig.rules.cards import Card
from scenes.app import App
from scenes.common.faces import krig_face, name_of, short
from scenes.engine.input.keys import Intent, Press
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
from scenes.engine.sprites.piece import art
from scenes.krig.explaining.columns import put_columns
from scenes.krig.explaining.number_line import put_number_line
from scenes.krig.looks import answer_in_words
from scenes.scene import KeyHint, Scene

HOLDS = 0.5  # seconds, so that a key meant for the table does not close it unread
ZOOM_RESTS = 1.1


class Topic(NamedTuple):
    cards: Sequence[Card]  # the bottom side's first
    explanation: Explanation
    heading: str


def topics_of(verdict: Verdict, match: KrigMatch, t: Words) -> list[Topic]:
    """One for each mistake. Two sides that made the same one share it."""
    names: dict[Answer, list[str]] = {}
    for reply in verdict.mistakes:
        name = short(name_of(match.players[reply.side].answering(reply.battle), t))
        names.setdefault(reply.answer, []).append(name)
    return [
        Topic(
            [answer.card] if isinstance(answer, Bounds) else answer.cards,
            explain(answer),
            t("said.by", names=t.listed(who), count=len(who), answer=answer_in_words(answer, t)),
        )
        for answer, who in names.items()
    ]


class Explaining(Scene):
    def __init__(self, app: App, topics: Sequence[Topic]) -> None:
        super().__init__(app)
        self._topics = list(topics)
        self._begin()

    def _begin(self) -> None:
        self._age = 0.0
        self._zoom = 0
        self.play(self._zoom_in())

    def _zoom_in(self) -> Script:
        for zoom in range(len(self._topics[0].explanation.zooms)):
            self._zoom = zoom
            self.sound(Effect.COUNT, 2 * self._zoom)
            yield ZOOM_RESTS

    def tick(self, seconds: float) -> None:
        self._age += seconds

    def compose(self, page: Page) -> None:
        t, (cards, explanation, heading) = self.t, self._topics[0]
        board = inset(page.body, page.gap)
        page.control(None, board, partial(self.on, Press(Intent.GO)))
        top, inside = cut_top(page.panel(board), 62 * page.unit + 1.9 * page.em, page.gap / 2)
        host, top = cut_left(top, top.height, page.gap)
        page.put(art(figures.parrot, "think"), host)
        said, sentence = rows(top, (1, 2.7))
        page.name(heading, said, 0.85, Ink.DIM, LEFT)
        page.text(t.show(explanation.sentence), sentence, 1.3, Ink.GOLD, LEFT)

        notes = [" = ".join(map(t.show, working.steps)) for working in explanation.workings]
        notes += [t.show(explanation.note)] if explanation.note else []
        if explanation.columns:
            lines, inside = cut_bottom(inside, 230 * page.unit, page.gap / 2)
            if notes:
                note, inside = cut_bottom(inside, 16 * page.unit + page.em, page.gap / 2)
                page.text("        ".join(notes), note, 1.1)
            inside, table = cut_left(inside, inside.width * 0.22, page.gap)
            put_columns(page, t, table, explanation.columns)
            put_number_line(page, t, lines, explanation.zooms, self._zoom)
        shown = around(inside.center, min(inside.width, inside.height * 1.5), inside.height)
        for card, place in zip(cards[::-1], columns(shown, len(cards), page.gap / 2), strict=True):
            page.put(krig_face(card, t), within(place, CARD_SHAPE))

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.GO, self.t("do.go_on"))]

    def on(self, press: Press) -> None:
        goes_on = Intent.GO, Intent.CHOOSE, Intent.BACK, Intent.PAUSE, Intent.HINT
        if press.intent not in goes_on or self._age < HOLDS:
            self.skip()
        elif len(self._topics) == 1:
            self.close()
        else:
            del self._topics[0]
            self._begin()
