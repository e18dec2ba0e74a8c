"""Guesses at the hidden cards that agree with all that one seat has seen."""

from random import Random
from typing import NamedTuple

from game.rage.computer.bidding import allowance, likely_tricks, promise
from game.rage.computer.bits import (
    BIT,
    CHANGE_TRUMPS,
    NO_TRUMPS,
    SUIT_CARDS,
    each,
    suit_number,
)
from game.rage.computer.inference import unlikely_cards
from game.rage.computer.position import Position
from game.rage.rules.cards import SuitCard

TRIES = 20  # hands drawn for a seat, at most, in search of one that fits its bid
LEEWAY = 0.1  # in tricks: a hand that misses a bid by this much is half as likely to have made it
TELLING = 8  # a card that a seat's play speaks against is so many times less likely


class Deal(NamedTuple):
    hands: list[int]
    bids: list[int]  # guessed from the hand, where the bid is hidden or not yet made
    stock: list[int]  # the suits of the next suit cards in the stock


class Dealer:
    def __init__(self, position: Position, seed: int) -> None:
        view = position.view
        self.position = position
        self.random = Random(seed).random  # the one method that is the same in every Python
        self.promises = promise(view.seats, view.hand_size, position.first_trump)
        first = (view.dealer + 1) % view.seats
        self.shown = [  # what a seat's played cards added to its bid
            likely_tricks(cards, self.promises)
            + allowance(view.seats, view.hand_size, seat == first)
            for seat, cards in enumerate(position.played)
        ]
        may_hold = [position.unseen & ~lacks for lacks in position.lacks]
        self.lots = [  # to draw a seat's cards from
            each(cards & unlikely) + each(cards & ~unlikely) * TELLING
            for cards, unlikely in zip(may_hold, unlikely_cards(view), strict=True)
        ]
        others = [seat for seat in range(view.seats) if seat != position.seat]
        self.others = sorted(others, key=lambda seat: may_hold[seat].bit_count())
        self.suit_cards = each(position.unseen & SUIT_CARDS)
        self.turned_up = [suit_number(c.suit) for c in view.turned_up if isinstance(c, SuitCard)]

    def deal(self) -> Deal | None:
        """One guess, or None if the first hands drawn left too few cards for a later one."""
        position, view = self.position, self.position.view
        hands = [position.hand] * view.seats
        bids = [bid or 0 for bid in view.bids]
        free = position.unseen
        for seat in self.others:
            if (free & ~position.lacks[seat]).bit_count() < view.held[seat]:
                return None
            hands[seat], bids[seat] = self._hand_and_bid(seat, free)
            free ^= hands[seat]
        changes = (position.hand | position.unseen ^ free) & (CHANGE_TRUMPS | NO_TRUMPS)
        return Deal(hands, bids, self._stock(free & SUIT_CARDS, changes.bit_count() + 2))

    def _hand_and_bid(self, seat: int, free: int) -> tuple[int, int]:
        view, random, promises = self.position.view, self.random, self.promises
        cards, bid = self.lots[seat], view.bids[seat]
        choices = len(cards)
        for _ in range(TRIES):
            left, tricks, wanted = free, self.shown[seat], view.held[seat]
            while wanted:
                card = cards[int(random() * choices)]
                if left & BIT[card]:
                    left ^= BIT[card]
                    tricks += promises[card]
                    wanted -= 1
            if bid is None:
                return free ^ left, min(int(tricks), view.hand_size)
            off = max(bid - tricks, tricks - bid - 1) / LEEWAY
            if off <= 0 or random() * (1 + off * off) < 1:
                break
        return free ^ left, bid or 0

    def _stock(self, free: int, wanted: int) -> list[int]:
        suits: list[int] = []
        while free and len(suits) < wanted:
            card = self.suit_cards[int(self.random() * len(self.suit_cards))]
            if free & BIT[card]:
                free ^= BIT[card]
                suits.append(card % 6)
        return suits + self.turned_up  # a stock that runs out is gone through again
