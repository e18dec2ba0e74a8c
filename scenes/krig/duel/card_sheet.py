"""Many cards side by side, as large as they fit, and a screen that shows some."""

from collections.abc import Sequence
from math import ceil

from pygame import Rect

from game.krig.rules.cards import Card
from scenes.app import App
from scenes.common.faces import krig_face
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_top, rows
from scenes.engine.page import Page
from scenes.scene import KeyHint, Scene

MOST_SHOWN = 60


class CardSheet(Scene):
    def __init__(self, app: App, title: str, note: str, cards: Sequence[Card]) -> None:
        super().__init__(app)
        self._title, self._note, self._cards = title, note, cards[:MOST_SHOWN]

    def compose(self, page: Page) -> None:
        note, room = cut_top(page.board(self._title), page.px(ems=1.6), page.gap)
        page.as_label(page.text(self._note, note))
        places = card_places(room, len(self._cards), page.gap / 3)
        for card, place in zip(self._cards, places, strict=True):
            page.put(krig_face(card, self.t), place)
        page.control(None, room, self.close)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.BACK, self.t("do.back"))]

    def on(self, press: Press) -> None:
        self.close()


def card_places(room: Rect, count: int, gap: float) -> list[Rect]:
    """In even rows, each of them centred."""

    def width_in(lines: int) -> float:
        across = ceil(count / lines)
        return min(
            (room.width + gap) / across - gap, ((room.height + gap) / lines - gap) * CARD_SHAPE
        )

    if not count:
        return []
    lines = max(range(1, count + 1), key=width_in)
    width, across = width_in(lines), ceil(count / lines)
    block = around(room.center, room.width, lines * (width / CARD_SHAPE + gap) - gap)
    places = []
    for line, strip in enumerate(rows(block, lines, gap)):
        here = min(across, count - line * across)
        places += columns(around(strip.center, here * (width + gap) - gap, strip.height), here, gap)
    return places
