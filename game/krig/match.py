"""The card game, with its players, its way to play, their answers and the clock.

Each battle goes through the same steps: the cards are turned, a green card's bounds are given, the
sides call, and the game judges. The way to play says who is asked what.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise
from random import Random
from typing import Any, Self, TypeAlias

from game.krig.deck_choice import DeckChoice
from game.krig.islands import Landing
from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.learning.model import named_rules
from game.krig.modes import Mode, Think
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Colour, Number, Outcome, Pair, Rounded, compare
from game.krig.rules.game import SIDES, AgreedLength, Event, Game, Phase, Taken
from game.krig.score import Award, Measure, Reply, Score
from game.match import Mark, Match, Result, marks_where
from game.players import Level, Player
from game.profile import Profile
from game.refusal import IllegalMove, Refusal
from game.sentence import Sentence, say
from game.task import Task

EVERY_COLOUR, ALL_THE_CARDS = DeckChoice(), AgreedLength()


class Step(StrEnum):
    """What a battle waits for. `TURN` and `JUDGE` are moves too."""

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
        """Whether the computer called the battle wrongly, and the people did not."""
        calls = [reply for reply in self.replies if reply.call]
        wrong = [reply for reply in calls if not reply.answer.right]
        return 0 < len(wrong) < len(calls) and not set(wrong) & set(self.mistakes)


@dataclass(frozen=True, slots=True)
class Calling:
    side: int
    said: Outcome


@dataclass(frozen=True, slots=True)
class GivingBounds:
    side: int
    lowest: Number
    highest: Number


@dataclass(frozen=True, slots=True)
class TimeUp:
    """The move that ends a game by the clock, and its event."""


@dataclass(frozen=True, slots=True)
class Turned:
    events: list[Event]


KrigMove: TypeAlias = Step | Calling | GivingBounds | TimeUp
KrigEvent: TypeAlias = Turned | Reply | Verdict | TimeUp


@dataclass(eq=False)
class KrigMatch(Match):
    kind = "krig"
    emblem = "parrot"

    game: Game
    mode: Mode = field(default_factory=Think)
    won_by: Measure = Measure.CARDS
    head_start: tuple[int, int] = (0, 0)  # in points
    own_deck: bool = False  # the cards came from a deck file
    replies: list[Reply] = field(default_factory=list)  # in the order given
    seconds: float = 0.0  # on the game's clock
    # The people's profiles, by id. They are only read, to see who gets which help.
    profiles: Mapping[str, Profile] = field(default_factory=dict, init=False)
    _bounds_due: tuple[int, list[int]] = field(
        default_factory=lambda: (-1, []), init=False
    )  # a battle's sides

    def __post_init__(self) -> None:
        allowed = dict.fromkeys((Measure.CARDS, self.mode.won_by))
        if self.won_by not in allowed:
            ways = " or ".join(allowed)
            message = f"won_by: a game of {self.mode.id} is won by {ways}, not by {self.won_by}"
            raise Refusal("bad_option", message)
        if any(self.head_start) and self.won_by is Measure.CARDS:
            raise Refusal("bad_option", "head_start: it needs a game won by stars or points")

    @classmethod
    def deal(
        cls,
        players: Sequence[Player],
        mode: Mode,
        profiles: Sequence[Profile],
        random: Random,
        deck: DeckChoice = EVERY_COLOUR,
        ending: AgreedLength = ALL_THE_CARDS,
        head_start: tuple[int, int] = (0, 0),
        won_by: Measure | None = None,
    ) -> Self:
        """A new match. Unless `won_by` is given, it is won by the score of its way to play."""
        game = mode.deal(deck, ending, profiles, random)
        return cls(list(players), game, mode, won_by or mode.won_by, head_start, bool(deck.cards))

    @classmethod
    def solo(cls, mode: Mode, profile: Profile, random: Random) -> Self:
        """A new match for one person, in a way that brings its own rival and cards."""
        rival = mode.character() or the_parrot(Level.EASY)
        return cls.deal([profile.player, rival], mode, [profile], random)

    def rematch(self, profiles: Sequence[Profile], random: Random) -> Self:
        """The same players and terms. Their own deck is shuffled, and any other is made anew."""
        terms = self._deck, self.game.ending, self.head_start, self.won_by
        return self.deal(self.players, self.mode.again(profiles), profiles, random, *terms)

    @property
    def _deck(self) -> DeckChoice:
        return DeckChoice.behind([side.dealt for side in self.game.sides], self.own_deck)

    @property
    def colours(self) -> set[Colour]:
        return {card.colour for side in self.game.sides for card in side.dealt if card.colour}

    # A battle.

    @property
    def battle(self) -> int:
        """The battle under way or about to start, counted from 0."""
        return len(self.game.history)

    @property
    def cards(self) -> Pair:
        """The cards turned up last. The table must not be clear."""
        return self.game.table[-1].cards

    @property
    def called(self) -> set[int]:
        """The sides that have called in this battle."""
        return {reply.side for reply in self._latest_replies() if reply.call}

    @property
    def step(self) -> Step:
        if self.game.phase is not Phase.SHOWDOWN:
            return Step.OVER if self.finished else Step.TURN
        if questions := self.waiting():
            return Step.BOUNDS if questions[0].green else Step.CALLS
        return Step.JUDGE

    def waiting(self) -> list[Question]:
        """Who may answer now. Bounds are asked one at a time, the bottom side's first."""
        if self.game.phase is not Phase.SHOWDOWN:
            return []
        answered = {reply.side for reply in self._latest_replies()}
        for side in self._sides_asked_bounds():
            if side not in answered:
                return [self._question(side, self.cards[side].green)]
        return [self._question(side, None) for side in self.mode.callers(self.players, self.called)]

    @property
    def to_move(self) -> int | None:
        """A computer player comes first, since it never waits for the people to answer."""
        questions = sorted(self.waiting(), key=lambda question: question.level is None)
        return questions[0].side if questions else None

    def legal_moves(self) -> Sequence[KrigMove]:
        """Any two numbers may be given as bounds, so only the right ones are listed."""
        if self.time_is_up:
            return [TimeUp()]
        moves: list[KrigMove] = [self.step] if self.step in (Step.TURN, Step.JUDGE) else []
        for question in self.waiting():
            if card := question.green:
                moves.append(GivingBounds(question.side, card.lowest, card.highest))
            else:
                moves += (Calling(question.side, said) for said in Outcome)
        return moves

    def play(self, move: KrigMove, random: Random | None = None) -> list[KrigEvent]:
        match move:
            case Calling(side, said):
                return [self.call(side, said)]
            case GivingBounds(side, lowest, highest):
                return [self.give_bounds(side, lowest, highest)]
            case TimeUp():
                self.game.call_time()
                return [move]
            case Step.TURN:
                return [Turned(self.game.turn(random))]
        return [self.judge()]

    def computer_move(self, seed: int) -> Task[Calling]:
        yield
        question = next(question for question in self.waiting() if question.level)
        assert question.level
        said = self.mode.computer_call(self.cards, question.level, Random(seed))
        return Calling(question.side, said)

    def give_bounds(self, side: int, lowest: Number, highest: Number) -> Reply:
        card = self._due(side).green
        if card is None:
            raise IllegalMove("krig_call_due", f"side {side} is asked for a call, not for bounds")
        return self._accept(side, Bounds(card, lowest, highest))

    def call(self, side: int, said: Outcome) -> Reply:
        if self._due(side).green:
            raise IllegalMove("krig_bounds_due", f"side {side} must give its card's bounds first")
        return self._accept(side, Call(self.cards, said))

    def judge(self) -> Verdict:
        if self.waiting():
            raise IllegalMove("krig_answers_due", "the players must answer before the game judges")
        replies, scores = self._latest_replies(), self.scores()
        taken = self.game.judge()
        awards = tuple(self.award(scores, replies))
        landing = self.landing()
        if landing and landing.lost and not self.finished:
            self.game.stop()  # The island is lost, and another try is better than playing it out.
        cards = self.game.history[-1].cards
        wrong = tuple(r for r in replies if not (r.answer.right or self.players[r.side].computer))
        to_explain = wrong if self.mode.stops_to_explain else ()
        return Verdict(cards, compare(*cards), taken, replies, wrong, to_explain, awards)

    @property
    def may_stop(self) -> bool:
        return self.battle > 0 and not self.finished

    def stop(self) -> None:
        self.game.stop()

    def _latest_replies(self) -> tuple[Reply, ...]:
        """The replies of the battle under way."""
        latest = self.replies[-2 * len(SIDES) :]  # each side gives at most bounds and a call
        return tuple(reply for reply in latest if reply.battle == self.battle)

    def _sides_asked_bounds(self) -> list[int]:
        """The sides that must give bounds.

        This is settled once a battle, since it reads many answers.
        """
        if self._bounds_due[0] != self.battle:
            self._bounds_due = self.battle, [side for side in SIDES if self._is_asked_bounds(side)]
        return self._bounds_due[1]

    def _is_asked_bounds(self, side: int) -> bool:
        player = self.players[side]
        if player.computer or not self.cards[side].green or self.cards[1 - side].is_parrot:
            return False
        return self.mode.asks_bounds(self.profiles.get(player.answering(self.battle).id))

    def _question(self, side: int, green: Rounded | None) -> Question:
        player = self.players[side]
        return Question(side, player.answering(self.battle), player.level, green)

    def _due(self, side: int) -> Question:
        for question in self.waiting():
            if question.side == side:
                return question
        raise IllegalMove("krig_not_asked", f"side {side} is not asked for an answer now")

    def _accept(self, side: int, answer: Answer) -> Reply:
        self.replies.append(Reply(self.battle, side, answer))
        return self.replies[-1]

    # The clock and the score.

    def run_clock(self, seconds: float) -> None:
        """Let time pass. The clock starts with the first cards."""
        if (self.game.history or self.game.table) and not self.finished:
            self.seconds += seconds

    @property
    def time_is_up(self) -> bool:
        """Whether the agreed time is over. A battle or war under way is finished first."""
        game = self.game
        return bool(game.ending.minutes) and game.phase is Phase.READY and not self.clock

    @property
    def clock(self) -> int:
        """The seconds left of an agreed time, or else those played."""
        minutes = self.game.ending.minutes
        return max(0, math.ceil(minutes * 60 - self.seconds)) if minutes else int(self.seconds)

    def member(self, side: int, battle: int) -> int:
        """Which of a team answers in this battle. A side of one is member 0."""
        return battle % max(1, len(self.players[side].members))

    def award(self, scores: Sequence[Score], replies: Sequence[Reply]) -> list[Award]:
        """Add one battle's replies to the scores."""
        if self.won_by is Measure.STARS:
            replies = self.mode.deciding(replies)
        awards = self.mode.award(scores, replies)
        for award in awards:
            scores[award.side].by_member[self.member(award.side, replies[0].battle)] += award.amount
        return awards

    def scores(self) -> tuple[Score, Score]:
        """Each side's score, over the battles judged."""
        battles: defaultdict[int, list[Reply]] = defaultdict(list)
        for reply in self.replies:
            battles[reply.battle].append(reply)
        scores = Score(), Score()
        for battle in sorted(battles):
            if battle < len(self.game.history):
                self.award(scores, battles[battle])
        return scores

    def totals(self, scores: Sequence[Score]) -> tuple[int, ...]:
        """What each side has of the measure that wins."""
        if self.won_by is Measure.CARDS:
            return tuple(side.cards for side in self.game.sides)
        return tuple(scores[side].earned + self.head_start[side] for side in SIDES)

    def landing(self) -> Landing | None:
        return self.mode.landing(self.game, self.replies)

    def mistakes(self) -> list[Reply]:
        """The people's wrong answers."""
        return [r for r in self.replies if not (self.players[r.side].computer or r.answer.right)]

    # What every match offers.

    @property
    def begun(self) -> bool:
        return bool(self.game.history) or any(
            not self.players[r.side].computer for r in self.replies
        )

    @property
    def finished(self) -> bool:
        return self.game.finished

    def winners(self) -> list[int]:
        """Where the points are level, the cards decide."""
        if not self.finished:
            return []
        totals = self.totals(self.scores())
        ranks = [(totals[side], self.game.sides[side].cards) for side in SIDES]
        return [side for side in SIDES if ranks[side] == max(ranks)]

    def title(self) -> Sentence:
        return say("summary.krig", way=self.mode.title())

    def stage(self) -> Sentence:
        return say("battles", count=len(self.game.history))

    def outcome(self) -> Result:
        scores, winners = self.scores(), tuple(self.winners())
        marks = {
            Mark.OWN_DECK: self._deck.cards if self.mode.in_setup else self.own_deck,
            Mark.COUNTED: self.game.stopped,
        }
        usual = Result(
            str(self.won_by),
            self.totals(scores),
            winners,
            drawn=len(winners) > 1,
            stats=tuple(self._stats(side, scores[side]) for side in SIDES),
            marks=marks_where(marks),
            board=self.mode.id,
            board_stat=str(self.mode.won_by),
        )
        return self.mode.result(usual, self.landing())

    def _stats(self, side: int, score: Score) -> dict[str, int]:
        game = self.game
        wars_won = sum(a.winner is None and b.winner == side for a, b in pairwise(game.outcomes))
        stats = {
            "cards": game.sides[side].cards,
            "battles": len(game.history),
            "wars_won": wars_won,
        }
        if self.mode.earns:
            stats[str(self.mode.earns)] = score.earned
            stats.update(right=score.right, answers=score.answers, best_streak=score.best_streak)
        return stats

    def position(self) -> dict[str, Any]:
        return {
            "battles": ["war" if o.winner is None else o.winner for o in self.game.outcomes],
            "cards": [side.cards for side in self.game.sides],
            "wrong_rules": [
                named_rules([reply.answer for reply in self.replies if reply.side == side])
                for side in SIDES
            ],
        }

    def answers(self) -> list[tuple[int, int, Answer]]:
        return [(reply.side, reply.battle, reply.answer) for reply in self.replies]

    @property
    def star_feat(self) -> str:
        return "best_streak" if self.mode.earns and not self.landing() else ""

    def progress(self, seat: int) -> Mapping[str, int]:
        return self.mode.progress(seat, self.result()) if self.finished else {}
