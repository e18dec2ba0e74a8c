"""Tables as the seat to move sees them. The features read nothing else that could be secret."""

import numpy as np

from game.rage.computer.network.codes import CODES, PLACES, Flags, Ints, count
from game.rage.computer.network.tables import Tables
from game.rage.rules.options import Bidding

CERTAIN = 32  # chances are counted in whole parts of this

# By the chance that any one card is held, and a number of cards: the chance that none of them is.
_ESCAPES = np.array(
    [
        [CERTAIN * (CERTAIN - share) ** cards // CERTAIN**cards for cards in range(PLACES + 1)]
        for share in range(CERTAIN + 1)
    ]
)


class Outlook:
    """What is known of the seats has a line for each, in the order of play from the one to move."""

    def __init__(self, tables: Tables, at: Ints) -> None:
        seats, bidding = tables.seats, tables.rules.bidding
        self.tables, self.at, self.each = tables, at, np.arange(len(at))
        self.left = tables.tricks_left
        self.to_come = seats - 1 - tables.place
        self.later = slice(1, 1 + self.to_come)
        self.seat = tables.to_move[at]
        steps = np.arange(seats)[:, None]
        around = (self.seat + steps) % seats
        cells = at * seats + around

        team = np.array([tables.rules.side_of(seat)[0] for seat in range(seats)])
        self.partner: Flags = team[around] == team[self.seat]  # true of the seat itself
        self.known: Flags = np.broadcast_to(steps >= 0, around.shape)
        if tables.bidding:
            self.known = self.known & (steps > self.to_come)
        if bidding is Bidding.SECRET or (bidding is Bidding.HIDDEN and tables.bidding):
            self.known = self.known & (self.partner if tables.open_hands else steps == 0)
        self.taken, self.bonus = tables.taken.take(cells), tables.bonus.take(cells)
        self.lacks = tables.lacks.take(cells)
        self.need = (tables.bids.take(cells) - self.taken) * self.known
        self.wants = self.need * ((self.need > 0) & (self.need <= self.left))
        self.made = self.known & (self.need == 0)

        self.hand = tables.hands[at, self.seat]
        self.shown = np.zeros_like(self.hand)  # the partners' open cards
        for step in range(1, seats if tables.open_hands else 0):
            self.shown |= tables.hands[at, around[step]] * self.partner[step, :, None]
        self.unseen = tables.unplayed[at] & ~(self.hand | self.shown)
        self._unseen_count = count(self.unseen) @ np.ones(CODES // PLACES, np.int64)

        self.trump, self.suit, self.at_stake = (
            tables.trump[at],
            tables.suit[at],
            tables.at_stake[at],
        )
        self.winning_suit = tables.winning_suit(at, self.trump)
        self.winning_strength = tables.best[at, self.winning_suit]
        self.taker = (tables.best_seat[at, self.winning_suit] - self.seat) % seats

    def lack(self, suit: Ints) -> Flags:
        """For each seat, whether it has shown that it holds none of this suit."""
        return self.lacks >> suit & 1 > 0

    def share(self, hands: int) -> Ints:
        """The chance that an unseen card is in one of so many hands."""
        share: Ints = CERTAIN * hands * self.left // np.maximum(self._unseen_count, 1)
        return np.minimum(share, CERTAIN)

    def escapes(self, cards: Ints, owner: Ints | None = None, hands: int | None = None) -> Ints:
        """The chance that none of so many unseen cards is in the hands still to play."""
        share = self.share(self.to_come if hands is None else hands)
        chance: Ints = _ESCAPES[share if owner is None else share[owner], cards]
        return chance
