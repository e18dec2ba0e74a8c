"""The Krig lesson: the worked game of the rules, in which the learner gives the answers."""

from assets.lessons import lesson_file
from game.krig.match import PARROT_PLAYER, KrigMatch
from game.krig.modes.referee import Step
from game.krig.rules.game import Ending, Game
from game.players import Player
from saves.records import read_match
from scenes.app import App
from scenes.common.dialog import Dialog
from scenes.engine.input.keys import Intent
from scenes.krig.table.scene import KrigTable


class KrigLesson(KrigTable):
    def __init__(self, app: App) -> None:
        record = read_match(lesson_file("krig"))
        assert isinstance(record, KrigMatch)
        piles, battles = [side.dealt for side in record.game.sides], len(record.game.history)
        teams = [Player(character="you"), PARROT_PLAYER]
        super().__init__(app, KrigMatch(teams, Game(piles, Ending(battles=battles))))
        self._welcomed = False

    def shown(self) -> None:
        if not self._welcomed:
            self._welcomed = True
            self.stack.push(self._note("welcome"))

    def match_in_play(self) -> None:
        return None

    def prompt(self) -> str:
        step, cap = self.referee.step, self.app.cap
        if step is Step.OVER:
            return ""
        keys = {"go": cap(Intent.GO), "down": cap(Intent.DOWN, 0), "war": cap(Intent.LEFT, 0)}
        part = {Step.TURN: "turn", Step.BOUNDS: "bounds"}.get(step, "call")
        return self.t(f"krig_lesson.{part}{self.referee.battle + 1}", mark=self.t.comma, **keys)

    def finish(self) -> None:
        self.stack.replace(self._note("done"))

    def _note(self, key: str) -> Dialog:
        return Dialog(self.app, self.t("krig_lesson.title"), self.t(f"krig_lesson.{key}"))
