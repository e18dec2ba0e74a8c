"""The three levels of computer player: easy, normal and expert."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from game.players import Level
from game.rage.computer.book import sensible_moves
from game.rage.computer.network import trained_engine
from game.rage.computer.outcomes import mean
from game.rage.computer.position import Position, by_rank
from game.rage.rules.cards import Bid, Move, Play, RageCard
from game.rage.rules.game import RageView
from game.rage.rules.options import Bidding
from game.task import Task


def choose(view: RageView, level: Level, seed: int) -> Task[Move]:
    """Choose one of the view's legal moves.

    The same view and seed give the same move on any machine.
    """
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    position = Position(view)
    if level is Level.EASY:
        return easy_move(position)
    if level is Level.NORMAL:
        return (yield from normal_move(position, seed))
    return (yield from expert_move(position, seed))


# The easy player thinks like a beginner: high cards to win, low cards to lose.

GOOD_CARD, GOOD_TRUMP = 12, 4  # the lowest ranks that it expects to take a trick
USUAL_SEATS = 4


def easy_move(position: Position) -> Move:
    return _easy_bid(position) if position.bidding else _easy_play(position)


def _easy_bid(position: Position) -> Bid:
    """Bid a trick for each good card, and fewer at a crowded table."""
    view = position.view

    def is_good(card: RageCard) -> bool:
        if card.suit is None:
            return card.power.wild
        return card.rank >= (GOOD_TRUMP if card.suit is view.trump else GOOD_CARD)

    wish = sum(map(is_good, view.hand)) * (USUAL_SEATS + 2) / (view.seats + 2)
    bids = [move for move in view.legal_moves if isinstance(move, Bid)]
    return min(bids, key=lambda bid: abs(bid.tricks - wish))


def _easy_play(position: Position) -> Play:
    view = position.view
    numbers = [play for play in position.plays if play.card.suit]
    jokers = [play for play in position.plays if play.card.power.wild]
    harmless = [play for play in position.plays if play.suit is None]
    wanted = view.trump, view.trick.suit
    if position.need > 0:
        if winners := [play for play in numbers if position.goes_ahead(play)]:
            return max(winners, key=by_rank)
        if jokers:
            return min(jokers, key=lambda joker: [joker.named is not suit for suit in wanted])
    if plain := [play for play in numbers if play.suit is not view.trump]:
        return min(plain, key=by_rank)
    if harmless:
        # A Change trump names the longest suit if tricks are needed, and else the shortest.
        ways = [play for play in harmless if play.card is harmless[0].card]
        pick = max if position.need > 0 else min
        return pick(ways, key=lambda play: len(position.holding(play.named)))
    if numbers:
        return min(numbers, key=by_rank)
    return min(jokers, key=lambda joker: joker.named in wanted)


# The normal player: the network at a glance, with an eye on its own bid alone.

# A move that is further behind the best than this, in the network's score, is never made.
LEEWAY = 450


def normal_move(position: Position, seed: int, leeway: int = LEEWAY) -> Task[Move]:
    """Play cards as if the bids were secret, which is weaker but does not look foolish.

    Overlooking a partner's bid or bidding far off would look foolish, so both are avoided.
    """
    view = position.view
    if position.bidding:
        leeway //= 2
    elif len(position.side) == 1:
        position = Position(replace(view, rules=replace(view.rules, bidding=Bidding.SECRET)))
    scores = yield from sensible_scores(position)
    random = Random(seed).random  # the one method that is the same in every Python
    return max(scores, key=lambda move: scores[move] + int(leeway * random()))


def sensible_scores(position: Position) -> Task[dict[Move, int]]:
    """The network's score for each move that the book allows, best first."""
    moves = sensible_moves(position)
    if len(moves) == 1:
        return {moves[0]: 0}
    engine = trained_engine()
    yield
    return engine.scores(position, moves)


# The expert: the network, and a search among its best few moves.
# With a long hand the search gains nothing that can be measured: the luck of so many unplayed cards
# drowns what a few hundred deals can tell.

SEARCHED_TRICKS, SEARCHED_BIDS = 7, 3  # the most cards in hand, for a card and for a bid
SHOWDOWN = 2  # the game's last rounds, in which the standing can make a long shot right
# A move that is further behind the best than this, in the network's score, is not tried.
CLOSE = 300
MOST_MOVES = 3
TABLES = 480  # simulated tables, shared among the moves that are tried
FEWEST_HANDS = 16  # the least number of hands that are guessed for a seat
TRUST = 0.25  # the hundredths of a point that a unit of the network's score counts for


def expert_move(position: Position, seed: int) -> Task[Move]:
    behind = yield from _contenders(position)
    moves = distinct(position, behind)[:MOST_MOVES]
    if len(moves) == 1:
        return moves[0]
    engine = trained_engine()
    tried = yield from engine.play_out(position, moves, TABLES // len(moves), seed, FEWEST_HANDS)
    return max(moves, key=lambda move: mean(tried[move].reward) - TRUST * behind[move])


def _contenders(position: Position) -> Task[dict[Move, int]]:
    """The moves worth a try, best first, and how far the network has each behind the best."""
    view, scores = position.view, (yield from sensible_scores(position))
    yield
    behind = {move: max(scores.values()) - score for move, score in scores.items()}
    if position.left > (SEARCHED_BIDS if position.bidding else SEARCHED_TRICKS):
        return {next(iter(behind)): 0}
    rounds_left = len(view.rules.hand_sizes) - view.round_number
    # The network plays for points, and knows nothing of who leads the game.
    if view.sheet and rounds_left <= SHOWDOWN:
        if rounds_left == position.left == 1:  # with the last card, even a made bid may have to go
            winners = sorted(filter(position.goes_ahead, position.plays), key=position.is_trump)
            behind |= {play: CLOSE for play in winners[-1:] if play not in behind}
        return {move: min(lag, CLOSE) for move, lag in behind.items()}
    return {move: lag for move, lag in behind.items() if lag < CLOSE}


def distinct(position: Position, moves: Iterable[Move]) -> list[Move]:
    """Keep only the first of any cards that are alike."""
    kept: list[Move] = []
    for move in moves:
        plays = (other for other in kept if isinstance(other, Play))
        if not (isinstance(move, Play) and any(position.alike(move, other) for other in plays)):
            kept.append(move)
    return kept
