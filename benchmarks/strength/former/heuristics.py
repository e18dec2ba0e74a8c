"""Rules of thumb for cards: the normal player's whole game, and every seat's in a play-out.

`need` is how many more tricks the bid takes. A hand that needs some compares that with its strong
cards: with too few it fights for every trick, with just enough it sheds the middling cards that
might win by accident, and with too many it throws a strong one away.
"""

from benchmarks.strength.former.bits import (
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

# By trump suit:
PLAIN = tuple(SUIT_CARDS & ~cards for cards in OF_SUIT)
STRONG = tuple(JOKERS | FROM_RANK[13] | cards & FROM_RANK[4] for cards in OF_SUIT)
WEAK = tuple(cards & ~FROM_RANK[13] for cards in PLAIN)

LOW = SUIT_CARDS & ~FROM_RANK[4]
HIGH = FROM_RANK[8]
TRUMP_CHANGES = CHANGE_TRUMPS | NO_TRUMPS
HARMLESS = PLUS_FIVES | MINUS_FIVES | TRUMP_CHANGES  # these all but never take a trick


def pick(
    hand: int,
    need: int,
    trump: int,
    suit: int,
    beaters: int,
    at_stake: int,
    last: bool,
    partners: bool,
) -> int:
    """The card to play. `last`: it ends the trick. `partners`: a partner is taking the trick."""
    if at_stake < 0 and not 0 < need <= hand.bit_count():
        need = 0  # with the bid lost, a trick is worth a point, but not if it holds a −5
    if suit == NO_SUIT:
        return _lead_to_win(hand, need, trump, last) if need else _lead_to_lose(hand, trump, last)
    if cards := hand & OF_SUIT[suit]:
        winners = cards & beaters
        if not need:
            if winners != cards:
                return highest(cards ^ winners)
            return highest(cards) if last else lowest(cards)
        if winners:
            return lowest(winners) if last and need != 1 else highest(winners)
        return highest(cards) if (hand & STRONG[trump]).bit_count() >= need else lowest(cards)
    gifts = hand & (PLUS_FIVES if partners else MINUS_FIVES)
    if need:
        return _discard_or_trump(hand, need, trump, suit, hand & beaters, gifts, last)
    losers = hand & SUIT_CARDS & ~beaters
    if cards := gifts or losers & OF_SUIT[trump] or losers & HIGH:
        return highest(cards)
    if hand & JOKERS:
        return losing_joker(trump, suit)
    if cards := losers or hand & HARMLESS:
        return highest(cards)
    return highest(hand) if last else lowest(hand)


def winning_joker(trump: int, suit: int) -> int:
    return NAMED_JOKER + (suit if trump == NO_SUIT else trump) % NO_SUIT


def losing_joker(trump: int, suit: int) -> int:
    return NAMED_JOKER + min({0, 1, 2} - {trump, suit})


def _lead_to_lose(hand: int, trump: int, last: bool) -> int:
    plain = hand & PLAIN[trump]
    low = 0 if last else plain & LOW
    early = low if hand.bit_count() > 3 else 0  # a long hand keeps its action cards as ways out
    way_out = hand & PLUS_FIVES or hand & CHANGE_TRUMPS or hand & NO_TRUMPS
    if cards := hand & MINUS_FIVES or early or way_out or low:
        return highest(cards)
    if cards := plain or hand & SUIT_CARDS:
        return lowest(cards)
    return losing_joker(trump, NO_SUIT)


def _lead_to_win(hand: int, need: int, trump: int, last: bool) -> int:
    trumps, plain = hand & OF_SUIT[trump], hand & PLAIN[trump]
    if last and need > 1 and (plain or trumps):
        return lowest(plain or trumps)  # after action cards alone, any suit card wins
    if need >= hand.bit_count():
        if hand & JOKERS:
            return winning_joker(trump, NO_SUIT)
        cards = trumps & HIGH or plain & STRONG[trump] or trumps or plain
    else:
        cards = plain or trumps
    if cards:
        return highest(cards)
    return winning_joker(trump, NO_SUIT) if hand & JOKERS else lowest(hand)


def _discard_or_trump(
    hand: int, need: int, trump: int, suit: int, winners: int, gifts: int, last: bool
) -> int:
    if last and need > 1 and (winners or hand & JOKERS):
        return lowest(winners) if winners else winning_joker(trump, suit)
    spare = (hand & STRONG[trump]).bit_count() - need if need > 0 else -1
    too_strong = 0 if winners and need > 1 else hand & PLAIN[trump] & STRONG[trump]
    if spare > 0 and (cards := gifts or too_strong):
        return lowest(cards)
    if winners:
        return lowest(winners) if spare < 0 else highest(winners)
    weak = hand & WEAK[trump]
    if hand & JOKERS and (spare or not weak):
        return winning_joker(trump, suit)
    if cards := gifts or (weak if spare >= 0 else 0):
        return highest(cards)
    return lowest(hand & TRUMP_CHANGES or weak or hand & HARMLESS or hand & PLAIN[trump] or hand)
