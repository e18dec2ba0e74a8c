"""A game of Krig with its players, their answers and the clock."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from game.krig.learning.answers import Answer
from game.krig.rules.game import Game
from game.match import Match, Result
from game.players import Level, Player
from game.sentence import Sentence, say

PARROT_PLAYER = Player(level=Level.NORMAL, character="the_parrot", face="parrot")


class Mode(StrEnum):
    THINK = "think"
    CLASSIC = "classic"
    QUICK_DRAW = "quick_draw"
    VOYAGE = "voyage"


@dataclass(frozen=True, slots=True)
class Reply:
    battle: int  # counted from 0
    side: int
    answer: Answer


@dataclass(eq=False)
class KrigMatch(Match):
    kind = "krig"
    emblem = "parrot"

    game: Game
    mode: Mode = Mode.THINK
    island: str | None = None  # on a Voyage
    replies: list[Reply] = field(default_factory=list)  # in the order given
    seconds: float = 0.0  # on the game's clock

    @property
    def begun(self) -> bool:
        return bool(self.game.history or self.replies)

    @property
    def finished(self) -> bool:
        return self.game.finished

    def winners(self) -> list[int]:
        return self.game.winners()

    def title(self) -> Sentence:
        return say("summary.krig", way=say(f"mode.{self.mode}"))

    def stage(self) -> Sentence:
        return say("battles", count=len(self.game.history))

    def result(self) -> Result:
        from game.krig.modes.referee import Referee

        cards, winners = tuple(side.cards for side in self.game.sides), tuple(self.winners())
        if (stars := self._island_stars()) is not None:
            return Result("island_stars", (stars, 0), (0 if stars else 1,), solo=True)
        stats = tuple({"stars": s.stars, "points": s.points} for s in Referee(self, {}).scores)
        board = str(self.mode) if self.mode is Mode.QUICK_DRAW else ""
        drawn = len(winners) > 1
        return Result("cards", cards, winners, drawn, stats=stats, board=board, board_stat="points")

    def position(self) -> dict[str, Any]:
        return {
            "battles": ["war" if o.winner is None else o.winner for o in self.game.outcomes],
            "cards": [side.cards for side in self.game.sides],
        }

    def answers(self) -> list[tuple[int, int, Answer]]:
        return [(reply.side, reply.battle, reply.answer) for reply in self.replies]

    def progress(self, seat: int) -> dict[str, int]:
        stars = self._island_stars() if self.finished and seat == 0 else None
        return {f"island.{self.island}": stars} if stars else {}

    def _island_stars(self) -> int | None:
        from game.krig.modes.islands import island_named
        from game.krig.modes.voyage import landing

        island = island_named(self.island) if self.mode is Mode.VOYAGE else None
        return landing(island, self).stars if island else None
