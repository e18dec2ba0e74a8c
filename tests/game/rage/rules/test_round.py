from collections import Counter

import pytest

from game.players import Level, Player
from game.rage.match import RageMatch
from game.rage.rules.cards import Action, Suit, full_deck, parse_card, parse_move
from game.rage.rules.game import RageGame
from game.rage.rules.options import Bidding, Rules, teams_seated_apart
from game.rage.rules.round import Stock, Why
from game.refusal import IllegalMove, Refusal


def cards(text):
    return [parse_card(word) for word in text.split()]


def play(game, moves):
    for move in moves.split():
        game.apply(parse_move(move))
    return game


def dealt(hands, stock="B0", moves="", **options):
    """A one-round game with these hands, which are separated by bars."""
    held = [cards(hand) for hand in hands.split("|")]
    game = RageGame(len(held), Rules(**{"hand_sizes": (len(held[0]),)} | options))
    game.deal([card for turn in zip(*held, strict=True) for card in turn] + cards(stock))
    return play(game, moves)


def trick(plays, stock="B0"):
    """One trick, in which each seat holds only the card that it plays. Blue is trump."""
    hands = "|".join(word.partition(":")[0] for word in plays.split())
    return dealt(hands, stock, "bid0 " * len(plays.split()) + plays).round


def legal(game):
    return " ".join(map(str, game.round.legal_moves()))


def points(game):
    return [score.points for score in game.round.scores]


@pytest.mark.parametrize(("size", "fives"), [(112, 3), (110, 2)])
def test_the_deck(size, fives):
    deck = full_deck(size)
    actions = Counter(str(card) for card in deck if isinstance(card, Action))
    assert actions == {"+5": fives, "-5": fives, "CT": 4, "NT": 4, "JK": 2}
    assert (len(deck), len(set(deck))) == (size, 6 * 16 + 5)
    assert [str(card) for card in deck[:96:16]] == ["Y0", "O0", "R0", "P0", "G0", "B0"]


def test_ten_rounds_of_one_card_fewer_in_which_the_first_bidder_deals_the_next():
    game, seen = RageGame(3, Rules()), []
    while not game.finished:
        game.deal([])
        round_ = game.round
        seen.append((round_.hand_size, round_.dealer, round_.to_move))
        assert round_.hands[round_.to_move][:2] == cards("Y0 Y3")[: round_.hand_size]
        while game.under_way:
            game.apply(round_.legal_moves()[0])
        assert round_.tricks[0].played[0].seat == seen[-1][2]
    assert seen == [(10 - n, (2 + n) % 3, n % 3) for n in range(10)]


@pytest.mark.parametrize(
    ("plays", "stock", "taker", "why"),
    [
        ("R9 R10 G15", "B0", 1, Why.HIGHEST_OF_SUIT),
        ("R15 B1 B2", "B0", 2, Why.HIGHEST_TRUMP),
        ("+5 G1 R15 G0", "B0", 1, Why.HIGHEST_OF_SUIT),
        ("-5 CT +5 NT", "B0", 0, Why.NO_SUIT),
        ("R1 B9 G2 CT", "B0 B1 JK G0", 2, Why.HIGHEST_TRUMP),
        ("R1 B9 NT", "B0", 0, Why.NO_TRUMP),
        ("R1 NT CT G2", "B0 G0", 0, Why.NO_TRUMP),
        ("R1 CT NT G2", "B0 G0", 0, Why.NO_TRUMP),
        ("R1 JK:B B15", "B0", 1, Why.JOKER),
        ("R15 JK:R B1", "B0", 2, Why.HIGHEST_TRUMP),
        ("R0 JK:G", "B0", 0, Why.HIGHEST_OF_SUIT),
        ("+5 JK:G R15 G15", "B0", 1, Why.JOKER),
        ("JK:R R15 JK:R", "B0", 2, Why.JOKER),
        ("R1 JK:B NT", "B0", 0, Why.NO_TRUMP),
        ("R1 JK:G CT", "B0 G0", 1, Why.JOKER),
    ],
)
def test_who_takes_the_trick(plays, stock, taker, why):
    [taken] = trick(plays, stock).tricks
    assert (taken.winning.seat, taken.why) == (taker, why)


