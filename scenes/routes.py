"""The screens that other screens lead to.

They are named and not imported, since importing them all would double the time to the first frame.
The loop loads them afterwards, one in each idle frame of the menu.
"""

from enum import Enum


class Route(Enum):
    """Each value names a callable that takes the app and any arguments, and gives a scene."""

    MENU = "scenes.menu:Menu"
    SAVED_GAMES = "scenes.saved_games:SavedGames"
    RULES = "scenes.rules:RuleBook"
    SETTINGS = "scenes.settings:SettingsScreen"
    SCORES = "scenes.scoreboard:Scores"
    CURRENT_PLAYER = "scenes.players:CurrentPlayer"
    PLAYERS = "scenes.players:Players"
    DELETED = "scenes.deleted:RecentlyDeleted"
    REPORT = "scenes.krig.report:ReportScene"  # takes a player
    TABLE = "scenes.table:table_for"  # takes any match: its table, or its ending if it is over

    FIRST_DUEL = "scenes.duel.lesson:open_first_duel"
    FITTING_DUEL = "scenes.duel.lesson:open_fitting_duel"
    KRIG_SETUP = "scenes.krig.setup:KrigSetup"
    KRIG_LESSON = "scenes.krig.lesson:KrigLesson"
    ADVENTURE = "scenes.krig.adventure:AdventureMap"  # may take an island, or a sea's number
    ISLAND_LESSON = "scenes.krig.island_lesson:IslandLesson"  # takes an island's id and a player
    CHECK_UP = "scenes.krig.check_up:CheckUp"  # takes a player
    RAID = "scenes.raid.start:RaidStart"  # may take a sea's number
    DUEL_LESSON = "scenes.duel.lesson:DuelLesson"  # may take the learner

    RAGE_SETUP = "scenes.rage.setup:RageSetup"
    RAGE_LESSON = "scenes.rage.lesson:RageLesson"
    DEMO = "scenes.rage.table:Demo"

    LADDER = "scenes.rage.ladder:Climb"  # may take a partner, and a rung that has just been won
    DAY = "scenes.day:Calendar"  # may take a date
    COLLECTION = "scenes.collection:Collection"
    HIGH_SCORES = "scenes.scoreboard:HighScores"
