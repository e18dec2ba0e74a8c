"""The one way from a press to a move, a save, the playback, the computer's turn and the ending.

A game's table adds its keys, its playback and its drawing. It never saves or schedules by itself.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from game.kinds import KINDS
from game.match import Match
from game.task import Task
from scenes.dialog import confirm
from scenes.ending import Ending, Epilogue
from scenes.engine.app import App
from scenes.engine.keys import Intent, Press
from scenes.engine.layout import around, rows
from scenes.engine.page import Page
from scenes.engine.scene import KeyHint, Scene, Script
from scenes.routes import Route

M = TypeVar("M", bound=Match)
PauseEntry: TypeAlias = tuple[str, str, Callable[[], object]]
"""A key under [pause] in the texts, an icon, and what choosing the entry does."""


def table_for(app: App, match: Match) -> Scene:
    """The scene that shows any match as it now stands."""
    table: type[Table[Any]] = resolve_name(KINDS[match.kind].table)
    return table.open(app, match)


class Table(Scene, Generic[M]):
    epilogue: ClassVar[type[Epilogue[Any]]]  # what its kind of match adds to the ending
    kept: ClassVar[bool] = True  # a lesson and the title screen's demo are not saved
    stop_text: ClassVar[str] = "finish"  # names the pause menu's way to finish early

    @classmethod
    def open(cls, app: App, match: M) -> Scene:
        return Ending(app, cls.epilogue(app, match)) if match.finished else cls(app, match)

    def __init__(self, app: App, match: M) -> None:
        super().__init__(app)
        self.match = match
        self._started = False  # nothing is saved before the first tick, which a screenshot lacks
        self._thinking = False
        self._decided: Any = None  # an automatic move that waits for the playback to end

    # What a game's table fills in.

    def play_back(self, events: Sequence[Any]) -> Script:
        """Show what a move did. The match has moved on already, so skipping changes nothing."""
        raise NotImplementedError

    def on_table(self, press: Press) -> None:
        """Handle any press but the one that pauses."""
        raise NotImplementedError

    def automatic_move(self) -> Task[Any] | None:
        """The search for a move that needs no key, if one is due."""
        if self.match.computer_to_move:
            return self.match.computer_move(self.app.random.getrandbits(32))
        return None

    @property
    def held(self) -> bool:
        """Whether the players have stopped the game to look at something on the table."""
        return False

    @property
    def over(self) -> bool:
        """Whether the part of the match that this table shows has ended."""
        return self.match.finished

    def go_on_from_table(self) -> None:
        """Go on to the next screen, once the table is `over` and the playback has ended."""
        self.stack.replace(table_for(self.app, self.match))

    def pause_entries(self) -> list[PauseEntry]:
        return [(self.stop_text, "trophy", self._ask_to_stop)] if self.match.may_stop else []

    # From a press to the ending.

    def on(self, press: Press) -> None:
        if press.intent is Intent.PAUSE:
            self.pause()
        else:
            self.on_table(press)

    def move(self, move: Any) -> None:
        self.changed(self.match.play(move, self.app.random))

    def changed(self, events: Sequence[Any] = ()) -> None:
        """Save the match and show it, after a move or after anything else that decides the next."""
        if self._thinking:
            self.stop_work()
        self._thinking, self._decided = False, None
        self.save()
        self.play(self.play_back(events))

    def save(self) -> None:
        if self.kept and self._started:
            self.app.store.save(self.match)

    def tick(self, seconds: float) -> None:
        if not self._started:
            self._started = True
            self.save()
        if self.over:
            if not self.playing:
                self.go_on_from_table()
        elif self._decided is not None:
            self._decide(self._decided)
        elif not self.working and (search := self.automatic_move()):
            # A computer player thinks while the move before is still being shown.
            self._thinking = True
            self.work(search, self._decide)

    def _decide(self, move: Any) -> None:
        self._thinking, self._decided = False, move
        if not (self.playing or self.held):
            self.move(move)

    def match_in_play(self) -> M | None:
        return self.match if self.kept else None

    def pause(self) -> None:
        self.stack.push(Pause(self.app, self.pause_entries() if self.kept else []))

    def _ask_to_stop(self) -> None:
        """A game that is over cannot be taken up again, so the players are asked first."""
        t, key = self.t, self.stop_text
        confirm(self.app, t(f"pause.{key}_question"), t(f"pause.{key}"), self._stop, t("do.cancel"))

    def _stop(self) -> None:
        self.match.stop()
        self.save()
        self.stack.pop()
        if self.over:
            self.go_on_from_table()
        else:
            self.changed()


def at_once(move: Any) -> Task[Any]:
    """An automatic move that takes no thought."""
    yield
    return move


class Pause(Scene):
    """The pause menu takes the table's place, so no hand shows and the clock stands still."""

    def __init__(self, app: App, extras: Sequence[PauseEntry] = ()) -> None:
        super().__init__(app)
        self._entries: list[PauseEntry] = [
            ("resume", "play", self.close),
            ("rules", "book", partial(app.stack.open, Route.RULES)),
            *extras,  # The extras stand in the middle, where a press by habit does not land.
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
