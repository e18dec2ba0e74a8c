"""The Voyage: a child catches the wrong calls of one pirate after another.

The cards go to the greater value as ever, but the child wins by `Landing.stars`, not by cards.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from game.krig.dealing.topics import deal_island
from game.krig.deck_choice import DeckChoice
from game.krig.learning.wrong_rules import is_about, predict_call
from game.krig.modes.islands import ISLANDS, VOYAGE, Island
from game.krig.modes.landing import CHILD, PIRATE, Landing, landing_on
from game.krig.modes.mode import Mode
from game.krig.modes.replies import Reply
from game.krig.rules.cards import Outcome, Pair
from game.krig.rules.game import Ending, Game
from game.match import Result
from game.players import Level, Player
from game.profile import Profile
from game.sentence import Sentence, say

BATTLES_FOR_A_MISTAKE = 4  # three in four must be right
_BY_ID = {island.id: island for island in ISLANDS}


@dataclass(frozen=True)
class Voyage(Mode):
    id = "voyage"
    options: ClassVar = {"island": tuple(_BY_ID)}
    in_setup = False  # it starts from the sea chart
    question = "voyage.question"

    island: str

    @property
    def place(self) -> Island:
        return _BY_ID[self.island]

    def character(self) -> Player:
        name, face = f"island.{self.island}.pirate", f"pirate.{self.place.number}"
        return Player(level=Level.NORMAL, character=name, face=face)

    def title(self) -> Sentence:
        return say(f"voyage.title_{self.id}", island=say(f"island.{self.island}.name"))

    def deal(
        self, deck: DeckChoice, ending: Ending, profiles: Sequence[Profile], random: Random
    ) -> Game:
        sailor = profiles[0] if profiles else Profile()
        return Game(deal_island(self.place, sailor, random), Ending(battles=self.place.battles))

    def again(self, profiles: Sequence[Profile]) -> Mode:
        return way_to(self.place, profiles[0]) if profiles else self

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
        return landing_on(self.place, game, replies, allowed)

    def result(self, usual: Result, landing: Landing | None) -> Result:
        stars = landing.stars if landing else 0
        winners = (CHILD if stars else PIRATE,)
        return Result("island_stars", (stars, 0), winners, stats=usual.stats, solo=True)

    def progress(self, side: int, result: Result) -> Mapping[str, int]:
        return VOYAGE.reward(self.place.number + 1, result, side, result.scores[side])


class IslandTest(Voyage):
    """A closed island, played for the right to skip ahead to it."""

    id = "island_test"

    def mistakes_allowed(self, battles: int) -> int:
        return 1


def is_open(island: Island, profile: Profile) -> bool:
    return island.number < VOYAGE.highest_open(profile.progress)


def way_to(island: Island, profile: Profile) -> Voyage:
    """How this sailor may play the island."""
    return Voyage(island.id) if is_open(island, profile) else IslandTest(island.id)
