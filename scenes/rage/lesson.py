"""The Rage lesson: two short rounds from a record, and then a first real game."""

from pygame import Rect

from game.players import Level
from game.profile import RAGE_LESSON
from game.rage.match import RageMatch, robot
from game.rage.rules.cards import Move
from game.rage.rules.game import RageGame
from game.rage.rules.options import SHORT_GAME, Rules
from game.sentence import Sentence, say
from game.task import Task
from scenes.lesson import Lesson
from scenes.rage.hand import PersonsTurn
from scenes.rage.table import RageTable
from scenes.table import at_once


class RageLesson(Lesson[RageMatch], RageTable):
    lesson = RAGE_LESSON
    plays_last_card = False

    def new_match(self) -> RageMatch:
        players, game = [self.learner, robot(Level.EASY), robot(Level.NORMAL)], self.record.game
        decks = [round_.deck for round_ in game.rounds]
        return RageMatch(players, RageGame(len(players), game.rules, decks), hints_allowed=False)

    def first_game(self) -> RageMatch:
        """A short game against two easy players, in which the learner bids first again."""
        players = [self.learner]
        for _ in range(2):
            players.append(robot(Level.EASY, players))
        return RageMatch(players, RageGame(len(players), Rules(SHORT_GAME)), card_list=True)

    @property
    def next_move(self) -> Move:
        view = self.match.view(None)
        made = sum(view.has_bid) + sum(view.hand_size - held for held in view.held)
        move: Move = self.record.game.rounds[view.round_number].moves[made]
        return move

    def automatic_move(self) -> Task[Move] | None:
        return at_once(self.next_move) if self.match.computer_to_move else None

    def task(self, turn: PersonsTurn) -> Sentence:
        view = turn.view
        step = len(view.tricks) + 1 if all(view.has_bid) else 0
        return say(f"rage_lesson.round{view.round_number + 1}_{step}")

    def try_move(self, move: Move, lay_at: Rect | None = None) -> None:
        turn = self.seating.turn
        if turn and move in turn.view.legal_moves and move != self.next_move:
            turn.refuse(say("rage_lesson.try", move=self.next_move.in_words))
            turn.point_at(self.next_move)
        else:
            super().try_move(move, lay_at)

    def go_on_from_table(self) -> None:
        if self.match.finished:
            super().go_on_from_table()
        self.show_the_round()
        self.stack.push(self.note("fives" if self.match.finished else "scoring"))
