"""The coach: the expert's move, with a reason that is true of the position."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rage.cards import Action, Bid, Move, Play, Suit, SuitCard
from game.rage.computer import choose
from game.rage.computer.position import Position
from game.rage.computer.trials import Trials
from game.rage.match import Level
from game.rage.view import View
from game.search import Search

CHANCE_DEALS = 1000  # at most
CHANCE_WORK = 200_000

Details: TypeAlias = dict[str, int | Suit]
Reason: TypeAlias = tuple[str, Details]


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: str  # a key under [coach] in the translations
    details: Details  # for the reason's placeholders; a "count" among them picks its plural
    chances: tuple[float, ...]  # of making each bid from 0 up; empty during play


def advise(view: View, seed: int) -> Search[Advice]:
    move = yield from choose(view, Level.EXPERT, seed)
    position = Position(view)
    if isinstance(move, Play):
        return Advice(move, *_why_play(position, move), chances=())
    chances = yield from _chances(position, seed)
    return Advice(move, *_why_bid(view, move, chances), chances)


def _chances(position: Position, seed: int) -> Search[tuple[float, ...]]:
    bids = range(position.view.hand_size + 1)
    trials = Trials(position, bids, lambda _, exact: exact[position.seat], seed)
    yield from trials.run(min(CHANCE_DEALS, CHANCE_WORK // (trials.cost * (len(bids) + 1))))
    return tuple(trials.mean(bid) for bid in bids)


def _why_bid(view: View, bid: Bid, chances: tuple[float, ...]) -> Reason:
    if len(view.legal_moves) == 1:
        return "only_bid", {}
    likeliest = chances.index(max(chances))
    if chances[bid.tricks] == chances[likeliest]:
        return "likeliest_bid", {"bid": bid.tricks}
    if Bid(likeliest) not in view.legal_moves:
        return "barred_bid", {"bid": bid.tricks, "barred": likeliest}
    return "best_scoring_bid", {"bid": bid.tricks}


def _why_play(position: Position, play: Play) -> Reason:
    view = position.view
    if len(view.legal_moves) == 1:
        return "only_card", {}
    if play.card is Action.CHANGE_TRUMP and view.trump:
        return "change_trump", {"suit": view.trump}
    if play.card is Action.NO_TRUMP and view.trump:
        return "no_trump", {"suit": view.trump}
    trick = view.trick.after(position.seat, play, view.trump)
    if play.suit is None and trick.suit is None:
        return ("pass_the_lead", {}) if position.to_come else ("cannot_win", {})
    if trick.winning.seat != position.seat:
        return _why_lose(position, play)
    if position.to_come == 0:
        return _why_take(position, play)
    return _why_try(position, play)


def _why_lose(position: Position, play: Play) -> Reason:
    """For a card that is behind as soon as it is played."""
    partners = position.partner_is_taking
    if play.card is Action.MINUS_FIVE and not partners:
        return "minus_five", {}
    if play.card is Action.PLUS_FIVE and partners:
        return "plus_five", {}
    if play.named:
        return "losing_joker", {"suit": play.named}
    if position.need == 0:
        return "stay_under", {}
    if not any(_goes_ahead(position, move) for move in position.view.legal_moves):
        return "cannot_win", {}
    if position.at_stake < 0:
        return "dodge_minus_five", {}
    return "let_it_go", {}


def _why_take(position: Position, play: Play) -> Reason:
    """For the last card of a trick, which takes it."""
    if position.need == 1:
        return "makes_the_bid", {}
    if position.at_stake > 0:
        return "take_plus_five", {}
    if position.need > 1:
        return "take_it", {"need": position.need}
    if position.need < 0:
        return "bid_is_lost", {}
    if all(_goes_ahead(position, move) for move in position.view.legal_moves):
        return "cannot_lose", {}
    return "best_tried", {}


def _why_try(position: Position, play: Play) -> Reason:
    """For a card that is ahead, with others still to play."""
    view, need, card = position.view, position.need, play.card
    low = isinstance(card, SuitCard) and card.rank < 8
    if need == 0:
        return ("low_card", {}) if low else ("best_tried", {})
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
    """Whether a move would put the seat ahead in the trick, short of a lucky Change trump."""
    assert isinstance(move, Play)
    trump = None if move.card is Action.NO_TRUMP else position.view.trump
    return position.view.trick.after(position.seat, move, trump).winning.seat == position.seat
