"""One round of Rage at many tables at once. A test holds it to the rules core, move by move."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.rage.rules.cards import Action, Bid, Move, Play, RageCard, Suit, SuitCard, full_deck
from game.rage.rules.options import Bidding, ChangeTrump, NoTrump, Rules
from game.rage.rules.round import points_for

# Cards, moves and hands are whole numbers here. A card's code is `row * 16 + place`. Rows 0 to 5
# are the suits, with the rank as the place, and row 6 has a place for each copy of an action card.
# A set of cards is one 16-bit mask for each row. Row 7 stays empty, so that "no suit" can be looked
# up like any suit. A move has the code of its card, except in row 6, where it may name a suit.

Ints: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

SUITS = tuple(Suit)
ACTIONS, NO_SUIT, ROWS = 6, 7, 8
PLACES = 16
CODES = ROWS * PLACES

CARDS = tuple(full_deck())
PLAYS = (
    *(Play(card) for card in CARDS if isinstance(card, SuitCard)),
    *(Play(Action.JOKER, suit) for suit in SUITS),
    *(Play(Action.CHANGE_TRUMP, suit) for suit in SUITS),
    *(Play(card) for card in Action if card is not Action.JOKER),
)
_FIRST_COPY = {card: CARDS.index(card) for card in CARDS}
_PLAY_CODES = {play: code for code, play in enumerate(PLAYS)}


def suit_code(suit: Suit | None) -> int:
    return NO_SUIT if suit is None else SUITS.index(suit)


def move_code(move: Move) -> int:
    return move.tricks if isinstance(move, Bid) else _PLAY_CODES[move]


def card_codes(cards: Iterable[RageCard]) -> list[int]:
    """The cards' codes, with a code of its own for each copy of an action card."""
    taken = dict.fromkeys(Action, 0)
    codes = []
    for card in cards:
        codes.append(_FIRST_COPY[card])
        if isinstance(card, Action):
            codes[-1] += taken[card]
            taken[card] += 1
    return codes


def masks(codes: Ints) -> Ints:
    """The set that the cards along the last axis make."""
    held = np.zeros((*codes.shape[:-1], CODES), np.bool_)
    np.put_along_axis(held, codes, True, axis=-1)
    return packed(held)


def packed(held: Flags) -> Ints:
    return np.packbits(held, axis=-1, bitorder="little").view("<u2").astype(np.int64)


def unpacked(sets: Ints) -> Flags:
    """For each code, whether it is in the set."""
    octets = sets.astype("<u2", order="C").view(np.uint8)
    return np.unpackbits(octets, axis=-1, bitorder="little").view(np.bool_)


def members(sets: Ints) -> tuple[Ints, Ints]:
    """Every member of a list of sets, in order: which set it is in, and its code."""
    (found,) = unpacked(sets).ravel().nonzero()
    return found // CODES, found & (CODES - 1)


def best_codes(owner: Ints, codes: Ints, scores: Ints) -> Ints:
    """The member of each set that scores highest. A tie goes to the highest code."""
    starts = owner.searchsorted(np.arange(owner[-1] + 1))
    best: Ints = np.maximum.reduceat(scores * CODES + codes, starts) % CODES
    return best


def count(mask: Ints) -> Ints:
    return np.bitwise_count(mask).astype(np.int64)


def mask_of(codes: Iterable[int]) -> int:
    """The mask of some codes of one row."""
    return sum(1 << code % PLACES for code in codes)


COPIES: dict[RageCard, int] = {
    card: mask_of(range(first, first + CARDS.count(card))) for card, first in _FIRST_COPY.items()
}

# What each move is, by its code.
MOVE_CARDS = np.array([COPIES[play.card] for play in PLAYS])
MOVE_SUIT = np.array([suit_code(play.suit) for play in PLAYS])
MOVE_NAMES = np.array([suit_code(play.named) for play in PLAYS])
MOVE_RANK = np.array([play.card.rank for play in PLAYS])
MOVE_BONUS = np.array([play.card.power.bonus for play in PLAYS])
MOVE_IS = {kind: np.array([play.card is kind for play in PLAYS]) for kind in Action}


# A Change trump may not name the present trump, so its moves are looked up by trump.
_CHOSEN_CHANGES = np.array(
    [
        mask_of(move_code(Play(Action.CHANGE_TRUMP, suit)) for suit in SUITS if suit is not trump)
        for trump in (*SUITS, None, None)
    ]
)
_MOVES_OF = {kind: mask_of([move_code(Play(kind))]) for kind in Action if not kind.power.wild}
_MOVES_OF[Action.JOKER] = mask_of(move_code(Play(Action.JOKER, suit)) for suit in SUITS)


@dataclass(slots=True)
class BatchSimulator:
    """Many tables that move in step. Each array is indexed by table, and then by seat or suit."""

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
    ) -> "BatchSimulator":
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

    def copies(self, which: Ints) -> "BatchSimulator":
        """New tables, each a copy of the one with that number."""
        values = (getattr(self, field.name) for field in fields(self))
        copied: list[Any] = [v[which] if isinstance(v, np.ndarray) else v for v in values]
        return BatchSimulator(*copied)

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
