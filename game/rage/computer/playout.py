"""The rest of a round, played by rules of thumb. This loop is where the expert's time goes."""

from game.rage.computer.bits import (
    ABOVE,
    ANY_SUIT,
    BIT,
    FIRST_ACTION,
    JOKERS,
    MINUS_FIVES,
    NAMED_JOKER,
    NO_SUIT,
    NO_TRUMPS,
    OF_SUIT,
    PLUS_FIVES,
    highest,
    judge,
)
from game.rage.computer.deals import Deal
from game.rage.computer.heuristics import pick
from game.rage.computer.position import Position
from game.rage.rules.options import MOST_SEATS
from game.rage.rules.scoring import points_for

# For each number of seats and each leader, the seats in the order of play.
_TURNS = [
    [[(leader + place) % seats for place in range(seats)] for leader in range(seats)]
    for seats in range(MOST_SEATS + 1)
]


def play_out(position: Position, deal: Deal, option: int) -> tuple[list[int], list[bool]]:
    """Each seat's points for the round, and whether it made its bid, after this bid or card."""
    view, side_of = position.view, position.side_of
    hands, bids, stock = deal.hands[:], deal.bids[:], iter(deal.stock)
    chosen: int | None = option
    if position.bidding:
        bids[position.seat], chosen = option, None
    needs = [bid - taken for bid, taken in zip(bids, position.taken, strict=True)]
    bonuses = position.bonuses[:]
    trump, suit, beaters = position.trump, position.suit, position.beaters
    taker, at_stake, cards = position.taker, position.at_stake, position.on_table[:]
    turns_after = _TURNS[view.seats]
    turns = turns_after[position.leader]

    for _ in view.hand:
        last = turns[-1]
        for seat in turns[len(cards) :]:
            hand = hands[seat]
            if chosen is not None:
                card, chosen = chosen, None
            else:
                partners = taker in side_of[seat]
                card = pick(
                    hand, needs[seat], trump, suit, beaters, at_stake, seat == last, partners
                )
            cards.append(card)
            bit = BIT[card]
            if card < FIRST_ACTION:
                hands[seat] = hand ^ (bit if card < NAMED_JOKER else BIT[highest(hand & JOKERS)])
                if bit & beaters:
                    taker = seat
                    if suit == NO_SUIT:
                        suit = card % 6
                    beaters = ABOVE[card] if card % 6 == trump else ABOVE[card] | OF_SUIT[trump]
                continue
            hands[seat] = hand ^ bit
            if bit & PLUS_FIVES:
                at_stake += 5
            elif bit & MINUS_FIVES:
                at_stake -= 5
            elif trump != NO_SUIT:
                trump = NO_SUIT if bit & NO_TRUMPS else next(filter(trump.__ne__, stock), trump)
                place, beaters = judge(cards, trump, suit)
                taker = turns[place]
        needs[taker] -= 1
        bonuses[taker] += at_stake
        if trump == NO_SUIT:
            trump = next(stock, position.first_trump)
        turns, suit, beaters, at_stake, cards = turns_after[taker], NO_SUIT, ANY_SUIT, 0, []

    points = [
        points_for(bid, bid - need, bonus, view.hand_size, view.rules)
        for bid, need, bonus in zip(bids, needs, bonuses, strict=True)
    ]
    return points, [not need for need in needs]
