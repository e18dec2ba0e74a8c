"""The easy player thinks like a beginner: high cards to win, low cards to lose."""

from game.rage.computer.bits import (
    FROM_RANK,
    JOKERS,
    OF_SUIT,
    SUIT_CARDS,
    highest,
    lowest,
    play_of,
)
from game.rage.computer.heuristics import HARMLESS, losing_joker, winning_joker
from game.rage.computer.position import Position
from game.rage.rules.cards import Bid, Move


def easy_move(position: Position) -> Move:
    return _bid(position) if position.bidding else play_of(_card(position))


def _bid(position: Position) -> Move:
    """A trick for each good card, and fewer at a crowded table."""
    good = JOKERS | FROM_RANK[12] | FROM_RANK[4] & OF_SUIT[position.trump]
    view = position.view
    wish = (position.hand & good).bit_count() * 6 / (view.seats + 2)
    bids = [move for move in view.legal_moves if isinstance(move, Bid)]
    return min(bids, key=lambda bid: abs(bid.tricks - wish))


def _card(position: Position) -> int:
    playable, trump = position.playable, position.trump
    trumps = playable & OF_SUIT[trump]
    plain = playable & SUIT_CARDS & ~trumps
    if position.need > 0:
        if winners := playable & position.beaters:
            return highest(winners)
        if playable & JOKERS:
            return winning_joker(trump, position.suit)
    if cards := plain or playable & HARMLESS or trumps:
        return lowest(cards)
    return losing_joker(trump, position.suit)
