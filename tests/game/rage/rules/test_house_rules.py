from random import Random

import pytest

from game.rage.rules.cards import Suit, parse_move
from game.rage.rules.game import RageGame
from game.rage.rules.options import Bidding, Course, Rules
from game.rage.rules.round import TrumpTurned
from game.refusal import IllegalMove, Refusal
from tests.game.rage.rules.test_round import cards, dealt, legal, play


def test_a_chosen_trump_is_any_suit_but_the_present_one_and_turns_up_no_card():
    game = dealt("CT|G1", "B0 R3", "bid0 bid0", change_trump="chosen")
    assert legal(game) == "CT:Y CT:O CT:R CT:P CT:G"
    assert game.apply(parse_move("CT:G"))[1] == TrumpTurned((), Suit.GREEN)
    assert game.round.stock.turned_up == cards("B0")
    assert game.round.trick.suit is None


@pytest.mark.parametrize(
    ("change", "move", "problem"),
    [
        ("chosen", "CT", "names a suit, as in CT:G"),
        ("chosen", "CT:B", "blue is trump already"),
        ("random", "CT:G", "names no suit here"),
    ],
)
def test_a_wrong_naming_says_what_is_wrong(change, move, problem):
    with pytest.raises(IllegalMove, match=problem):
        dealt("CT|G1", "B0", f"bid0 bid0 {move}", change_trump=change)


def test_a_chosen_trump_names_nothing_after_a_no_trump_that_holds_for_the_trick():
    game = dealt("NT|CT|G1", "B0", "bid0 bid0 bid0 NT", change_trump="chosen")
    assert legal(game) == "CT"
    assert play(game, "CT").round.trick.trump is None


def test_a_lasting_no_trump_ends_with_a_change_in_the_same_trick_to_any_suit():
    game = dealt("NT|CT|G1", "B0 +5 B1", "bid0 bid0 bid0 NT CT", no_trump="lasting")
    assert game.round.trick.trump is Suit.BLUE


def test_a_lasting_no_trump_turns_up_nothing_between_tricks():
    game = dealt("NT R1|G1 G2", "B0 R3", "bid0 bid0 NT G1", no_trump="lasting")
    assert (game.round.trick.trump, game.round.stock.turned_up) == (None, cards("B0"))


def test_the_deal_passes_on_from_the_first_dealer():
    assert [Rules(first_dealer=1).dealer(number, 3) for number in range(4)] == [1, 2, 0, 1]
    assert [Rules().dealer(number, 3) for number in range(2)] == [2, 0]


@pytest.mark.parametrize("seat", [-1, 3])
def test_the_first_dealer_is_a_seat(seat):
    with pytest.raises(Refusal, match="first_dealer: expected a seat from 0 to 2"):
        RageGame(3, Rules(first_dealer=seat))


def test_a_game_runs_down_up_or_up_and_down():
    assert [course.hand_sizes(3) for course in Course] == [(3, 2, 1), (1, 2, 3), (1, 2, 3, 2, 1)]


def test_settled_shuffles_are_dealt_in_order_and_survive_a_rewind():
    game = RageGame(2, Rules((1, 1, 1)), [cards("R1 R2"), cards("G1 G2")])
    game.deal_next(Random(0))
    game = play(game, "bid0 bid0").rewound(0, 1)
    play(game, "bid0 R1 R2").deal_next(Random(0))
    assert game.round.hands == [cards("G2"), cards("G1")]
    assert game.shuffles == []


def test_a_view_holds_the_hands_and_bids_that_are_open_to_it_and_no_others():
    view = dealt("R1|R2|R3|R4", moves="bid1 bid1 bid0", bidding=Bidding.SECRET).view(0, [2])
    assert view.hands == (view.hand, None, tuple(cards("R3")), None)
    assert view.bids == (1, None, 0, None)


def test_the_deck_of_96_has_every_number_and_no_action_card():
    game = RageGame(8, Rules(deck_size=96))
    game.deal_next(Random(0))
    assert len({card for card in game.round.deck if card.suit}) == len(game.round.deck) == 96


def test_a_team_adds_up_its_members_head_starts():
    game = RageGame(4, Rules(teams=((0, 2), (1, 3)), head_start=(5, 10, 0, 20)))
    assert [(side.seats, side.points) for side in game.standings()] == [((1, 3), 30), ((0, 2), 5)]
