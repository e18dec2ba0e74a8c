from game.rage.coaching.review import Mistake, Weakness, costliest_habit, mistakes_in
from game.rage.rules.cards import Bid
from game.sentence import say
from game.task import finish
from tests.game.rage.computer.tables import table

HIGH, LOW = Weakness.BIDS_HIGH, Weakness.BIDS_LOW


def habit_in(games):
    return costliest_habit(games, rounds=10 * len(games))


def mistakes(weakness, *costs):
    return [Mistake(0, 0, 0, Bid(1), Bid(0), cost, say(""), (0, 1), weakness) for cost in costs]


def test_the_costliest_kind_is_named_and_not_the_commonest():
    often = mistakes(LOW, 2, 2, 2)
    habit = habit_in([often + mistakes(HIGH, 6, 6), often + mistakes(HIGH, 5, 10), often])
    assert (habit.weakness, habit.times, habit.cost) == (HIGH, 4, 9)
    assert (habit.worst_game, habit.worst.cost) == (1, 10)


def test_nothing_is_named_without_the_evidence():
    bad = mistakes(HIGH, 9, 9)
    assert habit_in([bad, bad, []])
    assert not habit_in([bad, bad])  # too few games
    assert not habit_in([bad + bad, [], []])  # one bad day
    assert not habit_in([bad, bad[:1], []])  # too few times
    assert not habit_in([mistakes(HIGH, 1, 1)] * 3)  # too cheap


def test_a_player_who_overbids_on_low_trumps_is_told_so():
    hands = ["R1 R2 -5 +5", "Y1 Y2 Y3 Y4", "B1 B2 B3 B4"]
    game = table(hands, "R0", "bid4 bid0 bid0 R1 Y1 B1 R2 Y2 B2 -5 Y3 B3 Y4 B4 +5")
    found = finish(mistakes_in(game, 0, 0, False))
    assert habit_in([found] * 4).weakness is Weakness.BIDS_HIGH_ON_TRUMPS
