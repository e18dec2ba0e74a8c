"""The Rage lesson: two taught rounds, one to play alone, and then a first real game."""

from pygame import Rect

from game.players import Level
from game.profile import RAGE_LESSON
from game.rage.match import RageMatch, robot
from game.rage.rules.cards import Move
from game.rage.rules.game import RageGame
from game.rage.rules.options import SHORT_GAME, Rules
from game.sentence import Sentence, say
from game.task import Task
from scenes.engine.keys import Intent
from scenes.lesson import Lesson
from scenes.rage.hand import PersonsTurn
from scenes.rage.table import RageTable
from scenes.table import at_once


class RageLesson(Lesson[RageMatch], RageTable):
    """The record's moves are taught one by one. Its last round has none: the learner chooses."""

    lesson = RAGE_LESSON
    plays_last_card = False

    def new_match(self) -> RageMatch:
        players, game = [self.learner, robot(Level.EASY), robot(Level.NORMAL)], self.record.game
        decks = [round_.deck for round_ in game.rounds]
        return RageMatch(players, RageGame(len(players), game.rules, decks))

    def welcome(self) -> None:
        """The note on trump waits under the welcome, so it is read before the table names one."""
        self.stack.push(self.note("trump"))
        super().welcome()

    def first_game(self) -> RageMatch:
        """A short game against two easy players, in which the learner bids first again."""
        players = [self.learner]
        for _ in range(2):
            players.append(robot(Level.EASY, players))
        return RageMatch(players, RageGame(len(players), Rules(SHORT_GAME)), card_list=True)

    @property
    def next_move(self) -> Move | None:
        """The move that the lesson teaches here, if it teaches one."""
        view = self.match.view(None)
        made = sum(view.has_bid) + sum(view.hand_size - held for held in view.held)
        return next(iter(self.record.game.rounds[view.round_number].moves[made:]), None)

    @property
    def offers_hints(self) -> bool:
        return not self.record.game.rounds[self.match.game.round.number].moves

    def automatic_move(self) -> Task[Move] | None:
        if move := self.next_move:
            return at_once(move) if self.match.computer_to_move else None
        return super().automatic_move()

    def task(self, turn: PersonsTurn) -> Sentence:
        view = turn.view
        if not self.next_move:
            return say("rage_lesson.own", task=turn.task, key=self.app.cap(Intent.HINT))
        step = len(view.tricks) + 1 if all(view.has_bid) else 0
        return say(f"rage_lesson.round{view.round_number + 1}_{step}")

    def try_move(self, move: Move, lay_at: Rect | None = None) -> None:
        turn, taught = self.seating.turn, self.next_move
        if turn and taught and move in turn.view.legal_moves and move != taught:
            turn.refuse(say("rage_lesson.try", move=taught.in_words))
            turn.point_at(taught)
        else:
            super().try_move(move, lay_at)

    def go_on_from_table(self) -> None:
        if self.match.finished:
            super().go_on_from_table()
        self.show_the_round()
        sheet = self.match.game.sheet
        if self.match.finished:
            self.stack.push(self.note("made" if sheet[-1][0].exact else "missed"))
        else:
            self.stack.push(self.note("scoring" if len(sheet) == 1 else "fives"))
