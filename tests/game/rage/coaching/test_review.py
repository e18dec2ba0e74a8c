from game.rage.coaching.review import MOST_MISTAKES, costly_decisions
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
