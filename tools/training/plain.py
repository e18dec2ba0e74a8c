"""The plain players of the pool: the former normal player, as it is and with slips."""

import numpy as np

from benchmarks.strength.former import bidding, bits, heuristics
from game.rage.computer.network.codes import (
    ACTIONS,
    CARDS,
    MOVE_IS,
    NO_SUIT,
    PLACES,
    SUITS,
    Flags,
    Ints,
    count,
    members,
    move_code,
    unpacked,
)
from game.rage.computer.network.tables import Tables
from game.rage.rules.cards import Action, Play

_BITS = [bits.highest(bits.mask_of(CARDS[: n + 1]) ^ bits.mask_of(CARDS[:n])) for n in range(112)]
_SPARE = len(CARDS)  # a code that no hand holds
_CODE_OF_BIT = np.array([_BITS.index(bit) if bit in _BITS else _SPARE for bit in range(128)])
_MOVE_OF_BIT = np.array(
    [0 if mask & bits.JOKERS else move_code(bits.play_of(n)) for n, mask in enumerate(bits.BIT)]
)
_FIRST_NAMED_CHANGE = move_code(Play(Action.CHANGE_TRUMP, SUITS[0]))


def former_moves(tables: Tables, at: Ints, legal: Ints) -> Ints:
    seat = tables.to_move[at]
    hands = tables.hands[at, seat]
    held = unpacked(hands).take(_CODE_OF_BIT, axis=1)
    if tables.bidding:
        return _bids(tables, at, held, legal)
    halves = np.packbits(held, axis=1, bitorder="little").view("<u8")
    masks = [low | high << 64 for low, high in halves.tolist()]
    moves = _MOVE_OF_BIT[_cards(tables, at, masks)]
    # Where Change trump names a suit, it names its longest.
    naming = MOVE_IS[Action.CHANGE_TRUMP][moves] & (legal[:, ACTIONS] >> moves % PLACES & 1 == 0)
    lengths = count(hands[naming, :ACTIONS]) - PLACES * (
        np.arange(ACTIONS) == tables.trump[at[naming], None]
    )
    moves[naming] = _FIRST_NAMED_CHANGE + lengths.argmax(axis=1)
    return np.asarray(moves)


def slips(tables: Tables, moves: Ints, legal: Ints, random: np.random.Generator) -> Ints:
    """Instead of these moves: a bid that is one off, or any card."""
    owner, codes = members(legal)
    keys = random.random(len(codes))
    if tables.bidding:
        keys += abs(abs(codes - moves[owner]) - 1)
    order = np.argsort(keys + owner * PLACES)
    return codes[order[np.searchsorted(owner, np.arange(len(legal)))]]


def _bids(tables: Tables, at: Ints, held: Flags, legal: Ints) -> Ints:
    """The former normal player's sum of chances, and the nearest bid to it that is allowed."""
    seats, size = tables.seats, tables.hand_size
    promises = np.array([bidding.promise(seats, size, trump) for trump in range(len(SUITS))])
    tricks = (held[:, : bits.CODES] * promises[tables.trump[at]]).sum(axis=1)
    tricks += bidding.allowance(seats, size, tables.place == 0)
    allowed = unpacked(legal)[:, : size + 1]
    misses = abs(np.arange(size + 1) + 0.5 - tricks[:, None])
    return np.asarray(np.where(allowed, misses, np.inf).argmin(axis=1))


def _cards(tables: Tables, at: Ints, hands: list[int]) -> list[int]:
    seat, trump, suit = tables.to_move[at], tables.trump[at], tables.suit[at]
    winning = tables.winning_suit(at, trump)
    taker = tables.best_seat[at, winning]
    team = np.array([tables.rules.side_of(seat)[0] for seat in range(tables.seats)])
    columns = (
        tables.bids[at, seat] - tables.taken[at, seat],
        np.minimum(trump, bits.NO_SUIT),
        np.minimum(suit, bits.NO_SUIT),
        np.where(suit == NO_SUIT, 0, (tables.best[at, winning] - 1) * len(SUITS) + winning),
        tables.at_stake[at],
        (team[taker] == team[seat]) & (taker != seat),
    )
    last = tables.place == tables.seats - 1
    return [
        heuristics.pick(hand, need, trump, suit, _BEATERS[trump][best], stake, last, partners)
        for hand, need, trump, suit, best, stake, partners in zip(
            hands, *(column.tolist() for column in columns), strict=True
        )
    ]


# By trump, and the card that is taking the trick.
_BEATERS = [
    [bits.judge([card], trump, card % len(SUITS))[1] for card in range(bits.FIRST_ACTION)]
    for trump in range(bits.NO_SUIT + 1)
]
