"""A game of Rage: its rounds one after another, the standings, and what each seat may know."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random

from game.rage.rules.cards import Move, RageCard, Suit, full_deck
from game.rage.rules.options import Bidding, Rules
from game.rage.rules.round import (
    Dealt,
    RageEvent,
    Round,
    RoundPhase,
    RoundScore,
    Trick,
    TrumpTurned,
)
from game.refusal import IllegalMove


@dataclass(frozen=True, slots=True)
class Standing:
    """A team, or a seat playing alone."""

    seats: tuple[int, ...]
    points: int
    exact_bids: int
    place: int  # from 1, and shared by those level on both counts


def totals(sheet: Sequence[Sequence[RoundScore]], rules: Rules, seats: int) -> list[int]:
    """Each seat's points, with its head start."""
    earned = (sum(line[seat].points for line in sheet) for seat in range(seats))
    return [rules.head_start_of(seat) + points for seat, points in enumerate(earned)]


def standings(
    sheet: Sequence[Sequence[RoundScore]], rules: Rules, sides: Sequence[tuple[int, ...]]
) -> list[Standing]:
    """Rank the sides by points, and then by exact bids, the best first."""

    def merit(side: tuple[int, ...]) -> tuple[int, int]:
        scores = [line[seat] for line in sheet for seat in side]
        points = sum(map(rules.head_start_of, side)) + sum(score.points for score in scores)
        return points, sum(score.exact for score in scores)

    merits = {side: merit(side) for side in sides}
    return [
        Standing(side, *merits[side], 1 + sum(other > merits[side] for other in merits.values()))
        for side in sorted(sides, key=merits.__getitem__, reverse=True)
    ]


@dataclass(frozen=True, slots=True)
class RageView:
    """What one seat may know. Computer players, hints and the table get this, never the game."""

    seat: int | None  # None for an onlooker, who sees no hand
    seats: int
    rules: Rules
    sheet: tuple[tuple[RoundScore, ...], ...]  # the finished rounds
    round_number: int
    dealer: int
    phase: RoundPhase
    to_move: int
    hand: tuple[RageCard, ...]  # sorted
    hands: tuple[
        tuple[RageCard, ...] | None, ...
    ]  # its own and those open to it; None for the others
    held: tuple[int, ...]  # how many cards each seat has
    has_bid: tuple[bool, ...]
    bids: tuple[int | None, ...]  # None where not yet made, or hidden from this seat
    turned_up: tuple[RageCard, ...]  # from the stock, in order
    tricks: tuple[Trick, ...]
    trick: Trick
    legal_moves: tuple[Move, ...]  # empty unless this seat is to move

    @property
    def hand_size(self) -> int:
        return self.rules.hand_sizes[self.round_number]

    @property
    def trump(self) -> Suit | None:
        return self.trick.trump

    @property
    def totals(self) -> list[int]:
        return totals(self.sheet, self.rules, self.seats)

    def taken_by(self, seat: int) -> list[Trick]:
        return [trick for trick in self.tricks if trick.winning.seat == seat]


def view_of(
    round_: Round,
    sheet: tuple[tuple[RoundScore, ...], ...],
    seat: int | None,
    open_seats: Collection[int] = (),
) -> RageView:
    """What one seat may know. The `open_seats` show it their hands and their bids."""
    known = {seat, *open_seats}
    seats, bidding, phase = range(round_.seats), round_.rules.bidding, round_.phase
    hidden = (bidding is Bidding.HIDDEN and phase is RoundPhase.BIDDING) or (
        bidding is Bidding.SECRET and phase is not RoundPhase.SCORED
    )
    return RageView(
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


class RageGame:
    def __init__(
        self, seats: int, rules: Rules, shuffles: Sequence[Sequence[RageCard]] = ()
    ) -> None:
        """`shuffles` are decks that are settled already, for the coming rounds in order."""
        rules.check(seats)
        self.seats = seats
        self.rules = rules
        self.rounds: list[Round] = []
        self.shuffles = [tuple(deck) for deck in shuffles]

    @property
    def under_way(self) -> bool:
        """Whether a round has been dealt and not yet scored."""
        return bool(self.rounds) and self.rounds[-1].phase is not RoundPhase.SCORED

    @property
    def finished(self) -> bool:
        return len(self.rounds) == len(self.rules.hand_sizes) and not self.under_way

    @property
    def round(self) -> Round:
        """The latest round."""
        if not self.rounds:
            raise IllegalMove("deal_first", "no round has been dealt")
        return self.rounds[-1]

    @property
    def sheet(self) -> tuple[tuple[RoundScore, ...], ...]:
        """The score sheet: for each finished round, each seat's score."""
        return tuple(round_.scores for round_ in self.rounds if round_.scores)

    @property
    def totals(self) -> list[int]:
        return totals(self.sheet, self.rules, self.seats)

    def deal_next(self, random: Random) -> list[RageEvent]:
        """Deal the next settled shuffle, or else a new one."""
        events = self.deal(self.shuffles[0] if self.shuffles else shuffled_deck(self.rules, random))
        del self.shuffles[:1]
        return events

    def deal(self, deck: Sequence[RageCard]) -> list[RageEvent]:
        if self.under_way:
            raise IllegalMove("round_unfinished", f"round {len(self.rounds)} is not finished")
        if self.finished:
            raise IllegalMove("game_over", f"the game is over after round {len(self.rounds)}")
        round_ = Round(self.rules, self.seats, len(self.rounds), deck)
        self.rounds.append(round_)
        turned = TrumpTurned(tuple(round_.stock.turned_up), round_.trick.trump)
        return [Dealt(round_.hand_size), turned]

    def apply(self, move: Move) -> list[RageEvent]:
        return self.round.apply(move)

    def view(self, seat: int | None, open_seats: Collection[int] = ()) -> RageView:
        return view_of(self.round, self.sheet, seat, open_seats)

    def standings(self) -> list[Standing]:
        return standings(self.sheet, self.rules, self.rules.sides(self.seats))

    def winners(self) -> list[int]:
        if not self.finished:
            return []
        return sorted(seat for line in self.standings() if line.place == 1 for seat in line.seats)

    def rewound(self, round_number: int, moves: int) -> "RageGame":
        """A copy of the game as it stood after this many moves of that round."""
        later = [round_.deck for round_ in self.rounds[round_number + 1 :]]
        return self._replayed(self.rules, later + self.shuffles, round_number, moves)

    def cut_short(self) -> "RageGame":
        """A copy of the game in which the latest round is the last."""
        rules = replace(self.rules, hand_sizes=self.rules.hand_sizes[: len(self.rounds)])
        return self._replayed(rules, [], self.round.number, len(self.round.moves))

    def _replayed(
        self, rules: Rules, shuffles: Sequence[Sequence[RageCard]], round_number: int, moves: int
    ) -> "RageGame":
        copy = RageGame(self.seats, rules, shuffles)
        copy.rounds = self.rounds[:round_number]  # scored rounds never change
        copy.deal(self.rounds[round_number].deck)
        for move in self.rounds[round_number].moves[:moves]:
            copy.apply(move)
        return copy


def shuffled_deck(rules: Rules, random: Random) -> list[RageCard]:
    deck = full_deck(rules.deck_size)
    random.shuffle(deck)
    return deck
