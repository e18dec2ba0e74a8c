"""A game of Rage with the people and computer players who sit at it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from itertools import groupby
from random import Random
from typing import Any, ClassVar

from game.even import EVEN, StoredGame, even_steps, even_tag, game_name
from game.match import Mark, Match, Result, marks_where
from game.players import Level, Player
from game.rage.computer.levels import choose
from game.rage.rules.cards import Move, RageCard
from game.rage.rules.game import RageGame, RageView, standings
from game.rage.rules.options import FULL_GAME, MOST_HEAD_START, SHORT_GAME, Rules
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


# The match.

ROBOT_NAMES = 8  # for each level
MOST_TOGETHER = 4
EVEN_STEP = 1  # points a round, for each step of an even game
BOARDS: dict[tuple[int, ...], str] = {FULL_GAME: "rage", SHORT_GAME: "short_rage"}


def even_rules(
    rules: Rules, players: Sequence[Player], games: Sequence[StoredGame]
) -> tuple[Rules, dict[str, str]]:
    """The rules with the head starts that the stored games call for, and the even game's tag."""
    steps = even_steps(games, game_name(RageMatch.kind, "points"), players, rules.teams)
    points = (min(MOST_HEAD_START, step * EVEN_STEP * len(rules.hand_sizes)) for step in steps)
    return replace(rules, head_start=tuple(points) if any(steps) else ()), even_tag(steps)


def robot(level: Level, others: Sequence[Player] = ()) -> Player:
    """The first of its level's robots that is not at the table."""
    names = [f"robot.{level}.{number}" for number in range(1, ROBOT_NAMES + 1)]
    free = (name for name in names if all(name != other.character for other in others))
    return Player(level=level, character=next(free, names[0]), face="robot")


class Hands(StrEnum):
    """How several people keep their cards. Where a way does not suit them, they get the curtain."""

    CORNERS = auto()  # for two people
    TEAM_CORNERS = auto()  # for people in two teams, who may see their partners' cards
    CURTAIN = auto()
    OPEN = auto()


def corner_way(people: Sequence[int], rules: Rules) -> Hands | None:
    """The kind of corners that the people in these seats can have, if any."""
    if len(people) == 2:
        return Hands.CORNERS
    return Hands.TEAM_CORNERS if len(set(map(rules.side_of, people))) == 2 else None


@dataclass(frozen=True, slots=True)
class NextRound:
    """The move that shuffles and deals. It is nobody's choice."""


