"""Positions in which a wrong move would make people lose trust. Red is trump in all of them."""

from dataclasses import replace

import pytest

from game.players import Level
from game.rage.computer.levels import choose
from game.rage.rules.options import Bidding, ChangeTrump
from game.task import finish
from tests.game.rage.computer.tables import table, view_to_move

OTHERS = ("B9 O1 O2 O3 O4", "B5 P1 P2 P3 P4", "B3 Y1 Y2 Y3 Y4")
TEAMS = ((0, 2), (1, 3))


@pytest.fixture(params=[(Level.NORMAL, 3), (Level.EXPERT, 3), (Level.EXPERT, 0)], ids=str)
def move_of(request):
    """The move from a hand at this seat, early in a game and in its last round."""
    level, rounds_after = request.param

    def move(hand, moves, seat=3, **options):
        hands = [" ".join(other.split()[: len(hand.split())]) for other in OTHERS]
        hands.insert(seat, hand)
        view = view_to_move(table(hands, "R0", moves, rounds_after, **options))
        assert view.seat == seat
        return str(finish(choose(view, level, 0)))

    return move


@pytest.mark.parametrize(
    ("hand", "bids", "bid"),
    [
        ("R15 R14", "bid1 bid0 bid0", "bid2"),
        ("R14 R12 G2", "bid1 bid1 bid0", "bid2"),
        ("R15 R13 G2 Y5 P0", "bid2 bid1 bid1", "bid2"),
        ("G1 Y0 P9", "bid1 bid1 bid0", "bid0"),
        ("G1 Y0 P0", "bid1 bid1 bid1", "bid1"),
    ],
)
def test_a_barred_bidder_errs_to_the_side_that_it_can_reach(move_of, hand, bids, bid):
    assert move_of(hand, bids, bidding=Bidding.UNEVEN) == bid


@pytest.mark.parametrize(
    ("hand", "winners"),
    [("R15 G4", {"R15"}), ("R15 R14 G9", {"R15", "R14"}), ("JK G9", {"JK:R"})],
)
def test_needing_every_trick_it_leads_its_sure_winners(move_of, hand, winners):
    assert move_of(hand, f"bid{len(hand.split())} bid0 bid0 bid1", seat=0) in winners


@pytest.mark.parametrize(
    ("hand", "card"),
    [
        ("B15 B10 B2", "B10"),
        ("B15 B12 B10 G1", "B10"),
        ("R15 R2 G1", "R2"),
        ("JK R6 G1", "R6"),
        ("JK G15 G1", "JK:R"),
    ],
)
def test_last_and_needing_more_it_wins_with_the_cheapest_card(move_of, hand, card):
    assert move_of(hand, "bid1 bid0 bid0 bid2 B9 B5 B3") == card


@pytest.mark.parametrize(
    ("hand", "card"),
    [("B12 B8 B1", "B8"), ("G15 G2 Y0", "G15"), ("R13 G14 Y0", "G14")],
)
def test_with_its_bid_made_it_sheds_its_most_dangerous_loser(move_of, hand, card):
    assert move_of(hand, "bid1 bid1 bid1 bid0 B9 B5 B3") == card


@pytest.mark.parametrize("bid", ["bid0", "bid1"])
def test_it_drops_a_minus_five_on_an_opponents_trick(move_of, bid):
    moves = f"bid1 bid0 bid0 {bid} B9 B5 B3"
    assert move_of("-5 G2 Y5", moves) == "-5"
    assert move_of("-5 +5 G2", moves, teams=TEAMS) == "-5"


@pytest.mark.parametrize("bid", ["bid0", "bid1"])
def test_it_drops_a_plus_five_on_a_partners_trick(move_of, bid):
    moves = f"bid1 bid0 bid0 {bid} B9 B5 B3"
    assert move_of("-5 +5 G2", moves, teams=((0, 3), (1, 2))) == "+5"


@pytest.mark.parametrize("hand", ["JK", "JK G2", "JK R15"])
def test_it_names_a_losing_suit_for_an_unwanted_joker(move_of, hand):
    assert move_of(hand, "bid1 bid0 bid0 bid0 B9 B5 B3") in {"JK:Y", "JK:O", "JK:P", "JK:G"}


def test_it_ducks_a_minus_five_while_a_sure_trump_can_make_its_bid():
    hands = ["G9 B3 B4", "-5 O4 Y3", "G5 Y6 Y7", "G12 G2 R15"]
    view = view_to_move(table(hands, "R0", "bid1 bid0 bid0 bid1 G9 -5 G5", rounds_after=0))
    for level in Level.NORMAL, Level.EXPERT:
        assert {str(finish(choose(view, level, seed))) for seed in range(5)} == {"G2"}


@pytest.mark.parametrize(
    ("hand", "cards"), [("R15 G14 Y5", {"G14"}), ("JK G15 Y13 P0", {"G15", "Y13"})]
)
def test_needing_one_trick_it_saves_its_sure_trump_and_sheds_a_high_card(move_of, hand, cards):
    assert move_of(hand, "bid1 bid0 bid0 bid1 B9 B5 B3") in cards


@pytest.mark.parametrize("hand", ["R15 G4 Y5", "R5 G4 Y5", "B12 B1 R14", "JK G4 Y5"])
@pytest.mark.parametrize("bid", ["bid1", "bid2"])
def test_it_leaves_a_partner_the_trick_that_it_has_won_and_needs(move_of, hand, bid):
    move = move_of(hand, f"bid1 bid0 bid0 {bid} B9 B5 B3", teams=((0, 3), (1, 2)))
    assert move not in {"R15", "R5", "B12", "JK:R", "JK:B"}


@pytest.mark.parametrize(
    ("hand", "bid", "allowed"), [("CT G15 G14", "bid2", "G"), ("CT G15 G14", "bid0", "YOPB")]
)
def test_it_names_a_trump_that_suits_its_bid(hand, bid, allowed):
    hands = ["B9 O1 O2", "B5 P1 P2", hand, "B3 Y1 Y2"]
    game = table(hands, "R0", f"bid1 bid0 {bid} bid0 B9 B5", change_trump=ChangeTrump.CHOSEN)
    view = view_to_move(game)
    changes = tuple(move for move in view.legal_moves if move.named)
    for level in Level:
        assert finish(choose(replace(view, legal_moves=changes), level, 0)).named in allowed
