"""The Krig lesson: the worked game of the rules, in which the learner gives the answers."""

from assets.lessons import lesson_file
from game.krig.match import KrigMatch
from game.krig.modes.parrot import the_parrot
from game.krig.modes.think import Think
from game.krig.rules.game import Ending, Game
from game.players import Level, Player
from saves.records import read_match
from scenes.dialog import Dialog
from scenes.engine.app import App
from scenes.engine.keys import Intent
from scenes.krig.table import KrigTable

GUIDED_BATTLE = 2  # the first with a green card


class KrigLesson(KrigTable):
    def __init__(self, app: App) -> None:
        record = read_match(lesson_file("krig"))
        assert isinstance(record, KrigMatch)
        piles, battles = [side.dealt for side in record.game.sides], len(record.game.history)
        learner = app.store.players.latest()
        players = [Player(character="you", face=learner.face), the_parrot(Level.EASY)]
        game = Game(piles, Ending(battles=battles))
        super().__init__(app, KrigMatch(players, game, Think(), Think.won_by))
        self._welcomed = False

    def shown(self) -> None:
        if not self._welcomed:
            self._welcomed = True
            self.stack.push(self._note("welcome"))

    def match_in_play(self) -> None:
        return None

    @property
    def guided(self) -> bool:
        return self.playback.view.battle == GUIDED_BATTLE

    def prompt(self) -> str:
        view = self.playback.view
        if self.match.finished:
            return ""
        return self._say("bounds" if view.bounds else "call" if view.up else "turn")

    def advice(self) -> str:
        assert self.bounds
        return self._say(self.bounds.entry.end.name.lower())

    def finish(self) -> None:
        self.stack.replace(self._note("done"))

    def _say(self, part: str) -> str:
        cap = self.app.cap
        keys = {way.name.lower(): cap(way, 0) for way in (Intent.UP, Intent.DOWN, Intent.LEFT)}
        key = f"krig_lesson.{part}{self.playback.view.battle + 1}"
        return self.t(key, mark=self.t.comma, go=cap(Intent.GO), ok=cap(Intent.CHOOSE), **keys)

    def _note(self, key: str) -> Dialog:
        return Dialog(self.app, self.t("krig_lesson.title"), self.t(f"krig_lesson.{key}"))
