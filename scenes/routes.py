"""The way to each big screen. Each is imported when first asked for, so that start-up is quick."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.krig.match import KrigMatch
from scenes.app import App

if TYPE_CHECKING:
    from saves.record import Match


def open_match(app: App, match: "Match") -> None:
    """Its table, or its final standings if it is over."""
    if isinstance(match, KrigMatch):
        from scenes.krig.table.scene import scene_for as krig_scene

        app.push(krig_scene(app, match))
    else:
        from scenes.rage.table.scene import scene_for as rage_scene

        app.push(rage_scene(app, match))


def open_rules(app: App) -> None:
    """Or close them, if they are open."""
    from scenes.menu.rules import Rules

    if isinstance(app.top, Rules):
        app.pop()
    else:
        app.push(Rules(app, app.topic or "krig"))


def open_krig(app: App, deck: Path | None = None) -> None:
    from scenes.krig.setup import KrigSetup

    app.push(setup := KrigSetup(app))
    if deck:
        setup.take_deck(deck)


def open_rage(app: App) -> None:
    from scenes.rage.setup import RageSetup

    app.push(RageSetup(app))


def open_voyage(app: App, sailor: str = "") -> None:
    from scenes.krig.voyage import Chart

    app.push(Chart(app, sailor))


def open_krig_lesson(app: App) -> None:
    from scenes.krig.lesson import KrigLesson

    app.push(KrigLesson(app))


def open_rage_lesson(app: App) -> None:
    from scenes.rage.lesson import RageLesson

    app.push(RageLesson(app))


def open_demo(app: App) -> None:
    from scenes.rage.demo import Demo

    app.push(Demo(app))


def open_saved_games(app: App) -> None:
    from scenes.menu.saved_games import SavedGames

    app.push(SavedGames(app))


def open_scores(app: App) -> None:
    from scenes.scoreboard.scores import Scores

    app.push(Scores(app))


def open_players(app: App) -> None:
    from scenes.players.roster import Players

    app.push(Players(app))


def open_settings(app: App) -> None:
    from scenes.settings.general import Settings

    app.push(Settings(app))
