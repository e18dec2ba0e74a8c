"""Guesses at the hidden cards that agree with all that one seat has seen.

For each hidden hand the sampler draws many, and keeps those with which a plain player would have
bid and played as that seat did. Nobody is quite that plain, so it keeps a few of the others too.
"""

from dataclasses import replace
from hashlib import shake_128
from itertools import count
from math import prod
from typing import NamedTuple

import numpy as np

from game.rage.computer.network.hand_strength import TRICK, allowance, card_strengths
from game.rage.computer.network.heuristics import heuristic_moves
from game.rage.computer.network.simulator import (
    CODES,
    NO_SUIT,
    PLACES,
    ROWS,
    BatchSimulator,
    Flags,
    Ints,
    card_codes,
    mask_of,
    masks,
    members,
    move_code,
    suit_code,
)
from game.rage.computer.position import Position
from game.rage.rules.cards import full_deck
from game.rage.rules.options import HOUSE_RULES
from game.task import Task

_DECKS = {
    size: masks(np.array(card_codes(full_deck(int(size))))) for size in HOUSE_RULES["deck_size"]
}


class EarlierTurn(NamedTuple):
    """The table just before a move. Each hand holds only the cards that it has since shown."""

    table: BatchSimulator
    move: int


def earlier_turns(position: Position) -> Task[tuple[BatchSimulator, list[list[EarlierTurn]]]]:
    """Play the round again: the table before its first card, and each seat's turns."""
    view, now = position.view, known_table(position)
    played = [turn for trick in (*view.tricks, view.trick) for turn in trick.played]
    # Each action card must get the same code as in `known_table`.
    turned = view.turned_up[: now.stock.shape[1]]
    codes = np.array(card_codes([*turned, *(play.card for _, play in played)]))[len(turned) :]
    owners = np.array([seat for seat, _ in played])
    table = BatchSimulator.dealt(view.rules, view.seats, 0, now.open_hands, now.stock)
    table = replace(table, hand_size=view.hand_size, moves=view.seats, bids=now.bids)
    table.leader[:] = table.best_seat[:] = (view.dealer + 1) % view.seats
    table.hands[0] = [masks(codes[owners == seat]) for seat in range(view.seats)]
    opening, turns = table.copies(table.all), [list[EarlierTurn]() for _ in range(view.seats)]
    for seat, play in played:
        turns[seat].append(EarlierTurn(table.copies(table.all), move_code(play)))
        table.apply(np.array([move_code(play)]))
        if table.place == 0:
            yield
    return opening, turns


def known_table(position: Position) -> BatchSimulator:
    """The view as one table of the simulator, with the hidden hands left empty.

    The stock holds only the cards that have been turned up, and a hidden bid is 0.
    """
    view, seats = position.view, range(position.view.seats)
    played = [play.card for trick in (*view.tricks, view.trick) for _, play in trick.played]
    turned = view.turned_up[: view.rules.deck_size - view.seats * view.hand_size]
    groups = [turned, played, *(hand or () for hand in view.hands)]
    codes = iter(card_codes(card for group in groups for card in group))
    stock, gone, *hands = (np.array([next(codes) for _ in group], np.int64) for group in groups)

    leader = view.dealer + 1 if position.bidding else position.seat + position.to_come + 1
    best, best_seat = [0] * ROWS, [leader % view.seats] * ROWS
    for seat, play in view.trick.played:
        suit, strength = suit_code(play.suit), play.card.rank + 1
        if suit != NO_SUIT and strength >= best[suit]:
            best[suit], best_seat[suit] = strength, seat
    bonus = [0 for _ in seats]
    for taker, trick in zip(position.takers, view.tricks, strict=True):
        bonus[taker] += trick.bonus

    def line(values: object) -> Ints:
        return np.array([values], np.int64)

    return BatchSimulator(
        view.rules,
        view.seats,
        view.hand_size,
        open_hands=sum(view.hands[seat] is not None for seat in position.side) > 1,
        moves=sum(view.has_bid) + len(played),
        hands=line([masks(hand) for hand in hands]),
        unplayed=line(_DECKS[view.rules.deck_size] ^ masks(np.concatenate([stock, gone]))),
        stock=line(stock),
        turned=line(len(view.turned_up)),
        lacks=line([mask_of(map(suit_code, suits)) for suits in position.lacks]),
        bids=line([bid or 0 for bid in view.bids]),
        taken=line([position.takers.count(seat) for seat in seats]),
        bonus=line(bonus),
        leader=line(leader % view.seats),
        trump=line(suit_code(view.trump)),
        suit=line(suit_code(view.trick.suit)),
        at_stake=line(view.trick.bonus),
        best=line(best),
        best_seat=line(best_seat),
    )


DRAWN, MOST_KEPT = 1200, 500  # hands, for each seat
TELLING = 8  # a hand is so many times less likely for each card that it would not have played
# A hand that is so many hundredths of a trick from a bid is half as likely to have made it.
LEEWAY = 10
TRIES = 4  # hands picked for a seat in each deal, in search of one whose cards are still free
RANDOM_RANGE = 1 << 16


class CandidateHands(NamedTuple):
    """What one seat may hold."""

    cards: Ints  # as places among the hidden cards
    bids: Ints
    doubts: Ints  # a random number, multiplied by each piece of evidence against the hand

    def likely(self, fewest: int) -> "CandidateHands":
        enough = np.clip((self.doubts < RANDOM_RANGE).sum(), fewest, MOST_KEPT)
        kept = self.doubts.argsort(kind="stable")[:enough]
        return CandidateHands(*(column[kept] for column in self))


