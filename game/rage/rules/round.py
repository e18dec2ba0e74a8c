"""One round of Rage as a state machine: bidding, playing, scored."""

from collections.abc import Sequence
from enum import StrEnum

from game.rage.rules.cards import Bid, Card, Move, Play, Suit, completed_deck, in_order, plays_of
from game.rage.rules.events import BidMade, CardPlayed, Event, RoundScored, TrickTaken, TrumpTurned
from game.rage.rules.options import Bidding, NoTrump, Rules
from game.rage.rules.scoring import Score, score_round
from game.rage.rules.stock import Stock
from game.rage.rules.trick import Trick
from game.refusal import IllegalMove


class Phase(StrEnum):
    BIDDING = "bidding"
    PLAYING = "playing"
    SCORED = "scored"


class Round:
    def __init__(self, rules: Rules, seats: int, number: int, deck: Sequence[Card]) -> None:
        """Deal round `number`, counted from 0. The deck may list only its top cards."""
        self.rules = rules
        self.seats = seats
        self.number = number
        self.hand_size = rules.hand_sizes[number]
        self.deck = tuple(completed_deck(deck, rules.deck_size))
        self.dealer = rules.dealer(number, seats)
        self.to_move = (self.dealer + 1) % seats
        dealt = self.deck[: seats * self.hand_size]
        self.hands = [
            list(in_order(dealt[(seat - self.to_move) % seats :: seats])) for seat in range(seats)
        ]
        self.stock = Stock(self.deck[len(dealt) :])
        self.trick = Trick(self.stock.turn_trump())
        self.tricks: list[Trick] = []
        self.bids: dict[int, int] = {}
        self.moves: list[Move] = []
        self.scores: tuple[Score, ...] = ()

    @property
    def phase(self) -> Phase:
        if self.scores:
            return Phase.SCORED
        return Phase.BIDDING if len(self.bids) < self.seats else Phase.PLAYING

    def legal_moves(self) -> list[Move]:
        if self.phase is Phase.BIDDING:
            return [Bid(n) for n in range(self.hand_size + 1) if n != self._barred_bid()]
        cards = dict.fromkeys(self.trick.playable(self.hands[self.to_move]))
        return [play for card in cards for play in plays_of(card, self.trick.trump, self.rules)]

    def apply(self, move: Move) -> list[Event]:
        self.check(move)
        self.moves.append(move)
        seat = self.to_move
        self.to_move = (seat + 1) % self.seats
        if isinstance(move, Bid):
            self.bids[seat] = move.tricks
            return [BidMade(seat)]
        return self._play(seat, move)

    def check(self, move: Move) -> None:
        """Raise `IllegalMove` with the rule that this move would break, if any."""
        if self.phase is Phase.SCORED:
            raise IllegalMove("round_over", "the round is over")
        if isinstance(move, Bid):
            self._check_bid(move.tricks)
        else:
            self._check_play(move)

    def _barred_bid(self) -> int | None:
        if self.rules.bidding is Bidding.UNEVEN and self.to_move == self.dealer:
            return self.hand_size - sum(self.bids.values())
        return None

    def _check_bid(self, tricks: int) -> None:
        size = self.hand_size
        if self.phase is not Phase.BIDDING:
            raise IllegalMove("bidding_over", "the bidding is over, so a card must be played")
        if not 0 <= tricks <= size:
            raise IllegalMove("bid_range", f"a bid is from 0 to the hand's size, {size}", most=size)
        if tricks == self._barred_bid():
            message = f"in uneven bidding the dealer may not bring the bids' sum to {size}"
            raise IllegalMove("bid_even", message, total=size)

    def _check_play(self, play: Play) -> None:
        hand, suit = self.hands[self.to_move], self.trick.suit
        if self.phase is Phase.BIDDING:
            raise IllegalMove("bid_first", f"seat {self.to_move} must bid before a card is played")
        if play.card not in hand:
            raise IllegalMove("not_in_hand", f"seat {self.to_move} does not hold {play.card}")
        if suit and play.card not in self.trick.playable(hand):
            message = f"seat {self.to_move} holds {suit.name.lower()} and must follow suit"
            raise IllegalMove("follow_suit", message, suit=suit)
        plays = plays_of(play.card, self.trick.trump, self.rules)
        if play not in plays:
            raise IllegalMove("name_a_suit", _naming_problem(play, plays))

    def _play(self, seat: int, play: Play) -> list[Event]:
        self.hands[seat].remove(play.card)
        events: list[Event] = [CardPlayed(seat, play)]
        old_trump, turned = self.trick.trump, len(self.stock.turned_up)
        power = play.card.power
        trump = power.trump_after(old_trump, play.named, self.rules, self.stock.turn_trump)
        if trump is not old_trump or len(self.stock.turned_up) > turned:
            events.append(self._trump_turned(trump, turned))
        self.trick = self.trick.after(seat, play, trump)
        if len(self.trick.played) == self.seats:
            events += self._take_trick()
        return events

    def _take_trick(self) -> list[Event]:
        taken = self.trick
        self.tricks.append(taken)
        self.to_move = taken.winning.seat
        events: list[Event] = [TrickTaken(taken)]
        trump = taken.trump
        if len(self.tricks) == self.hand_size:
            bids = [self.bids[seat] for seat in range(self.seats)]
            self.scores = score_round(bids, self.tricks, self.rules)
            events.append(RoundScored(self.scores))
        elif trump is None and self.rules.no_trump == NoTrump.TRICK:
            turned = len(self.stock.turned_up)
            trump = self.stock.turn_trump()
            events.append(self._trump_turned(trump, turned))
        self.trick = Trick(trump)
        return events

    def _trump_turned(self, trump: Suit | None, turned_before: int) -> TrumpTurned:
        return TrumpTurned(tuple(self.stock.turned_up[turned_before:]), trump)


def _naming_problem(play: Play, plays: Sequence[Play]) -> str:
    if not plays[0].named:
        return f"{play.card} names no suit here, so write it as {play.card}"
    if play.named:
        return f"{play.named.name.lower()} is trump already, so {play.card} must name another suit"
    kind = "a Joker" if play.card.power.wild else "a chosen trump"
    return f"{kind} names a suit, as in {plays[-1]}"
