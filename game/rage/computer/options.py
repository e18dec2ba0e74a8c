"""Which moves the expert considers, and how firmly it holds to the rule of thumb."""

from game.rage.computer.bits import (
    ABOVE,
    BIT,
    FROM_RANK,
    MINUS_FIVES,
    NAMED_JOKERS,
    NO_SUIT,
    OF_SUIT,
    PLUS_FIVES,
    SUIT_CARDS,
    each,
)
from game.rage.computer.position import Position
from game.rage.computer.stakes import POINT
from game.rage.computer.thumb import losing_joker

HABIT = POINT // 10  # enough to settle near ties
TEXTBOOK = 2 * POINT


def sensible_options(position: Position, habit: int) -> list[int]:
    """The legal moves, less those that would look like blunders beside `habit`, the normal one."""
    options = [position.option_of(move) for move in position.view.legal_moves]
    if position.bidding:
        return options
    trump, suit, beaters = position.trump, position.suit, position.beaters
    cards = sum(BIT[card] for card in options)
    if suit != NO_SUIT:
        # A Joker loses alike in every other suit.
        cards &= ~NAMED_JOKERS | beaters | BIT[losing_joker(trump, suit)]
    if position.to_come == 0:
        if position.need > 1:
            cards &= ~beaters  # the cheapest winner is the habit
        elif position.need == 0:
            losers = cards & SUIT_CARDS & ~beaters
            cards ^= sum(BIT[card] for card in each(losers) if losers & ABOVE[card])
    return each(cards | BIT[habit])


def head_start(position: Position, habit: int) -> int:
    """By how much another move must beat the normal player's.

    Where every card player knows the move, a clever exception that gains next to nothing would
    only cost the expert the table's trust.
    """
    return TEXTBOOK if not position.bidding and _is_textbook(position, BIT[habit]) else HABIT


def _is_textbook(position: Position, card: int) -> bool:
    need, left = position.need, position.hand.bit_count()
    if not position.on_table:
        sure_winners = OF_SUIT[position.trump] & (FROM_RANK[12] | NAMED_JOKERS)
        return need == left and bool(card & sure_winners)
    if card & position.beaters:
        return position.to_come == 0 and 1 < need <= left and position.at_stake >= 0
    return bool(card & (PLUS_FIVES if position.partner_is_taking else MINUS_FIVES))
