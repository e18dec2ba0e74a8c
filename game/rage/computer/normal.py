"""The normal player: good rules of thumb, at once."""

from game.rage.cards import Bid, Move
from game.rage.computer.bidding import likely_tricks, nearest_bid, promise
from game.rage.computer.bits import FROM_RANK, JOKERS, NO_SUIT, OF_SUIT, play_of
from game.rage.computer.position import Position
from game.rage.computer.thumb import discard, follow, lead


def normal_move(position: Position) -> Move:
    return _bid(position) if position.bidding else play_of(_card(position))


def _bid(position: Position) -> Bid:
    view, hand, trump = position.view, position.hand, position.trump
    tricks = likely_tricks(hand, promise(view.seats, view.hand_size, trump))
    wish = nearest_bid(tricks, view.hand_size)
    if Bid(wish) in view.legal_moves:
        return Bid(wish)
    # Barred. High trumps take tricks whether they are wanted or not.
    high_trumps = hand & (JOKERS | OF_SUIT[trump] & FROM_RANK[10])
    upwards = wish == 0 or tricks > wish or high_trumps.bit_count() > wish
    return Bid(wish + 1 if upwards and wish < view.hand_size else wish - 1)


def _card(position: Position) -> int:
    hand, need, trump, suit = position.hand, position.need, position.trump, position.suit
    if suit == NO_SUIT:
        return lead(hand, need, trump)
    if following := hand & OF_SUIT[suit]:
        return follow(following, need, position.beaters, position.to_come == 0)
    partners = position.taker in position.side_of[position.seat]
    return discard(hand, need, trump, suit, position.beaters, partners)
