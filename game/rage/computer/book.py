"""Moves that every card player knows. Normal and the expert choose only among those left.

A clever exception that gains next to nothing would cost a computer player the table's trust.
Each rule gives the moves that it allows, or nothing if it has no say.
"""

from collections.abc import Callable
from typing import TypeAlias

from game.rage.computer.position import Position, by_rank
from game.rage.rules.cards import Move, Play

Plays: TypeAlias = list[Play]

HIGH_CARD = 10  # from this rank up, a card may well take a trick that is not wanted
LOW_CARD = 5  # and up to this one it seldom does
SPARE_TRICKS = 2  # with more than this to spare, a seat may wait for a better trick


def sensible_moves(position: Position) -> list[Move]:
    if position.bidding:
        return list(position.view.legal_moves)
    plays = position.plays
    for rule in RULES:
        plays = rule(position, plays) or plays
    return list(plays)


def _ahead_and_behind(position: Position, plays: Plays) -> tuple[Plays, Plays]:
    ahead = [play for play in plays if position.goes_ahead(play)]
    return ahead, [play for play in plays if play not in ahead]


def _is_low(position: Position, play: Play) -> bool:
    return play.card.rank <= LOW_CARD and not position.is_trump(play)


def _name_a_joker_plainly(position: Position, plays: Plays) -> Plays:
    """A Joker that ends a trick needs only one suit that wins and one that loses."""
    if position.to_come:
        return []
    jokers = [play for play in plays if play.card.power.wild]
    jokers.sort(key=lambda joker: joker.named is not position.view.trump)
    kept = [alike[0] for alike in _ahead_and_behind(position, jokers) if alike]
    return [play for play in plays if play not in jokers or play in kept]


def _keep_a_made_bid(position: Position, plays: Plays) -> Plays:
    if position.need or position.to_come:
        return []
    return _ahead_and_behind(position, plays)[1]


def _duck_a_minus_five(position: Position, plays: Plays) -> Plays:
    """Lose a trick that holds a −5, unless the bid may hang on it."""
    if position.view.trick.bonus >= 0 or position.partner_is_taking:
        return []
    behind = [
        play for play in plays if position.taker is not None and not position.goes_ahead(play)
    ]
    if not position.wants_tricks(position.seat):
        return behind if position.need else []
    return [play for play in behind if len(position.top_trumps(play.card)) >= position.need]


def _leave_a_partner_its_trick(position: Position, plays: Plays) -> Plays:
    """Leave a partner a trick that it has won and needs, unless this seat needs them all."""
    partner = position.taker
    if partner not in position.side or partner is None or not position.wants_tricks(partner):
        return []
    won = not position.to_come or not position.higher_unseen(position.view.trick.winning.play.card)
    if not won or position.need == position.left:
        return []
    return [play for play in plays if position.taker_after(play) == partner]


def _save_a_sure_trump(position: Position, plays: Plays) -> Plays:
    """With one trick to take and a card that is sure of it, first shed what might take another."""
    if position.need != 1 or position.view.trick.bonus > 0 or position.taker is None:
        return []
    ahead, behind = _ahead_and_behind(position, plays)
    sure = [play for play in ahead if position.is_top_trump(play.card)]
    if any(play.card not in [other.card for other in sure] for play in ahead):
        return []  # a lesser card would win too, and leave the sure one to take a trick too many
    risky = [play for play in behind if play.card.suit and play.card.rank >= HIGH_CARD]
    return [play for play in plays if play not in sure] if risky else []


def _win_cheaply(position: Position, plays: Plays) -> Plays:
    """The last to play wins with its lowest winner when it needs more tricks after this one."""
    if position.to_come or not 1 < position.need <= position.left:
        return []
    ahead, behind = _ahead_and_behind(position, plays)
    if not ahead:
        return []
    cheapest = min(ahead, key=lambda play: (position.is_trump(play), by_rank(play)))
    taker, spare = position.taker, position.left - position.need
    spoils = taker is not None and position.need_of(taker) == 0
    may_duck = position.view.trick.bonus < 0 or position.partner_is_taking or spoils
    others = [seat for seat in range(position.view.seats) if seat != position.seat]
    needs = [position.need_of(seat) or 0 for seat in others if position.wants_tricks(seat)]
    unwanted = spare > min(sum(needs), SPARE_TRICKS)  # tricks may come whether it tries or not
    can_wait = unwanted or len(position.top_trumps()) >= position.need
    gifts = [play for play in behind if play.card.power.bonus < 0]
    return [cheapest, *(behind if may_duck or can_wait else gifts)]


def _hand_out_fives(position: Position, plays: Plays) -> Plays:
    """The last to play gives a partner a +5, or a rival a −5, before any harmless loser."""
    if position.to_come or position.taker is None or position.need > 1:
        return []
    sign = 1 if position.partner_is_taking else -1
    gifts = [play for play in plays if play.card.power.bonus * sign > 0]

    def is_idle(play: Play) -> bool:
        harmless = play.card.power.bonus or (play.card.suit and _is_low(position, play))
        return bool(harmless) and play not in gifts and not position.goes_ahead(play)

    return [play for play in plays if not is_idle(play)] if gifts else []


def _shed_the_highest(position: Position, plays: Plays) -> Plays:
    """With the bid met, shed a suit's highest sure loser, and a Joker before a low card."""
    if position.need:
        return []
    losers = [play for play in plays if position.sure_to_lose(play)]
    has_joker = not position.to_come and any(play.card.power.wild for play in losers)

    def can_wait(play: Play) -> bool:
        suit, rank = play.card.suit, play.card.rank
        outranked = any(other.card.suit is suit and other.card.rank > rank for other in losers)
        return suit is not None and (outranked or (has_joker and _is_low(position, play)))

    return [play for play in plays if play not in losers or not can_wait(play)]


def _lead_sure_winners(position: Position, plays: Plays) -> Plays:
    """Lead a trump that cannot be beaten when every trick is needed."""
    if position.view.trick.played or position.need != position.left:
        return []
    trumps = filter(position.is_trump, plays)
    return [play for play in trumps if position.is_top_trump(play.card)]


RULES: tuple[Callable[[Position, Plays], Plays], ...] = (
    _name_a_joker_plainly,
    _keep_a_made_bid,
    _duck_a_minus_five,
    _leave_a_partner_its_trick,
    _save_a_sure_trump,
    _win_cheaply,
    _hand_out_fives,
    _shed_the_highest,
    _lead_sure_winners,
)
