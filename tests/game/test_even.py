from types import SimpleNamespace

import pytest

from game.even import MOST_STEPS, even_steps, even_tag, rivalries
from game.match import Mark, Result
from game.players import Level, Player

ADA, BO, CAI = (Player(name, id=name) for name in ("Ada", "Bo", "Cai"))
ROBOT = Player("Robot", Level.NORMAL)
DUEL = "duel.coins"


def game(players, scores, steps=None, measure="coins", **more):
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    result, tags = Result(measure, scores, winners, **more), even_tag(steps) if steps else {}
    return SimpleNamespace(kind="duel", players=players, tags=tags, result=result)


def test_the_step_moves_towards_the_loser_whichever_seats_they_take():
    games, seen = [], []
    for number, loser in enumerate([ADA] * (MOST_STEPS + 2) + [BO] * (MOST_STEPS + 1)):
        players = (ADA, BO) if number % 2 else (BO, ADA)
        scores = tuple(int(player != loser) for player in players)
        games.insert(0, game(players, scores, even_steps(games, DUEL, players)))
        ada, bo = even_steps(games, DUEL, (ADA, BO))
        seen.append(ada - bo)
    assert seen == [1, 2, 3, 4, 4, 4, 3, 2, 1, 0, -1]


@pytest.mark.parametrize(
    ("latest", "steps"),
    [
        (game((ADA, BO), (0, 1)), (2, 0)),
        (game((ADA, BO), (1, 0)), (1, 0)),
        (game((ADA, BO), (1, 1), (2, 0)), (2, 0)),
        (game((ADA, BO), (1, 0), marks=(Mark.HEAD_START,)), (2, 0)),
        (game((ADA, BO), (1, 0), ("²", "x"), marks=(Mark.HEAD_START,)), (2, 0)),
        (game((ADA, BO), (1, 0), (2, 0), marks=(Mark.HEAD_START, Mark.CUT_SHORT)), (2, 0)),
        (game((ADA, BO), (1, 0), (2, 0), marks=(Mark.HEAD_START, Mark.STOPPED)), (2, 0)),
        (game((ADA, BO), (1, 0), measure="cards"), (2, 0)),
    ],
)
def test_other_games_move_it_only_where_they_show_that_it_is_wrong(latest, steps):
    earlier = [game((ADA, BO), (0, 1), (1, 0)), game((ADA, BO), (0, 1))]
    assert even_steps([latest, *earlier], DUEL, (ADA, BO)) == steps


def test_only_games_between_people_count():
    assert not rivalries(
        [
            game((ADA, ROBOT), (1, 0)),
            game((ADA, ADA), (1, 0)),
            game((ADA, Player("Guest")), (1, 0)),
            game((ADA, BO), (1, 0), solo=True),
            game((ADA, BO), (1, 0), marks=(Mark.STAND_IN,), stand_ins=(1,)),
            game((ADA, ROBOT, BO, ROBOT), (1, 0, 2, 0), teams=((0, 2), (1, 3))),
        ]
    )


def test_at_a_larger_table_the_higher_placed_of_each_pair_wins():
    games = [game((CAI, ROBOT, BO, ADA), (5, 9, 7, 5))]
    records = {(*a, *b): (r.wins, r.draws) for (a, b, _), r in rivalries(games).items()}
    assert records == {
        ("Ada", "Bo"): ([0, 1], 0),
        ("Ada", "Cai"): ([0, 0], 1),
        ("Bo", "Cai"): ([1, 0], 0),
    }
    assert even_steps(games, DUEL, (ADA, BO, ROBOT, CAI)) == (1, 0, 0, 1)
