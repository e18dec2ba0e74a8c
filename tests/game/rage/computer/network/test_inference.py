from collections import Counter
from statistics import fmean

import pytest

from game.rage.computer.levels import FEWEST_HANDS
from game.rage.computer.network.inference import DealSampler
from game.rage.computer.network.simulator import CARDS, members
from game.rage.computer.position import Position
from game.rage.rules.cards import Suit, full_deck, parse_card
from game.rage.rules.options import Bidding
from game.rage.rules.round import Trick
from game.task import finish
from tests.game.rage.computer.tables import random_position, table, view_to_move


def guesses(view, size, seed=0, fewest=FEWEST_HANDS):
    return finish(DealSampler(Position(view), seed, fewest).deals(size))


def hands_of(tables, seat):
    return [[CARDS[code] for code in members(hand[None])[1]] for hand in tables.hands[:, seat]]


def test_every_guess_agrees_with_what_the_seat_has_seen():
    for seed in range(300):
        game = random_position(seed)
        view = game.view(seat := game.round.to_move, game.rules.side_of(seat) if seed % 2 else ())
        deal = guesses(view, 1, seed)
        hands = [hands_of(deal, seat)[0] for seat in range(view.seats)]
        assert all(seen in (None, tuple(h)) for seen, h in zip(view.hands, hands, strict=True))
        assert tuple(map(len, hands)) == view.held
        assert all(bid in (None, guess) for bid, guess in zip(view.bids, deal.bids[0], strict=True))

        # Give the played cards back, last first: each must have been playable from that hand.
        for trick in reversed((*view.tricks, view.trick)):
            for place, (seat, play) in reversed(list(enumerate(trick.played))):
                hands[seat].append(play.card)
                assert play.card in Trick(None, trick.played[:place]).playable(hands[seat])
        stock = [CARDS[code] for code in deal.stock[0]]
        assert tuple(stock[: len(view.turned_up)]) == view.turned_up
        dealt = Counter(card for cards in (*hands, stock) for card in cards)
        assert dealt == Counter(full_deck(view.rules.deck_size))


def test_the_true_hands_are_never_ruled_out():
    for seed in range(300):
        game = random_position(seed)
        position = Position(view_to_move(game))
        sampler = DealSampler(position, seed, FEWEST_HANDS)
        for seat in sampler.seats:
            hidden = (CARDS[code] for code in sampler.hidden)
            may_hold = [card for card in hidden if card.suit not in position.lacks[seat]]
            assert Counter(game.round.hands[seat]) <= Counter(may_hold)


def trumps_guessed_for_first_bidder(bid, bidding):
    hands = ["Y1 Y2 Y3 Y4 Y5", "G1 G2 G3 G4 G5", "B1 B2 B3 B4 B5", "O1 O2 O3 O4 O5"]
    guessed = hands_of(guesses(view_to_move(table(hands, "R0", bid, bidding=bidding)), 400), 0)
    return fmean(sum(card.suit is Suit.RED for card in hand) for hand in guessed)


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
    game = table(["G9 Y1 Y2", "G2 O1 O2", "G1 B1 B2"], "R0", moves, bidding=bidding)
    held = Counter(members(guesses(view_to_move(game), 4000).hands[:, 1])[1])
    times, twin = (held[CARDS.index(parse_card(name))] for name in (card, card.replace("G", "P")))
    assert times > 0
    assert (times < twin / 2) == (doubted and bidding is Bidding.OPEN)


def test_a_wider_guess_reads_less_into_an_odd_bid():
    view = view_to_move(table(["R15", "G1"], "R0", "bid0"))  # a plain leader would have bid 1

    def action_cards(fewest):
        return fmean(not card.suit for (card,) in hands_of(guesses(view, 400, 0, fewest), 0))

    assert action_cards(FEWEST_HANDS) > action_cards(400) + 0.1
