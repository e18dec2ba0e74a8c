"""The Ladder's robots. Each has a picture and texts, `rival.ID`, and one habit."""

from msgspec import Struct

from game.players import Level, Player
from game.rage.styles import Habit

FACE = "rival."  # with a rival's id


class Rival(Struct, frozen=True):
    id: str
    habit: Habit

    def text(self, name: str) -> str:
        """The key of one of its own texts."""
        return f"rival.{self.id}.{name}"

    def player(self, level: Level) -> Player:
        return Player(self.id.capitalize(), level, face=FACE + self.id, character=self.text("name"))


NIX = Rival("nix", Habit.BIDS_ZERO)
TUBA = Rival("tuba", Habit.OVERBIDS)
ECHO = Rival("echo", Habit.COPIES_BID)
ZAP = Rival("zap", Habit.CHASES_FIVES)
TWIRL = Rival("twirl", Habit.CHANGES_TRUMP)
VAULT = Rival("vault", Habit.HOARDS_TRUMPS)
BLAZE = Rival("blaze", Habit.LEADS_TRUMPS)
ACE = Rival("ace", Habit.LEADS_HIGH)
SAGE = Rival("sage", Habit.SPOILS)
REX = Rival("rex", Habit.NEVER_ZERO)
RIVALS = NIX, TUBA, ECHO, ZAP, TWIRL, VAULT, BLAZE, ACE, SAGE, REX


def rival_of(player: Player) -> Rival | None:
    return next((rival for rival in RIVALS if player.face == FACE + rival.id), None)
