import pytest

from game.match import Mark, Result
from game.progress import Campaign, Counts, counts_for, stars_allowed, stars_earned

CAMPAIGN = Campaign("step", ("a", "b", "c", "d"), format_2_counter="steps")


def won(*marks):
    return Result("points", (1, 0), (0,), marks=marks, stand_ins=(0,))


@pytest.mark.parametrize(
    ("mark", "stars", "on_a_board"),
    [
        (Mark.HEAD_START, 3, False),
        (Mark.OWN_DECK, 3, False),
        (Mark.HELPED, 1, False),
        (Mark.STOPPED, 0, False),
        (Mark.COUNTED, 0, True),
        (Mark.SAME_CARDS, 0, False),
        (Mark.STAND_IN, 0, False),
        ("from_a_later_version", 3, False),
    ],
)
def test_what_a_marked_win_is_worth(mark, stars, on_a_board):
    assert stars_allowed(won(mark), 0, 3) == stars
    assert (Counts.BOARD in counts_for(won(mark), 0)) == on_a_board


def test_marks_add_up_and_a_stand_in_marks_only_its_own_seat():
    assert counts_for(won(Mark.HELPED, Mark.COUNTED), 0) == Counts.CAREER | Counts.FEATS
    assert counts_for(won(Mark.STAND_IN), 1) == counts_for(won(), 0) == Counts.EVERYTHING


def test_a_win_opens_the_next_step_for_the_whole_crew():
    progress = CAMPAIGN.reward(2, won(), 0, stars=3)
    assert (progress, CAMPAIGN.reward(2, won(), 1, stars=3)) == ({"step.b": 3}, {})
    assert (CAMPAIGN.highest_open({}), CAMPAIGN.highest_open({}, progress)) == (1, 3)
    assert CAMPAIGN.highest_open({"step.d": 1}) == 4


def test_steps_won_with_format_2_stay_won():
    assert CAMPAIGN.won({"steps": 2, "step.d": 1}) == [1, 2, 4]


@pytest.mark.parametrize(
    ("measure", "winners", "stats", "marks", "stars"),
    [
        ("stars", (0,), {"best_streak": 9}, (), 1),
        ("stars", (0,), {"best_streak": 40}, (), 2),
        ("stars", (1,), {"best_streak": 10}, (), 1),
        ("stars", (0, 1), {"best_streak": 9}, (), 0),
        ("stars", (0,), {"best_streak": 10}, (Mark.HELPED,), 1),
        ("stars", (0,), {"best_streak": 10}, (Mark.SAME_CARDS,), 0),
        ("stars", (0,), {"battles": 9}, (), 0),
        ("points", (0,), {"rounds": 2}, (), 0),
        ("cards", (0,), {"best_streak": 9}, (), 0),
        ("cards", (1,), {"best_streak": 10}, (), 1),
        ("cards", (1,), {"best_streak": 20}, (), 2),
    ],
)
def test_stars_come_from_a_win_and_from_good_play(measure, winners, stats, marks, stars):
    result = Result(measure, (1, 1), winners, len(winners) > 1, stats=(stats, {}), marks=marks)
    assert stars_earned(result, 0, "best_streak") == stars
