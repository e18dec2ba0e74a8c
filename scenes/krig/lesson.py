"""The Krig lesson: the worked game of the rules, in which the learner gives the answers."""

from game.krig.match import KrigMatch
from game.krig.parrot import the_parrot
from game.krig.rules.game import AgreedLength, Game
from game.players import Level, Player
from scenes.engine.keys import Intent
from scenes.krig.table import KrigTable
from scenes.lesson import Lesson

GUIDED_BATTLE = 2  # the first with a green card


class KrigLesson(Lesson[KrigMatch], KrigTable):
    lesson = "krig"

    def new_match(self) -> KrigMatch:
        game = self.record.game
        piles, ending = [side.dealt for side in game.sides], AgreedLength(battles=len(game.history))
        players = [Player(character="you", face=self.learner.face), the_parrot(Level.EASY)]
        return KrigMatch(players, Game(piles, ending))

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

    def _say(self, part: str) -> str:
        cap = self.app.cap
        keys = {way.name.lower(): cap(way, 0) for way in (Intent.UP, Intent.DOWN, Intent.LEFT)}
        key = f"krig_lesson.{part}{self.playback.view.battle + 1}"
        return self.t(key, mark=self.t.comma, go=cap(Intent.GO), ok=cap(Intent.CHOOSE), **keys)
