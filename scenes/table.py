"""The pause menu. It stands in for the table, so no hand shows and the clock is still."""

from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name

from game.match import Match
from scenes.dialog import confirm
from scenes.engine.app import App
from scenes.engine.keys import Intent
from scenes.engine.layout import around, rows
from scenes.engine.page import Page
from scenes.engine.scene import KeyHint, Scene
from scenes.routes import Route

Entry = tuple[str, str, Callable[[], object]]  # a key under [pause], an icon, and its work


def finish_entry(app: App, finish: Callable[[], object]) -> Entry:
    """It asks first, since a game that is over cannot be taken up again."""

    def ask() -> None:
        t = app.words
        confirm(app, t("pause.finish_question"), t("pause.finish"), finish, t("do.cancel"))

    return "finish", "trophy", ask


class Pause(Scene):
    def __init__(self, app: App, extras: Sequence[Entry] = ()) -> None:
        super().__init__(app)
        self._entries: list[Entry] = [
            ("resume", "play", self.close),
            ("rules", "book", partial(app.stack.open, Route.RULES)),
            *extras,  # in the middle, away from where a hand goes by habit
            ("settings", "gear", partial(app.stack.open, Route.SETTINGS)),
            (
                "save_and_leave" if app.stack.top.match_in_play() else "leave",
                "door",
                app.stack.home,
            ),
        ]

    def compose(self, page: Page) -> None:
        height = min(page.body.height - page.gap, page.px(100, ems=len(self._entries) * 2.8))
        board = around(page.body.center, page.px(200, ems=13), height)
        places = rows(page.panel(board, self.t("pause.title")), len(self._entries), page.gap)
        for place, (key, icon, do) in zip(places, self._entries, strict=True):
            page.button(key, self.t(f"pause.{key}"), place, do, icon)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.CHOOSE, self.t("do.choose")), (Intent.PAUSE, self.t("pause.resume"))]


TABLES = {
    "krig": "scenes.krig.table:scene_for",
    "duel": "scenes.duel.table:scene_for",
    "raid": "scenes.raid.table:scene_for",
    "rage": "scenes.rage.table:scene_for",
    "ladder": "scenes.rage.table:rung_scene_for",
    "day_duel": "scenes.day_table:scene_for",
    "day_rage": "scenes.day_table:scene_for",
}


def table_for(app: App, match: Match) -> Scene:
    scene: Scene = resolve_name(TABLES[match.kind])(app, match)
    return scene
