"""The flow of a battle: turn the cards, ask for bounds, ask for calls, judge.

One `Referee` runs a match, new or loaded. Its `step` says which move is due:

    TURN    `turn(random)`
    BOUNDS  `give_bounds(side, lowest, highest)` for the one question in `waiting()`
    CALLS   `call(side, said)` for a person in `waiting()`, `computer_call` for a computer side
    JUDGE   `judge()`

The match's way to play says who is asked what. A move out of turn raises `IllegalMove` and changes
nothing. Saving the match is what notes its replies in the players' profiles.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.match import KrigMatch
from game.krig.modes.replies import Reply
from game.krig.modes.score import Award
from game.krig.rules.cards import Number, Outcome, Pair, Rounded, compare
from game.krig.rules.events import Event, Taken
from game.krig.rules.game import Phase
from game.players import Level, Player
from game.profile import Profile
from game.refusal import IllegalMove


class Step(StrEnum):
    TURN = "turn"
    BOUNDS = "bounds"
    CALLS = "calls"
    JUDGE = "judge"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Question:
    """An answer that is due now."""

    side: int
    player: Player  # in a team, the member whose turn it is
    level: Level | None  # set if the computer plays the side
    green: Rounded | None  # the card whose bounds are asked, or None for a call


@dataclass(frozen=True, slots=True)
class Verdict:
    cards: Pair
    outcome: Outcome
    taken: Taken | None  # None while the cards stay on the table
    replies: tuple[Reply, ...]  # all of this battle's, in the order given
    mistakes: tuple[Reply, ...]  # the people's wrong ones
    to_explain: tuple[Reply, ...]  # those that play stops for
    awards: tuple[Award, ...]

    @property
    def caught(self) -> bool:
        """The computer called it wrongly, and the people did not."""
        calls = [reply for reply in self.replies if reply.call]
        wrong = [reply for reply in calls if not reply.answer.right]
        return 0 < len(wrong) < len(calls) and not set(wrong) & set(self.mistakes)


class Referee:
    def __init__(self, match: KrigMatch, profiles: Mapping[str, Profile]) -> None:
        """`profiles` is by id. They are only read, to see who gets which help."""
        self.match = match
        self.profiles = profiles
        self.scores = match.scores()
        self._replies = [reply for reply in match.replies if reply.battle == self.battle]
        self._asked_bounds = self._sides_asked_bounds()

    @property
    def battle(self) -> int:
        """The battle under way or about to start, counted from 0."""
        return len(self.match.game.history)

    @property
    def cards(self) -> Pair:
        """The cards turned up last. The table must not be clear."""
        return self.match.game.table[-1].cards

    @property
    def called(self) -> set[int]:
        """The sides that have called in this battle."""
        return {reply.side for reply in self._replies if reply.call}

    @property
    def step(self) -> Step:
        if self.match.game.phase is not Phase.SHOWDOWN:
            return Step.OVER if self.match.finished else Step.TURN
        if questions := self.waiting():
            return Step.BOUNDS if questions[0].green else Step.CALLS
        return Step.JUDGE

    def waiting(self) -> list[Question]:
        """Who may answer now. Bounds are asked one at a time, the bottom side's first."""
        match = self.match
        if match.game.phase is not Phase.SHOWDOWN:
            return []
        answered = {reply.side for reply in self._replies}
        for side in self._asked_bounds:
            if side not in answered:
                return [self._question(side, self.cards[side].green)]
        callers = match.mode.callers(match.players, self.called)
        return [self._question(side, None) for side in callers]

    def turn(self, random: Random | None) -> list[Event]:
        events = self.match.game.turn(random)
        self._asked_bounds = self._sides_asked_bounds()
        return events

    def give_bounds(self, side: int, lowest: Number, highest: Number) -> Reply:
        card = self._due(side).green
        if card is None:
            raise IllegalMove("krig_call_due", f"side {side} is asked for a call, not for bounds")
        return self._accept(side, Bounds(card, lowest, highest))

    def call(self, side: int, said: Outcome) -> Reply:
        """A person's call."""
        question = self._due(side)
        if question.green:
            raise IllegalMove("krig_bounds_due", f"side {side} must give its card's bounds first")
        if question.level:
            raise IllegalMove("krig_not_yours", f"side {side} is played by the computer")
        return self._accept(side, Call(self.cards, said))

    def computer_call(self, side: int, random: Random) -> Reply:
        level = self._due(side).level
        if level is None:
            raise IllegalMove("krig_not_yours", f"side {side} is played by a person")
        said = self.match.mode.computer_call(self.cards, level, random)
        return self._accept(side, Call(self.cards, said))

    def judge(self) -> Verdict:
        if self.waiting():
            raise IllegalMove("krig_answers_due", "the players must answer before the game judges")
        match = self.match
        taken = match.game.judge()
        replies, self._replies = tuple(self._replies), []
        awards = tuple(match.award(self.scores, replies))
        landing = match.landing()
        if landing and landing.lost and not match.finished:
            match.game.stop()  # another try is better than the rest of a lost island
        cards = match.game.history[-1].cards
        wrong = tuple(r for r in replies if not (r.answer.right or match.players[r.side].computer))
        to_explain = wrong if match.mode.stops_to_explain else ()
        return Verdict(cards, compare(*cards), taken, replies, wrong, to_explain, awards)

    def _sides_asked_bounds(self) -> list[int]:
        """Settled once a battle, since it looks through a profile."""
        match = self.match
        if match.game.phase is not Phase.SHOWDOWN or any(card.is_parrot for card in self.cards):
            return []
        return [
            side
            for side, player in enumerate(match.players)
            if self.cards[side].green
            and not player.computer
            and match.mode.asks_bounds(self.profiles.get(player.answering(self.battle).id))
        ]

    def _question(self, side: int, green: Rounded | None) -> Question:
        player = self.match.players[side]
        return Question(side, player.answering(self.battle), player.level, green)

    def _due(self, side: int) -> Question:
        for question in self.waiting():
            if question.side == side:
                return question
        raise IllegalMove("krig_not_asked", f"side {side} is not asked for an answer now")

    def _accept(self, side: int, answer: Answer) -> Reply:
        reply = Reply(self.battle, side, answer)
        self.match.replies.append(reply)
        self._replies.append(reply)
        return reply
