"""Guesses at the hidden cards that agree with all that one seat has seen."""

from hashlib import shake_128
from itertools import count
from math import prod

import numpy as np

from game.rage.computer.inference import unlikely_cards
from game.rage.computer.network.codes import (
    CODES,
    PLACES,
    Flags,
    Ints,
    card_codes,
    masks,
    members,
    suit_code,
)
from game.rage.computer.network.known import known_table
from game.rage.computer.network.promise import TRICK, allowance, promises
from game.rage.computer.network.tables import Tables
from game.rage.computer.position import Position
from game.task import Task

TRIES = 6  # hands drawn for a seat in each deal, in search of one that fits its bid
TELLING = 5  # a card that a seat's play speaks against is about so many times less likely
RANDOM_RANGE = 1 << 16
BARRED = RANDOM_RANGE * (TELLING + 1)  # a lot that is drawn after all others
LEEWAY = 15  # hundredths of a trick: a hand that far from a bid is half as likely to have made it


class Guesser:
    def __init__(self, position: Position, seed: int) -> None:
        view = self.view = position.view
        self.known = known_table(position)
        self._seeds = (f"{seed}/{number}".encode() for number in count())
        in_sight = np.bitwise_or.reduce(self.known.hands, axis=1)
        self.hidden = members(self.known.unplayed & ~in_sight)[1]
        first_trump = next(card.suit for card in view.turned_up if card.suit)
        self.promise = promises(view.seats, view.hand_size)[suit_code(first_trump)]
        # What a seat's bid counted on, other than the cards that it still holds.
        self.shown = [
            allowance(view.seats, view.hand_size, leads=seat == (view.dealer + 1) % view.seats)
            for seat in range(view.seats)
        ]
        for trick in (*view.tricks, view.trick):
            for seat, play in trick.played:
                self.shown[seat] += int(self.promise[card_codes([play.card])[0]])
        self.unlikely = unlikely_cards(view)
        # The seats with the fewest cards to choose from draw first.
        unseen = [seat for seat, hand in enumerate(view.hands) if hand is None]
        self.seats = sorted(unseen, key=lambda seat: -len(position.lacks[seat]))

    def deals(self, size: int) -> Task[Tables]:
        """Up to so many. One is dropped if its first hands leave too few cards for a later one."""
        tables = self.known.copies(np.zeros(size, np.int64))
        dealt = np.zeros((size, len(self.hidden)), np.bool_)
        possible = np.ones(size, np.bool_)
        for seat in self.seats:
            yield
            possible &= self._deal_to(seat, tables, dealt)
        yield
        rest = len(self.hidden) - sum(self.view.held[seat] for seat in self.seats)
        stock = _drawn(self._random(*dealt.shape) + BARRED * dealt, rest) % CODES
        tables.stock = np.hstack([tables.stock, self.hidden[stock]])
        return tables.copies(np.flatnonzero(possible))

    def _deal_to(self, seat: int, tables: Tables, dealt: Flags) -> Flags:
        view, at = self.view, tables.all
        slowness = np.ones(CODES, np.int32)
        for suit, ranks in self.unlikely[seat]:
            first = suit_code(suit) * PLACES
            slowness[first + ranks.start : first + ranks.stop] = TELLING
        barred = dealt | (tables.lacks[0, seat] >> self.hidden // PLACES & 1 > 0)
        lots = self._random(len(at), TRIES, len(self.hidden)) * slowness[self.hidden]
        drawn = _drawn(lots + np.int32(BARRED) * barred[:, None], view.held[seat])
        tricks = self.promise[self.hidden[drawn % CODES]].sum(axis=2) + self.shown[seat]
        if (bid := view.bids[seat]) is None:
            hand = drawn[:, 0]
            tables.bids[:, seat] = np.minimum(tricks[:, 0] // TRICK, view.hand_size)
        else:
            off = np.maximum(np.maximum(bid * TRICK - tricks, tricks - (bid + 1) * TRICK), 0)
            fits = self._random(*off.shape) * (LEEWAY**2 + off * off) < RANDOM_RANGE * LEEWAY**2
            hand = drawn[at, (off * ~fits).argmin(axis=1)]
        np.put_along_axis(dealt, hand % CODES, True, axis=1)
        tables.hands[:, seat] = masks(self.hidden[hand % CODES])
        possible: Flags = np.all(hand < BARRED * CODES, axis=1)
        return possible

    def _random(self, *shape: int) -> Ints:
        """A hash, since NumPy's own random numbers may change from one version to the next."""
        octets = shake_128(next(self._seeds)).digest(2 * prod(shape))
        return np.frombuffer(octets, "<u2").reshape(shape).astype(np.int32)


def _drawn(lots: Ints, wanted: int) -> Ints:
    """The lowest lots along the last axis. Each carries its place, so no two are equal."""
    marked = lots.astype(np.int32) * CODES + np.arange(lots.shape[-1], dtype=np.int32)
    return np.sort(marked)[..., :wanted].astype(np.int64)
