"""The former normal player at a table of the rules core."""

from benchmarks.strength.former import bidding, bits
from benchmarks.strength.former.heuristics import pick
from game.rage.rules.cards import Bid, Move, Play
from game.rage.rules.round import Phase
from game.rage.rules.view import View


def former_normal(view: View, seed: int) -> Move:
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    seat, trick = view.to_move, view.trick
    hand, trump = bits.mask_of(view.hand), bits.suit_number(view.trump)
    if view.phase is Phase.BIDDING:
        legal = [move.tricks for move in view.legal_moves if isinstance(move, Bid)]
        leads = not any(view.has_bid)
        return Bid(bidding.bid(hand, trump, view.seats, view.hand_size, leads, legal))
    suit = bits.suit_number(trick.suit)
    place, beaters = bits.judge([bits.code_of(play) for _, play in trick.played], trump, suit)
    card = pick(
        hand,
        (view.bids[seat] or 0) - len(view.taken_by(seat)),
        trump,
        suit,
        beaters,
        trick.bonus,
        last=len(trick.played) == view.seats - 1,
        partners=bool(trick.played) and trick.played[place].seat in view.rules.side_of(seat),
    )
    return with_a_suit(bits.play_of(card), view)


def with_a_suit(play: Play, view: View) -> Play:
    """It is older than the chosen trump, for which it names its longest suit."""
    if play in view.legal_moves:
        return play
    ways = [move for move in view.legal_moves if isinstance(move, Play) and move.card is play.card]
    return max(ways, key=lambda way: sum(card.suit is way.named for card in view.hand))
