"""The end of an island: its stars, or what was missing."""

from pygame import Rect

from assets.art import figures
from assets.theme import Ink
from game.krig.match import KrigMatch
from game.krig.modes.landing import CHILD, MOST_STARS, Landing
from scenes.app import App
from scenes.common.faces import face_of
from scenes.common.staging import put_bubble, put_burst
from scenes.engine.layout import around, columns, cut_top, rows, within
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import Motion, art
from scenes.krig.ending.scene import KrigEnding
from scenes.krig.table.goal import put_marks
from scenes.stack import Route

REACTING = 0.6  # seconds


class IslandEnding(KrigEnding):
    def __init__(self, app: App, match: KrigMatch, landing: Landing) -> None:
        super().__init__(app, match, cheers=landing.stars > 0, stars=landing.stars)
        self._landing = landing
        self.focus = "chart" if landing.stars else "again"

    def compose(self, page: Page) -> None:
        t, won, number = self.t, self._landing.stars > 0, self._landing.island.number
        chart = "chart", t("voyage.to_chart"), self._to_chart, "ship"
        inside = self.put_board(page, t("end.rematch" if won else "voyage.try_again"), chart)
        sailor, island = face_of(self.match.players[CHILD]), art(figures.island, number)
        words = t("voyage.won" if won else "voyage.not_yet")
        rest = self.put_headline(page, inside, words, sailor, island)
        pirate, verdict = columns(rest, (1, 1.9), 2 * page.gap)
        (self._put_stars if won else self._put_missing)(page, verdict)
        bubble, pirate = cut_top(pirate, page.px(56, ems=2.2))
        pirate = within(pirate)
        face = art(figures.pirate_portrait, number, "caught" if won else "smug")
        page.put(face, pirate, motion=Motion.SHAKE if won else Motion.HOP, seconds=REACTING)
        put_bubble(page, bubble, t("pirate.beaten" if won else "pirate.gloats"), pirate)

    def _put_stars(self, page: Page, rect: Rect) -> None:
        t, landing = self.t, self._landing
        stars, caught, advice = rows(rect, (2.6, 1, 1.2), page.gap / 2)
        stars = around(stars.center, min(stars.width, MOST_STARS * stars.height), stars.height)
        places = [within(place) for place in columns(stars, MOST_STARS, page.gap)]
        if self.stars_shown:
            put_burst(page, places[self.stars_shown - 1], spread=1.3)
        for number, place in enumerate(places):
            name = "star" if number < self.stars_shown else "star_empty"
            page.icon(name, place, motion=Motion.POP)
        page.text(
            t("voyage.caught", caught=landing.caught, count=landing.wrong_calls),
            caught,
            TextSize.LARGE,
        )
        page.text(t(f"voyage.stars_{landing.stars}"), advice, TextSize.LEAD, Ink.SKY)

    def _put_missing(self, page: Page, rect: Rect) -> None:
        t, landing = self.t, self._landing
        missing, catches, hearts, advice = rows(rect, (1.6, 1, 1, 1.4), page.gap / 2)
        page.text(t.show(landing.missing()), missing, TextSize.FIGURE, Ink.BAD)
        goal = t("voyage.goal", count=landing.to_catch)
        _put_tally(page, catches, goal, "caught", landing.caught, landing.to_catch)
        left = t("voyage.mistakes_left", number=landing.mistakes_left)
        _put_tally(page, hearts, left, "heart", landing.mistakes_left, landing.mistakes_allowed)
        page.text(t("voyage.stars_0"), advice, TextSize.LEAD, Ink.SKY)

    def _to_chart(self) -> None:
        self.stack.switch(Route.VOYAGE, self.match.players[CHILD].id)


def _put_tally(page: Page, rect: Rect, words: str, icon: str, filled: int, count: int) -> None:
    label, marks = columns(page.plate(rect, Ink.BAR), (1.3, 1), page.gap)
    page.text(words, label, TextSize.LEAD)
    marks = around(marks.center, marks.width, min(marks.height, page.px(56)))
    put_marks(page, marks, icon, filled, count)
