from datetime import UTC, datetime, timedelta

from game.match import Mark, Result
from game.players import Level, Player
from game.sentence import say
from game.task import finish
from saves.games.summary import Summary
from saves.games.tally import careers, high_scores, places

NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)
ADA, BO, CAI = PEOPLE = [Player(name, id=name) for name in ("Ada", "Bo", "Cai")]
PARROT = Player("Parrot", Level.NORMAL)


def game(players, scores, winners, day=0, **more):
    result, time = Result("points", scores, winners, **more), NOON + timedelta(day)
    return Summary("id", time, "kind", "", say("title"), say("stage"), players, result=result)


def counted(*games):
    return [(career.games, career.solo_wins) for career in finish(careers(games, PEOPLE))]


def test_only_wins_against_the_computer_are_solo_wins_and_a_draw_is_none():
    shared = game((ADA, PARROT), (9, 9), (0, 1), stats=({"exact": 2}, {"over": 1}))
    drawn, rivals = game((BO, PARROT), (9, 9), (0, 1), drawn=True), game((CAI, BO), (9, 1), (0,))
    assert counted(shared, drawn, rivals) == [(1, 1), (2, 0), (1, 0)]
    partners = game((ADA, PARROT, BO, PARROT), (9, 1, 9, 1), (0, 2), teams=((0, 2), (1, 3)))
    assert counted(partners) == [(1, 1), (1, 1), (0, 0)]
    assert finish(careers([shared, shared], [ADA]))[0].stats == {"exact": 4}


def test_members_share_their_teams_result_and_nobody_counts_a_game_twice():
    team = game(
        (Player("Reds", members=(BO, CAI)), PARROT), (30, 24), (0,), stats=({"right": 4}, {})
    )
    assert finish(careers([team], [BO]))[0].stats == {}
    assert counted(team, game((ADA, ADA), (1, 2), (1,))) == [(1, 1), (1, 1), (1, 1)]


def test_a_board_has_peoples_ten_best_scores_with_no_marked_game():
    games = [game((ADA, PARROT), (7 * n % 12, 99), (1,), board="a") for n in range(12)]
    games.append(game((BO, CAI), (50, 0), (0,), board="a", marks=(Mark.HELPED,)))
    assert [line.score for line in high_scores(games)["a"]] == [*range(11, 1, -1)]


def test_equal_scores_share_a_rank_with_the_earlier_first():
    stats = {"stars": 5}, {"stars": 3}
    late, early = (
        game(pair, (0, 9), (1,), day, board="a", board_stat="stars", stats=stats)
        for pair, day in (((ADA, CAI), 2), ((BO, PARROT), 1))
    )
    lines = [(line.rank, line.player, line.score) for line in high_scores([late, early])["a"]]
    assert lines == [(1, BO, 5), (1, ADA, 5), (3, CAI, 3)]


def test_places_add_up_teams_and_share_ranks_unless_the_tie_was_broken():
    ranked = places(Result("points", (4, 9, 4, 9), (3,)))
    assert ranked == [(1, (3,), 9), (2, (1,), 9), (3, (0,), 4), (3, (2,), 4)]
    teams = Result("points", (4, 9, 4, -2), (0, 2), teams=((0, 2), (1, 3)))
    assert places(teams) == [(1, (0, 2), 8), (2, (1, 3), 7)]
