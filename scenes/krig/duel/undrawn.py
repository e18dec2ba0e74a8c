"""The cards that are still to be drawn. The computer knows them, so the players may too."""

from collections.abc import Sequence

from game.krig.rules.cards import Card
from scenes.app import App
from scenes.common.faces import krig_face
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import cut_top
from scenes.engine.page import Page
from scenes.krig.duel.card_grid import card_places
from scenes.scene import KeyHint, Scene

MOST_SHOWN = 60
NOTE_HEIGHT = 1.6  # ems


class Undrawn(Scene):
    def __init__(self, app: App, cards: Sequence[Card]) -> None:
        super().__init__(app)
        self._cards = cards

    def compose(self, page: Page) -> None:
        t, shown = self.t, self._cards[:MOST_SHOWN]
        note, room = cut_top(page.board(t("duel.undrawn.title")), NOTE_HEIGHT * page.em, page.gap)
        key = "none" if not shown else "all" if len(shown) == len(self._cards) else "some"
        page.text(t(f"duel.undrawn.{key}", shown=len(shown), total=len(self._cards)), note)
        for card, place in zip(shown, card_places(room, len(shown), page.gap / 3), strict=True):
            page.put(krig_face(card, t), place)
        page.control(None, room, self.close)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.SCORES, self.t("do.back"))]

    def on(self, press: Press) -> None:
        self.close()
