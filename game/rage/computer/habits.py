"""Robots with a way of their own: a graded skill, and a habit that a person can notice and use.

A habit is the moves that it insists on. The robot picks among those as well as its skill allows.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from game.players import Level
from game.rage.computer.levels import LEEWAY, choose, easy_move, normal_move, sensible_scores
from game.rage.computer.position import TRUMP_CHANGERS, Position
from game.rage.computer.styles import EXPERT_SKILL, NORMAL_SKILL, STEADY_SKILL, RobotHabit, Style
from game.rage.rules.cards import Bid, Move, Play
from game.rage.rules.game import RageView
from game.task import Task, finish


def choose_in_style(view: RageView, style: Style, seed: int) -> Task[Move]:
    if style.habit and (moves := (yield from _insisted_on(style.habit, view))):
        view = replace(view, legal_moves=tuple(moves))
    if style.skill >= EXPERT_SKILL or len(view.legal_moves) == 1:
        return (yield from choose(view, Level.EXPERT, seed))
    if Random(f"skill {seed}").random() * NORMAL_SKILL >= style.skill:
        return easy_move(Position(view))
    if style.skill == STEADY_SKILL:
        return next(iter((yield from sensible_scores(Position(view)))))
    leeway = LEEWAY if style.skill <= NORMAL_SKILL else 0
    return (yield from normal_move(Position(view), seed, leeway))


def habit_shown(habit: RobotHabit, view: RageView, move: Move) -> bool | None:
    """Whether a move is true to a habit, or None if the position gives no occasion for it."""
    moves = finish(_insisted_on(habit, view))
    return move in moves if 0 < len(moves) < len(view.legal_moves) else None


def _insisted_on(habit: RobotHabit, view: RageView) -> Task[Sequence[Move]]:
    position = Position(view)
    if not position.bidding:
        return _PLAYS[habit](position) if habit in _PLAYS else []
    bids = [move for move in view.legal_moves if isinstance(move, Bid)]
    if habit not in _BIDS:
        return []
    sound, *_ = yield from sensible_scores(position)
    return _BIDS[habit](view, bids, bids.index(sound)) if isinstance(sound, Bid) else []


def _overbids(view: RageView, bids: list[Bid], sound: int) -> list[Bid]:
    return bids[sound + 1 :][:1]


def _bids_zero(view: RageView, bids: list[Bid], sound: int) -> list[Bid]:
    return bids[:1]


def _never_zero(view: RageView, bids: list[Bid], sound: int) -> list[Bid]:
    above_zero = [bid for bid in bids if bid.tricks]
    return above_zero if bids[sound].tricks else above_zero[:1]


def _copies_bid(view: RageView, bids: list[Bid], sound: int) -> list[Bid]:
    return [bid for bid in bids if bid.tricks == view.bids[view.to_move - 1]]


def _hoards_trumps(position: Position) -> list[Play]:
    return [p for p in position.plays if not position.is_trump(p) and not p.card.power.wild]


def _leads_trumps(position: Position) -> list[Play]:
    return [] if position.view.trick.played else list(filter(position.is_trump, position.plays))


def _leads_high(position: Position) -> list[Play]:
    if position.view.trick.played or not position.wants_tricks(position.seat):
        return []
    numbers = [play for play in position.plays if play.card.suit]
    return [p for p in numbers if p.card.rank == max(other.card.rank for other in numbers)]


def _spoils(position: Position) -> list[Play]:
    """Leave the trick with a rival whose bid it would break."""
    rival = position.taker
    if rival is None or rival in position.side or position.need_of(rival) != 0:
        return []
    return [play for play in position.plays if position.taker_after(play) == rival]


def _chases_fives(position: Position) -> list[Play]:
    """Go for any trick with a +5 in it, and be rid of a −5 at the first chance."""
    winners = [play for play in position.plays if position.goes_ahead(play)]
    if position.view.trick.bonus > 0 and winners:
        return winners
    return [play for play in position.plays if play.card.power.bonus < 0]


def _changes_trump(position: Position) -> list[Play]:
    return [play for play in position.plays if play.card in TRUMP_CHANGERS]


# A bidding habit gets the legal bids from the lowest up, and the index of the network's own bid.
_BIDS: dict[RobotHabit, Callable[[RageView, list[Bid], int], list[Bid]]] = {
    RobotHabit.OVERBIDS: _overbids,
    RobotHabit.BIDS_ZERO: _bids_zero,
    RobotHabit.NEVER_ZERO: _never_zero,
    RobotHabit.COPIES_BID: _copies_bid,
}
_PLAYS: dict[RobotHabit, Callable[[Position], list[Play]]] = {
    RobotHabit.HOARDS_TRUMPS: _hoards_trumps,
    RobotHabit.LEADS_TRUMPS: _leads_trumps,
    RobotHabit.LEADS_HIGH: _leads_high,
    RobotHabit.SPOILS: _spoils,
    RobotHabit.CHASES_FIVES: _chases_fives,
    RobotHabit.CHANGES_TRUMP: _changes_trump,
}
