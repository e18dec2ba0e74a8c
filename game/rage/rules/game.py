"""A game of Rage: its rounds, one after another."""

from collections.abc import Collection, Sequence
from random import Random

from game.rage.rules.cards import Card, Move, full_deck
from game.rage.rules.events import Dealt, Event, TrumpTurned
from game.rage.rules.options import Rules
from game.rage.rules.round import Phase, Round
from game.rage.rules.scoring import Score, Standing, standings
from game.rage.rules.view import View, view_of
from game.refusal import IllegalMove


class Game:
    def __init__(self, seats: int, rules: Rules, shuffles: Sequence[Sequence[Card]] = ()) -> None:
        """`shuffles` are decks that are settled already, for the coming rounds in order."""
        rules.check(seats)
        self.seats = seats
        self.rules = rules
        self.rounds: list[Round] = []
        self.shuffles = [tuple(deck) for deck in shuffles]

    @property
    def under_way(self) -> bool:
        """Whether a round has been dealt and not yet scored."""
        return bool(self.rounds) and self.rounds[-1].phase is not Phase.SCORED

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
    def sheet(self) -> tuple[tuple[Score, ...], ...]:
        """The score sheet: for each finished round, each seat's score."""
        return tuple(round_.scores for round_ in self.rounds if round_.scores)

    def deal_next(self, random: Random) -> list[Event]:
        """Deal the next settled shuffle, or else a new one."""
        events = self.deal(self.shuffles[0] if self.shuffles else shuffled_deck(self.rules, random))
        del self.shuffles[:1]
        return events

    def deal(self, deck: Sequence[Card]) -> list[Event]:
        if self.under_way:
            raise IllegalMove("round_unfinished", f"round {len(self.rounds)} is not finished")
        if self.finished:
            raise IllegalMove("game_over", f"the game is over after round {len(self.rounds)}")
        round_ = Round(self.rules, self.seats, len(self.rounds), deck)
        self.rounds.append(round_)
        turned = TrumpTurned(tuple(round_.stock.turned_up), round_.trick.trump)
        return [Dealt(round_.hand_size), turned]

    def apply(self, move: Move) -> list[Event]:
        return self.round.apply(move)

    def view(self, seat: int | None, open_seats: Collection[int] = ()) -> View:
        return view_of(self.round, self.sheet, seat, open_seats)

    def standings(self) -> list[Standing]:
        return standings(self.sheet, self.rules.sides(self.seats))

    def winners(self) -> list[int]:
        if not self.finished:
            return []
        return sorted(seat for line in self.standings() if line.place == 1 for seat in line.seats)

    def rewound(self, round_number: int, moves: int) -> "Game":
        """A copy of the game as it stood after this many moves of that round."""
        later = [round_.deck for round_ in self.rounds[round_number + 1 :]]
        copy = Game(self.seats, self.rules, later + self.shuffles)
        copy.rounds = self.rounds[:round_number]  # scored rounds never change
        copy.deal(self.rounds[round_number].deck)
        for move in self.rounds[round_number].moves[:moves]:
            copy.apply(move)
        return copy


def shuffled_deck(rules: Rules, random: Random) -> list[Card]:
    deck = full_deck(rules.deck_size)
    random.shuffle(deck)
    return deck
