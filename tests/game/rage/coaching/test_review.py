import pytest

from game.rage.coaching.review import MOST_MISTAKES, costly_decisions, decisions
from game.rage.rules.cards import parse_move
from game.task import finish
from tests.game.rage.computer.tables import table


def review(game, seats):
    return finish(costly_decisions(game, 0, seats, 0))


def test_a_joker_that_throws_away_a_made_bid_costs_what_the_rules_say():
    game = table(["B9", "JK"], "R0", "bid1 bid0 B9 JK:R")
    worst = review(game, [1])[0]
    assert (worst.round_number, worst.move_number, worst.seat) == (0, 3, 1)
    assert worst.made == parse_move("JK:R")
    assert worst.better.named not in ("R", "B")
    assert worst.cost == 10 - (-5 + 1)


def test_only_the_seats_asked_for_are_judged():
    game = table(["R15", "G1"], "R0", "bid0 bid0 R15 G1")
    assert [(mistake.seat, str(mistake.better)) for mistake in review(game, [0])] == [(0, "bid1")]
    assert review(game, [1]) == review(game, []) == []


def test_bad_luck_is_no_mistake():
    game = table(["R15", "JK"], "R0", "bid1 bid1 R15 JK:R")
    assert not game.sheet[0][0].exact
    assert review(game, [0]) == []


def test_a_choice_between_equal_cards_is_no_mistake():
    for moves in ("G1 B5 G2 B6", "G2 B5 G1 B6"):
        mistakes = review(table(["G1 G2", "B5 B6"], "R0", f"bid2 bid0 {moves}"), [0, 1])
        assert all(mistake.move_number < 2 for mistake in mistakes)


def test_hidden_cards_change_no_verdict():
    one, other = (table(["R15 R14", hand], "R0", "bid0") for hand in ("G1 G2", "JK JK"))
    assert review(one, [0]) == review(other, [0]) != []


def test_only_the_costliest_few_are_kept_and_the_worst_comes_first():
    game = table(["R15", "R14", "G1", "G2", "G3"], "R0", "bid0 bid0 bid1 bid1 bid1")
    costs = [mistake.cost for mistake in review(game, range(5))]
    assert len(costs) == MOST_MISTAKES
    assert costs == sorted(costs, reverse=True)


@pytest.mark.parametrize(
    ("hands", "moves", "effect", "weakness"),
    [
        (["G9 Y1", "G12 G2"], "bid1 bid0 G9 G12", "loses", "plays_high_when_made"),
        (["G9 Y1", "G12 G2"], "bid1 bid2 G9 G2", "takes", "lets_tricks_go"),
        (["G15 Y1", "G14 G0"], "bid1 bid0 G15 G0", "sheds", "keeps_high_when_made"),
        (["G9 Y1", "R15 R14"], "bid0 bid0", "hard_to_lose", "bids_low_on_trumps"),
        (["G9 Y1", "G0 B0"], "bid1 bid2", "unsure", "bids_high"),
        (
            ["-5 B3 B4", "G9 Y6 Y7", "G12 G2 R15"],
            "bid0 bid1 bid1 -5 G9 G12",
            "dodges",
            "takes_minus_fives",
        ),
    ],
)
def test_it_says_what_the_better_move_would_have_done(hands, moves, effect, weakness):
    game = table(hands, "R0", moves)
    [mistake] = [
        m for m in review(game, [len(hands) - 1]) if m.move_number == len(moves.split()) - 1
    ]
    assert mistake.effect.key.rpartition(".")[2] == effect
    assert mistake.weakness == weakness
    assert mistake.chances[1] > mistake.chances[0]


def test_with_open_hands_a_seat_is_judged_by_its_partners_cards_too():
    game = table(["R15 G1", "Y1 Y2", "R14 B1", "O1 O2"], "R0", "bid1", teams=((0, 2), (1, 3)))
    [(shut, _)], [(open_, _)] = (
        decisions(game, 0, [0], open_hands) for open_hands in (False, True)
    )
    assert shut.hands[2] is None is open_.hands[1]
    assert open_.hands[2] == tuple(game.round.hands[2])
