"""Where a Raid begins: who sails on the sea that was chosen."""

from functools import partial

from pygame import Rect

from assets.art import figures
from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from game.krig.raid.dealing import new_raid
from game.krig.raid.match import THE_PIRATES, RaidMatch, board_of, open_seas
from game.krig.raid.seas import SEAS, Sea
from game.krig.raid.treasures import CREW
from game.players import crew_of
from saves.games.summary import Summary
from saves.games.tally import HighScore, high_scores
from scenes.engine.app import App
from scenes.engine.layout import cut_bottom, cut_top, rows, within
from scenes.engine.page import BUTTON_HEIGHT, Page, TextSize
from scenes.engine.piece import art
from scenes.engine.scene import Scene
from scenes.raid.chart import SEA_CHART, crew_name
from scenes.routes import Route
from scenes.saved_games import resume
from scenes.seats import Seats

SEA_ISLANDS = {1: "palm", 2: "volcano", 3: "lighthouse"}


class RaidStart(Scene):
    backdrop = SEA_CHART
    tune = Tune.KRIG
    topic = "duel"

    def __init__(self, app: App, sea: int = max(SEAS)) -> None:
        super().__init__(app)
        self._seats, self._wanted = Seats(app), sea
        self._boards: dict[str, list[HighScore]] = {}
        self._unfinished = [game for game in app.store.unfinished() if game.kind == RaidMatch.kind]
        self.focus = "resume" if self._saved else "start"
        self.work(app.store.results(), lambda results: self._boards.update(high_scores(results)))

    @property
    def _sea(self) -> int:
        """A crew that has not opened the wanted sea sails on its furthest one."""
        return min(self._wanted, open_seas(self._seats.progress)[-1])

    @property
    def _saved(self) -> Summary | None:
        """The latest unfinished Raid that the first sailor is in."""
        sailor = self._seats.people[0].id
        return next((game for game in self._unfinished if game.seat_of(sailor) == CREW), None)

    def compose(self, page: Page) -> None:
        t = self.t
        strip, body = cut_bottom(page.board(t("raid.title")), page.px(ems=BUTTON_HEIGHT), page.gap)
        about, body = cut_top(body, page.px(ems=2.8), page.gap)
        crew, seas = cut_top(body, page.px(ems=BUTTON_HEIGHT), page.gap)
        page.as_label(page.text(t("raid.about"), about, weight=Weight.REGULAR))
        self._seats.put(page, crew)
        self._put_sea(page, seas, SEAS[self._sea])
        buttons = [("start", t("raid.set_sail"), self._start, "ship")]
        if saved := self._saved:
            buttons.append(
                ("resume", t("raid.resume"), partial(resume, self.app, saved.id), "play")
            )
        lesson = partial(self.stack.open, Route.DUEL_LESSON, self._seats.people[0])
        page.buttons(strip, ("lesson", t("duel_lesson.title"), lesson, "bulb"), *buttons)

    def _put_sea(self, page: Page, place: Rect, sea: Sea) -> None:
        t = self.t
        picture, name, about, record = rows(place, (3, 1, 1.2, 0.9))
        island = figures.ISLANDS.index(SEA_ISLANDS[sea.number])
        page.put(art(figures.island, island), within(picture))
        page.text(t(f"sea.{sea.number}.name"), name, TextSize.LARGE, weight=Weight.BLACK)
        page.text(t(f"sea.{sea.number}.about"), about, TextSize.SMALL)
        if best := self._boards.get(board_of(sea.number)):
            words = t("raid.record", score=best[0].score, name=crew_name(best[0].player, t))
            page.name(words, record, TextSize.SMALL, Ink.GOLD)

    def _start(self) -> None:
        crew = crew_of(self._seats.people)
        match = RaidMatch([crew, THE_PIRATES], new_raid(self._sea, self.app.random))
        self.stack.switch(Route.TABLE, match)
