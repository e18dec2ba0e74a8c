"""The Ladder's robots. Each has a picture and texts, `rival.ID`, and one habit."""

from msgspec import Struct

from game.players import Level, Player
from game.rage.computer.habits import RobotHabit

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
