"""One round of Rage at many tables at once. A test holds it to the rules core, move by move."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from game.rage.computer.network.codes import (
    ACTIONS,
    COPIES,
    MOVE_BONUS,
    MOVE_CARDS,
    MOVE_IS,
    MOVE_NAMES,
    MOVE_RANK,
    MOVE_SUIT,
    NO_SUIT,
    PLACES,
    ROWS,
    SUITS,
    Ints,
    mask_of,
    masks,
    move_code,
)
from game.rage.rules.cards import Action, Play
from game.rage.rules.options import Bidding, ChangeTrump, NoTrump, Rules
from game.rage.rules.scoring import points_for

# A Change trump may not name the present trump. By trump, the moves that are left to it.
_CHOSEN_CHANGES = np.array(
    [
        mask_of(move_code(Play(Action.CHANGE_TRUMP, suit)) for suit in SUITS if suit is not trump)
        for trump in (*SUITS, None, None)
    ]
)
_MOVES_OF = {kind: mask_of([move_code(Play(kind))]) for kind in Action if not kind.power.wild}
_MOVES_OF[Action.JOKER] = mask_of(move_code(Play(Action.JOKER, suit)) for suit in SUITS)


@dataclass(slots=True)
class Tables:
    """The tables move in step. Each array has a line for each table, and then one for each seat."""

    rules: Rules
    seats: int
    hand_size: int
    open_hands: bool  # whether partners see each other's cards
    moves: int  # made so far at each table, bids included

    hands: Ints
    unplayed: Ints  # the cards that have been neither played nor turned up
    stock: Ints
    turned: Ints  # how many cards of the stock have been turned up
    lacks: Ints  # a bit for each suit that a seat has failed to follow
    bids: Ints
    taken: Ints
    bonus: Ints

    leader: Ints
    trump: Ints
    suit: Ints
    at_stake: Ints  # the +5 and -5 cards in the trick
    best: Ints  # for each suit, the strength of its best card in the trick, or 0
    best_seat: Ints  # and who played it

    @classmethod
    def dealt(
        cls, rules: Rules, seats: int, hand_size: int, open_hands: bool, decks: Ints
    ) -> "Tables":
        """Deal each deck of card codes, with seat 0 first to bid."""
        size, held = len(decks), seats * hand_size

        def zeros(*shape: int) -> Ints:
            return np.zeros((size, *shape), np.int64)

        tables = cls(
            rules,
            seats,
            hand_size,
            open_hands,
            moves=0,
            hands=masks(decks[:, :held].reshape(size, hand_size, seats).transpose(0, 2, 1)),
            unplayed=masks(decks),
            stock=decks[:, held:],
            turned=zeros(),
            lacks=zeros(seats),
            bids=zeros(seats),
            taken=zeros(seats),
            bonus=zeros(seats),
            leader=zeros(),
            trump=zeros() + NO_SUIT,
            suit=zeros() + NO_SUIT,
            at_stake=zeros(),
            best=zeros(ROWS),
            best_seat=zeros(ROWS),
        )
        tables._turn_trump(tables.all)
        return tables

    def copies(self, which: Ints) -> "Tables":
        """New tables, each a copy of the one with that number."""
        values = (getattr(self, field.name) for field in fields(self))
        copied: list[Any] = [v[which] if isinstance(v, np.ndarray) else v for v in values]
        return Tables(*copied)

    @property
    def all(self) -> Ints:
        return np.arange(len(self.hands))

    @property
    def bidding(self) -> bool:
        return self.moves < self.seats

    @property
    def place(self) -> int:
        """How many have bid, or have played to this trick."""
        return self.moves % self.seats

    @property
    def tricks_left(self) -> int:
        return min(self.hand_size, self.hand_size + 1 - self.moves // self.seats)

    @property
    def to_move(self) -> Ints:
        return (self.leader + self.place) % self.seats

    def winning_suit(self, at: Ints, trump: Ints) -> Ints:
        """The suit whose best card is taking the trick at these tables, given this trump."""
        return np.where(self.best[at, trump] > 0, trump, self.suit[at])

    def legal_moves(self) -> Ints:
        """A set of move codes for each table."""
        return self._legal_bids() if self.bidding else self._legal_plays()

    def apply(self, moves: Ints) -> None:
        if self.bidding:
            self.bids[self.all, self.to_move] = moves
            self.moves += 1
            return
        self._lay(moves)
        self._change_trump(moves)
        self.moves += 1
        if self.place == 0:
            self._take_trick()

    def points(self) -> Ints:
        """Each seat's score, once the round is over."""
        size, numbers = self.hand_size, range(self.hand_size + 1)
        scores = [[points_for(bid, n, 0, size, self.rules) for n in numbers] for bid in numbers]
        points: Ints = np.array(scores)[self.bids, self.taken] + self.bonus
        return points

    def _legal_bids(self) -> Ints:
        legal = np.zeros_like(self.unplayed)
        legal[:, 0] = (2 << self.hand_size) - 1
        if self.rules.bidding is Bidding.UNEVEN and self.place == self.seats - 1:
            barred = self.hand_size - self.bids.sum(axis=1)
            legal[:, 0] ^= (barred >= 0) << np.maximum(barred, 0)
        return legal

    def _legal_plays(self) -> Ints:
        at = self.all
        legal: Ints = self.hands[at, self.to_move]
        following, actions = legal[at, self.suit], legal[:, ACTIONS]
        moves: dict[Action, Ints | int] = dict(_MOVES_OF)
        if self.rules.change_trump == ChangeTrump.CHOSEN:
            acts = (self.trump != NO_SUIT) | (self.rules.no_trump == NoTrump.LASTING)
            plain = moves[Action.CHANGE_TRUMP]
            moves[Action.CHANGE_TRUMP] = np.where(acts, _CHOSEN_CHANGES[self.trump], plain)
        legal[:, ACTIONS] = sum((actions & COPIES[kind] > 0) * moves[kind] for kind in Action)
        legal[following > 0] = 0
        legal[at, self.suit] = following
        return legal

    def _lay(self, moves: Ints) -> None:
        at, seat, row = self.all, self.to_move, moves // PLACES
        copies = self.hands[at, seat, row] & MOVE_CARDS[moves]
        card = copies & -copies
        self.hands[at, seat, row] ^= card
        self.unplayed[at, row] ^= card
        led = self.suit != NO_SUIT
        self.lacks[at, seat] |= (led & (row != self.suit)) << self.suit
        suit = MOVE_SUIT[moves]
        self.suit = np.where(led, self.suit, suit)
        self.at_stake += MOVE_BONUS[moves]
        # Both Jokers are equally strong, and the later of two equals is the higher.
        strength = MOVE_RANK[moves] + 1
        ahead = np.flatnonzero((strength >= self.best[at, suit]) & (suit != NO_SUIT))
        self.best[ahead, suit[ahead]] = strength[ahead]
        self.best_seat[ahead, suit[ahead]] = seat[ahead]

    def _change_trump(self, moves: Ints) -> None:
        changing = MOVE_IS[Action.CHANGE_TRUMP][moves]
        if self.rules.no_trump == NoTrump.TRICK:
            changing &= self.trump != NO_SUIT
        if self.rules.change_trump == ChangeTrump.CHOSEN:
            self.trump[changing] = MOVE_NAMES[moves[changing]]
        else:
            self._turn_trump(np.flatnonzero(changing))
        self.trump[MOVE_IS[Action.NO_TRUMP][moves]] = NO_SUIT

    def _take_trick(self) -> None:
        at = self.all
        self.leader = self.best_seat[at, self.winning_suit(at, self.trump)]
        self.taken[at, self.leader] += 1
        self.bonus[at, self.leader] += self.at_stake
        self.at_stake[:], self.best[:], self.suit[:] = 0, 0, NO_SUIT
        self.best_seat[:, NO_SUIT] = self.leader  # who takes a trick with no suit
        if self.tricks_left and self.rules.no_trump == NoTrump.TRICK:
            self._turn_trump(np.flatnonzero(self.trump == NO_SUIT))

    def _turn_trump(self, at: Ints) -> None:
        """Turn cards up at these tables until a suit other than trump shows."""
        size = self.stock.shape[1]
        for _ in range(size):
            if not len(at):
                return
            row, place = np.divmod(self.stock[at, self.turned[at] % size], PLACES)
            self.turned[at] += 1
            self.unplayed[at, row] &= ~(1 << place)
            found = (row != ACTIONS) & (row != self.trump[at])
            self.trump[at[found]] = row[found]
            at = at[~found]
