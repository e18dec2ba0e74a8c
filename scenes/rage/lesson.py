"""The Rage lesson: two short rounds from a record, and then a first real game."""

from pygame import Rect

from assets.lessons import lesson_file
from game.players import Level, Player
from game.profile import RAGE_LESSON
from game.rage.match import RageMatch, robot
from game.rage.rules.cards import Move
from game.rage.rules.game import RageGame, RageView
from game.rage.rules.options import SHORT_GAME, Rules
from game.sentence import Sentence, say
from game.task import Task
from saves.records import read_match
from scenes.dialog import Dialog
from scenes.engine.app import App
from scenes.rage.hand import PersonsTurn
from scenes.rage.score_pad import Sheet
from scenes.rage.table import RageTable
from scenes.routes import Route


def first_game(learner: Player) -> RageMatch:
    """A short one against two easy players, in which the learner bids first as in the lesson."""
    players = [learner]
    for _ in range(2):
        players.append(robot(Level.EASY, players))
    return RageMatch(players, RageGame(len(players), Rules(SHORT_GAME)), card_list=True)


class RageLesson(RageTable):
    plays_last_card = False

    def __init__(self, app: App, learner: Player | None = None) -> None:
        recorded = read_match(lesson_file(RAGE_LESSON))
        assert isinstance(recorded, RageMatch)
        rounds = recorded.game.rounds
        self._moves = [round_.moves for round_ in rounds]
        self._learner = learner or app.store.players.latest()
        self._welcomed = False
        players = [self._learner, robot(Level.EASY), robot(Level.NORMAL)]
        game = RageGame(len(players), recorded.game.rules, [round_.deck for round_ in rounds])
        super().__init__(app, RageMatch(players, game, hints_allowed=False))

    def shown(self) -> None:
        super().shown()
        if not self._welcomed:
            self._welcomed = True
            self.stack.push(self._note("welcome"))

    def match_in_play(self) -> None:
        return None

    @property
    def next_move(self) -> Move:
        view = self.match.view(None)
        made = sum(view.has_bid) + sum(view.hand_size - held for held in view.held)
        return self._moves[view.round_number][made]

    def think(self, view: RageView) -> Task[Move]:
        yield
        return self.next_move

    def task(self, turn: PersonsTurn) -> Sentence:
        view = turn.view
        step = len(view.tricks) + 1 if all(view.has_bid) else 0
        return say(f"rage_lesson.round{view.round_number + 1}_{step}")

    def move(self, move: Move, lay_at: Rect | None = None) -> None:
        turn = self.seating.turn
        if turn and move in turn.view.legal_moves and move != self.next_move:
            turn.refuse(say("rage_lesson.try", move=self.next_move.in_words))
            turn.point_at(self.next_move)
        else:
            super().move(move, lay_at)

    def end_round(self) -> None:
        if self.match.finished:
            profile = self.app.store.players.profile(self._learner)
            profile.lessons.add(RAGE_LESSON)
            self.app.store.players.save(profile)
            self.stack.replace(self._invitation())
        self.stack.push(Sheet(self.app, self.match, fresh=True))
        self.stack.push(self._note("fives" if self.match.finished else "scoring"))

    def _note(self, key: str) -> Dialog:
        return Dialog(self.app, self.t("rage_lesson.title"), self.t(f"rage_lesson.{key}"))

    def _invitation(self) -> Dialog:
        t = self.t
        answers = (
            (
                t("rage_lesson.play"),
                lambda: self.stack.switch(Route.TABLE, first_game(self._learner)),
            ),
            (t("rage_lesson.later"), None),
        )
        return Dialog(self.app, t("rage_lesson.title"), t("rage_lesson.done"), answers)
