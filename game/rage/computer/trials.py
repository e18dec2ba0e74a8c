"""Moves tried out side by side on the same guessed deals, so that the luck of the deal cancels."""

from collections.abc import Callable, Iterable
from math import sqrt
from operator import mul, sub

from game.rage.computer.deals import Dealer
from game.rage.computer.playout import play_out
from game.rage.computer.position import Position
from game.task import Task

STEP = 600  # the work between two yields. A unit is about one card of a play-out.


class Trials:
    def __init__(
        self,
        position: Position,
        options: Iterable[int],
        measure: Callable[[list[int], list[bool]], int],
        seed: int,
    ) -> None:
        """`measure` turns each seat's points, and whether its bid was exact, into a result."""
        self.position = position
        self.measure = measure
        self.dealer = Dealer(position, seed)
        self.results: dict[int, list[int]] = {option: [] for option in options}
        self.deals = 0
        self.work = 0
        # Scoring costs about as much as two more tricks, and dealing about as much as playing.
        self.cost = sum(position.view.held) + 2 * position.view.seats + 4

    def run(self, deals: int) -> Task[None]:
        """Try every option on this many more deals."""
        yield
        pause = self.work + STEP
        for _ in range(deals):
            deal = self.dealer.deal()
            self.work += self.cost
            if deal:
                self.deals += 1
                for option, results in self.results.items():
                    results.append(self.measure(*play_out(self.position, deal, option)))
                    self.work += self.cost
                    if self.work >= pause:
                        yield
                        pause = self.work + STEP
            elif self.work >= pause:
                yield
                pause = self.work + STEP

    def mean(self, option: int) -> float:
        return sum(self.results[option]) / max(self.deals, 1)

    def noise(self, one: int, other: int, surprise: int) -> float:
        """The standard error of the gap between two options.

        It allows for one more deal on which they differ by `surprise`, since a few deals can
        easily miss a rare disaster.
        """
        gaps = list(map(sub, self.results[one], self.results[other]))
        deals, total = max(self.deals, 1), sum(gaps)
        return sqrt(sum(map(mul, gaps, gaps)) - total * total / deals + surprise * surprise) / deals
