"""A lesson in how a game is played: a record that the learner plays through at its own table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, TypeVar

from assets.lessons import lesson_file
from game.match import Match
from game.players import Player
from saves.records import parse_match
from scenes.dialog import Dialog
from scenes.engine.app import App
from scenes.routes import Route
from scenes.table import Table

M = TypeVar("M", bound=Match)


def remember_lesson(app: App, learner: Player, name: str) -> None:
    """Note in the profile that this person has taken the lesson."""
    profile = app.store.players.profile(learner)
    profile.lessons.add(name)
    app.store.players.save(profile)


class Lesson(Table[M]):
    """A mixin that makes a game's table a lesson.

    List it before that table among a class's bases.
    """

    lesson: ClassVar[str]  # its file and its name in a profile. Its texts are `NAME_lesson`.
    kept = False

    def __init__(self, app: App, learner: Player | None = None) -> None:
        self.learner = learner or app.store.players.latest()
        self.record: Any = parse_match(lesson_file(self.lesson).read_text("utf-8"))
        self._welcomed = False
        super().__init__(app, self.new_match())

    def new_match(self) -> M:
        """The record's cards, with no move made."""
        raise NotImplementedError

    def first_game(self) -> Match | None:
        """The real game that is offered afterwards."""
        return None

    def shown(self) -> None:
        super().shown()
        if not self._welcomed:
            self._welcomed = True
            self.welcome()

    def welcome(self) -> None:
        self.stack.push(self.note("welcome"))

    def note(
        self, key: str, answers: Sequence[tuple[str, Callable[[], object] | None]] = ()
    ) -> Dialog:
        title, text = (self.t(f"{self.lesson}_lesson.{part}") for part in ("title", key))
        return Dialog(self.app, title, text, answers)

    def go_on_from_table(self) -> None:
        remember_lesson(self.app, self.learner, self.lesson)
        answers: list[tuple[str, Callable[[], object] | None]] = []
        if game := self.first_game():
            play = partial(self.stack.switch, Route.TABLE, game)
            answers = [(self.t(f"{self.lesson}_lesson.play"), play), (self.t("do.back"), None)]
        self.stack.replace(self.note("done", answers))
