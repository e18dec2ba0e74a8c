"""Cards as numbers and hands as bit masks, for play-outs that must be fast.

A suit card is `rank * 6 + suit`, so a hand's top bit is its highest card of any suit. A Joker
that has named its suit is that suit's rank 16. Above those, each action card has its own bit.
"""

from collections.abc import Iterable

from game.rage.rules.cards import TOP_RANK, Action, Card, Play, Suit, SuitCard

SUITS = tuple(Suit)
NO_SUIT = len(SUITS)  # stands for "no trump" and for "no suit led yet"
NAMED_JOKER = (TOP_RANK + 1) * 6
FIRST_ACTION = NAMED_JOKER + 6


def _run(first: int, count: int) -> int:
    return ((1 << count) - 1) << first


SUIT_CARDS = _run(0, NAMED_JOKER)
NAMED_JOKERS = _run(NAMED_JOKER, 6)
JOKERS = _run(FIRST_ACTION, 2)
PLUS_FIVES = _run(FIRST_ACTION + 2, 3)
MINUS_FIVES = _run(FIRST_ACTION + 5, 3)
CHANGE_TRUMPS = _run(FIRST_ACTION + 8, 4)
NO_TRUMPS = _run(FIRST_ACTION + 12, 4)
CODES = FIRST_ACTION + 16
_COPIES = {
    Action.JOKER: JOKERS,
    Action.PLUS_FIVE: PLUS_FIVES,
    Action.MINUS_FIVE: MINUS_FIVES,
    Action.CHANGE_TRUMP: CHANGE_TRUMPS,
    Action.NO_TRUMP: NO_TRUMPS,
}

BIT = tuple(1 << card for card in range(CODES))
OF_SUIT = (*(sum(BIT[suit:FIRST_ACTION:6]) for suit in range(6)), 0)
FROM_RANK = tuple(SUIT_CARDS & -BIT[rank * 6] for rank in range(TOP_RANK + 1))
ANY_SUIT = SUIT_CARDS | NAMED_JOKERS
# The higher cards of the same suit. A later Joker beats an earlier one, so a Joker is above itself.
ABOVE = tuple(OF_SUIT[card % 6] & -BIT[min(card + 1, NAMED_JOKER)] for card in range(FIRST_ACTION))


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def each(cards: int) -> list[int]:
    """The cards of a mask, from the lowest up."""
    found = []
    while cards:
        found.append(card := lowest(cards))
        cards ^= BIT[card]
    return found


def suit_number(suit: Suit | None) -> int:
    return NO_SUIT if suit is None else SUITS.index(suit)


def copies(card: Card) -> int:
    """Every bit that can stand for this card."""
    if isinstance(card, SuitCard):
        return BIT[card.rank * 6 + SUITS.index(card.suit)]
    return _COPIES[card]


def mask_of(cards: Iterable[Card], among: int = -1) -> int:
    """The cards as a mask, with a bit of its own from `among` for each copy of an action card."""
    mask = 0
    for card in cards:
        free = copies(card) & among & ~mask
        mask |= free & -free
    return mask


def code_of(play: Play, hand: int = -1) -> int:
    if play.named and play.card.power.wild:
        return NAMED_JOKER + SUITS.index(play.named)
    return highest(copies(play.card) & hand)


def play_of(card: int) -> Play:
    if card < NAMED_JOKER:
        return Play(SuitCard(SUITS[card % 6], card // 6))
    if card < FIRST_ACTION:
        return Play(Action.JOKER, SUITS[card % 6])
    return Play(next(action for action, mask in _COPIES.items() if mask & BIT[card]))


def judge(cards: list[int], trump: int, suit: int) -> tuple[int, int]:
    """The place of the card that is taking a trick, and the cards that would beat it."""
    taking, beaters = 0, ANY_SUIT if suit == NO_SUIT else OF_SUIT[suit] | OF_SUIT[trump]
    for place, card in enumerate(cards):
        if beaters & BIT[card]:
            taking = place
            beaters = ABOVE[card] if card % 6 == trump else ABOVE[card] | OF_SUIT[trump]
    return taking, beaters
