"""A Duel by itself, at its table."""

from collections.abc import Sequence

from game.krig.duel.match import DuelMatch
from game.krig.duel.new_match import first_duel
from game.players import Player
from scenes.app import App
from scenes.common.pause import Entry, finish_entry
from scenes.krig.duel.ending import DuelEnding
from scenes.krig.duel.table import Table
from scenes.scene import Scene


def scene_for(app: App, match: DuelMatch) -> Scene:
    return DuelEnding(app, match) if match.finished else DuelTable(app, match)


def first_duel_for(app: App, newcomer: Player) -> Scene:
    return DuelTable(app, first_duel(newcomer, app.random))


class DuelTable(Table[DuelMatch]):
    def ending(self) -> Scene:
        return DuelEnding(self.app, self.match)

    def finish(self) -> None:
        self.stack.replace(self.ending())

    def pause_entries(self) -> Sequence[Entry]:
        under_way = self.duel.battles and not self.duel.finished
        return [finish_entry(self.app, self._finish_now)] if under_way else []

    def _finish_now(self) -> None:
        self.match.stopped = True
        self.app.store.save(self.match)
        self.stack.pop()
        self.finish()
