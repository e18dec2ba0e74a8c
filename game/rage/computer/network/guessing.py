"""Guesses at the hidden cards that agree with all that one seat has seen."""

from functools import cache
from hashlib import shake_128
from itertools import count
from math import prod

import numpy as np

from game.rage.computer.inference import unlikely_cards
from game.rage.computer.network.codes import (
    CARDS,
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
from game.rage.computer.network.tables import Tables
from game.rage.computer.position import Position
from game.rage.rules.cards import TOP_RANK, Card, Suit
from game.task import Task

TRIES = 6  # hands drawn for a seat in each deal, in search of one that fits its bid
TELLING = 5  # a card that a seat's play speaks against is about so many times less likely
RANDOM_RANGE = 1 << 16
BARRED = RANDOM_RANGE * (TELLING + 1)  # a lot that is drawn after all others

# What a hand is worth, in hundredths of a trick. It only has to tell which hands fit a bid.
TRICK = 100
LEEWAY = 15  # a hand that misses a bid by this much is half as likely to have made it
ROUNDING = 25  # players round down, but not from as near a whole trick as this
JOKER = 90
PLAIN, TRUMP = (0.02, 0.5), (0.7, 1.0)  # the chance that a 0, and a 15, gets past one player
FADE = 0.045  # of a trump's worth, for each card dealt, as any of them may change trump


class Guesser:
    def __init__(self, position: Position, seed: int) -> None:
        view = self.view = position.view
        self.known = known_table(position)
        self._seeds = (f"{seed}/{number}".encode() for number in count())
        in_sight = np.bitwise_or.reduce(self.known.hands, axis=1)
        self.hidden = members(self.known.unplayed & ~in_sight)[1]
        first_trump = next(card.suit for card in view.turned_up if card.suit)
        self.promise = _promise(view.seats, view.hand_size, first_trump)
        self.shown = [ROUNDING] * view.seats  # what a seat's played cards added to its bid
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


@cache
def _promise(seats: int, hand_size: int, trump: Suit) -> Ints:
    """For each card, the tricks that it is likely to add to a hand."""
    lasts = 1 / (1 + FADE * seats * hand_size)

    def chance(card: Card) -> int:
        as_plain, as_trump = (
            prod([low + (high - low) * card.rank / TOP_RANK] * (seats - 1))
            for low, high in (PLAIN, TRUMP)
        )
        is_trump = lasts * (card.suit is trump) + (1 - lasts) / len(Suit)
        return int(RANDOM_RANGE * (is_trump * as_trump + (1 - is_trump) * as_plain))

    chances = np.array([chance(card) if card.suit else 0 for card in CARDS])
    jokers = JOKER * np.array([card.power.wild for card in CARDS])
    # Someone takes every trick, so the deck's average card takes one in `seats`.
    to_share = TRICK * len(CARDS) // seats - jokers.sum()
    promise: Ints = np.minimum(chances * to_share // chances.sum(), TRICK) + jokers
    return promise
