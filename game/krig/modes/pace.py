"""When things happen: the game's clock, the end by time, and the moves that need no key.

It reads no clock of its own. A table tells it the seconds that pass, and shows what it returns.
"""

from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from game.krig.modes.referee import Referee, Step, Verdict
from game.krig.modes.replies import Reply
from game.krig.rules.cards import Number, Outcome
from game.krig.rules.events import Event
from game.krig.rules.game import Phase


@dataclass(frozen=True, slots=True)
class Turned:
    events: list[Event]


@dataclass(frozen=True, slots=True)
class TimeUp:
    pass


Happening: TypeAlias = Turned | Reply | Verdict | TimeUp


class Pace:
    """Each method returns what it made happen, in order. A move that is not due does nothing."""

    def __init__(self, referee: Referee, random: Random) -> None:
        self.referee = referee
        self.racing = False  # the cards turn by themselves
        self._match = referee.match
        self._random = random
        self._waited = 0.0  # since the last move
        self._thinks: float | None = None  # the computer's seconds for this battle

    def run_clock(self, seconds: float) -> None:
        """The clock starts with the first cards."""
        game = self._match.game
        if (game.history or game.table) and not game.finished:
            self._match.seconds += seconds

    def hold(self) -> None:
        """Nobody is watching, so a race waits for a key again."""
        self.racing = False

    def wait(self, seconds: float) -> list[Happening]:
        """Let time pass while the players can see the table as it is."""
        self._waited += seconds
        mode, step = self._match.mode, self.referee.step
        if self._time_is_up:
            self._match.game.call_time()
            return [TimeUp()]
        if step is Step.TURN and self.racing and self._waited > (mode.turn_seconds or 0):
            return self.go_on()
        if step is Step.JUDGE and self._waited >= mode.judge_seconds:
            return self.go_on()
        if step is Step.CALLS and self._waited > self._computer_seconds():
            return self._computer_call()
        return []

    def go_on(self) -> list[Happening]:
        """Turn the cards, or judge them, without waiting."""
        step = self.referee.step
        if step is Step.JUDGE:
            self._waited = 0.0
            return [self.referee.judge()]
        if step is Step.TURN and not self._time_is_up:
            self._waited, self._thinks = 0.0, None
            self.racing = self._match.mode.turn_seconds is not None
            return [Turned(self.referee.turn(self._random))]
        return []

    def give_bounds(self, side: int, lowest: Number, highest: Number) -> list[Happening]:
        self._waited = 0.0
        return [self.referee.give_bounds(side, lowest, highest)]

    def call(self, side: int, said: Outcome) -> list[Happening]:
        """A person's call. The computer keeps nobody waiting, whether it calls before or after."""
        referee = self.referee
        if referee.step is not Step.CALLS or side in referee.called:
            return []
        happened = [] if self._is_asked(side) else self._computer_call()
        if self._is_asked(side):
            happened += [referee.call(side, said), *self._computer_call()]
        return happened + ([] if referee.waiting() else self.go_on())

    def finish_now(self) -> None:
        if not self._match.finished:
            self._match.game.stop()

    @property
    def _time_is_up(self) -> bool:
        """A battle or war under way is finished first."""
        game = self._match.game
        return bool(game.ending.minutes) and game.phase is Phase.READY and not self._match.clock

    def _is_asked(self, side: int) -> bool:
        return any(q.side == side and not q.level for q in self.referee.waiting())

    def _computer_seconds(self) -> float:
        if self._thinks is None:
            level = next((q.level for q in self.referee.waiting() if q.level), None)
            mode, cards = self._match.mode, self.referee.cards
            self._thinks = mode.computer_seconds(cards, level, self._random) if level else 0.0
        return self._thinks

    def _computer_call(self) -> list[Happening]:
        sides = [question.side for question in self.referee.waiting() if question.level]
        return [self.referee.computer_call(sides[0], self._random)] if sides else []
