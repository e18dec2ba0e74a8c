"""Which scene each route leads to.

Scenes are named, not imported: importing them all would double the time to the first frame. The
loop loads them afterwards, one in each idle frame of the menu.
"""

from pkgutil import resolve_name

from game.match import Match
from scenes.app import App
from scenes.scene import Scene
from scenes.stack import Route

ROUTES = {
    Route.MENU: "scenes.menu.title:Menu",
    Route.SAVED_GAMES: "scenes.menu.saved_games:SavedGames",
    Route.RULES: "scenes.menu.rules:Rules",
    Route.SETTINGS: "scenes.settings.general:Settings",
    Route.SCORES: "scenes.scoreboard.scores:Scores",
    Route.PLAYERS: "scenes.players.roster:Players",
    Route.REPORT: "scenes.krig.report.scene:ReportScene",
    Route.TABLE: "scenes.routes:table_for",
    Route.KRIG_SETUP: "scenes.krig.setup.scene:KrigSetup",
    Route.KRIG_LESSON: "scenes.krig.lesson:KrigLesson",
    Route.VOYAGE: "scenes.krig.voyage:Chart",
    Route.RAID: "scenes.krig.raid.start:RaidStart",
    Route.FIRST_DUEL: "scenes.krig.duel.scene:first_duel_for",
    Route.DUEL_LESSON: "scenes.krig.duel.lesson:DuelLesson",
    Route.RAGE_SETUP: "scenes.rage.setup:RageSetup",
    Route.RAGE_LESSON: "scenes.rage.lesson:RageLesson",
    Route.DEMO: "scenes.rage.demo:Demo",
    Route.LADDER: "scenes.arcade.ladder.climb:Climb",
    Route.DAY: "scenes.arcade.day.calendar:Calendar",
    Route.COLLECTION: "scenes.arcade.collection:Collection",
    Route.HIGH_SCORES: "scenes.arcade.high_scores:HighScores",
}

TABLES = {
    "krig": "scenes.krig.table.scene:scene_for",
    "duel": "scenes.krig.duel.scene:scene_for",
    "raid": "scenes.krig.raid.scene:scene_for",
    "rage": "scenes.rage.table.scene:scene_for",
    "ladder": "scenes.arcade.ladder.table:scene_for",
    "day_duel": "scenes.arcade.day.tables:scene_for",
    "day_rage": "scenes.arcade.day.tables:scene_for",
}
"""By the kind of match: its table, or its ending if it is over."""

ALL_SCENES = [*TABLES.values(), *ROUTES.values()]


def scene_for(app: App, route: Route, *arguments: object) -> Scene:
    scene: Scene = resolve_name(ROUTES[route])(app, *arguments)
    return scene


def table_for(app: App, match: Match) -> Scene:
    scene: Scene = resolve_name(TABLES[match.kind])(app, match)
    return scene