@pytest.mark.parametrize(
    ("lead", "playable"),
    [
        ("R1", "R2"),
        ("JK:R", "R2"),
        ("Y1", "R2 G2 NT JK:Y JK:O JK:R JK:P JK:G JK:B"),
        ("+5", "R2 G2 NT JK:Y JK:O JK:R JK:P JK:G JK:B"),
    ],
)
def test_only_one_who_cannot_follow_may_play_any_card(lead, playable):
    assert legal(dealt("R1 Y1 +5 JK | R2 G2 NT JK", moves=f"bid0 bid0 {lead}")) == playable


def test_the_first_colour_after_an_action_card_must_be_followed_and_the_taker_leads():
    game = dealt("+5 Y1 | G1 Y2 | G2 Y3", moves="bid0 bid0 bid0 +5 G1")
    assert legal(game) == "G2"
    assert play(game, "G2").round.to_move == 2


def test_action_cards_turned_up_have_no_effect():
    assert dealt("R1 | R2", "NT CT JK +5 G0").round.trick.trump is Suit.GREEN


def test_no_trump_holds_for_its_trick_and_then_any_suit_will_do():
    game = dealt("NT Y1 | CT Y2 | NT Y3", "B0 +5 B1 G0", "bid0 bid0 bid0 NT CT")
    assert (game.round.trick.trump, game.round.stock.turned_up) == (None, cards("B0"))
    play(game, "NT")
    assert (game.round.trick.trump, game.round.stock.turned_up) == (Suit.BLUE, cards("B0 +5 B1"))


def test_a_changed_trump_lasts_into_the_next_trick():
    game = dealt("CT Y1 | R1 Y2", "B0 G0", "bid0 bid0 CT R1")
    assert game.round.trick.trump is Suit.GREEN


def test_a_stock_that_runs_out_is_gone_through_again():
    stock = Stock(cards("JK R1 G1 G2"))
    suits = [stock.turn_trump(other) for other in (None, Suit.RED, Suit.GREEN)]
    assert suits == [Suit.RED, Suit.GREEN, Suit.RED]
    assert Stock(cards("R1 JK R2")).turn_trump(Suit.RED) is Suit.RED


@pytest.mark.parametrize(
    ("moves", "options", "expected"),
    [
        ("bid2 bid0 R9 R1 R8 R2", {}, [12, 10]),
        ("bid0 bid2 R9 R1 R8 R2", {}, [-3, -5]),
        ("bid2 bid0 R9 R1 R8 R2", {"sweep": True}, [14, 10]),
        ("bid0 bid0 R9 R1 R8 R2", {"sweep": True}, [-1, 10]),
    ],
)
def test_a_round_scores_tricks_and_the_bid(moves, options, expected):
    assert points(dealt("R9 R8 | R1 R2", moves=moves, **options)) == expected


def test_a_sweep_needs_every_trick_of_two_or_more():
    assert points(dealt("R9 | R1", moves="bid1 bid0 R9 R1", sweep=True)) == [11, 10]
    assert points(dealt("R9 R0 | R1 R2", moves="bid1 bid1 R9 R1 R0 R2", sweep=True)) == [11, 11]


def test_fives_go_to_whoever_takes_the_trick():
    assert [score.bonus for score in trick("+5 -5 R1 -5").scores] == [0, 0, -5, 0]


def test_uneven_bidding_binds_only_the_dealer():
    hands, uneven = "R1 R2 | R3 R4 | R5 R6", {"bidding": Bidding.UNEVEN}
    assert legal(dealt(hands, moves="bid1", **uneven)) == "bid0 bid1 bid2"
    assert legal(dealt(hands, moves="bid1 bid0", **uneven)) == "bid0 bid2"
    assert legal(dealt(hands, moves="bid2 bid1", **uneven)) == "bid0 bid1 bid2"


