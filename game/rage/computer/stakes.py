"""What the end of a round is worth to a seat: points, and more and more the game itself."""

from math import sqrt

from game.rage.computer.position import Position

POINT = 100  # worth is counted in whole hundredths, so that sums are exact on any machine

# In points:
EXACT_BONUS = 14  # for an exact bid, on top of its score. It keeps the expert from gambling.
WIN = 80  # for winning the game, shared out over the rounds that are left
SWING = 14  # about how far one round moves the gap between two players
TIE_BREAK = 1 / 2048  # for an exact bid: all of a game's together stay below one

RIVALS = 0.9  # how much the rivals' average points count against one's own


class Stakes:
    def __init__(self, position: Position) -> None:
        view = position.view
        self.side = position.side_of[position.seat]
        self.rivals = [side for side in position.sides if side != self.side]
        self.standing = [
            sum(line[seat].points + line[seat].exact * TIE_BREAK for line in view.sheet)
            for seat in range(view.seats)
        ]
        rounds_after = len(view.rules.hand_sizes) - view.round_number - 1
        self.win = WIN / (1 + rounds_after)
        self.doubt = SWING * SWING * rounds_after * len(self.side)

    def worth(self, points: list[int], exact: list[bool]) -> int:
        own = made = 0
        for seat in self.side:
            own += points[seat]
            made += exact[seat]
        worth: float = own + EXACT_BONUS * made
        if self.rivals:
            worth -= RIVALS * (sum(points) - own) / len(self.rivals)
            worth += self.win * self._chance_to_win(points, exact)
        return int(worth * POINT)

    def _chance_to_win(self, points: list[int], exact: list[bool]) -> float:
        """An S-curve of the lead over the best rival, which after the last round is a step."""
        totals = []
        for side in (self.side, *self.rivals):
            total = 0.0
            for seat in side:
                total += self.standing[seat] + points[seat] + exact[seat] * TIE_BREAK
            totals.append(total)
        lead = totals[0] - max(totals[1:])
        return 0.5 + lead / (2 * sqrt(lead * lead + self.doubt)) if lead else 0.5
