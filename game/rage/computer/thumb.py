"""Rules of thumb for cards: the normal player's whole game, and every seat's in a play-out."""

from game.rage.computer.bits import (
    CHANGE_TRUMPS,
    FROM_RANK,
    JOKERS,
    MINUS_FIVES,
    NAMED_JOKER,
    NO_SUIT,
    NO_TRUMPS,
    OF_SUIT,
    PLUS_FIVES,
    SUIT_CARDS,
    highest,
    lowest,
)

PLAIN = tuple(SUIT_CARDS & ~cards for cards in OF_SUIT)
TRUMP_CHANGES = CHANGE_TRUMPS | NO_TRUMPS


def lead(hand: int, need: int, trump: int) -> int:
    """The card for a trick that has no suit yet."""
    trumps, plain = hand & OF_SUIT[trump], hand & PLAIN[trump]
    if need:
        if need >= hand.bit_count():
            if hand & JOKERS:
                return NAMED_JOKER + trump % NO_SUIT
            if trumps & FROM_RANK[8]:
                return highest(trumps)
        if cards := plain & FROM_RANK[10] or trumps or plain:
            return highest(cards)
        if hand & JOKERS:
            return NAMED_JOKER + trump % NO_SUIT
        return highest(hand & PLUS_FIVES or hand)
    if cards := hand & MINUS_FIVES or hand & TRUMP_CHANGES:
        return highest(cards)
    if plain:
        return lowest(plain)
    if hand & PLUS_FIVES:
        return highest(hand & PLUS_FIVES)
    return lowest(trumps) if trumps else NAMED_JOKER + (trump + 1) % 6


def follow(cards: int, need: int, beaters: int, last: bool) -> int:
    """The card to follow suit with."""
    winners = cards & beaters
    if need:
        return highest(winners) if winners and not last else lowest(winners or cards)
    if winners != cards:
        return highest(cards ^ winners)
    return highest(cards) if last else lowest(cards)


def discard(hand: int, need: int, trump: int, suit: int, beaters: int, partners: bool) -> int:
    """The card of a hand that cannot follow suit. `partners`: a partner is taking the trick."""
    winners = hand & beaters
    gifts = hand & (PLUS_FIVES if partners else MINUS_FIVES)
    if need:
        if winners:
            return lowest(winners)
        if hand & JOKERS:
            return NAMED_JOKER + (suit if trump == NO_SUIT else trump)
        if gifts:
            return highest(gifts)
        if plain := hand & PLAIN[trump]:
            return lowest(plain)
        return highest(hand) if hand > SUIT_CARDS else lowest(hand)
    if hand & JOKERS:
        return NAMED_JOKER + losing_suit(trump, suit)
    if gifts:
        return highest(gifts)
    losers = hand & SUIT_CARDS & ~winners
    if cards := losers & OF_SUIT[trump] or losers or hand & ~SUIT_CARDS:
        return highest(cards)
    return lowest(hand)


def losing_suit(trump: int, suit: int) -> int:
    return min({0, 1, 2} - {trump, suit})
