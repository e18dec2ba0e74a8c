"""What the others' play suggests that they lack: cards that they would rather have played."""

from game.rage.computer.bits import (
    BIT,
    NO_SUIT,
    OF_SUIT,
    SUIT_CARDS,
    code_of,
    judge,
    suit_number,
)
from game.rage.computer.heuristics import LOW, PLAIN
from game.rage.rules.cards import Action
from game.rage.rules.view import View


def unlikely_cards(view: View) -> list[int]:
    """For each seat. A hidden bid tells nothing, and nor does a trick in which trump changed."""
    unlikely = [0] * view.seats
    taken = [0] * view.seats
    for trick in filter(lambda trick: trick.played, (*view.tricks, view.trick)):
        trump, suit = suit_number(trick.trump), NO_SUIT
        steady = all(p.card not in (Action.CHANGE_TRUMP, Action.NO_TRUMP) for _, p in trick.played)
        cards: list[int] = []
        for seat, play in trick.played if steady else ():
            card, bid = code_of(play), view.bids[seat]
            if bid is not None and bid >= taken[seat]:
                wants = bid > taken[seat]
                if suit == NO_SUIT:
                    unlikely[seat] |= _better_leads(BIT[card], wants, trump)
                else:
                    beaters = judge(cards, trump, suit)[1]
                    unlikely[seat] |= _better_follows(BIT[card], wants, suit, beaters)
            cards.append(card)
            suit = suit_number(play.suit) if suit == NO_SUIT else suit
        taken[trick.winning.seat] += 1
    return unlikely


def _better_leads(card: int, wants_tricks: bool, trump: int) -> int:
    if not card & PLAIN[trump]:
        return 0
    if wants_tricks:
        return PLAIN[trump] & -(card << 1)
    return 0 if card & LOW else PLAIN[trump] & (card - 1)


def _better_follows(card: int, wants_tricks: bool, suit: int, beaters: int) -> int:
    choice = SUIT_CARDS & OF_SUIT[suit] if card & SUIT_CARDS & OF_SUIT[suit] else SUIT_CARDS
    if wants_tricks:
        return 0 if card & beaters else choice & beaters
    losers = choice & ~beaters
    return losers if card & beaters else losers & -(card << 1)
