"""The Rage lesson: two short rounds from a record, in which the learner makes the moves."""

from assets.lessons import lesson_file
from game.players import Level, Player
from game.rage.match import RageMatch, robot
from game.rage.rules.cards import Move
from game.rage.rules.events import Event
from game.rage.rules.game import Game
from game.rage.rules.view import View
from saves.records import read_match
from scenes.app import App
from scenes.common.dialog import Dialog
from scenes.rage.looks import move_name
from scenes.rage.sheet import Sheet
from scenes.rage.table.scene import RageTable


class RageLesson(RageTable):
    plays_last_card = False

    def __init__(self, app: App) -> None:
        self._record = _recorded_game()
        rules = self._record.rules
        robots = (robot(level) for level in (Level.EASY, Level.NORMAL))
        match = RageMatch([Player(character="you"), *robots], Game(3, rules), hints_allowed=False)
        super().__init__(app, match)
        self._welcomed = False

    def shown(self) -> None:
        super().shown()
        if not self._welcomed:
            self._welcomed = True
            self.stack.push(self._note("welcome"))

    def deal(self) -> list[Event]:
        return self.game.deal(self._record.rounds[len(self.game.rounds)].deck)

    def match_in_play(self) -> None:
        return None

    @property
    def next_move(self) -> Move:
        round_ = self.game.round
        return self._record.rounds[round_.number].moves[len(round_.moves)]

    def think(self, view: View) -> None:
        self.decided = self.next_move

    def prompt(self, view: View) -> str:
        if not view.legal_moves:
            return super().prompt(view)
        step = len(view.tricks) + 1 if all(view.has_bid) else 0
        return self.t(f"rage_lesson.round{view.round_number + 1}_{step}")

    def move(self, move: Move) -> None:
        if move in self.game.round.legal_moves() and move != self.next_move:
            self.turn.refuse(self.t("rage_lesson.try", move=move_name(self.next_move, self.t)))
        else:
            super().move(move)

    def end_round(self) -> None:
        app, last = self.app, self.game.finished
        if last:
            app.stack.replace(self._note("done"))
        app.stack.push(Sheet(app, self.match, fresh=True))
        app.stack.push(self._note("fives" if last else "scoring"))

    def _note(self, key: str) -> Dialog:
        return Dialog(self.app, self.t("rage_lesson.title"), self.t(f"rage_lesson.{key}"))


def _recorded_game() -> Game:
    match = read_match(lesson_file("rage"))
    assert isinstance(match, RageMatch)
    return match.game
