"""What a way to play decides. Each way is a subclass that says only how it differs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from game.krig.deck_choice import DeckChoice
from game.krig.learning.skills import is_asked_bounds
from game.krig.modes.landing import Landing
from game.krig.modes.parrot import parrot_call
from game.krig.modes.replies import Reply
from game.krig.modes.score import Award, Measure, Score
from game.krig.rules.cards import Outcome, Pair
from game.krig.rules.game import SIDES, Ending, Game
from game.match import Result
from game.players import Level, Player
from game.profile import Profile
from game.sentence import Sentence, say

STREAK_FOR_A_BONUS = 5
COMPUTER_SECONDS = 0.6


@dataclass(frozen=True)
class Mode:
    id: ClassVar[str]  # in records. Its texts are `mode.ID` and `help.ID`.
    # Its own keys in a record, each with the values that it may have. They are its fields too.
    options: ClassVar[Mapping[str, Sequence[str]]] = {}
    in_setup: ClassVar[bool] = True  # offered for any two sides, deck and length
    won_by: ClassVar[Measure] = Measure.CARDS  # in a new game
    earns: ClassVar[Measure | None] = Measure.STARS  # None if it asks nothing
    stops_to_explain: ClassVar[bool] = True
    turn_seconds: ClassVar[float | None] = None  # until the cards turn by themselves, if they do
    judge_seconds: ClassVar[float] = 0.0  # until the verdict, once nobody is left to ask
    question: ClassVar[str] = "krig.which_is_greater"

    def title(self) -> Sentence:
        return say(f"mode.{self.id}")

    def deal(
        self, deck: DeckChoice, ending: Ending, profiles: Sequence[Profile], random: Random
    ) -> Game:
        """A new game for the people with these profiles."""
        return Game(deck.deal(random, profiles), ending)

    def again(self, profiles: Sequence[Profile]) -> "Mode":
        """How a rematch is played."""
        return self

    # Who is asked what.

    def asks_bounds(self, profile: Profile | None) -> bool:
        """Whether this person must give the ends of their green card."""
        return profile is None or is_asked_bounds(profile)

    def callers(self, players: Sequence[Player], called: Collection[int]) -> list[int]:
        """The sides that may call now. With none, the battle is judged."""
        return [side for side in SIDES if side not in called]

    # The computer's side.

    def character(self) -> Player | None:
        """Who the computer plays as, if that is settled."""
        return None

    def computer_call(self, cards: Pair, level: Level, random: Random) -> Outcome:
        return parrot_call(cards, level, random)

    def computer_seconds(self, cards: Pair, level: Level, random: Random) -> float:
        """How long it thinks."""
        return COMPUTER_SECONDS

    def computer_says(self, cards: Pair | None) -> Sentence | None:
        """Its call on these cards, if it calls aloud. With no cards, what it says meanwhile."""
        return None

    # What counts.

    def deciding(self, replies: Sequence[Reply]) -> list[Reply]:
        """Those of a battle that earn stars where stars win. Only some are asked for bounds."""
        return [reply for reply in replies if reply.call]

    def award(self, scores: Sequence[Score], replies: Sequence[Reply]) -> list[Award]:
        """Score one battle: a star for each right answer, and one more for every fifth in a row."""
        awards = []
        for reply in replies:
            score = scores[reply.side]
            score.count(reply.answer.right)
            if score.streak % STREAK_FOR_A_BONUS:
                awards.append(Award(reply.side, 1))
            elif score.streak:
                awards.append(Award(reply.side, 2, score.streak))
        return awards

    def streak_label(self, streak: int) -> str:
        """What a side's run of right answers shows as. Empty until it is worth showing."""
        return str(streak) if streak > 1 else ""

    def landing(self, game: Game, replies: Sequence[Reply]) -> Landing | None:
        """How the goal stands, where a child plays for one and not against a score."""
        return None

    def result(self, usual: Result, landing: Landing | None) -> Result:
        return usual

    def progress(self, side: int, result: Result) -> Mapping[str, int]:
        """What a finished game unlocks for the people of this side."""
        return {}
