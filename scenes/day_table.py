"""The day's deals at the two games' own tables, and their scores against par and the family."""

from collections.abc import Hashable
from functools import partial
from typing import Any, ClassVar

from pygame import Rect

from assets.art import icons
from game.arcade.day import SEAT, DayDuel, DayMatch
from game.progress import Counts, counts_for
from game.rage.match import RageMatch
from game.task import Task
from scenes import rewards
from scenes.day import DayStandings, LookAway, onlookers, put_standings, read_scores, work_out_par
from scenes.duel.table import DuelTable
from scenes.ending import CountUp, EndingButton, Epilogue
from scenes.engine.app import App
from scenes.engine.page import Page
from scenes.engine.piece import Art, art
from scenes.engine.scene import Scene
from scenes.rage.ending import score_pad_button
from scenes.rage.table import RageTable
from scenes.routes import Route
from scenes.table import Table


class DayEpilogue(Epilogue[DayMatch]):
    backdrop = rewards.HALL
    width = 1.3

    _standings = DayStandings()

    def look_back(self) -> Task[None]:
        deal, day = type(self.match), self.match.day
        self._standings = yield from read_scores(self.app.store, deal, day)
        self.app.refresh()
        self._standings = self._standings._replace(par=(yield from work_out_par(deal, day)))

    def headline(self, count: CountUp) -> str:
        par = self._standings.par
        if par is None or not count.crowned:
            return self.t(f"day.name.{self.match.topic}")
        over = self.result.scores[SEAT] - par
        key = "over_par" if over > 0 else "under_par" if over < 0 else "at_par"
        return self.t(f"day.{key}", by=abs(over))

    def pictures(self) -> tuple[Art, Art]:
        return self.face(SEAT), art(icons.icon, "calendar")

    def put_details(self, page: Page, rect: Rect, count: CountUp) -> None:
        own = next((person.id for person in self.players[SEAT].people), "")
        put_standings(page, self.t, rect, self._standings, own, self.match.topic)

    def note(self, focus: Hashable) -> str:
        """The podium has room for only three, so the player's own score is told here too."""
        t, result = self.t, self.result
        outcome = "drew" if result.drawn else "won" if SEAT in result.winners else "lost"
        counts = "counts" if Counts.BOARD in counts_for(result, SEAT) else "practice"
        score = t(f"measure.{result.measure}", count=result.scores[SEAT])
        return f"{score} · {t(f'day.{outcome}')} {t(f'day.{counts}')}"

    def buttons(self) -> list[EndingButton]:
        more = partial(self.app.stack.switch, Route.DAY, self.match.day)
        buttons: list[EndingButton] = [("again", self.t("day.more"), more, "calendar")]
        if isinstance(self.match, RageMatch):
            buttons.append(score_pad_button(self.app, self.match))
        return buttons


class DayTable(Table[Any]):
    """A mixin for a game's table. List it before that table among a class's bases."""

    epilogue: ClassVar[type[Epilogue[Any]]] = DayEpilogue

    @classmethod
    def open(cls, app: App, match: DayMatch) -> Scene:
        if not match.finished and (people := onlookers(app, match)):
            return LookAway(app, people, partial(cls, app, match))
        return super().open(app, match)


class DayDuelTable(DayTable, DuelTable[DayDuel]):
    offers_lengths = False  # everyone plays the day's deal on the same terms


class DayRageTable(DayTable, RageTable):
    pass
