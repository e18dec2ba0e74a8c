"""What the others' play suggests that they lack: cards that they would rather have played."""

from game.rage.computer.position import TRUMP_CHANGERS
from game.rage.rules.cards import TOP_RANK, Play, Suit
from game.rage.rules.trick import Trick
from game.rage.rules.view import View

Span = tuple[Suit, range]  # some ranks of a suit


def unlikely_cards(view: View) -> list[list[Span]]:
    """For each seat. A hidden bid tells nothing, and nor does a trick in which trump changed."""
    unlikely: list[list[Span]] = [[] for _ in range(view.seats)]
    taken = [0] * view.seats
    for trick in (*view.tricks, view.trick):
        if not any(play.card in TRUMP_CHANGERS for _, play in trick.played):
            for place, (seat, play) in enumerate(trick.played):
                before, bid = Trick(trick.trump, trick.played[:place]), view.bids[seat]
                if before.suit and bid is not None and bid >= taken[seat]:
                    unlikely[seat] += _passed_over(before, play, bid > taken[seat])
        if trick.played:
            taken[trick.winning.seat] += 1
    return unlikely


def _passed_over(trick: Trick, play: Play, wants_tricks: bool) -> list[Span]:
    best, top = trick.winning.play, TOP_RANK + 1

    def lowest_winner(suit: Suit) -> int:
        if suit is best.suit:
            return min(best.card.rank + 1, top)
        return 0 if suit is trick.trump else top

    suit, rank = play.card.suit, play.card.rank
    if suit is None:
        return []
    suits = [suit] if suit is trick.suit else list(Suit)
    wins = rank >= lowest_winner(suit)
    if wants_tricks:
        return [] if wins else [(each, range(lowest_winner(each), top)) for each in suits]
    return [(each, range(0 if wins else rank + 1, lowest_winner(each))) for each in suits]
