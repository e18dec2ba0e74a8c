"""A seat's view, worked out once into the numbers that the computer players think in."""

from game.rage.computer import bits
from game.rage.rules.cards import Bid, Move, SuitCard
from game.rage.rules.round import Phase
from game.rage.rules.view import View
from game.refusal import IllegalMove

_DECKS = {112: bits.SUIT_CARDS | ((1 << bits.CODES) - bits.BIT[bits.FIRST_ACTION])}
_DECKS[110] = (
    _DECKS[112] ^ bits.BIT[bits.highest(bits.PLUS_FIVES)] ^ bits.BIT[bits.highest(bits.MINUS_FIVES)]
)


class Position:
    def __init__(self, view: View) -> None:
        if not view.legal_moves:
            raise IllegalMove("not_to_move", "only the seat whose turn it is can choose a move")
        seats = range(view.seats)
        self.view = view
        self.seat = view.to_move
        self.bidding = view.phase is Phase.BIDDING
        self.sides = view.rules.sides(view.seats)
        self.side_of = [next(side for side in self.sides if seat in side) for seat in seats]
        self.hand = bits.mask_of(view.hand)
        self.first_trump = bits.suit_number(
            next(card.suit for card in view.turned_up if isinstance(card, SuitCard))
        )

        self.trump = bits.suit_number(view.trump)
        self.suit = bits.suit_number(view.trick.suit)
        self.on_table = [bits.code_of(play) for _, play in view.trick.played]
        first = view.dealer + 1 if self.bidding else self.seat - len(self.on_table)
        self.leader = first % view.seats
        place, self.beaters = bits.judge(self.on_table, self.trump, self.suit)
        self.taker = (self.leader + place) % view.seats  # of the trick as it stands
        self.at_stake = view.trick.bonus

        self.taken = [0 for _ in seats]
        self.bonuses = [0 for _ in seats]
        for trick in view.tricks:
            taker = trick.winning.seat
            self.taken[taker] += 1
            self.bonuses[taker] += trick.bonus

        self.unseen = _DECKS[view.rules.deck_size] ^ self.hand
        self.played = [0 for _ in seats]
        self.lacks = [0 for _ in seats]  # the cards of every suit that a seat has failed to follow
        self._remember_tricks()
        self.unseen ^= bits.mask_of(view.turned_up, self.unseen)

    @property
    def need(self) -> int:
        """How many more tricks the bid takes. Below zero, it is lost."""
        return (self.view.bids[self.seat] or 0) - self.taken[self.seat]

    @property
    def to_come(self) -> int:
        """How many play to this trick after this seat."""
        return self.view.seats - 1 - len(self.on_table)

    @property
    def playable(self) -> int:
        return self.hand & bits.OF_SUIT[self.suit] or self.hand

    @property
    def partner_is_taking(self) -> bool:
        return self.taker != self.seat and self.taker in self.side_of[self.seat]

    def option_of(self, move: Move) -> int:
        """A move as a number: the tricks of a bid, or the code of a card."""
        return move.tricks if isinstance(move, Bid) else bits.code_of(move, self.hand)

    def move_of(self, option: int) -> Move:
        return Bid(option) if self.bidding else bits.play_of(option)

    def _remember_tricks(self) -> None:
        for trick in (*self.view.tricks, self.view.trick):
            led = None
            for seat, play in trick.played:
                card = bits.mask_of([play.card], self.unseen)
                self.unseen ^= card
                self.played[seat] |= card
                if led and (play.named or play.suit is not led):
                    self.lacks[seat] |= bits.OF_SUIT[bits.suit_number(led)]
                led = led or play.suit
