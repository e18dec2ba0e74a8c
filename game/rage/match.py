"""A game of Rage with the people and computer players who sit at it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.match import HELPED, Match, Result
from game.players import Level, Player
from game.rage.computer import choose
from game.rage.rules.game import Game
from game.rage.rules.scoring import totals
from game.refusal import IllegalMove
from game.sentence import Sentence, say
from game.task import Task

ROBOT_NAMES = 8  # for each level


def robot(level: Level, others: Sequence[Player] = ()) -> Player:
    """The first of its level's robots that is not at the table."""
    names = [f"robot.{level}.{number}" for number in range(1, ROBOT_NAMES + 1)]
    free = (name for name in names if all(name != other.character for other in others))
    return Player(level=level, character=next(free, names[0]), face="robot")


@dataclass(eq=False)
class RageMatch(Match):
    kind = "rage"
    emblem = "robot"

    game: Game
    open_hands: bool = False
    hints_allowed: bool = True
    hints: int = 0
    take_backs: int = 0

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    @property
    def can_take_back(self) -> bool:
        """Only against computer players alone, and within the round under way."""
        people = self.people
        return len(people) == 1 and self.game.under_way and people[0] in self.game.round.bids

    def take_back(self) -> None:
        """Go back to the lone person's latest choice, past any moves that were forced."""
        if not self.can_take_back:
            raise IllegalMove("no_take_back", "there is no move to take back")
        game = self.game
        for moves in reversed(range(len(game.round.moves))):
            self.game = game.rewound(game.round.number, moves)
            if len(self.game.view(self.people[0]).legal_moves) > 1:
                break
        self.take_backs += 1

    @property
    def begun(self) -> bool:
        rounds = self.game.rounds
        bidders = self.people or range(len(self.players))
        return any(seat in round_.bids for round_ in rounds[:1] for seat in bidders)

    @property
    def finished(self) -> bool:
        return self.game.finished

    def winners(self) -> list[int]:
        return self.game.winners()

    def title(self) -> Sentence:
        return say("game.rage")

    def stage(self) -> Sentence:
        rounds = len(self.game.rules.hand_sizes)
        return say("saved.round", round=len(self.game.rounds), rounds=rounds)

    def result(self) -> Result:
        game = self.game
        stats = tuple(
            {
                "exact": sum(score.exact for score in scores),
                "over": sum(score.tricks > score.bid for score in scores),
                "under": sum(score.tricks < score.bid for score in scores),
            }
            for scores in zip(*game.sheet, strict=True)
        )
        marks = self.marks | ({HELPED} if self.hints or self.take_backs else set())
        return Result(
            "points",
            tuple(totals(game.sheet, game.seats)),
            tuple(self.winners()),
            teams=game.rules.teams,
            stats=stats,
            marks=tuple(sorted(marks)),
        )

    def position(self) -> dict[str, Any]:
        game = self.game
        rounds = [
            {
                "bids": [score.bid for score in round_.scores],
                "points": [score.points for score in round_.scores],
                "trick_winners": [trick.winning.seat for trick in round_.tricks],
            }
            for round_ in game.rounds
            if round_.scores
        ]
        table: dict[str, Any] = {"scores": totals(game.sheet, game.seats), "rounds": rounds}
        if game.under_way:
            table["to_move"] = game.round.to_move
            table["trump"] = game.round.trick.trump
            table["legal"] = [str(move) for move in game.round.legal_moves()]
        return table

    def hint(self, level: Level, seed: int) -> Task[str | None]:
        if not self.game.under_way:
            return None
        return str((yield from choose(self.game.view(self.game.round.to_move), level, seed)))
