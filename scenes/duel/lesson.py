"""The Duels that need no set-up: the lesson, a newcomer's first, and the one that fits next."""

from assets.sound import Effect
from game.krig.duel.dealing import first_duel, fitting_duel
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Duel
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Card
from game.players import Level
from game.sentence import say
from game.task import Task
from scenes.duel.playback import Comment
from scenes.duel.table import DuelTable
from scenes.engine.app import App
from scenes.engine.scene import Scene
from scenes.lesson import Lesson
from scenes.table import at_once, table_for


class DuelLesson(Lesson[DuelMatch], DuelTable[DuelMatch]):
    lesson = "duel"

    def new_match(self) -> DuelMatch:
        return DuelMatch([self.learner, the_parrot(Level.EASY)], Duel(self.record.duel.deal))

    def first_game(self) -> DuelMatch:
        return first_duel(self.learner, self.app.random)

    def welcome(self) -> None:
        self.playback.remark = Comment(say("duel_lesson.welcome"))

    @property
    def wanted(self) -> Card:
        card: Card = self.record.duel.moves[len(self.duel.moves)]
        return card

    def automatic_move(self) -> Task[Card] | None:
        return at_once(self.wanted) if self.match.computer_to_move else None

    def challenge(self) -> str:
        return self.t("duel_lesson.title")

    def prompt(self) -> str:
        if self.choosing:
            return self.t(f"duel_lesson.step{len(self.duel.battles) + 1}")
        return super().prompt()

    def pick(self, slot: int) -> None:
        """Another card costs nothing: the parrot gives a clue, and the learner tries again."""
        shown = self.playback.slots[self.duel.to_move][slot]
        if shown and shown.card == self.wanted:
            super().pick(slot)
        elif shown:
            self.sound(Effect.REFUSE)
            clue = say(f"duel_lesson.clue{len(self.duel.battles) + 1}", mark=self.t.comma)
            words = say("duel_lesson.not_that", card=shown.card, clue=clue)
            self.playback.remark = Comment(words, "think")


def open_first_duel(app: App) -> Scene:
    return table_for(app, first_duel(app.store.players.latest(), app.random))


def open_fitting_duel(app: App) -> Scene:
    profile = app.store.players.profile(app.store.players.latest())
    return table_for(app, fitting_duel(profile, app.random))
