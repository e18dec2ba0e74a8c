"""The two games' own tables, for a day's deal. It is played to the end, and with no stand-in."""

from collections.abc import Callable, Sequence
from functools import partial

from game.arcade.day.match import DayDuel, DayMatch, DayRage
from scenes.app import App
from scenes.arcade.day.ending import DayEnding
from scenes.arcade.day.look_away import LookAway, onlookers
from scenes.common.pause import Entry, Pause
from scenes.krig.duel.scene import DuelTable
from scenes.rage.table.scene import RageTable
from scenes.scene import Scene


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
