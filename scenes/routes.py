"""Which scene each route leads to. Only the start of the game imports this file."""

from collections.abc import Callable
from functools import partial

from game.arcade.day.match import DayDuel, DayRage
from game.krig.duel.match import DuelMatch
from game.krig.match import KrigMatch
from game.krig.raid.match import RaidMatch
from game.rage.ladder.match import LadderMatch
from game.rage.match import RageMatch
from scenes.app import App
from scenes.arcade.collection import Collection
from scenes.arcade.day import tables as day
from scenes.arcade.day.calendar import Calendar
from scenes.arcade.high_scores import HighScores
from scenes.arcade.ladder.climb import Climb
from scenes.arcade.ladder.table import scene_for as ladder_table
from scenes.krig.duel.lesson import DuelLesson
from scenes.krig.duel.rule_pages import CHAPTER as DUEL_RULES
from scenes.krig.duel.scene import scene_for as duel_table
from scenes.krig.lesson import KrigLesson
from scenes.krig.raid.scene import scene_for as raid_scene
from scenes.krig.raid.start import RaidStart
from scenes.krig.report.scene import ReportScene
from scenes.krig.rule_pages import CHAPTER as KRIG_RULES
from scenes.krig.setup.scene import KrigSetup
from scenes.krig.table.scene import scene_for as krig_table
from scenes.krig.voyage import Chart
from scenes.menu.rules import Rules
from scenes.menu.saved_games import SavedGames
from scenes.menu.title import Menu
from scenes.players.roster import Players
from scenes.rage.demo import Demo
from scenes.rage.lesson import RageLesson
from scenes.rage.rule_pages import CHAPTER as RAGE_RULES
from scenes.rage.setup import RageSetup
from scenes.rage.table.scene import scene_for as rage_table
from scenes.scene import Scene
from scenes.scoreboard.scores import Scores
from scenes.settings.general import Settings
from scenes.stack import Route

TABLES: dict[type, Callable[..., Scene]] = {
    KrigMatch: krig_table,
    DuelMatch: duel_table,
    RaidMatch: raid_scene,
    RageMatch: rage_table,
    LadderMatch: ladder_table,
    DayDuel: partial(day.scene_for, day.DayDuelTable),
    DayRage: partial(day.scene_for, day.DayRageTable),
}

ROUTES: dict[Route, Callable[..., Scene]] = {
    Route.MENU: Menu,
    Route.SAVED_GAMES: SavedGames,
    Route.RULES: partial(Rules, chapters=(DUEL_RULES, KRIG_RULES, RAGE_RULES)),
    Route.SETTINGS: Settings,
    Route.SCORES: Scores,
    Route.PLAYERS: Players,
    Route.REPORT: ReportScene,
    Route.TABLE: lambda app, match: TABLES[type(match)](app, match),
    Route.KRIG_SETUP: KrigSetup,
    Route.KRIG_LESSON: KrigLesson,
    Route.VOYAGE: Chart,
    Route.RAID: RaidStart,
    Route.DUEL_LESSON: DuelLesson,
    Route.RAGE_SETUP: RageSetup,
    Route.RAGE_LESSON: RageLesson,
    Route.DEMO: Demo,
    Route.LADDER: Climb,
    Route.DAY: Calendar,
    Route.COLLECTION: Collection,
    Route.HIGH_SCORES: HighScores,
}


def scene_for(app: App, route: Route, *arguments: object) -> Scene:
    return ROUTES[route](app, *arguments)
