"""One round of Rage: its tricks, its stock, its scores and events, and the state machine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

from game.rage.rules.cards import (
    Bid,
    Move,
    Play,
    RageCard,
    Suit,
    completed_deck,
    in_order,
    plays_of,
)
from game.rage.rules.options import Bidding, NoTrump, Rules
from game.refusal import IllegalMove

# A trick: what may be played to it, and who takes it.


class Why(StrEnum):
    """Why a card takes its trick."""

    HIGHEST_TRUMP = "highest_trump"
    JOKER = "joker"
    HIGHEST_OF_SUIT = "highest_of_suit"
    NO_TRUMP = "no_trump"
    NO_SUIT = "no_suit"


class PlayedCard(NamedTuple):
    seat: int
    play: Play


@dataclass(frozen=True)
class Trick:
    trump: Suit | None  # in force after the latest card; None while No trump holds
    played: tuple[PlayedCard, ...] = ()

    def after(self, seat: int, play: Play, trump: Suit | None) -> "Trick":
        return replace(self, trump=trump, played=(*self.played, PlayedCard(seat, play)))

    @cached_property
    def suit(self) -> Suit | None:
        return next((play.suit for _, play in self.played if play.suit), None)

    @property
    def bonus(self) -> int:
        """What the +5 and -5 cards in it add up to."""
        return sum(play.card.power.bonus for _, play in self.played)

    def playable(self, hand: Sequence[RageCard]) -> list[RageCard]:
        suit = self.suit
        return [card for card in hand if suit and card.suit is suit] or list(hand)

    @cached_property
    def winning(self) -> PlayedCard:
        """The card that takes the trick as it stands. It needs at least one card."""
        suit = self.suit

        def strength(place: int) -> tuple[bool, int, int]:
            play = self.played[place].play
            if play.suit is None or play.suit not in (self.trump, suit):
                return False, -1, 0
            # Of two Jokers with the same suit, the later is the higher.
            return play.suit is self.trump, play.card.rank, place

        # `max` keeps the first of equals, so a trick with no suit goes to its leader.
        return self.played[max(range(len(self.played)), key=strength)]

    @property
    def why(self) -> Why:
        play = self.winning.play
        if play.suit is None:
            return Why.NO_SUIT
        if play.card.power.wild:
            return Why.JOKER
        if self.trump is None:
            return Why.NO_TRUMP
        return Why.HIGHEST_TRUMP if play.suit is self.trump else Why.HIGHEST_OF_SUIT


class Stock:
    """The cards left after the deal, from which every random trump comes."""

    def __init__(self, cards: Sequence[RageCard]) -> None:
        self.cards = tuple(cards)
        self.turned_up: list[RageCard] = []  # repeats itself once the stock has run out

    def turn_trump(self, other_than: Suit | None = None) -> Suit | None:
        """Turn cards up until a new suit shows. If the stock holds none, trump stays."""
        for _ in self.cards:
            card = self.cards[len(self.turned_up) % len(self.cards)]
            self.turned_up.append(card)
            if card.suit not in (None, other_than):
                return card.suit
        return other_than


# Points for a round.

EXACT, MISSED = 10, -5


@dataclass(frozen=True, slots=True)
class RoundScore:
    """One seat's line for one round."""

    bid: int
    tricks: int
    bonus: int  # the +5 and -5 cards taken
    points: int

    @property
    def exact(self) -> bool:
        return self.bid == self.tricks


def points_for(bid: int, tricks: int, bonus: int, hand_size: int, rules: Rules) -> int:
    """What one seat scores for a round. Nothing else in the project counts points."""
    each = 2 if rules.sweep and tricks == hand_size >= 2 else 1
    return each * tricks + (EXACT if tricks == bid else MISSED) + bonus


def score_round(
    bids: Sequence[int], tricks: Sequence[Trick], rules: Rules
) -> tuple[RoundScore, ...]:
    takers = [trick.winning.seat for trick in tricks]

    def score(seat: int, bid: int) -> RoundScore:
        taken = [trick for trick, taker in zip(tricks, takers, strict=True) if taker == seat]
        bonus = sum(trick.bonus for trick in taken)
        points = points_for(bid, len(taken), bonus, len(tricks), rules)
        return RoundScore(bid, len(taken), bonus, points)

    return tuple(score(seat, bid) for seat, bid in enumerate(bids))