@dataclass(eq=False)
class RageMatch(Match):
    kind = "rage"
    emblem = "robot"
    star_feat = "exact_run"
    may_change_seats: ClassVar[bool] = True  # between a person and the computer, in mid-game
    allows_take_backs: ClassVar[bool] = True

    game: RageGame
    hands: Hands = Hands.CURTAIN
    no_hints: frozenset[int] = frozenset()  # the seats that may not ask the coach
    hints: int = 0
    take_backs: int = 0
    helped: set[int] = field(default_factory=set)  # the seats whose side has had either
    card_list: bool = False  # whether the table may list the cards that are out
    stand_ins: set[int] = field(default_factory=set)  # seats that another has chosen a move for
    dropped_rounds: tuple[int, ...] = ()  # the hand sizes that an early finish leaves unplayed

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
        return self.hands is Hands.OPEN and self.one_team

    @property
    def one_team(self) -> bool:
        people = self.people
        side = self.game.rules.side_of(people[0]) if people else ()
        return 1 < len(people) <= MOST_TOGETHER and set(people) <= set(side)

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
        if self._has_a_choice:
            self.hints += 1
            self._note_help()

    def _note_help(self) -> None:
        """Help for the seat to move is help for its partners too, but not for its rivals."""
        self.helped.update(self.game.rules.side_of(self.game.round.to_move))

    @property
    def _has_a_choice(self) -> bool:
        return self.under_way and len(self.game.round.legal_moves()) > 1

    def computer_move(self, seed: int) -> Task[Move]:
        view = self.view(self.to_move)
        level = self.players[view.to_move].level
        assert level, "a person is to move"
        return choose(view, level, seed)

    # Rescuing a slip, or a bedtime.

    @property
    def can_take_back(self) -> bool:
        """Whether a person has moved in the round under way. A scored round stands."""
        moved = self.under_way and any(seat in self.game.round.bids for seat in self.people)
        return self.allows_take_backs and moved

    def take_back_request(self) -> tuple[int, list[int]]:
        """The seat whose move would be taken back, and the people who must agree, in turn."""
        seat, seats = self._before_the_latest_move().round.to_move, self.game.seats
        others = [] if self.together else [other for other in self.people if other != seat]
        return seat, sorted(others, key=lambda other: (other - seat) % seats)

    def take_back(self) -> None:
        self.game = self._before_the_latest_move()
        self.take_backs += 1
        self._note_help()

    def _before_the_latest_move(self) -> RageGame:
        """The game as it stood before a person last had a choice.

        Among rivals only a round's last card is passed over, since going past any other forced
        card would tell them that it was forced.
        """
        if not self.can_take_back:
            raise IllegalMove("no_take_back", "there is no move to take back")
        people, found = self.people, self.game
        for moves in reversed(range(len(self.game.round.moves))):
            earlier = self.game.rewound(self.game.round.number, moves)
            view = earlier.view(earlier.round.to_move)
            if view.seat in people:
                found, among_rivals = earlier, len(people) > 1 and not self.together
                if len(view.legal_moves) > 1 or (among_rivals and len(view.hand) > 1):
                    break
        return found

    @property
    def may_stop(self) -> bool:
        return 0 < len(self.game.rounds) < len(self.game.rules.hand_sizes)

    def stop(self) -> None:
        """The latest round becomes the last. If it is under way, it is still played out."""
        self.dropped_rounds = self.agreed_rules.hand_sizes[len(self.game.rounds) :]
        self.game = self.game.cut_short()

    @property
    def agreed_rules(self) -> Rules:
        """The rules that the game began with, before any early finish."""
        rules = self.game.rules
        return replace(rules, hand_sizes=rules.hand_sizes + self.dropped_rounds)

    # Playing again.

    def rematch(self, games: Sequence[StoredGame] = ()) -> "RageMatch":
        """New cards for the whole agreed length, and the first deal passes on.

        An even game gets its head starts anew from the stored `games`.
        """
        if EVEN not in self.tags:
            return self._again(self.agreed_rules, 1)
        rules, tags = even_rules(self.agreed_rules, self.players, games)
        again = self._again(rules, 1)
        again.tags |= tags
        return again

    def with_the_same_cards(self, seats_on: int = 0) -> "RageMatch":
        """A later first dealer gives everyone the cards, and the place, of a seat before theirs."""
        decks = [round_.deck for round_ in self.game.rounds]
        again = self._again(self.game.rules, seats_on, decks)
        again.marks.add(Mark.SAME_CARDS)
        return again

    def _again(
        self, rules: Rules, seats_on: int, decks: Sequence[Sequence[RageCard]] = ()
    ) -> "RageMatch":
        seats = self.game.seats
        game = RageGame(seats, replace(rules, first_dealer=rules.dealer(seats_on, seats)), decks)
        return RageMatch(
            list(self.players), game, self.hands, self.no_hints, card_list=self.card_list
        )

    # What every match offers.

    @property
    def begun(self) -> bool:
        rounds = self.game.rounds
        bidders = self.people or range(len(self.players))
        return any(seat in round_.bids for round_ in rounds[:1] for seat in bidders)

    @property
    def may_be_stacked(self) -> bool:
        return bool(self.game.rounds or self.game.shuffles)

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
        marks = {
            Mark.HELPED: self.hints or self.take_backs,
            Mark.STAND_IN: self.stand_ins,
            Mark.HEAD_START: any(game.rules.head_start),
            Mark.CUT_SHORT: self.dropped_rounds,
        }
        return Result(
            "points",
            tuple(game.totals),
            tuple(self.winners()),
            teams=game.rules.teams,
            stats=stats,
            marks=marks_where(marks),
            board=BOARDS.get(game.rules.hand_sizes, ""),
            stand_ins=tuple(sorted(self.stand_ins)),
            helped=tuple(sorted(self.helped)),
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
