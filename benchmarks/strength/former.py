"""The first release's normal player, frozen as a yardstick. Change none of its choices."""

from collections.abc import Container, Iterable
from functools import lru_cache
from math import fsum, prod

from game.rage.rules.cards import TOP_RANK, Action, Bid, Move, Play, RageCard, Suit, SuitCard
from game.rage.rules.game import RageView
from game.rage.rules.round import RoundPhase

# Cards are numbers here, and hands are bit masks.
# A suit card is `rank * 6 + suit`, so a hand's top bit is its highest card of any suit. A Joker
# that has named its suit is that suit's rank 16. Above those, each action card has its own bit.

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


def copies(card: RageCard) -> int:
    """Every bit that can stand for this card."""
    if isinstance(card, SuitCard):
        return BIT[card.rank * 6 + SUITS.index(card.suit)]
    return _COPIES[card]


def mask_of(cards: Iterable[RageCard], among: int = -1) -> int:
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


# The rule of thumb for bids: add up what each card is likely to take, and round down.
# Down, because it is easier to lose a spare trick than to find a missing one. The constants come
# from single rounds at 2 to 8 seats.

# The chance that a 0, and that a 15, gets past one other player.
PLAIN_CHANCES = 0.02, 0.5
TRUMP_CHANCES = 0.7, 1.0
FADE = 0.045  # for each card dealt, as any of them may change trump
JOKER = 0.9
LEAD = 0.75  # in tricks, for leading first against one other player


@lru_cache(maxsize=64)
def promise(seats: int, hand_size: int, trump: int) -> tuple[float, ...]:
    """For each card, the tricks that it is likely to add to a hand."""

    def by_rank(weakest: float, strongest: float) -> list[float]:
        step = (strongest - weakest) / TOP_RANK
        return [prod([weakest + step * rank] * (seats - 1)) for rank in range(TOP_RANK + 1)]

    as_plain, as_trump = by_rank(*PLAIN_CHANCES), by_rank(*TRUMP_CHANCES)
    lasts = 1 / (1 + FADE * seats * hand_size)
    chances = []
    for card in range(NAMED_JOKER):
        rank, suit = divmod(card, 6)
        is_trump = lasts * (suit == trump) + (1 - lasts) / 6
        chances.append(is_trump * as_trump[rank] + (1 - is_trump) * as_plain[rank])
    # Someone takes every trick, so the deck's average card takes one in `seats`.
    scale = (112 / seats - 2) / fsum(chances)
    tricks = [min(scale * chance, 1.0) for chance in chances] + [0.0] * (CODES - NAMED_JOKER)
    for card in each(JOKERS):
        tricks[card] = JOKER
    return tuple(tricks)


def likely_tricks(hand: int, promises: tuple[float, ...]) -> float:
    return fsum([promises[card] for card in each(hand)])


def allowance(seats: int, hand_size: int, leads: bool) -> float:
    """What to add before rounding down: a short hand has little choice, and the lead helps."""
    return 0.2 + 0.2 / hand_size + LEAD * leads / (seats - 1)


def rule_of_thumb_bid(
    hand: int, trump: int, seats: int, hand_size: int, leads: bool, legal: Container[int]
) -> int:
    tricks = likely_tricks(hand, promise(seats, hand_size, trump))
    tricks += allowance(seats, hand_size, leads)
    wish = min(int(tricks), hand_size)
    if wish in legal:
        return wish
    # Barred. High trumps take tricks whether they are wanted or not.
    high_trumps = (hand & (JOKERS | OF_SUIT[trump] & FROM_RANK[10])).bit_count()
    upwards = wish == 0 or tricks > wish + 0.5 or high_trumps > wish
    return wish + 1 if upwards and wish < hand_size else wish - 1


# Rules of thumb for cards.
# `need` is how many more tricks the bid takes. A hand that needs some compares that with its strong
# cards: with too few it fights for every trick, with just enough it sheds the middling cards that
# might win by accident, and with too many it throws a strong one away.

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


# The former normal player at a table of the rules core.


def former_normal(view: RageView, seed: int) -> Move:
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    seat, trick = view.to_move, view.trick
    hand, trump = mask_of(view.hand), suit_number(view.trump)
    if view.phase is RoundPhase.BIDDING:
        legal = [move.tricks for move in view.legal_moves if isinstance(move, Bid)]
        leads = not any(view.has_bid)
        return Bid(rule_of_thumb_bid(hand, trump, view.seats, view.hand_size, leads, legal))
    suit = suit_number(trick.suit)
    place, beaters = judge([code_of(play) for _, play in trick.played], trump, suit)
    card = pick(
        hand,
        (view.bids[seat] or 0) - len(view.taken_by(seat)),
        trump,
        suit,
        beaters,
        trick.bonus,
        last=len(trick.played) == view.seats - 1,
        partners=bool(trick.played) and trick.played[place].seat in view.rules.side_of(seat),
    )
    return with_a_suit(play_of(card), view)


def with_a_suit(play: Play, view: RageView) -> Play:
    """It is older than the chosen trump, for which it names its longest suit."""
    if play in view.legal_moves:
        return play
    ways = [move for move in view.legal_moves if isinstance(move, Play) and move.card is play.card]
    return max(ways, key=lambda way: sum(card.suit is way.named for card in view.hand))
