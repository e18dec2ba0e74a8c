"""The flow of a battle: turn the cards, ask for bounds, ask for calls, judge.

A screen makes one `Referee` for a match, new or loaded, and acts on `step`:

    TURN    `turn(random)`
    BOUNDS  `give_bounds(side, lowest, highest)` for the one question in `waiting()`
    CALLS   `call(side, said)` for a person in `waiting()`, `computer_call(side, random)` for a
            computer side: at once, or in Quick draw after `parrot.reaction_seconds`
    JUDGE   `judge()`, then `explain` any of the verdict's `mistakes`

Classic asks nothing. Quick draw asks no bounds, and its first call ends the battle. On a Voyage
the pirate calls before the child. A move out of turn raises `IllegalMove` and changes nothing.
Saving the match is what notes its replies in the players' profiles.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.learning.skills import is_asked_bounds
from game.krig.learning.wrong_rules import predict_call
from game.krig.match import KrigMatch, Mode, Reply
from game.krig.modes.islands import island_named
from game.krig.modes.parrot import parrot_call
from game.krig.modes.score import Award, Score, award_points, award_stars
from game.krig.rules.cards import Number, Outcome, Pair, Rounded, compare
from game.krig.rules.events import Event
from game.krig.rules.game import SIDES, Phase
from game.players import Player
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
    computer: bool
    green: Rounded | None  # the card whose bounds are asked, or None for a call


@dataclass(frozen=True, slots=True)
class Verdict:
    cards: Pair
    outcome: Outcome
    replies: tuple[Reply, ...]  # all of this battle's, in the order given
    mistakes: tuple[Reply, ...]  # the people's wrong ones; with none, play goes on at once
    awards: tuple[Award, ...]


class Referee:
    def __init__(self, match: KrigMatch, profiles: Mapping[str, Profile]) -> None:
        """`profiles` is by id. They are only read, to see who is asked for bounds."""
        self.match = match
        self.profiles = profiles
        self.scores = (Score(), Score())  # by side, over the battles judged
        self._replies: defaultdict[int, list[Reply]] = defaultdict(list)
        for reply in match.replies:
            self._replies[reply.battle].append(reply)
        for battle in range(self.battle):
            self._award(self._replies[battle])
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
    def replies(self) -> tuple[Reply, ...]:
        """Those given so far in this battle."""
        return tuple(self._replies[self.battle])

    @property
    def step(self) -> Step:
        if self.match.game.phase is not Phase.SHOWDOWN:
            return Step.OVER if self.match.game.finished else Step.TURN
        if questions := self.waiting():
            return Step.BOUNDS if questions[0].green else Step.CALLS
        return Step.JUDGE

    def waiting(self) -> list[Question]:
        """Who may answer now. Bounds are asked one at a time, the bottom side's first."""
        mode = self.match.mode
        if self.match.game.phase is not Phase.SHOWDOWN or mode is Mode.CLASSIC:
            return []
        called = {reply.side for reply in self.replies if isinstance(reply.answer, Call)}
        if called and mode is Mode.QUICK_DRAW:
            return []
        answered = {reply.side for reply in self.replies}
        for side in self._asked_bounds:
            if side not in answered and isinstance(card := self.cards[side], Rounded):
                return [self._question(side, card)]
        calls = [self._question(side, None) for side in SIDES if side not in called]
        pirates = [question for question in calls if question.computer and mode is Mode.VOYAGE]
        return pirates or calls

    def turn(self, random: Random) -> list[Event]:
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
        return self._call(side, said, computer=False)

    def computer_call(self, side: int, random: Random) -> Reply:
        """The parrot's call, or on a Voyage the pirate's (`voyage.pirate_says` has its words)."""
        self._due(side)
        island = island_named(self.match.island) if self.match.mode is Mode.VOYAGE else None
        if island:
            return self._call(side, predict_call(island.rule, self.cards).said, computer=True)
        return self._call(side, parrot_call(self.cards, random), computer=True)

    def judge(self) -> Verdict:
        if self.waiting():
            raise IllegalMove("krig_answers_due", "the players must answer before the game judges")
        replies = self.replies
        self.match.game.judge()
        cards = self.match.game.history[-1].cards
        teams = self.match.players
        mistakes = tuple(r for r in replies if not (r.answer.right or teams[r.side].computer))
        awards = self._award(list(replies))
        return Verdict(cards, compare(*cards), replies, mistakes, tuple(awards))

    def _sides_asked_bounds(self) -> list[int]:
        """Settled once a battle, since it looks through a profile."""
        asks = self.match.mode in (Mode.THINK, Mode.VOYAGE)
        if not asks or self.match.game.phase is not Phase.SHOWDOWN:
            return []
        sides = []
        for side, team in enumerate(self.match.players):
            if isinstance(self.cards[side], Rounded) and not team.computer:
                profile = self.profiles.get(team.answering(self.battle).id)
                if profile is None or is_asked_bounds(profile):
                    sides.append(side)
        return sides

    def _question(self, side: int, green: Rounded | None) -> Question:
        team = self.match.players[side]
        return Question(side, team.answering(self.battle), team.computer, green)

    def _due(self, side: int) -> Question:
        for question in self.waiting():
            if question.side == side:
                return question
        raise IllegalMove("krig_not_asked", f"side {side} is not asked for an answer now")

    def _call(self, side: int, said: Outcome, *, computer: bool) -> Reply:
        question = self._due(side)
        if question.green:
            raise IllegalMove("krig_bounds_due", f"side {side} must give its card's bounds first")
        if question.computer != computer:
            player = "the computer" if question.computer else "a person"
            raise IllegalMove("krig_not_yours", f"side {side} is played by {player}")
        return self._accept(side, Call(self.cards, said))

    def _accept(self, side: int, answer: Answer) -> Reply:
        reply = Reply(self.battle, side, answer)
        self.match.replies.append(reply)
        self._replies[self.battle].append(reply)
        return reply

    def _award(self, replies: list[Reply]) -> list[Award]:
        award = award_points if self.match.mode is Mode.QUICK_DRAW else award_stars
        return award(self.scores, replies)
