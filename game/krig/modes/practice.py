"""Practice: a short game of Think on one skill."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from game.krig.dealing.topics import PRACTICE_BATTLES, deal_practice
from game.krig.deck_choice import DeckChoice
from game.krig.learning.skills import Skill
from game.krig.modes.landing import Landing
from game.krig.modes.replies import Reply
from game.krig.modes.think import Think
from game.krig.rules.game import Ending, Game
from game.match import Result
from game.profile import Profile
from game.sentence import Sentence, say


@dataclass(frozen=True)
class Practice(Think):
    id = "practice"
    options: ClassVar = {"skill": tuple(Skill)}
    in_setup = False  # it starts from a player's report

    skill: str

    def title(self) -> Sentence:
        return say("mode.practice", skill=say(f"skill.{self.skill}.name"))

    def deal(
        self, deck: DeckChoice, ending: Ending, profiles: Sequence[Profile], random: Random
    ) -> Game:
        pupil = profiles[0] if profiles else Profile()
        piles = deal_practice(Skill(self.skill), pupil, random)
        return Game(piles, Ending(battles=PRACTICE_BATTLES))

    def asks_bounds(self, profile: Profile | None) -> bool:
        return self.skill == Skill.BOUNDS or super().asks_bounds(profile)

    def deciding(self, replies: Sequence[Reply]) -> list[Reply]:
        """Where bounds are the skill, they earn the star in place of the call."""
        if self.skill != Skill.BOUNDS:
            return super().deciding(replies)
        bounded = {reply.side for reply in replies if not reply.call}
        return [reply for reply in replies if not (reply.call and reply.side in bounded)]

    def result(self, usual: Result, landing: Landing | None) -> Result:
        return replace(usual, board="")
