"""A game of traditional Krig, with its players, its way to play, their answers and the clock."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from typing import Any, Self

from game.krig.deck_choice import DeckChoice
from game.krig.learning.answers import Answer
from game.krig.learning.model import named_rules
from game.krig.modes.landing import Landing
from game.krig.modes.mode import Mode
from game.krig.modes.parrot import the_parrot
from game.krig.modes.replies import Reply
from game.krig.modes.score import Award, Measure, Score
from game.krig.modes.think import Think
from game.krig.rules.cards import Colour
from game.krig.rules.game import SIDES, Ending, Game
from game.match import Mark, Match, Result, marks_where
from game.players import Level, Player
from game.profile import Profile
from game.refusal import Refusal
from game.sentence import Sentence, say

EVERY_COLOUR, ALL_THE_CARDS = DeckChoice(), Ending()


@dataclass(eq=False)
class KrigMatch(Match):
    kind = "krig"
    emblem = "parrot"

    game: Game
    mode: Mode = field(default_factory=Think)
    won_by: Measure = Measure.CARDS
    head_start: tuple[int, int] = (0, 0)  # in stars or points
    own_deck: bool = False  # the cards came from a deck file
    replies: list[Reply] = field(default_factory=list)  # in the order given
    seconds: float = 0.0  # on the game's clock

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
        ending: Ending = ALL_THE_CARDS,
        head_start: tuple[int, int] = (0, 0),
    ) -> Self:
        """A new match, won by what its way to play asks for."""
        game = mode.deal(deck, ending, profiles, random)
        return cls(list(players), game, mode, mode.won_by, head_start, bool(deck.cards))

    @classmethod
    def solo(cls, mode: Mode, profile: Profile, random: Random) -> Self:
        """A new match for one person, in a way that brings its own rival and cards."""
        rival = mode.character() or the_parrot(Level.EASY)
        return cls.deal([profile.player, rival], mode, [profile], random)

    def rematch(self, profiles: Sequence[Profile], random: Random) -> Self:
        """The same players and terms. Their own deck is shuffled, and any other is made anew."""
        terms = self._deck, self.game.ending, self.head_start
        return self.deal(self.players, self.mode.again(profiles), profiles, random, *terms)

    @property
    def _deck(self) -> DeckChoice:
        return DeckChoice.behind([side.dealt for side in self.game.sides], self.own_deck)

    @property
    def colours(self) -> set[Colour]:
        return {card.colour for side in self.game.sides for card in side.dealt if card.colour}

    # The score.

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
        """By side, over the battles judged."""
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
        """Where the stars or points are level, the cards decide."""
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

    def progress(self, seat: int) -> Mapping[str, int]:
        return self.mode.progress(seat, self.result()) if self.finished else {}
