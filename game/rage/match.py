"""A game of Rage with the people and computer players who sit at it."""

from dataclasses import dataclass
from enum import StrEnum

from game.rage.rules.game import Game
from game.refusal import IllegalMove


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    level: Level | None = None  # None for a person


@dataclass(slots=True, weakref_slot=True)
class RageMatch:
    players: list[Player]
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
