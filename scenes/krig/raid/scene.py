"""Which screen shows each phase of a Raid."""

from collections.abc import Callable

from game.krig.raid.match import RaidMatch
from game.krig.raid.rules import Phase
from scenes.app import App
from scenes.krig.raid.chart import RaidChart
from scenes.krig.raid.ending import RaidEnding
from scenes.krig.raid.port import Port
from scenes.krig.raid.table import RaidTable
from scenes.scene import Scene

SCENES: dict[Phase, Callable[[App, RaidMatch], Scene]] = {
    Phase.CHART: RaidChart,
    Phase.DUEL: RaidTable,
    Phase.PORT: Port,
    Phase.OVER: RaidEnding,
}


def scene_for(app: App, match: RaidMatch) -> Scene:
    return SCENES[match.raid.phase](app, match)
