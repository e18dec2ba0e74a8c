"""The ways to play the card game. Each is one class that says only how it differs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from game.krig.dealing.topics import deal_island
from game.krig.deck_choice import DeckChoice
from game.krig.islands import (
    CHILD,
    ISLANDS_BY_ID,
    MOST_STARS,
    PIRATE,
    VOYAGE,
    Island,
    Landing,
    landing_on,
)
from game.krig.learning.skills import Skill, is_asked_bounds
from game.krig.learning.wrong_rules import is_about, predict_call
from game.krig.parrot import parrot_call, reaction_seconds
from game.krig.rules.cards import Outcome, Pair
from game.krig.rules.game import SIDES, AgreedLength, Game
from game.krig.score import Award, Measure, Reply, Score
from game.match import Result
from game.players import Level, Player
from game.profile import Profile
from game.sentence import Sentence, say

# What a way to play decides.

STREAK_FOR_A_BONUS = 5
COMPUTER_SECONDS = 0.6
SECONDS_A_BATTLE = 6  # a guess, with time to think
BATTLES_FOR_ALL_THE_CARDS = {"full": 280, "short": 80}  # medians, from benchmarks/decks.py


@dataclass(frozen=True)
class Mode:
    id: ClassVar[str]  # in records. Its title is the text `mode.ID`.
    # Its own keys in a record, each with the values that it may have. They are its fields too.
    options: ClassVar[Mapping[str, Sequence[str]]] = {}
    in_setup: ClassVar[bool] = True  # offered for any two sides, deck and length
    won_by: ClassVar[Measure] = Measure.CARDS  # in a new game, unless the cards are chosen
    earns: ClassVar[Measure | None] = Measure.STARS  # None if it asks nothing
    answer_worth: ClassVar[int] = 1  # the points of one right answer, in a head start
    step_answers: ClassVar[float] = 0.13  # the answers that an even game's step gives per battle
    stops_to_explain: ClassVar[bool] = True
    turn_seconds: ClassVar[float | None] = None  # until the cards turn by themselves, if they do
    question: ClassVar[str] = "krig.which_is_greater"

    def title(self) -> Sentence:
        return say(f"mode.{self.id}")

    def deal(
        self, deck: DeckChoice, ending: AgreedLength, profiles: Sequence[Profile], random: Random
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
        """How long the computer thinks."""
        return COMPUTER_SECONDS

    def computer_says(self, cards: Pair | None) -> Sentence | None:
        """Its call on these cards, if it calls aloud. With no cards, what it says meanwhile."""
        return None

    # What counts.

    def deciding(self, replies: Sequence[Reply]) -> list[Reply]:
        """The replies of a battle that earn points where points win.

        Not everyone is asked for bounds.
        """
        return [reply for reply in replies if reply.call]

    def award(self, scores: Sequence[Score], replies: Sequence[Reply]) -> list[Award]:
        """Score one battle: a point for each right answer, and two for every fifth in a row."""
        awards = []
        for reply in replies:
            score = scores[reply.side]
            score.count(reply.answer.right)
            if score.streak % STREAK_FOR_A_BONUS:
                awards.append(Award(reply.side, 1))
            elif score.streak:
                awards.append(Award(reply.side, 2, score.streak))
        return awards

    def even_points(self, steps: Sequence[int], ending: AgreedLength) -> tuple[int, int]:
        """The even game's head start, which grows with the game's likely length."""
        timed = (ending.minutes or 0) * 60 // SECONDS_A_BATTLE
        battles = ending.battles or timed or BATTLES_FOR_ALL_THE_CARDS["short"]
        bottom, top = (round(step * self.step_answers * battles) for step in steps)
        return bottom * self.answer_worth, top * self.answer_worth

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


# Each side answers, in its own time.


class Think(Mode):
    id = "think"
    won_by = Measure.STARS


# Aloud: the game asks nobody, and judges when a key is pressed.


class Classic(Mode):
    id = "classic"
    earns = None
    question = "krig.say_aloud"

    def asks_bounds(self, profile: Profile | None) -> bool:
        return False

    def callers(self, players: Sequence[Player], called: Collection[int]) -> list[int]:
        return []


# The first to call: a race in which only the first call counts.

POINTS = 100
HIGHEST_MULTIPLIER = 5
# A wrong rule gets two calls in three right, so a wrong call must cost two of the best right ones.
PENALTY = 2 * HIGHEST_MULTIPLIER * POINTS


@dataclass(frozen=True)
class QuickDraw(Mode):
    id = "quick_draw"
    won_by = earns = Measure.POINTS
    answer_worth, step_answers = 2 * POINTS, 0.5
    stops_to_explain = False
    turn_seconds = 0.6

    # What a wrong call hands over. In a record that has none, it is twice the call's stake.
    penalty: int | None = PENALTY

    def again(self, profiles: Sequence[Profile]) -> Mode:
        return QuickDraw()

    def asks_bounds(self, profile: Profile | None) -> bool:
        return False

    def callers(self, players: Sequence[Player], called: Collection[int]) -> list[int]:
        return [] if called else list(SIDES)

    def computer_seconds(self, cards: Pair, level: Level, random: Random) -> float:
        return reaction_seconds(cards, level, random)

    def award(self, scores: Sequence[Score], replies: Sequence[Reply]) -> list[Award]:
        first = next((reply for reply in replies if reply.call), None)
        if first is None:
            return []
        score, other = scores[first.side], 1 - first.side
        stake = POINTS * _multiplier(score.streak)
        score.count(first.answer.right)
        if not first.answer.right:
            return [Award(other, self.penalty or 2 * stake)]
        scores[other].streak = 0
        return [Award(first.side, stake, 0 if score.streak % HIGHEST_MULTIPLIER else score.streak)]

    def streak_label(self, streak: int) -> str:
        return f"×{_multiplier(streak)}" if streak else ""


def _multiplier(streak: int) -> int:
    """What the next call is multiplied by."""
    return min(streak + 1, HIGHEST_MULTIPLIER)


# Practice: a short game on one skill. Only records hold it, since the islands teach the skills.


@dataclass(frozen=True)
class Practice(Think):
    id = "practice"
    options: ClassVar = {"skill": tuple(Skill)}
    in_setup = False

    skill: str

    def title(self) -> Sentence:
        return say("mode.practice", skill=say(f"skill.{self.skill}.name"))

    def asks_bounds(self, profile: Profile | None) -> bool:
        return self.skill == Skill.BOUNDS or super().asks_bounds(profile)

    def deciding(self, replies: Sequence[Reply]) -> list[Reply]:
        """Where bounds are the skill, they earn the point in place of the call."""
        if self.skill != Skill.BOUNDS:
            return super().deciding(replies)
        bounded = {reply.side for reply in replies if not reply.call}
        return [reply for reply in replies if not (reply.call and reply.side in bounded)]

    def result(self, usual: Result, landing: Landing | None) -> Result:
        return replace(usual, board="")


# An island's catch: its pirate calls each battle, and a child catches the wrong calls.
# The cards go to the greater value as ever, but the child wins by `Landing.stars`, not by cards.

BATTLES_FOR_A_MISTAKE = 4  # three in four must be right


@dataclass(frozen=True)
class Catch(Mode):
    id = "catch"
    options: ClassVar = {"island": tuple(ISLANDS_BY_ID)}
    in_setup = False  # it starts from the map
    question = "voyage.question"
    most_stars: ClassVar[int] = MOST_STARS - 1  # the last one needs the island's Duel

    island: str

    @property
    def place(self) -> Island:
        return ISLANDS_BY_ID[self.island]

    def character(self) -> Player:
        return self.place.pirate

    def title(self) -> Sentence:
        return say(f"voyage.title_{self.id}", island=say(f"island.{self.island}.name"))

    def deal(
        self, deck: DeckChoice, ending: AgreedLength, profiles: Sequence[Profile], random: Random
    ) -> Game:
        sailor = profiles[0] if profiles else Profile()
        return Game(
            deal_island(self.place, sailor, random), AgreedLength(battles=self.place.battles)
        )

    def again(self, profiles: Sequence[Profile]) -> Mode:
        return Catch(self.island)

    def callers(self, players: Sequence[Player], called: Collection[int]) -> list[int]:
        """The pirate calls before the child."""
        left = super().callers(players, called)
        return [side for side in left if players[side].computer] or left

    def computer_call(self, cards: Pair, level: Level, random: Random) -> Outcome:
        return predict_call(self.place.rule, cards).said

    def computer_says(self, cards: Pair | None) -> Sentence:
        """A pirate sounds as sure when wrong as when right."""
        if cards is None:
            return say(f"island.{self.island}.motto")
        winner = predict_call(self.place.rule, cards).said.winner
        voice = f"island.{self.island}" if is_about(self.place.rule, cards) else "pirate"
        return say(f"{voice}.war") if winner is None else say(f"{voice}.wins", card=cards[winner])

    def mistakes_allowed(self, battles: int) -> int:
        return battles // BATTLES_FOR_A_MISTAKE

    def landing(self, game: Game, replies: Sequence[Reply]) -> Landing:
        allowed = self.mistakes_allowed(max(self.place.battles, len(game.history)))
        return landing_on(self.place, game, replies, allowed, self.most_stars)

    def result(self, usual: Result, landing: Landing | None) -> Result:
        stars = landing.stars if landing else 0
        winners = (CHILD if stars else PIRATE,)
        return Result("island_stars", (stars, 0), winners, stats=usual.stats, solo=True)

    def progress(self, side: int, result: Result) -> Mapping[str, int]:
        return VOYAGE.reward(self.place.number + 1, result, side, result.scores[side])


class Voyage(Catch):
    """A catch that can give every star. Only records hold it."""

    id = "voyage"
    most_stars = MOST_STARS


class IslandTest(Voyage):
    """The same with two hearts. Only records hold it."""

    id = "island_test"

    def mistakes_allowed(self, battles: int) -> int:
        return 1


# Every way to play the card game, in the order in which set-up offers them.

MODES: dict[str, type[Mode]] = {
    mode.id: mode for mode in (Think, QuickDraw, Classic, Catch, Voyage, IslandTest, Practice)
}
