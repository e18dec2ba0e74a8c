"""A game of Rage with the people and computer players who sit at it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from itertools import groupby
from random import Random
from typing import Any, ClassVar

from game.match import Mark, Match, Result, marks_where
from game.players import Level, Player
from game.rage.computer.levels import choose
from game.rage.rules.cards import Move, RageCard
from game.rage.rules.game import RageGame, RageView, standings
from game.rage.rules.options import FULL_GAME, SHORT_GAME, Rules
from game.rage.rules.round import RageEvent
from game.refusal import IllegalMove
from game.sentence import Sentence, say
from game.task import Task

# What a seat did in a finished game, as the named counts that badges are won by.

FEWEST_TRICKS_IN_A_SWEEP = 3
FEWEST_SIDES_FOR_A_COMEBACK = 3


def feats(game: RageGame, seat: int) -> dict[str, int]:
    scores = [line[seat] for line in game.sheet]
    taken = [t for round_ in game.rounds for t in round_.tricks if t.winning.seat == seat]
    runs = (len(list(run)) for exact, run in groupby(score.exact for score in scores) if exact)
    counts = {
        "exact_run": max(runs, default=0),
        "zeros_made": sum(score.exact and score.bid == 0 for score in scores),
        "biggest_made": max((score.bid for score in scores if score.exact), default=0),
        "sweeps": sum(
            score.tricks == size >= FEWEST_TRICKS_IN_A_SWEEP
            for score, size in zip(scores, game.rules.hand_sizes, strict=True)
        ),
        "joker_tricks": sum(trick.winning.play.card.power.wild for trick in taken),
        "comeback": int(seat in game.winners() and _was_last(game, seat)),
    }
    return {name: count for name, count in counts.items() if count}


def _was_last(game: RageGame, seat: int) -> bool:
    """Whether its side had fewer points than every other, half way through the game."""
    sides = game.rules.sides(game.seats)
    if len(sides) < FEWEST_SIDES_FOR_A_COMEBACK:
        return False
    *_, next_to_last, last = standings(game.sheet[: len(game.sheet) // 2], game.rules, sides)
    return seat in last.seats and last.points < next_to_last.points


# A game of Rage with the people and computer players who sit at it.

ROBOT_NAMES = 8  # for each level
MOST_TOGETHER = 4
BOARDS: dict[tuple[int, ...], str] = {FULL_GAME: "rage", SHORT_GAME: "short_rage"}


def robot(level: Level, others: Sequence[Player] = ()) -> Player:
    """The first of its level's robots that is not at the table."""
    names = [f"robot.{level}.{number}" for number in range(1, ROBOT_NAMES + 1)]
    free = (name for name in names if all(name != other.character for other in others))
    return Player(level=level, character=next(free, names[0]), face="robot")


class Hands(StrEnum):
    """How several people keep their cards."""

    CURTAIN = auto()
    CORNERS = auto()  # for two people; any other number gets the curtain
    OPEN = auto()


@dataclass(frozen=True, slots=True)
class NextRound:
    """The move that shuffles and deals. It is nobody's choice."""


