from datetime import UTC, datetime

from saves.summary import Entrant, Result

from game.task import finish
from saves.games.tally import Career, tally

NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)


def test_a_shared_rage_win_counts_and_a_krig_draw_does_not():
    pair = Entrant("A", 9, exact=2, over=1), Entrant("B", 9, exact=2, under=1)
    sides = Entrant("A", 27), Entrant("B", 27)
    results = [Result(NOON, "rage", pair, (0, 1)), Result(NOON, "krig", sides, (0, 1))]
    assert finish(tally(results)).careers == [
        Career("A", games=2, wins=1, exact=2, over=1),
        Career("B", games=2, wins=1, exact=2, under=1),
    ]


def test_members_share_their_teams_result_and_the_computer_has_none():
    team = Entrant("Reds", 30, members=("B", "C"))
    parrot = Entrant("Parrot", 24, computer=True, points=900)
    results = [
        Result(NOON, "krig", (Entrant("A", 1), parrot), (1,)),
        Result(NOON, "krig", (team, parrot), (0,)),
    ]
    counted = finish(tally(results))
    assert counted == ([Career("B", 1, 1), Career("C", 1, 1), Career("A", 1, 0)], [])


def test_the_ten_best_scores_are_kept_best_first():
    results = [
        Result(NOON, "krig", (Entrant("A", 1, points=7 * n % 12), Entrant("B", 1)), (0, 1))
        for n in range(12)
    ]
    assert [score.points for score in finish(tally(results)).high_scores] == [*range(11, 1, -1)]
