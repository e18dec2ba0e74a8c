"""Classic: nobody is asked, the game judges, and the most cards win."""

from collections.abc import Collection, Sequence

from game.krig.modes.mode import Mode
from game.players import Player
from game.profile import Profile


class Classic(Mode):
    id = "classic"
    earns = None
    judge_seconds = 1.3  # for the players' own guess

    def asks_bounds(self, profile: Profile | None) -> bool:
        return False

    def callers(self, players: Sequence[Player], called: Collection[int]) -> list[int]:
        return []