@dataclass(eq=False)
class RageMatch(Match):
    kind = "rage"
    emblem = "robot"
    star_feat = "exact_run"
    may_change_seats: ClassVar[bool] = True  # between a person and the computer, in mid-game

    game: RageGame
    hands: Hands = Hands.CURTAIN
    hints_allowed: bool = True
    hints: int = 0
    take_backs: int = 0
    card_list: bool = False  # whether the table may list the cards that are out
    stand_ins: set[int] = field(default_factory=set)  # seats that another has chosen a move for

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @property
    def owners(self) -> list[int]:
        """The people's seats, with those in which a computer player stands in for one."""
        return [seat for seat, p in enumerate(self.players) if p.id or not p.computer]

    @property
    def together(self) -> bool:
        """Whether the people are one team, whose hands all lie open."""
        people = self.people
        if self.hands is not Hands.OPEN or not 1 < len(people) <= MOST_TOGETHER:
            return False
        return set(people) <= set(self.game.rules.side_of(people[0]))

    # What a table asks for.

    @property
    def under_way(self) -> bool:
        return self.game.under_way

    @property
    def to_move(self) -> int | None:
        return self.game.round.to_move if self.under_way else None

    def legal_moves(self) -> Sequence[Move | NextRound]:
        if self.under_way:
            return self.game.round.legal_moves()
        return [] if self.finished else [NextRound()]

    def view(self, seat: int | None) -> RageView:
        """People who play together see each other's hands. A computer player never does."""
        return self.game.view(seat, self.people if seat in self.people and self.together else ())

    def play(self, move: Move | NextRound, random: Random | None = None) -> list[RageEvent]:
        if isinstance(move, NextRound):
            assert random, "a deal needs a shuffle"
            return self.game.deal_next(random)
        seat, had_a_choice = self.game.round.to_move, self._has_a_choice
        events = self.game.apply(move)
        player = self.players[seat]
        # A person keeps their id while the computer plays for them, and a robot never has one.
        if had_a_choice and (player.id if player.computer else player.character and not player.id):
            self.stand_ins.add(seat)
        return events

    def note_hint(self) -> None:
        """A hint is no help where only one move is legal."""
        self.hints += self._has_a_choice

    @property
    def _has_a_choice(self) -> bool:
        return self.under_way and len(self.game.round.legal_moves()) > 1

    def computer_move(self, seed: int) -> Task[Move]:
        view = self.view(self.to_move)
        level = self.players[view.to_move].level
        assert level, "a person is to move"
        return choose(view, level, seed)

    @property
    def can_take_back(self) -> bool:
        """Only against computer players alone, and within the round under way."""
        people = self.people
        return len(people) == 1 and self.game.under_way and people[0] in self.game.round.bids

    def take_back(self) -> None:
        """Go back to the lone person's latest choice, past any moves that were forced."""
        if not self.can_take_back:
            raise IllegalMove("no_take_back", "there is no move to take back")
        game = self.game
        for moves in reversed(range(len(game.round.moves))):
            self.game = game.rewound(game.round.number, moves)
            if len(self.game.view(self.people[0]).legal_moves) > 1:
                break
        self.take_backs += 1

    # Playing again.

    def rematch(self) -> "RageMatch":
        """New cards, and the first deal passes on."""
        return self._again(self._rules_dealt_by(1), [], set())

    def with_the_same_cards(self, seats_on: int = 0) -> "RageMatch":
        """A later first dealer gives everyone the cards, and the place, of a seat before theirs."""
        decks = [round_.deck for round_ in self.game.rounds]
        return self._again(self._rules_dealt_by(seats_on), decks, {Mark.SAME_CARDS})

    def _rules_dealt_by(self, seats_on: int) -> Rules:
        rules = self.game.rules
        return replace(rules, first_dealer=rules.dealer(seats_on, self.game.seats))

    def _again(
        self, rules: Rules, decks: Sequence[Sequence[RageCard]], marks: set[str]
    ) -> "RageMatch":
        game, players = RageGame(self.game.seats, rules, decks), list(self.players)
        hints, card_list = self.hints_allowed, self.card_list
        return RageMatch(players, game, self.hands, hints, card_list=card_list, marks=marks)

    # What every match offers.

    @property
    def begun(self) -> bool:
        rounds = self.game.rounds
        bidders = self.people or range(len(self.players))
        return any(seat in round_.bids for round_ in rounds[:1] for seat in bidders)

    @property
    def finished(self) -> bool:
        return self.game.finished

    def winners(self) -> list[int]:
        return self.game.winners()

    def title(self) -> Sentence:
        return say("game.rage")

    def stage(self) -> Sentence:
        rounds = len(self.game.rules.hand_sizes)
        return say("saved.round", round=len(self.game.rounds), rounds=rounds)

    def outcome(self) -> Result:
        game = self.game
        stats = tuple(
            {
                "rounds": len(scores),
                "exact": sum(score.exact for score in scores),
                "over": sum(score.tricks > score.bid for score in scores),
                "under": sum(score.tricks < score.bid for score in scores),
            }
            | feats(game, seat)
            for seat, scores in enumerate(zip(*game.sheet, strict=True))
        )
        marks = {Mark.HELPED: self.hints or self.take_backs, Mark.STAND_IN: self.stand_ins}
        marks[Mark.HEAD_START] = any(game.rules.head_start)
        return Result(
            "points",
            tuple(game.totals),
            tuple(self.winners()),
            teams=game.rules.teams,
            stats=stats,
            marks=marks_where(marks),
            board=BOARDS.get(game.rules.hand_sizes, ""),
            stand_ins=tuple(sorted(self.stand_ins)),
        )

    def position(self) -> dict[str, Any]:
        game = self.game
        rounds = [
            {
                "bids": [score.bid for score in round_.scores],
                "points": [score.points for score in round_.scores],
                "trick_winners": [trick.winning.seat for trick in round_.tricks],
            }
            for round_ in game.rounds
            if round_.scores
        ]
        table: dict[str, Any] = {"scores": game.totals, "rounds": rounds}
        if game.under_way:
            table["to_move"] = game.round.to_move
            table["trump"] = game.round.trick.trump
            table["legal"] = [str(move) for move in game.round.legal_moves()]
        return table

    def hint(self, level: Level, seed: int) -> Task[str | None]:
        if not self.game.under_way:
            return None
        return str((yield from choose(self.view(self.to_move), level, seed)))
