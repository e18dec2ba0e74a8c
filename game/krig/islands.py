"""The ten islands, each with a pirate who believes one wrong rule, and the catching of them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from msgspec import Struct

from game.krig.learning.wrong_rules import WrongRule, catches
from game.krig.rules.game import Game
from game.krig.score import Reply
from game.players import Level, Player
from game.progress import Campaign
from game.refusal import IllegalMove
from game.sentence import Sentence, say


class Island(Struct, frozen=True):
    """Its texts are `island.ID.name`, `.topic`, `.pirate` and `.motto` (the pirate's belief)."""

    id: str  # stored in profiles and records, so it never changes
    rule: WrongRule
    battles: int

    @property
    def number(self) -> int:
        """Its place on the chart and its pirate's portrait, from 0 to 9."""
        return ISLANDS.index(self)

    @property
    def pirate(self) -> Player:
        name, face = f"island.{self.id}.pirate", f"pirate.{self.number}"
        return Player(level=Level.NORMAL, character=name, face=face)


ISLANDS = (
    Island("tenths", WrongRule.RECIPROCAL, 10),
    Island("hundredths", WrongRule.LONGER_IS_LARGER, 10),
    Island("zeros", WrongRule.WHOLE_NUMBER, 12),
    Island("thousandths", WrongRule.SHORTER_IS_LARGER, 12),
    Island("coins", WrongRule.MONEY, 12),
    Island("fractions", WrongRule.FRACTION_AS_DIGITS, 12),
    Island("sums", WrongRule.FRACTION_AS_COMMA, 12),
    Island("fog", WrongRule.ROUNDED_IS_EXACT, 12),
    Island("edge", WrongRule.UPPER_BOUND, 12),
    Island("green", WrongRule.CUT_OFF, 14),
)
ISLANDS_BY_ID = {island.id: island for island in ISLANDS}
VOYAGE = Campaign("island", tuple(ISLANDS_BY_ID))


# How a child is doing on an island: its goal, the hearts left, and at last its stars.

CHILD, PIRATE = 0, 1  # their sides
MOST_STARS = 3


@dataclass(frozen=True, slots=True)
class Landing:
    """How a child is doing, over the battles judged so far. Green bounds do not count here."""

    island: Island
    wrong_calls: int  # by the pirate
    caught: int  # those of them that the child answered rightly
    wrong_calls_ahead: int
    mistakes: int  # battles that the child did not answer rightly, whatever the pirate said
    mistakes_allowed: int
    battles_left: int
    finished: bool
    most_stars: int

    @property
    def to_catch(self) -> int:
        """The goal: more than half of all the wrong calls."""
        return (self.wrong_calls + self.wrong_calls_ahead) // 2 + 1

    @property
    def hearts(self) -> int:
        """Each mistake costs one, and with none left the island is lost."""
        return self.mistakes_allowed + 1

    @property
    def hearts_left(self) -> int:
        return max(0, self.hearts - self.mistakes)

    @property
    def lost(self) -> bool:
        """Whether no answers from here on could win the island."""
        missed = self.wrong_calls > self.caught
        out_of_reach = missed and self.caught + self.wrong_calls_ahead < self.to_catch
        return out_of_reach or not self.hearts_left

    @property
    def stars(self) -> int:
        """Each mistake costs a star, but a win keeps at least one."""
        sailed = self.finished and not self.battles_left
        won = sailed and self.caught >= self.to_catch and not self.lost
        return max(1, self.most_stars - self.mistakes) if won else 0

    def missing(self) -> Sentence:
        """Why the island was not won."""
        if not self.hearts_left:
            return say("voyage.no_hearts")
        if self.battles_left and not self.lost:
            return say("voyage.left_early", count=self.battles_left)
        return say("voyage.too_few", caught=self.caught, count=self.to_catch)


def landing_on(
    island: Island, game: Game, replies: Sequence[Reply], allowed: int, most_stars: int
) -> Landing:
    judged = game.history
    right = {r.battle for r in replies if r.side == CHILD and r.call and r.call.right}
    right.intersection_update(range(len(judged)))
    wrong_calls = {n for n, battle in enumerate(judged) if catches(island.rule, battle.cards)}
    ahead = _played_through(game, island.battles).history[len(judged) :]
    return Landing(
        island,
        wrong_calls=len(wrong_calls),
        caught=len(wrong_calls & right),
        wrong_calls_ahead=sum(catches(island.rule, battle.cards) for battle in ahead),
        mistakes=len(judged) - len(right),
        mistakes_allowed=allowed,
        battles_left=max(0, island.battles - len(judged)),
        finished=game.finished,
        most_stars=most_stars,
    )


def _played_through(game: Game, battles: int) -> Game:
    """The battles to come, which the deal settles, since answers never move the cards."""
    sides = game.sides
    copy = Game([side.dealt for side in sides], game.ending, [side.reshuffles for side in sides])
    with suppress(IllegalMove):  # the game ends sooner, or its next shuffle is not yet made
        for _ in range(battles):
            copy.turn()
            copy.judge()
    return copy
