"""What the end of a round is worth to a seat: points, and more and more the game itself."""

from math import sqrt

from game.rage.computer.position import Position

POINT = 100  # worth is counted in whole hundredths, so that sums are exact on any machine
WIN = 30 * POINT
RIVALS = 0.7  # how much the rivals' average points count against one's own
SWING = 14  # how far one round typically moves the gap between two sides, with a margin
_TIE_BREAK = 1 / 2048  # an exact bid, in points: all of a game's together stay below one


class Stakes:
    def __init__(self, position: Position) -> None:
        view = position.view
        self.side = position.side_of[position.seat]
        self.rivals = [side for side in position.sides if side != self.side]
        self.standing = [
            sum(line[seat].points + line[seat].exact * _TIE_BREAK for line in view.sheet)
            for seat in range(view.seats)
        ]
        rounds_after = len(view.rules.hand_sizes) - view.round_number - 1
        self.doubt = SWING * SWING * rounds_after * len(self.side)

    def worth(self, points: list[int], exact: list[bool]) -> int:
        own = sum([points[seat] for seat in self.side])
        if not self.rivals:
            return own * POINT
        margin = own - RIVALS * (sum(points) - own) / len(self.rivals)
        return int(margin * POINT + WIN * self._chance_to_win(points, exact))

    def _chance_to_win(self, points: list[int], exact: list[bool]) -> float:
        """An S-curve of the lead over the best rival, which after the last round is a step."""

        def total(side: tuple[int, ...]) -> float:
            merit = 0.0
            for seat in side:
                merit += self.standing[seat] + points[seat] + exact[seat] * _TIE_BREAK
            return merit

        lead = total(self.side) - max(map(total, self.rivals))
        return 0.5 + lead / (2 * sqrt(lead * lead + self.doubt)) if lead else 0.5
