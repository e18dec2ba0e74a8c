"""Which moves the expert considers, and by how much each must beat the normal player's.

Where every card player knows the move, a clever exception that gains next to nothing would only
cost the expert the table's trust.
"""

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
from game.rage.computer.heuristics import losing_joker
from game.rage.computer.normal import high_trumps
from game.rage.computer.position import Position
from game.rage.computer.stakes import POINT
from game.rage.rules.cards import Bid

NEAR_TIE = POINT // 10
AGAINST_THE_BOOK = 2 * POINT
GIVING_UP_THE_BID = 5 * POINT


def handicaps(position: Position, habit: int) -> dict[int, int]:
    """The options worth a try, each with its handicap. `habit` is the normal player's."""
    options = [position.option_of(move) for move in position.view.legal_moves]
    if position.bidding:
        handicap = AGAINST_THE_BOOK if _is_book_bid(position, habit) else NEAR_TIE
        return dict.fromkeys(options, handicap) | {habit: 0}
    cards = _sensible(position, sum(BIT[card] for card in options), BIT[habit])
    handicap = AGAINST_THE_BOOK if _is_book_card(position, BIT[habit]) else NEAR_TIE
    found = dict.fromkeys(each(cards), handicap)
    if position.to_come == 0 and position.need == 0 and not BIT[habit] & position.beaters:
        found |= dict.fromkeys(each(cards & position.beaters), GIVING_UP_THE_BID)
    return found | {habit: 0}


def _sensible(position: Position, cards: int, habit: int) -> int:
    beaters = position.beaters
    if position.to_come == 0 and habit & _gifts(position):
        return habit
    if position.suit != NO_SUIT:  # a Joker loses alike in every other suit
        cards &= ~NAMED_JOKERS | beaters | BIT[losing_joker(position.trump, position.suit)]
    if position.to_come == 0 and position.need == 0:  # of a suit's losers, shed the highest
        losers = cards & SUIT_CARDS & ~beaters
        return cards ^ sum(BIT[card] for card in each(losers) if losers & ABOVE[card])
    if position.to_come == 0 and position.need > 1 and habit & beaters:  # the cheapest winner
        may_duck = position.at_stake < 0 or position.partner_is_taking
        return habit | (cards & ~beaters if may_duck else 0)
    return cards


def _gifts(position: Position) -> int:
    return PLUS_FIVES if position.partner_is_taking else MINUS_FIVES


def _is_book_bid(position: Position, bid: int) -> bool:
    """Whether it is next to a barred bid, and there are high trumps enough to take it."""
    view = position.view
    neighbours = [Bid(n) for n in (bid - 1, bid + 1) if 0 <= n <= view.hand_size]
    barred = any(neighbour not in view.legal_moves for neighbour in neighbours)
    return barred and 0 < bid <= high_trumps(position)


def _is_book_card(position: Position, card: int) -> bool:
    """A five for the right side, a Joker thrown away, or a sure winner led when all are needed."""
    if position.on_table:
        return bool(card & (_gifts(position) | NAMED_JOKERS & ~position.beaters))
    sure_winners = OF_SUIT[position.trump] & (FROM_RANK[12] | NAMED_JOKERS)
    return position.need == len(position.view.hand) and bool(card & sure_winners)
