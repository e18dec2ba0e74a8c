"""Before a day's cards are shown, those who have their first try left are asked to look away."""

from collections.abc import Callable

from assets.fonts import Weight
from assets.theme import Ink
from game.arcade.day.match import SEAT, DayMatch
from game.players import Player
from scenes.app import App
from scenes.arcade import parts
from scenes.arcade.day.scores import yet_to_try
from scenes.common.faces import face_of, name_of
from scenes.engine.layout import around, columns, cut_bottom, rows, within
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.sprites.piece import Motion
from scenes.scene import Scene

MOST_FACES = 6


def onlookers(app: App, match: DayMatch) -> list[Player]:
    playing = {person.id for person in match.players[SEAT].people}
    return [p for p in yet_to_try(app.store, type(match), match.day) if p.id not in playing]


class LookAway(Scene):
    backdrop = parts.HALL

    def __init__(self, app: App, people: list[Player], table: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._people = people[:MOST_FACES]
        self._table = table

    def compose(self, page: Page) -> None:
        t = self.t
        inside = page.board(t("day.look_away"), 15)
        foot, inside = cut_bottom(inside, page.px(ems=BUTTON_HEIGHT), page.gap)
        faces, names, why = rows(inside, (3, 0.8, 2))
        width = min(faces.width, page.px(len(self._people) * 190))
        places = columns(around(faces.center, width, faces.height), len(self._people), page.gap)
        for person, place in zip(self._people, places, strict=True):
            page.put(face_of(person), within(place), motion=Motion.HOP)
            label = around((place.centerx, names.centery), place.width, names.height)
            page.name(name_of(person, t), label, 1.1, Ink.SKY)
        words = t("day.why_look_away", count=len(self._people))
        page.text(words, why, 1.15, weight=Weight.REGULAR)
        page.buttons(foot, ("deal", t("day.deal"), self._deal, "eye"))

    def _deal(self) -> None:
        self.stack.replace(self._table())
