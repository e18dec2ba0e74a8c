"""How each bid is going, and the dramatic moments that the table shows. Both follow from a view."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.rage.rules.game import RageView
from game.rage.rules.round import RoundPhase, Trick


class BidProgress(StrEnum):
    NEEDS = auto()
    MET = auto()  # the bid has its tricks, but one more would bust it
    MADE = auto()  # the round is over, so the bid can no longer be lost
    BUST = auto()


class Drama(StrEnum):
    MET = auto()
    MADE = auto()
    BUST = auto()
    STOLE = auto()
    ROBBED = auto()


class Moment(NamedTuple):
    drama: Drama
    seat: int


def needed(view: RageView, seat: int) -> int | None:
    """How many more tricks the seat's bid takes, if the view holds that bid."""
    bid = view.bids[seat]
    return None if bid is None else bid - len(view.taken_by(seat))


def progress(view: RageView, seat: int) -> BidProgress | None:
    """How the seat's bid is going. It is None during the bidding, and for a hidden bid."""
    need = needed(view, seat)
    if need is None or view.phase is RoundPhase.BIDDING:
        return None
    left = view.hand_size - len(view.tricks)
    if not 0 <= need <= left:
        return BidProgress.BUST
    if need:
        return BidProgress.NEEDS
    return BidProgress.MET if left else BidProgress.MADE


def theft(view: RageView) -> list[Moment]:
    """Find out whether the last card of a full trick took it from a rival who needed it.

    A higher card of the same suit is everyday play, so it takes a trump or a Joker.
    """
    trick = view.trick
    thief, card = trick.winning
    victim, beaten = Trick(trick.trump, trick.played[:-1]).winning
    snatched = thief == trick.played[-1].seat and (card.card.power.wild or card.suit != beaten.suit)
    rival = victim not in view.rules.side_of(thief)
    if snatched and rival and beaten.suit and progress(view, victim) is BidProgress.NEEDS:
        return [Moment(Drama.STOLE, thief), Moment(Drama.ROBBED, victim)]
    return []


def turns_of_luck(before: RageView, after: RageView) -> list[Moment]:
    """The bids that a trick has met or bust, while the round goes on."""
    dramas = {BidProgress.MET: Drama.MET, BidProgress.BUST: Drama.BUST}
    changes = ((seat, progress(before, seat), progress(after, seat)) for seat in range(after.seats))
    return [Moment(dramas[now], seat) for seat, was, now in changes if now != was and now in dramas]


def outcomes(view: RageView) -> list[Moment]:
    """How the latest finished round went for each seat."""
    scores = enumerate(view.sheet[-1])
    return [Moment(Drama.MADE if score.exact else Drama.BUST, seat) for seat, score in scores]
