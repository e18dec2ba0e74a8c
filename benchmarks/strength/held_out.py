"""A rule-of-thumb player that nothing is ever trained or tuned against. Keep it so.

Its style is the card counter's. Where the former normal player sorts its cards into strong and
weak, this one works out each card's chance from the cards that are still out, and plays the card
that leaves the tricks that it expects nearest to the tricks that it needs.
"""

from collections import Counter
from math import pow, prod

from game.rage.rules.cards import TOP_RANK, Bid, Move, Play, RageCard, Suit, SuitCard
from game.rage.rules.game import RageView

JOKER_WINS = 0.95
TRIES = 0.9  # the share of the higher cards in other hands that get played over a card
LED, LED_MORE = 0.25, 0.04  # the chance of a suit's top card, and what each trick to come adds
STEEP = 0.9  # how fast that falls off for lower cards
LOW_TRUMP = 0.72  # the chance that the lowest trump gets past one player
TRUMPED = 0.075  # the chance that one other player trumps a plain card's trick
STEADY = 0.98  # the chance that trump outlasts one card
ROUND_UP_FROM = 0.75
POINTS_FOR_THE_BID = 15
EFFORT = 0.45  # the share of a card's doubt that goes when its holder tries to win with it
DUCKS = 0.55  # the share of a card's chance that is left when its holder tries to lose with it


def held_out(view: RageView, seed: int) -> Move:
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    counter = _CardCounter(view)
    if isinstance(view.legal_moves[0], Bid):
        tricks = sum(counter.later(card, view.trump) for card in view.hand)
        bids = [move for move in view.legal_moves if isinstance(move, Bid)]
        return min(bids, key=lambda bid: abs(bid.tricks - tricks + ROUND_UP_FROM - 0.5))
    return max((move for move in view.legal_moves if isinstance(move, Play)), key=counter.merit)


class _CardCounter:
    def __init__(self, view: RageView) -> None:
        self.view, self.others = view, view.seats - 1
        played = [play.card for trick in (*view.tricks, view.trick) for _, play in trick.played]
        seen = {*view.hand, *played, *view.turned_up}
        self.out = {
            suit: [rank for rank in range(TOP_RANK + 1) if SuitCard(suit, rank) not in seen]
            for suit in Suit
        }
        unseen = view.rules.deck_size - len(view.hand) - len(played) - len(view.turned_up)
        self.in_a_hand = len(view.hand) / max(unseen, len(view.hand) * self.others)
        self.need = (view.bids[view.to_move] or 0) - len(view.taken_by(view.to_move))

    def unbeaten(self, card: RageCard, players: int, may_be_trumped: bool) -> float:
        """The chance that so many players leave a card of a suit on top."""
        higher = sum(rank > card.rank for rank in self.out[card.suit]) if card.suit else 0
        chance = (1 - TRIES * self.in_a_hand * players) ** higher
        return chance * (1 - TRUMPED) ** players if may_be_trumped else chance

    def later(self, card: RageCard, trump: Suit | None) -> float:
        """The chance that a card takes some later trick."""
        if card.suit is None:
            return JOKER_WINS * card.power.wild
        below = sum(rank < card.rank for rank in self.out[card.suit])
        height = (below + 1) / (len(self.out[card.suit]) + 1)
        tricks = len(self.view.hand)
        plain = (LED + LED_MORE * tricks) * pow(height, STEEP * self.others) * 4 / self.view.seats
        if card.suit is not trump:
            return min(plain, JOKER_WINS)
        lasts = pow(STEADY, sum(self.view.held))
        as_trump = JOKER_WINS * pow(LOW_TRUMP + (1 - LOW_TRUMP) * height, self.others)
        return lasts * as_trump + (1 - lasts) * min(plain, JOKER_WINS)

    def merit(self, play: Play) -> float:
        view, seat = self.view, self.view.to_move
        trump = play.card.power.trump_after(view.trump, play.named, view.rules, lambda _: None)
        trick = view.trick.after(seat, play, trump)
        now = 0.0
        if play.suit and trick.winning.seat == seat:
            to_come = view.seats - len(trick.played)
            as_played = SuitCard(play.suit, play.card.rank)
            now = self.unbeaten(as_played, to_come, trump not in (None, play.suit))
        rest = (Counter(view.hand) - Counter([play.card])).elements()
        chances = [self.later(card, trump) for card in rest]
        makes = now * _reaches(self.need - 1, chances) + (1 - now) * _reaches(self.need, chances)
        gift = play.card.power.bonus * (1 if trick.winning.seat in view.rules.side_of(seat) else -1)
        return POINTS_FOR_THE_BID * makes + now * (1 + trick.bonus) + gift / view.seats


def _reaches(need: int, chances: list[float]) -> float:
    """The chance of just so many tricks, if it tries for the best cards and ducks with the rest."""
    if not 0 <= need <= len(chances):
        return 0
    chances = sorted(chances, reverse=True)
    if need == 0:
        return prod(1 - DUCKS * chance for chance in chances)
    totals = [1.0]
    for place, chance in enumerate(chances):
        wins = chance + EFFORT * (1 - chance) if place < need else DUCKS * chance
        totals = [
            a * (1 - wins) + b * wins for a, b in zip([*totals, 0], [0, *totals], strict=True)
        ]
    return totals[need]
