"""What one seat may know. Computer players, hints and the table get this, never the game."""

from collections.abc import Collection
from dataclasses import dataclass

from game.rage.rules.cards import Card, Move, Suit
from game.rage.rules.options import Bidding, Rules
from game.rage.rules.round import Phase, Round
from game.rage.rules.scoring import Score
from game.rage.rules.trick import Trick


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None  # None for an onlooker, who sees no hand
    seats: int
    rules: Rules
    sheet: tuple[tuple[Score, ...], ...]  # the finished rounds
    round_number: int
    dealer: int
    phase: Phase
    to_move: int
    hand: tuple[Card, ...]  # sorted
    hands: tuple[tuple[Card, ...] | None, ...]  # its own and those open to it; None for the others
    held: tuple[int, ...]  # how many cards each seat has
    has_bid: tuple[bool, ...]
    bids: tuple[int | None, ...]  # None where not yet made, or hidden from this seat
    turned_up: tuple[Card, ...]  # from the stock, in order
    tricks: tuple[Trick, ...]
    trick: Trick
    legal_moves: tuple[Move, ...]  # empty unless this seat is to move

    @property
    def hand_size(self) -> int:
        return self.rules.hand_sizes[self.round_number]

    @property
    def trump(self) -> Suit | None:
        return self.trick.trump

    def taken_by(self, seat: int) -> list[Trick]:
        return [trick for trick in self.tricks if trick.winning.seat == seat]


def view_of(
    round_: Round,
    sheet: tuple[tuple[Score, ...], ...],
    seat: int | None,
    open_seats: Collection[int] = (),
) -> View:
    """`open_seats` show this seat their hands and their bids."""
    known = {seat, *open_seats}
    seats, bidding, phase = range(round_.seats), round_.rules.bidding, round_.phase
    hidden = (bidding is Bidding.HIDDEN and phase is Phase.BIDDING) or (
        bidding is Bidding.SECRET and phase is not Phase.SCORED
    )
    return View(
        seat=seat,
        seats=round_.seats,
        rules=round_.rules,
        sheet=sheet,
        round_number=round_.number,
        dealer=round_.dealer,
        phase=phase,
        to_move=round_.to_move,
        hand=() if seat is None else tuple(round_.hands[seat]),
        hands=tuple(tuple(round_.hands[other]) if other in known else None for other in seats),
        held=tuple(len(hand) for hand in round_.hands),
        has_bid=tuple(other in round_.bids for other in seats),
        bids=tuple(None if hidden and n not in known else round_.bids.get(n) for n in seats),
        turned_up=tuple(round_.stock.turned_up),
        tricks=tuple(round_.tricks),
        trick=round_.trick,
        legal_moves=tuple(round_.legal_moves()) if seat == round_.to_move else (),
    )
