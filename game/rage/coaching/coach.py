"""The coach: the expert's move, with a reason that is true of the position."""

from dataclasses import dataclass
from typing import TypeAlias

from game.players import Level
from game.rage.computer import choose
from game.rage.computer.bits import BIT, OF_SUIT
from game.rage.computer.position import Position
from game.rage.computer.trials import Trials
from game.rage.rules.cards import TOP_RANK, Action, Bid, Move, Play, Suit, SuitCard
from game.rage.rules.view import View
from game.task import Task

CHANCE_DEALS = 1000  # at most
CHANCE_WORK = 200_000

Details: TypeAlias = dict[str, int | Suit]
Reason: TypeAlias = tuple[str, Details]


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: str  # a key under [coach] in the translations
    details: Details  # for the reason's placeholders
    chances: tuple[float, ...]  # of making each bid from 0 up; empty during play


def advise(view: View, seed: int) -> Task[Advice]:
    move = yield from choose(view, Level.EXPERT, seed)
    yield
    if isinstance(move, Play):
        return Advice(move, *reason_for_card(view, move), chances=())
    chances = yield from _chances(Position(view), seed)
    return Advice(move, *reason_for_bid(view, move, chances), chances)


def _chances(position: Position, seed: int) -> Task[tuple[float, ...]]:
    bids = range(position.view.hand_size + 1)
    trials = Trials(position, bids, lambda _, exact: exact[position.seat], seed)
    yield from trials.run(min(CHANCE_DEALS, CHANCE_WORK // (trials.cost * (len(bids) + 1))))
    return tuple(trials.mean(bid) for bid in bids)


def reason_for_bid(view: View, bid: Bid, chances: tuple[float, ...]) -> Reason:
    if len(view.legal_moves) == 1:
        return "only_bid", {}
    likeliest = chances.index(max(chances))
    if chances[bid.tricks] == chances[likeliest]:
        return "likeliest_bid", {"bid": bid.tricks}
    if Bid(likeliest) not in view.legal_moves:
        return "barred_bid", {"bid": bid.tricks, "barred": likeliest}
    return "best_scoring_bid", {"bid": bid.tricks}


def reason_for_card(view: View, play: Play) -> Reason:
    position = Position(view)
    if len(view.legal_moves) == 1:
        return "only_card", {}
    if play.card is Action.CHANGE_TRUMP and view.trump:
        return _why_change(position), {"suit": view.trump}
    if play.card is Action.NO_TRUMP and view.trump:
        return "no_trump", {"suit": view.trump}
    if play.suit is None and view.trick.suit is None and position.to_come:
        return "pass_the_lead", {}
    if not _goes_ahead(position, play):
        return _why_lose(position, play)
    return _why_try(position, play) if position.to_come else _why_take(position)


def _why_change(position: Position) -> str:
    holds_trumps = position.hand & OF_SUIT[position.trump]
    if position.need > 0 and not holds_trumps:
        return "change_to_win"
    return "change_to_lose" if position.need == 0 and holds_trumps else "change_trump"


def _why_lose(position: Position, play: Play) -> Reason:
    """For a card that is behind as soon as it is played."""
    if play.card is Action.MINUS_FIVE and not position.partner_is_taking:
        return "minus_five", {}
    if play.card is Action.PLUS_FIVE and position.partner_is_taking:
        return "plus_five", {}
    if play.named:
        return "losing_joker", {"suit": play.named}
    if position.need == 0:
        return "stay_under", {}
    if not any(_goes_ahead(position, move) for move in position.view.legal_moves):
        return "cannot_win", {}
    return "dodge_minus_five" if position.at_stake < 0 else "let_it_go", {}


def _why_take(position: Position) -> Reason:
    """For the last card of a trick, which takes it."""
    if position.need == 1:
        return "makes_the_bid", {}
    if position.at_stake > 0:
        return "take_plus_five", {}
    if 1 < position.need <= len(position.view.hand):
        return "take_it", {"need": position.need}
    if all(_goes_ahead(position, move) for move in position.view.legal_moves):
        return "cannot_lose", {}
    return "bid_is_lost" if position.need else "best_tried", {}


def _why_try(position: Position, play: Play) -> Reason:
    """For a card that is ahead, with others still to play."""
    view, need, card = position.view, position.need, play.card
    low = isinstance(card, SuitCard) and card.rank <= TOP_RANK // 2
    if need == 0:
        return "low_card" if low else "best_tried", {}
    if not 0 < need <= len(view.hand):
        return "bid_is_lost", {}
    if need == len(view.hand) > 1:
        return "need_them_all", {}
    if play.named:
        return "winning_joker", {"suit": play.named}
    if play.suit and play.suit is view.trump:
        return "trump", {"suit": play.suit, "need": need}
    return ("low_for_now", {}) if low else ("try_to_win", {"need": need})


def _goes_ahead(position: Position, move: Move) -> bool:
    return bool(position.beaters & BIT[position.option_of(move)])
