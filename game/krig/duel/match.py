"""A Duel with its players, and what each of them did in it."""

from abc import abstractmethod
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from msgspec.structs import replace

from game.krig.deck_choice import DeckChoice
from game.krig.duel.computer import choose
from game.krig.duel.review import as_evidence, plain_mistake
from game.krig.duel.rules import SIDES, Duel, DuelEvent, DuelView
from game.krig.learning.answers import Answer, DuelTerms, PlayedDuel
from game.krig.learning.model import named_rules
from game.krig.rules.cards import Card
from game.match import Mark, Match, Result, marks_where
from game.players import Level, Player
from game.sentence import Sentence, say
from game.task import Task

BOARDS = {27: "duel", 13: "short_duel"}  # by the number of battles
BATTLES_IN_A_TURN = 2  # so that each member of a team both leads and answers


class Duelling(Match):
    """Whatever is played at the Duel's table."""

    star_feat = "thrifty_wins"

    @property
    @abstractmethod
    def duel(self) -> Duel: ...

    @property
    def sides(self) -> list[Player]:
        return self.players

    def chooser(self, side: int, battle: int) -> Player:
        """Who chooses this side's card in a battle, counted from 0."""
        return self.sides[side].answering(battle // BATTLES_IN_A_TURN)


@dataclass(eq=False)
class DuelMatch(Duelling):
    kind = "duel"
    emblem = "chest"

    game: Duel
    own_deck: bool = False  # it was dealt from a deck file, which a rematch deals again
    stopped: bool = False  # the players chose to finish early, and count
    _mistakes: list[tuple[int, int, Answer]] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        for view, card in self.duel.choices():
            self._note(view, card)

    @property
    def duel(self) -> Duel:
        return self.game

    @property
    def to_move(self) -> int | None:
        return None if self.finished else self.duel.to_move

    def legal_moves(self) -> list[Card]:
        return [] if self.finished else self.duel.view().legal

    @property
    def may_stop(self) -> bool:
        return bool(self.duel.battles) and not self.finished

    def stop(self) -> None:
        self.stopped = True

    def play(self, card: Card, random: Random | None = None) -> list[DuelEvent]:
        view = self.duel.view()
        events = self.duel.play(card)
        self._note(view, card)
        return events

    def _note(self, view: DuelView, card: Card) -> None:
        if mistake := plain_mistake(view, card):
            self._mistakes.append((view.to_move, view.fought // BATTLES_IN_A_TURN, mistake))

    def computer_move(self, seed: int) -> Task[Card]:
        level = self.players[self.duel.to_move].level or Level.NORMAL
        return choose(self.duel.view(), level, seed)

    @property
    def begun(self) -> bool:
        """Whether play has begun. A computer's opening lead does not count."""
        opener = self.players[self.duel.deal.first_lead]
        return len(self.duel.moves) > opener.computer

    @property
    def finished(self) -> bool:
        return self.duel.finished or self.stopped

    def winners(self) -> list[int]:
        return self.duel.ahead() if self.finished else []

    def title(self) -> Sentence:
        return say("duel.title")

    def stage(self) -> Sentence:
        return say("battles", count=len(self.duel.battles))

    @property
    def dealt_by_the_game(self) -> bool:
        return not DeckChoice.behind(self.duel.deal.piles, self.own_deck).cards

    def outcome(self) -> Result:
        winners, duel = tuple(self.winners()), self.duel
        stats = tuple({"battles": len(duel.battles), **feats(duel, side)} for side in SIDES)
        board = BOARDS.get(len(duel.deal.chests), "")
        marks = marks_where(
            {
                Mark.HEAD_START: len(set(duel.deal.hands)) > 1,
                Mark.OWN_DECK: not self.dealt_by_the_game,
                Mark.STOPPED: not duel.finished,
            }
        )
        coins, drawn = tuple(duel.coins), len(winners) > 1
        return Result("coins", coins, winners, drawn, stats=stats, marks=marks, board=board)

    def position(self) -> dict[str, Any]:
        rules = [named_rules(part_in(self.duel, side).moves) for side in SIDES]
        return duel_position(self.duel, under_way=not self.finished) | {"wrong_rules": rules}

    def hint(self, level: Level, seed: int) -> Task[str | None]:
        if self.finished:
            return None
        return str((yield from choose(self.duel.view(), level, seed)))

    def answers(self) -> list[tuple[int, int, Answer]]:
        return [each for each in self._mistakes if not self.players[each[0]].computer]

    def duels_of(self, seat: int, member: int) -> list[PlayedDuel]:
        part = part_in(self.duel, seat, member, len(self.players[seat].people), self.stopped)
        return [replace(part, terms=self.terms(seat))]

    def terms(self, side: int) -> DuelTerms | None:
        """How hard the game is for this side, if the other is the computer's."""
        level, deal = self.players[1 - side].level, self.duel.deal
        deck = DeckChoice.behind(deal.piles, self.own_deck)
        hands = deal.hands[side], deal.hands[1 - side]
        colours = () if deck.cards else deck.colours
        return DuelTerms(colours, deck.short, level, hands) if level else None


def part_in(
    duel: Duel, side: int, member: int = 0, members: int = 1, stopped: bool = False
) -> PlayedDuel:
    """What one member of a side did. A move with no choice in it is left out."""
    moves, aided = [], 0
    for number, (view, card) in enumerate(duel.choices()):
        if view.to_move != side or view.fought // BATTLES_IN_A_TURN % members != member:
            continue
        if number in duel.aided:
            aided += 1
        elif view.fought not in duel.bent and len(set(view.hand)) > 1:
            moves.append(as_evidence(view, card))
    margin = duel.coins[side] - duel.coins[1 - side] if duel.finished or stopped else None
    return PlayedDuel(tuple(moves), aided, margin)


def duel_position(duel: Duel, under_way: bool) -> dict[str, Any]:
    """What `replay` prints of a Duel."""
    battles = ["war" if battle.winner is None else battle.winner for battle in duel.battles]
    position: dict[str, Any] = {"battles": battles, "coins": list(duel.coins)}
    if under_way:
        position |= {"to_move": duel.to_move, "legal": list(map(str, duel.view().legal))}
    return position


# What a side did in a Duel, as the named counts that badges are won by.

NARROW = Fraction(1, 100)


def feats(duel: Duel, side: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for view, card in duel.choices():
        if view.to_move == side and view.led is not None:
            counts["thrifty_wins"] += _is_thrifty(card, view.led, view.hand)
    after_war = False
    for battle in duel.battles:
        if battle.winner == side:
            own, other = battle.cards[side].exact, battle.cards[1 - side].exact
            counts["wars_won"] += after_war
            counts["narrow_wins"] += bool(own and other and 0 <= own.value - other.value <= NARROW)
        after_war = battle.winner is None
    return +counts


def _is_thrifty(card: Card, led: Card, hand: tuple[Card, ...]) -> bool:
    """Whether the card is the smallest that wins, and a greater one was spared."""
    winners = [other for other in hand if other.beats(led)]
    spared = any(other.beats(card) for other in winners)
    return card in winners and spared and not any(card.beats(other) for other in winners)
