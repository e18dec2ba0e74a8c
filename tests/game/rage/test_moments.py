from dataclasses import replace

import pytest

from game.rage.moments import BidProgress, Drama, progress, theft, turns_of_luck
from game.rage.rules.options import Bidding
from tests.game.rage.rules.test_round import dealt, play

HANDS = "R9 G9 Y9|R1 G1 Y1"


@pytest.mark.parametrize(
    ("bids", "expected"),
    [
        ("bid2 bid2", [BidProgress.NEEDS, BidProgress.NEEDS]),
        ("bid1 bid0", [BidProgress.MET, BidProgress.MET]),
        (
            "bid0 bid3",
            [BidProgress.BUST, BidProgress.BUST],
        ),  # one too many, and too few left to take
    ],
)
def test_a_bid_needs_more_is_met_or_is_bust(bids, expected):
    view = dealt(HANDS, moves=f"{bids} R9 R1").view(None)
    assert [progress(view, seat) for seat in (0, 1)] == expected


def test_a_bid_is_made_only_when_it_can_no_longer_be_lost():
    game = dealt("R9 G9|R1 G1", moves="bid2 bid0")
    assert progress(game.view(None), 1) is BidProgress.MET
    assert progress(play(game, "R9 R1").view(None), 1) is BidProgress.MET
    assert progress(play(game, "G9 G1").view(None), 1) is BidProgress.MADE


def test_a_trick_meets_one_bid_and_busts_another_unless_they_are_secret():
    def moments(bidding):
        game = dealt(HANDS, moves="bid1 bid3", bidding=bidding)
        return turns_of_luck(game.view(None), play(game, "R9 R1").view(None))

    assert moments(Bidding.OPEN) == [(Drama.MET, 0), (Drama.BUST, 1)]
    assert moments(Bidding.SECRET) == []


@pytest.mark.parametrize(
    ("bid", "answer", "teams", "stolen"),
    [
        ("bid1", "B1", (), True),
        ("bid1", "JK:R", (), True),
        ("bid1", "R15", (), False),
        ("bid0", "B1", (), False),
        ("bid1", "B1", ((0, 1),), False),
    ],
)
def test_a_theft_takes_a_trump_or_a_joker_and_a_rival_who_needed_it(bid, answer, teams, stolen):
    game = dealt(f"R9 G9|{answer.partition(':')[0]} G1", moves=f"{bid} bid0", teams=teams)
    before = game.view(None)
    full = replace(before, trick=play(game, f"R9 {answer}").round.tricks[0])
    assert theft(full) == ([(Drama.STOLE, 1), (Drama.ROBBED, 0)] if stolen else [])