# What a deal or a move made happen. Every event is public: none holds a secret.


@dataclass(frozen=True, slots=True)
class Dealt:
    hand_size: int


@dataclass(frozen=True, slots=True)
class TrumpTurned:
    """Trump has changed."""

    cards: tuple[RageCard, ...]  # from the stock: none for a chosen trump, or for No trump
    trump: Suit | None


@dataclass(frozen=True, slots=True)
class BidMade:
    seat: int


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: int
    play: Play


@dataclass(frozen=True, slots=True)
class TrickTaken:
    trick: Trick


@dataclass(frozen=True, slots=True)
class RoundScored:
    scores: tuple[RoundScore, ...]


RageEvent: TypeAlias = Dealt | TrumpTurned | BidMade | CardPlayed | TrickTaken | RoundScored


class RoundPhase(StrEnum):
    BIDDING = "bidding"
    PLAYING = "playing"
    SCORED = "scored"


class Round:
    """A state machine: bidding, playing, scored."""

    def __init__(self, rules: Rules, seats: int, number: int, deck: Sequence[RageCard]) -> None:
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
        self.scores: tuple[RoundScore, ...] = ()

    @property
    def phase(self) -> RoundPhase:
        if self.scores:
            return RoundPhase.SCORED
        return RoundPhase.BIDDING if len(self.bids) < self.seats else RoundPhase.PLAYING

    def legal_moves(self) -> list[Move]:
        if self.phase is RoundPhase.BIDDING:
            return [Bid(n) for n in range(self.hand_size + 1) if n != self._barred_bid()]
        cards = dict.fromkeys(self.trick.playable(self.hands[self.to_move]))
        return [play for card in cards for play in plays_of(card, self.trick.trump, self.rules)]

    def apply(self, move: Move) -> list[RageEvent]:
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
        if self.phase is RoundPhase.SCORED:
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
        if self.phase is not RoundPhase.BIDDING:
            raise IllegalMove("bidding_over", "the bidding is over, so a card must be played")
        if not 0 <= tricks <= size:
            raise IllegalMove("bid_range", f"a bid is from 0 to the hand's size, {size}", most=size)
        if tricks == self._barred_bid():
            message = f"in uneven bidding the dealer may not bring the bids' sum to {size}"
            raise IllegalMove("bid_even", message, total=size)

    def _check_play(self, play: Play) -> None:
        hand, suit = self.hands[self.to_move], self.trick.suit
        if self.phase is RoundPhase.BIDDING:
            raise IllegalMove("bid_first", f"seat {self.to_move} must bid before a card is played")
        if play.card not in hand:
            raise IllegalMove("not_in_hand", f"seat {self.to_move} does not hold {play.card}")
        if suit and play.card not in self.trick.playable(hand):
            message = f"seat {self.to_move} holds {suit.name.lower()} and must follow suit"
            raise IllegalMove("follow_suit", message, suit=suit)
        plays = plays_of(play.card, self.trick.trump, self.rules)
        if play not in plays:
            raise IllegalMove("name_a_suit", _naming_problem(play, plays))

    def _play(self, seat: int, play: Play) -> list[RageEvent]:
        self.hands[seat].remove(play.card)
        events: list[RageEvent] = [CardPlayed(seat, play)]
        old_trump, turned = self.trick.trump, len(self.stock.turned_up)
        power = play.card.power
        trump = power.trump_after(old_trump, play.named, self.rules, self.stock.turn_trump)
        if trump is not old_trump or len(self.stock.turned_up) > turned:
            events.append(self._trump_turned(trump, turned))
        self.trick = self.trick.after(seat, play, trump)
        if len(self.trick.played) == self.seats:
            events += self._take_trick()
        return events

    def _take_trick(self) -> list[RageEvent]:
        taken = self.trick
        self.tricks.append(taken)
        self.to_move = taken.winning.seat
        events: list[RageEvent] = [TrickTaken(taken)]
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
