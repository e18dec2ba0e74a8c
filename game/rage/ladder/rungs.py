"""The rungs: whom each is against, and the option that it brings in."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import Struct

from game.players import Level, Player
from game.rage.computer.habits import EXPERT_SKILL, NORMAL_SKILL, Style
from game.rage.ladder import rivals
from game.rage.ladder.rivals import Rival, rival_of
from game.rage.rules.options import (
    SHORT_GAME,
    Bidding,
    ChangeTrump,
    NoTrump,
    Rules,
)

MOST_STARS = 3
TEAM = 2  # seats, when partners climb together


class Rung(Struct, frozen=True):
    number: int  # from 1
    option: str  # the option that the rung introduces; its texts are `rung.OPTION`
    rules: Rules
    robots: tuple[Rival, ...]  # the host first
    alone: int  # how many of them a lone player meets
    skill: int  # the robots' skill, as in `Style`
    together: int = TEAM  # how many of them partners meet

    @property
    def host(self) -> Rival:
        return self.robots[0]

    @property
    def counter(self) -> str:
        """The key in a profile's progress that holds the most stars won on this rung."""
        return f"rung.{self.number}"

    @property
    def level(self) -> Level:
        if self.skill >= EXPERT_SKILL:
            return Level.EXPERT
        return Level.NORMAL if self.skill >= NORMAL_SKILL else Level.EASY

    def rivals(self, people: int) -> tuple[Rival, ...]:
        return self.robots[: self.alone if people == 1 else self.together]

    def style_of(self, player: Player) -> Style | None:
        """How a rival plays on this rung. Anyone else has no style."""
        rival = rival_of(player)
        return Style(self.skill, rival.habit) if rival else None


_SHORT = Rules(SHORT_GAME)
_LONGER = Rules((6, 5, 4, 3))  # for the options that need action cards to turn up
RUNGS = (
    Rung(1, "rising", Rules((2, 3, 4, 5)), (rivals.NIX, rivals.TUBA), alone=1, skill=0),
    Rung(2, "sweep", Rules((5, 4, 3, 2), sweep=True), (rivals.TUBA, rivals.NIX), alone=1, skill=0),
    Rung(
        3, "uneven", replace(_SHORT, bidding=Bidding.UNEVEN),
        (rivals.ECHO, rivals.NIX), alone=2, skill=0,
    ),
    Rung(
        4, "hidden", replace(_LONGER, bidding=Bidding.HIDDEN),
        (rivals.ZAP, rivals.TUBA), alone=2, skill=4,
    ),
    Rung(
        5, "chosen", replace(_LONGER, change_trump=ChangeTrump.CHOSEN),
        (rivals.TWIRL, rivals.ZAP, rivals.ECHO), alone=3, skill=4,
    ),
    Rung(
        6, "lasting", replace(_LONGER, no_trump=NoTrump.LASTING),
        (rivals.VAULT, rivals.TWIRL, rivals.ZAP), alone=3, skill=6,
    ),
    Rung(
        7, "secret", replace(_LONGER, bidding=Bidding.SECRET),
        (rivals.BLAZE, rivals.VAULT, rivals.TWIRL), alone=3, skill=9,
    ),
    Rung(
        8, "boxed",
        Rules((7, 6, 5, 4, 3), 110, change_trump=ChangeTrump.CHOSEN, no_trump=NoTrump.LASTING),
        (rivals.REX, rivals.SAGE, rivals.ACE, rivals.BLAZE), alone=3, skill=10, together=4,
    ),
)  # fmt: skip


def rungs_won(progress: Mapping[str, int]) -> int:
    """The number of the highest rung with a star."""
    return max((rung.number for rung in RUNGS if progress.get(rung.counter)), default=0)


def next_rung(progress: Mapping[str, int]) -> Rung:
    """The highest rung that is open."""
    return RUNGS[min(rungs_won(progress), len(RUNGS) - 1)]
