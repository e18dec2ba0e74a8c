"""The day's deals at their tables."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.art import icons
from assets.fonts import Weight
from assets.theme import Ink
from game.arcade.day import SEAT, DayDuel, DayMatch, DayRage
from game.progress import Counts, counts_for
from game.task import Task
from scenes import rewards as parts
from scenes.day import DayStandings, LookAway, onlookers, put_standings, read_scores, work_out_par
from scenes.duel.table import DuelTable
from scenes.ending import Podium
from scenes.engine.app import App
from scenes.engine.layout import columns, cut_bottom, rows, within
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.piece import Motion, art
from scenes.engine.scene import Scene
from scenes.faces import face_of
from scenes.rage.table import RageTable
from scenes.routes import Route
from scenes.staging import put_burst
from scenes.table import Entry, Pause

# The end of a day's deal: the score against par, and against the family.


class DayEnding(Podium):
    backdrop = parts.HALL

    def __init__(self, app: App, match: DayMatch) -> None:
        self._match, self._result = match, match.result()
        super().__init__(app, cheers=SEAT in self._result.winners)
        self._standings = DayStandings()
        self.work(self._read(), lambda _: None)

    def _read(self) -> Task[None]:
        deal, day = type(self._match), self._match.day
        self._standings = yield from read_scores(self.app.store, deal, day)
        self.app.refresh()
        self._standings = self._standings._replace(par=(yield from work_out_par(deal, day)))

    def compose(self, page: Page) -> None:
        t, player, result = self.t, self._match.players[SEAT], self._result
        pictures = face_of(player), art(icons.icon, "calendar")
        body = self.put_headline(page, page.board(), self._headline(), *pictures)
        foot, body = cut_bottom(body, page.px(ems=BUTTON_HEIGHT), page.gap)
        own, family = columns(body, (2, 3), 2 * page.gap)
        face, score, note = rows(own, (3.2, 1.4, 1.6))
        if self.crowned and SEAT in result.winners:
            put_burst(page, within(face), spread=1.25)
        page.put(face_of(player), within(face), motion=Motion.POP)
        amount = t(f"measure.{result.measure}", count=self.rolled(result.scores[SEAT]))
        page.text(amount, score, 2.2, Ink.GOLD, weight=Weight.BLACK)
        outcome = "drew" if result.drawn else "won" if SEAT in result.winners else "lost"
        counts = "counts" if Counts.BOARD in counts_for(result, SEAT) else "practice"
        page.text(f"{t(f'day.{outcome}')}\n{t(f'day.{counts}')}", note, 1)
        own_id = next((person.id for person in player.people), "")
        put_standings(page, t, family, self._standings, own_id, self._match.topic)
        more = partial(self.stack.switch, Route.DAY, self._match.day)
        page.buttons(
            foot,
            ("again", t("day.more"), more, "calendar"),
            ("menu", t("arcade.menu"), self.stack.home, "door"),
        )

    def _headline(self) -> str:
        par = self._standings.par
        if par is None or not self.crowned:
            return self.t(f"day.name.{self._match.topic}")
        over = self._result.scores[SEAT] - par
        key = "over_par" if over > 0 else "under_par" if over < 0 else "at_par"
        return self.t(f"day.{key}", by=abs(over))


# The two games' own tables, for a day's deal. It is played to the end, and with no stand-in.


class DayDuelTable(DuelTable):
    match: DayDuel

    def pause_entries(self) -> Sequence[Entry]:
        return ()

    def ending(self) -> Scene:
        return DayEnding(self.app, self.match)


class DayRageTable(RageTable):
    match: DayRage

    def pause(self) -> None:
        self.stack.push(Pause(self.app))

    def ending(self) -> Scene:
        return DayEnding(self.app, self.match)


TABLES: dict[type, Callable[..., Scene]] = {DayDuel: DayDuelTable, DayRage: DayRageTable}


def scene_for(app: App, match: DayMatch) -> Scene:
    table = TABLES[type(match)]
    if match.finished:
        return DayEnding(app, match)
    people = onlookers(app, match)
    return LookAway(app, people, partial(table, app, match)) if people else table(app, match)
