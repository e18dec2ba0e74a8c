"""The easy player thinks like a beginner: high cards to win, low cards to lose."""

from game.rage.computer.position import Position, by_rank
from game.rage.rules.cards import Bid, Card, Move, Play

GOOD_CARD, GOOD_TRUMP = 12, 4  # the lowest ranks that it expects to take a trick
USUAL_SEATS = 4


def easy_move(position: Position) -> Move:
    return _bid(position) if position.bidding else _play(position)


def _bid(position: Position) -> Bid:
    """A trick for each good card, and fewer at a crowded table."""
    view = position.view

    def is_good(card: Card) -> bool:
        if card.suit is None:
            return card.power.wild
        return card.rank >= (GOOD_TRUMP if card.suit is view.trump else GOOD_CARD)

    wish = sum(map(is_good, view.hand)) * (USUAL_SEATS + 2) / (view.seats + 2)
    bids = [move for move in view.legal_moves if isinstance(move, Bid)]
    return min(bids, key=lambda bid: abs(bid.tricks - wish))


def _play(position: Position) -> Play:
    view = position.view
    numbers = [play for play in position.plays if play.card.suit]
    jokers = [play for play in position.plays if play.card.power.wild]
    harmless = [play for play in position.plays if play.suit is None]
    wanted = view.trump, view.trick.suit
    if position.need > 0:
        if winners := [play for play in numbers if position.goes_ahead(play)]:
            return max(winners, key=by_rank)
        if jokers:
            return min(jokers, key=lambda joker: [joker.named is not suit for suit in wanted])
    if plain := [play for play in numbers if play.suit is not view.trump]:
        return min(plain, key=by_rank)
    if harmless:
        # A trump of its own choosing is its longest suit if it needs tricks, else its shortest.
        ways = [play for play in harmless if play.card is harmless[0].card]
        pick = max if position.need > 0 else min
        return pick(ways, key=lambda play: len(position.holding(play.named)))
    if numbers:
        return min(numbers, key=by_rank)
    return min(jokers, key=lambda joker: joker.named in wanted)