class DealSampler:
    def __init__(self, position: Position, seed: int, fewest: int) -> None:
        """Keep at least `fewest` hands for a seat. A higher number reads less into its play."""
        self.fewest = fewest
        view = self.view = position.view
        self.position, self.known = position, known_table(position)
        self._seeds = (f"{seed}/{number}".encode() for number in count())
        in_sight = np.bitwise_or.reduce(self.known.hands, axis=1)
        self.hidden = members(self.known.unplayed & ~in_sight)[1]
        # The seats with the fewest cards to choose from draw first.
        unseen = [seat for seat, hand in enumerate(view.hands) if hand is None]
        self.seats = sorted(unseen, key=lambda seat: -len(position.lacks[seat]))
        self._hands: dict[int, CandidateHands] = {}

    def deals(self, size: int) -> Task[BatchSimulator]:
        """Guess up to `size` deals. A deal that leaves a seat too few cards is dropped."""
        if not self._hands:
            yield from self._read_the_seats()
        tables = self.known.copies(np.zeros(size, np.int64))
        dealt = np.zeros((size, len(self.hidden)), np.bool_)
        possible = np.ones(size, np.bool_)
        for seat in self.seats:
            yield
            possible &= self._deal_to(seat, tables, dealt)
        yield
        rest = len(self.hidden) - sum(self.view.held[seat] for seat in self.seats)
        stock = self._drawn(size, dealt, rest)
        tables.stock = np.hstack([tables.stock, self.hidden[stock]])
        return tables.copies(np.flatnonzero(possible))

    def _read_the_seats(self) -> Task[None]:
        opening, turns = yield from earlier_turns(self.position)
        for seat in self.seats:
            yield
            cards = self._drawn(DRAWN, self._lacking(seat), self.view.held[seat])
            yield
            hands = self._fitting_the_bid(cards, seat, opening)
            for turn in turns[seat] if self.view.held[seat] else ():
                yield
                hands = self._fitting_the_play(hands, seat, turn)
            self._hands[seat] = hands

    def _fitting_the_bid(self, cards: Ints, seat: int, opening: BatchSimulator) -> CandidateHands:
        view = self.view
        strengths = card_strengths(view.seats, view.hand_size)[opening.trump[0]]
        tricks = strengths[self.hidden[cards]].sum(axis=1)
        tricks += strengths[members(opening.hands[:, seat])[1]].sum()
        tricks += allowance(view.seats, view.hand_size, seat == opening.leader[0])
        doubts = self._random(DRAWN).astype(np.int64)
        if (bid := view.bids[seat]) is None:
            return CandidateHands(
                cards, np.minimum(tricks // TRICK, view.hand_size), doubts
            ).likely(self.fewest)
        off = np.maximum(np.maximum(bid * TRICK - tricks, tricks - (bid + 1) * TRICK), 0)
        doubts = doubts * (LEEWAY**2 + off * off) // LEEWAY**2
        return CandidateHands(cards, np.full(DRAWN, bid), doubts).likely(self.fewest)

    def _fitting_the_play(
        self, hands: CandidateHands, seat: int, turn: EarlierTurn
    ) -> CandidateHands:
        tables = turn.table.copies(np.zeros(len(hands.cards), np.int64))
        tables.hands[:, seat] |= masks(self.hidden[hands.cards])
        tables.bids[:, seat] = hands.bids
        alike = heuristic_moves(tables, tables.all, tables.legal_moves()) == turn.move
        return hands._replace(doubts=hands.doubts * np.where(alike, 1, TELLING)).likely(self.fewest)

    def _deal_to(self, seat: int, tables: BatchSimulator, dealt: Flags) -> Flags:
        """Give the seat one of its likely hands, replacing any card that is dealt already."""
        hands, at = self._hands[seat], tables.all[:, None]
        tries = self._random(len(at), TRIES) * len(hands.cards) // RANDOM_RANGE
        clashes = dealt[at[:, None], hands.cards[tries]].sum(axis=2)
        picked = tries[tables.all, clashes.argmin(axis=1)]
        barred = dealt | self._lacking(seat)
        delay = 1 + 2 * barred
        delay[at, hands.cards[picked]] -= 1
        cards = self._drawn(len(at), delay, self.view.held[seat])
        dealt[at, cards] = True
        tables.hands[:, seat], tables.bids[:, seat] = masks(self.hidden[cards]), hands.bids[picked]
        possible: Flags = barred[at, cards].sum(axis=1) == 0
        return possible

    def _lacking(self, seat: int) -> Flags:
        """For each hidden card, whether the seat has failed to follow its suit."""
        lacking: Flags = self.known.lacks[0, seat] >> self.hidden // PLACES & 1 > 0
        return lacking

    def _drawn(self, lines: int, delay: Ints | Flags, wanted: int) -> Ints:
        """Draw `wanted` hidden cards for each line. Cards with less delay are drawn first."""
        lots = self._random(lines, len(self.hidden))
        lots *= CODES  # each lot carries its place, so no two are equal
        lots += (delay * RANDOM_RANGE * CODES + np.arange(len(self.hidden))).astype(np.int32)
        lots.sort()
        return lots[:, :wanted].astype(np.int64) % CODES

    def _random(self, *shape: int) -> Ints:
        """The numbers come from a hash, since NumPy's may change from one version to the next."""
        octets = shake_128(next(self._seeds)).digest(2 * prod(shape))
        return np.frombuffer(octets, "<u2").reshape(shape).astype(np.int32)