@pytest.mark.parametrize(
    ("bidding", "seen"),
    [
        (Bidding.OPEN, [1, 1, 1]),
        (Bidding.HIDDEN, [None, 1, 1]),
        (Bidding.SECRET, [None, None, 1]),
    ],
)
def test_when_another_seats_bid_is_shown(bidding, seen):
    game = dealt("R1 | R2", bidding=bidding)
    for moves, bid in zip(("bid1", "bid0", "R1 R2"), seen, strict=True):
        play(game, moves)
        assert [game.view(seat).bids[0] for seat in (0, 1, None)] == [1, bid, bid]


def test_a_view_does_not_change_with_what_is_hidden():
    one, other = dealt("R1 | R2", "B0 G1"), dealt("R1 | JK", "B0 Y5")
    assert one.view(0) == other.view(0)
    assert one.view(1) != other.view(1)


def test_a_tie_goes_to_most_exact_bids_or_is_shared():
    game = dealt("-5 | -5", moves="bid1 bid0 -5 -5", hand_sizes=(1, 1))
    game.deal(cards("+5 NT B0"))
    play(game, "bid0 bid0 +5 NT")
    assert [(line.points, line.exact_bids) for line in game.standings()] == [(11, 2), (11, 1)]
    assert game.winners() == [0]
    assert dealt("R1 | R2 | R3", moves="bid0 bid0 bid0 R1 R2 R3").winners() == [0, 1]


def test_a_team_sums_its_members_who_sit_apart():
    moves = "bid1 bid0 bid1 bid0 R9 R1 R2 R3"
    game = dealt("R9 | R1 | R2 | R3", moves=moves, teams=teams_seated_apart(4, 2))
    lines = [(line.seats, line.points, line.exact_bids) for line in game.standings()]
    assert (lines, game.winners()) == ([((1, 3), 20, 2), ((0, 2), 6, 1)], [1, 3])


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ("", "R1", "bid_first"),
        ("", "bid3", "bid_range"),
        ("bid1", "bid1", "bid_even"),
        ("bid0 bid0", "bid0", "bidding_over"),
        ("bid0 bid0", "R2", "not_in_hand"),
        ("bid0 bid0", "JK", "name_a_suit"),
        ("bid0 bid0 R1", "+5", "follow_suit"),
        ("bid0 bid0 R1 R2 +5 JK:R", "R1", "round_over"),
    ],
)
def test_an_illegal_move_says_which_rule_it_breaks(before, move, code):
    game = dealt("R1 JK | R2 +5", moves=before, bidding=Bidding.UNEVEN)
    with pytest.raises(IllegalMove) as refusal:
        play(game, move)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("seats", "options", "key"),
    [
        (1, {}, "players"),
        (9, {}, "players"),
        (2, {"hand_sizes": ()}, "rules.hand_sizes"),
        (2, {"hand_sizes": (0,)}, "rules.hand_sizes"),
        (2, {"deck_size": 111}, "rules.deck_size"),
        (4, {"teams": ((0, 1), (1, 2))}, "rules.teams"),
        (4, {"teams": ((0,), (1, 2, 3))}, "rules.teams"),
    ],
)
def test_options_that_make_no_game_are_refused(seats, options, key):
    with pytest.raises(Refusal, match=f"^{key}:"):
        RageGame(seats, Rules(**options))


def test_a_lone_person_takes_back_to_their_latest_real_choice():
    game = dealt("R1 R2 G1 | R3 Y1 G2", moves="bid0 bid0 R1 R3 G2 G1")
    match = RageMatch([Player("Åse"), Player("Bo", Level.EASY)], game)
    match.take_back()
    assert (legal(match.game), match.take_backs) == ("R1 R2 G1", 1)
    match.take_back()
    with pytest.raises(IllegalMove, match="no move to take back"):
        match.take_back()
