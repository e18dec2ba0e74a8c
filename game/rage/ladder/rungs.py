"""The Ladder's robots and rungs: whom each rung is against, and the option that it brings in."""

from dataclasses import replace

from msgspec import Struct

from game.players import Level, Player
from game.progress import Campaign, Progress
from game.rage.computer.styles import EXPERT_SKILL, NORMAL_SKILL, RobotHabit, Style
from game.rage.rules.options import SHORT_GAME, Bidding, ChangeTrump, NoTrump, Rules

# The Ladder's robots. Each has a picture and texts, `rival.ID`, and one habit.

FACE = "rival."  # with a rival's id


class Rival(Struct, frozen=True):
    id: str
    habit: RobotHabit

    def text(self, name: str) -> str:
        """The key of one of this rival's texts."""
        return f"rival.{self.id}.{name}"

    def player(self, level: Level) -> Player:
        return Player(self.id.capitalize(), level, face=FACE + self.id, character=self.text("name"))


NIX = Rival("nix", RobotHabit.BIDS_ZERO)
TUBA = Rival("tuba", RobotHabit.OVERBIDS)
ECHO = Rival("echo", RobotHabit.COPIES_BID)
ZAP = Rival("zap", RobotHabit.CHASES_FIVES)
TWIRL = Rival("twirl", RobotHabit.CHANGES_TRUMP)
VAULT = Rival("vault", RobotHabit.HOARDS_TRUMPS)
BLAZE = Rival("blaze", RobotHabit.LEADS_TRUMPS)
ACE = Rival("ace", RobotHabit.LEADS_HIGH)
SAGE = Rival("sage", RobotHabit.SPOILS)
REX = Rival("rex", RobotHabit.NEVER_ZERO)
RIVALS = NIX, TUBA, ECHO, ZAP, TWIRL, VAULT, BLAZE, ACE, SAGE, REX


def rival_of(player: Player) -> Rival | None:
    return next((rival for rival in RIVALS if player.face == FACE + rival.id), None)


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
        return LADDER.counter(self.number)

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
    Rung(1, "rising", Rules((2, 3, 4, 5)), (NIX, TUBA), alone=1, skill=0),
    Rung(2, "sweep", Rules((5, 4, 3, 2), sweep=True), (TUBA, NIX), alone=1, skill=0),
    Rung(
        3, "uneven", replace(_SHORT, bidding=Bidding.UNEVEN),
        (ECHO, NIX), alone=2, skill=0,
    ),
    Rung(
        4, "hidden", replace(_LONGER, bidding=Bidding.HIDDEN),
        (ZAP, TUBA), alone=2, skill=4,
    ),
    Rung(
        5, "chosen", replace(_LONGER, change_trump=ChangeTrump.CHOSEN),
        (TWIRL, ZAP, ECHO), alone=3, skill=4,
    ),
    Rung(
        6, "lasting", replace(_LONGER, no_trump=NoTrump.LASTING),
        (VAULT, TWIRL, ZAP), alone=3, skill=6,
    ),
    Rung(
        7, "secret", replace(_LONGER, bidding=Bidding.SECRET),
        (BLAZE, VAULT, TWIRL), alone=3, skill=9,
    ),
    Rung(
        8, "boxed",
        Rules((7, 6, 5, 4, 3), 110, change_trump=ChangeTrump.CHOSEN, no_trump=NoTrump.LASTING),
        (REX, SAGE, ACE, BLAZE), alone=3, skill=10, together=4,
    ),
)  # fmt: skip
LADDER = Campaign("rung", tuple(str(rung.number) for rung in RUNGS))


def next_rung(progress: Progress) -> Rung:
    """The highest rung that is open."""
    return RUNGS[LADDER.highest_open(progress) - 1]
