"""The normal player: good rules of thumb, at once."""

from game.rage.computer.bidding import allowance, likely_tricks, promise
from game.rage.computer.bits import FROM_RANK, JOKERS, OF_SUIT, play_of
from game.rage.computer.heuristics import pick
from game.rage.computer.position import Position
from game.rage.rules.cards import Bid, Move


def normal_move(position: Position) -> Move:
    return _bid(position) if position.bidding else play_of(_card(position))


def high_trumps(position: Position) -> int:
    return (position.hand & (JOKERS | OF_SUIT[position.trump] & FROM_RANK[10])).bit_count()


def _bid(position: Position) -> Bid:
    view, hand, trump = position.view, position.hand, position.trump
    tricks = likely_tricks(hand, promise(view.seats, view.hand_size, trump))
    tricks += allowance(view.seats, view.hand_size, position.seat == position.leader)
    wish = min(int(tricks), view.hand_size)
    if Bid(wish) in view.legal_moves:
        return Bid(wish)
    # Barred. High trumps take tricks whether they are wanted or not.
    upwards = wish == 0 or tricks > wish + 0.5 or high_trumps(position) > wish
    return Bid(wish + 1 if upwards and wish < view.hand_size else wish - 1)


def _card(position: Position) -> int:
    return pick(
        position.hand,
        position.need,
        position.trump,
        position.suit,
        position.beaters,
        position.at_stake,
        last=position.to_come == 0,
        partners=position.partner_is_taking,
    )
