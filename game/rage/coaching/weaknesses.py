"""The kinds of mistake that a player can make a habit of."""

from enum import StrEnum

from game.rage.computer.position import Position
from game.rage.rules.cards import Bid, Move, Play

MANY_TRUMPS = 2  # Jokers count too


class Weakness(StrEnum):
    BIDS_HIGH = "bids_high"
    BIDS_HIGH_ON_TRUMPS = "bids_high_on_trumps"
    BIDS_LOW = "bids_low"
    BIDS_LOW_ON_TRUMPS = "bids_low_on_trumps"
    TAKES_MINUS_FIVES = "takes_minus_fives"
    OVERTAKES_PARTNER = "overtakes_partner"
    MISPLACES_FIVES = "misplaces_fives"
    PLAYS_HIGH_WHEN_MADE = "plays_high_when_made"
    KEEPS_HIGH_WHEN_MADE = "keeps_high_when_made"
    LETS_TRICKS_GO = "lets_tricks_go"
    WINS_TOO_SOON = "wins_too_soon"
    WASTES_HIGH_CARDS = "wastes_high_cards"


def weakness_of(position: Position, made: Move, better: Move) -> Weakness | None:
    if isinstance(made, Bid) and isinstance(better, Bid):
        return _in_bidding(position, made.tricks > better.tricks)
    assert isinstance(made, Play) and isinstance(better, Play)
    return _in_play(position, made, better)


def _in_bidding(position: Position, too_high: bool) -> Weakness:
    view = position.view
    if sum(card.power.wild or card.suit is view.trump for card in view.hand) >= MANY_TRUMPS:
        return Weakness.BIDS_HIGH_ON_TRUMPS if too_high else Weakness.BIDS_LOW_ON_TRUMPS
    return Weakness.BIDS_HIGH if too_high else Weakness.BIDS_LOW


def _in_play(position: Position, made: Play, better: Play) -> Weakness | None:
    ahead, better_ahead = position.goes_ahead(made), position.goes_ahead(better)
    overtakes = ahead and not better_ahead and position.taker is not None
    numbers = made.card.suit and better.card.suit
    higher = numbers and made.card.rank > better.card.rank
    if overtakes and position.view.trick.bonus < 0:
        return Weakness.TAKES_MINUS_FIVES
    if overtakes and position.partner_is_taking:
        return Weakness.OVERTAKES_PARTNER
    if position.taker is not None and (made.card.power.bonus or better.card.power.bonus):
        return Weakness.MISPLACES_FIVES if ahead == better_ahead else None
    if position.need == 0:
        if ahead and (higher or not better_ahead):
            return Weakness.PLAYS_HIGH_WHEN_MADE
        return Weakness.KEEPS_HIGH_WHEN_MADE if numbers and not ahead and not higher else None
    if not position.wants_tricks(position.seat):
        return None
    if better_ahead and not ahead:
        return Weakness.LETS_TRICKS_GO
    if overtakes:
        return Weakness.WINS_TOO_SOON
    return Weakness.WASTES_HIGH_CARDS if higher and ahead == better_ahead else None
