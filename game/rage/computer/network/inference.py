"""Guesses at the hidden cards that agree with all that one seat has seen.

For each hidden hand it draws many, and keeps those with which a plain player would have bid and
played as that seat did. Nobody is quite that plain, so it keeps a few of the others too.
"""

from hashlib import shake_128
from itertools import count
from math import prod
from typing import NamedTuple

import numpy as np

from game.rage.computer.network.codes import (
    CODES,
    PLACES,
    Flags,
    Ints,
    masks,
    members,
)
from game.rage.computer.network.heuristics import heuristic_moves
from game.rage.computer.network.known import Turn, earlier_turns, known_table
from game.rage.computer.network.promise import TRICK, allowance, promises
from game.rage.computer.network.tables import Tables
from game.rage.computer.position import Position
from game.task import Task

DRAWN, MOST_KEPT = 1200, 500  # hands, for each seat
TELLING = 8  # a hand is so many times less likely for each card that it would not have played
LEEWAY = 10  # hundredths of a trick: a hand that far from a bid is half as likely to have made it
TRIES = 4  # hands picked for a seat in each deal, in search of one whose cards are still free
RANDOM_RANGE = 1 << 16


class Hands(NamedTuple):
    """What one seat may hold."""

    cards: Ints  # as places among the hidden cards
    bids: Ints
    doubts: Ints  # a lot, times all that speaks against the hand

    def likely(self, fewest: int) -> "Hands":
        enough = np.clip((self.doubts < RANDOM_RANGE).sum(), fewest, MOST_KEPT)
        kept = self.doubts.argsort(kind="stable")[:enough]
        return Hands(*(column[kept] for column in self))


class DealSampler:
    def __init__(self, position: Position, seed: int, fewest: int) -> None:
        """It keeps at least `fewest` hands a seat. The more, the less it reads into their play."""
        self.fewest = fewest
        view = self.view = position.view
        self.position, self.known = position, known_table(position)
        self._seeds = (f"{seed}/{number}".encode() for number in count())
        in_sight = np.bitwise_or.reduce(self.known.hands, axis=1)
        self.hidden = members(self.known.unplayed & ~in_sight)[1]
        # The seats with the fewest cards to choose from draw first.
        unseen = [seat for seat, hand in enumerate(view.hands) if hand is None]
        self.seats = sorted(unseen, key=lambda seat: -len(position.lacks[seat]))
        self._hands: dict[int, Hands] = {}

    def deals(self, size: int) -> Task[Tables]:
        """Up to so many. One is dropped if its first hands leave too few cards for a later one."""
        if not self._hands:
            yield from self._read_the_seats()
        tables = self.known.copies(np.zeros(size, np.int64))
        dealt = np.zeros((size, len(self.hidden)), np.bool_)
        possible = np.ones(size, np.bool_)
        for seat in self.seats:
            yield
            possible &= self._deal_to(seat, tables, dealt)
        yield
        rest = len(self.hidden) - sum(self.view.held[seat] for seat in self.seats)
        stock = self._drawn(size, dealt, rest)
        tables.stock = np.hstack([tables.stock, self.hidden[stock]])
        return tables.copies(np.flatnonzero(possible))

    def _read_the_seats(self) -> Task[None]:
        opening, turns = yield from earlier_turns(self.position)
        for seat in self.seats:
            yield
            cards = self._drawn(DRAWN, self._lacking(seat), self.view.held[seat])
            yield
            hands = self._fitting_the_bid(cards, seat, opening)
            for turn in turns[seat] if self.view.held[seat] else ():
                yield
                hands = self._fitting_the_play(hands, seat, turn)
            self._hands[seat] = hands

    def _fitting_the_bid(self, cards: Ints, seat: int, opening: Tables) -> Hands:
        view = self.view
        promise = promises(view.seats, view.hand_size)[opening.trump[0]]
        tricks = promise[self.hidden[cards]].sum(axis=1)
        tricks += promise[members(opening.hands[:, seat])[1]].sum()
        tricks += allowance(view.seats, view.hand_size, seat == opening.leader[0])
        doubts = self._random(DRAWN).astype(np.int64)
        if (bid := view.bids[seat]) is None:
            return Hands(cards, np.minimum(tricks // TRICK, view.hand_size), doubts).likely(
                self.fewest
            )
        off = np.maximum(np.maximum(bid * TRICK - tricks, tricks - (bid + 1) * TRICK), 0)
        doubts = doubts * (LEEWAY**2 + off * off) // LEEWAY**2
        return Hands(cards, np.full(DRAWN, bid), doubts).likely(self.fewest)

    def _fitting_the_play(self, hands: Hands, seat: int, turn: Turn) -> Hands:
        tables = turn.table.copies(np.zeros(len(hands.cards), np.int64))
        tables.hands[:, seat] |= masks(self.hidden[hands.cards])
        tables.bids[:, seat] = hands.bids
        alike = heuristic_moves(tables, tables.all, tables.legal_moves()) == turn.move
        return hands._replace(doubts=hands.doubts * np.where(alike, 1, TELLING)).likely(self.fewest)

    def _deal_to(self, seat: int, tables: Tables, dealt: Flags) -> Flags:
        """One of its likely hands, with any card in the place of one that is dealt already."""
        hands, at = self._hands[seat], tables.all[:, None]
        tries = self._random(len(at), TRIES) * len(hands.cards) // RANDOM_RANGE
        clashes = dealt[at[:, None], hands.cards[tries]].sum(axis=2)
        picked = tries[tables.all, clashes.argmin(axis=1)]
        barred = dealt | self._lacking(seat)
        delay = 1 + 2 * barred
        delay[at, hands.cards[picked]] -= 1
        cards = self._drawn(len(at), delay, self.view.held[seat])
        dealt[at, cards] = True
        tables.hands[:, seat], tables.bids[:, seat] = masks(self.hidden[cards]), hands.bids[picked]
        possible: Flags = barred[at, cards].sum(axis=1) == 0
        return possible

    def _lacking(self, seat: int) -> Flags:
        """For each hidden card, whether the seat has failed to follow its suit."""
        lacking: Flags = self.known.lacks[0, seat] >> self.hidden // PLACES & 1 > 0
        return lacking

    def _drawn(self, lines: int, delay: Ints | Flags, wanted: int) -> Ints:
        """For each line some places at random, of which those with less delay come first."""
        lots = self._random(lines, len(self.hidden))
        lots *= CODES  # each lot carries its place, so no two are equal
        lots += (delay * RANDOM_RANGE * CODES + np.arange(len(self.hidden))).astype(np.int32)
        lots.sort()
        return lots[:, :wanted].astype(np.int64) % CODES

    def _random(self, *shape: int) -> Ints:
        """A hash, since NumPy's own random numbers may change from one version to the next."""
        octets = shake_128(next(self._seeds)).digest(2 * prod(shape))
        return np.frombuffer(octets, "<u2").reshape(shape).astype(np.int32)
