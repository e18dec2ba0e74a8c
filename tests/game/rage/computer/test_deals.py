from collections import Counter
from statistics import fmean

import pytest

from game.rage.computer.bits import OF_SUIT, each, play_of, suit_number
from game.rage.computer.deals import Dealer
from game.rage.computer.position import Position
from game.rage.rules.cards import Suit, SuitCard, full_deck
from game.rage.rules.options import Bidding
from game.rage.rules.trick import Trick
from tests.game.rage.computer.tables import random_position, table, view_to_move


def cards_of(mask):
    return [play_of(code).card for code in each(mask)]


def test_every_guess_agrees_with_what_the_seat_has_seen():
    for seed in range(300):
        view = view_to_move(random_position(seed))
        deal = Dealer(Position(view), seed).deal()
        hands = [cards_of(hand) for hand in deal.hands]
        assert Counter(hands[view.seat]) == Counter(view.hand)
        assert tuple(map(len, hands)) == view.held
        assert all(bid in (None, guess) for bid, guess in zip(view.bids, deal.bids, strict=True))

        # Give the played cards back, last first: each must have been playable from that hand.
        for trick in reversed((*view.tricks, view.trick)):
            for place, (seat, play) in reversed(list(enumerate(trick.played))):
                hands[seat].append(play.card)
                assert play.card in Trick(None, trick.played[:place]).playable(hands[seat])
        dealt = Counter(card for hand in hands for card in hand) + Counter(view.turned_up)
        assert dealt <= Counter(full_deck(view.rules.deck_size))


def test_the_true_hands_are_never_ruled_out():
    for seed in range(300):
        game = random_position(seed)
        position = Position(view_to_move(game))
        for seat in Dealer(position, seed).others:
            may_hold = cards_of(position.unseen & ~position.lacks[seat])
            assert Counter(game.round.hands[seat]) <= Counter(may_hold)


def trumps_guessed_for_first_bidder(bid, bidding):
    hands = ["Y1 Y2 Y3 Y4 Y5", "G1 G2 G3 G4 G5", "B1 B2 B3 B4 B5", "O1 O2 O3 O4 O5"]
    dealer = Dealer(Position(view_to_move(table(hands, "R0", bid, bidding=bidding))), 0)
    red = OF_SUIT[suit_number(Suit.RED)]
    return fmean((dealer.deal().hands[0] & red).bit_count() for _ in range(400))


def test_a_high_open_bid_suggests_trumps():
    low, high = (trumps_guessed_for_first_bidder(bid, Bidding.OPEN) for bid in ("bid0", "bid3"))
    assert high > low + 0.8


def test_a_hidden_bid_suggests_nothing():
    low, high = (trumps_guessed_for_first_bidder(bid, Bidding.HIDDEN) for bid in ("bid0", "bid3"))
    assert high == low


@pytest.mark.parametrize(
    ("moves", "card", "doubted"),
    [
        ("bid0 bid1 bid0 G9 G2", "G14", True),  # it wanted the trick, and did not take it
        ("bid0 bid0 bid0 G9 G2", "G14", False),
        ("bid0 bid0 bid0 G9 G2", "G7", True),  # it would have shed the higher loser
        ("bid0 bid1 bid0 G9 G2", "G7", False),
    ],
)
@pytest.mark.parametrize("bidding", [Bidding.OPEN, Bidding.SECRET])
def test_a_card_that_a_seat_would_rather_have_played_is_doubted(moves, card, doubted, bidding):
    hands = ["G9 Y1 Y2", "G2 O1 O2", "G1 B1 B2"]
    dealer = Dealer(Position(view_to_move(table(hands, "R0", moves, bidding=bidding))), 0)
    lots = Counter(str(play_of(code)) for code in dealer.lots[1])
    assert lots[card] > 0
    assert (lots[card] < lots["P3"]) == (doubted and bidding is Bidding.OPEN)


def test_the_stock_offers_only_suits_that_are_left():
    reds = [str(card) for card in full_deck() if isinstance(card, SuitCard) and card.suit == "R"]
    hands = [" ".join([*reds[:8], "CT"]), " ".join([*reds[8:], "NT"])]
    first_tricks = " ".join(
        f"R{rank} R{rank + 8}" if rank == 0 else f"R{rank + 8} R{rank}" for rank in range(8)
    )
    dealer = Dealer(Position(view_to_move(table(hands, "B0", f"bid0 bid0 {first_tricks}"))), 0)
    suits = {suit for _ in range(200) for suit in dealer.deal().stock}
    assert suits == {suit_number(suit) for suit in Suit if suit is not Suit.RED}
