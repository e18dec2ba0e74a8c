"""The Duel's lesson: four battles from a record, in which the learner finds each card."""

from assets.lessons import lesson_file
from assets.sound import Effect
from game.krig.duel.match import DuelMatch
from game.krig.duel.new_match import first_duel
from game.krig.duel.rules import Duel
from game.krig.modes.parrot import the_parrot
from game.krig.rules.cards import Card
from game.players import Level, Player
from game.sentence import say
from game.task import Task
from saves.records import read_match
from scenes.dialog import Dialog
from scenes.duel.playback import Comment
from scenes.duel.table import State, Table
from scenes.engine.app import App
from scenes.routes import Route

LESSON = "duel"  # its file, and its name in a profile


class ScriptedMatch(DuelMatch):
    """Both sides play as the lesson's record does."""

    def __init__(self, learner: Player) -> None:
        record = read_match(lesson_file(LESSON))
        assert isinstance(record, DuelMatch)
        super().__init__([learner, the_parrot(Level.EASY)], Duel(record.duel.deal))
        self._script = record.duel.moves

    @property
    def wanted(self) -> Card:
        return self._script[len(self.duel.moves)]

    def computer_move(self, seed: int) -> Task[Card]:
        yield
        return self.wanted


class DuelLesson(Table[ScriptedMatch]):
    def __init__(self, app: App, learner: Player | None = None) -> None:
        super().__init__(app, ScriptedMatch(learner or app.store.players.latest()))
        self.playback.remark = Comment(say("duel_lesson.welcome"))

    def match_in_play(self) -> None:
        return None

    def challenge(self) -> str:
        return self.t("duel_lesson.title")

    def prompt(self) -> str:
        if self.state is State.CHOOSING:
            return self.t(f"duel_lesson.step{len(self.duel.battles) + 1}")
        return super().prompt()

    def pick(self, slot: int) -> None:
        """Another card costs nothing: the parrot gives a clue, and the learner tries again."""
        shown = self.playback.slots[self.duel.to_move][slot]
        if shown and shown.card == self.match.wanted:
            super().pick(slot)
        elif shown:
            self.sound(Effect.REFUSE)
            clue = say(f"duel_lesson.clue{len(self.duel.battles) + 1}", mark=self.t.comma)
            words = say("duel_lesson.not_that", card=shown.card, clue=clue)
            self.playback.remark = Comment(words, "think")

    def finish(self) -> None:
        t, people, learner = self.t, self.app.store.players, self.match.players[0]
        profile = people.profile(learner)
        profile.lessons.add(LESSON)
        people.save(profile)

        def play() -> None:
            self.stack.switch(Route.TABLE, first_duel(learner, self.app.random))

        answers = (t("duel_lesson.play"), play), (t("do.back"), None)
        self.stack.replace(Dialog(self.app, t("duel_lesson.title"), t("duel_lesson.done"), answers))
