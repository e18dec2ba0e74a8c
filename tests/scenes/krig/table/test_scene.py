import pygame
import pytest

from game.krig.match import Mode
from game.krig.modes.referee import Step
from game.krig.rules.cards import Outcome, compare
from game.krig.rules.game import Ending
from game.players import Player
from game.task import finish
from tests.screens.samples import krig_match, profile_of

KEYS = {Outcome.TOP: ("w", "up"), Outcome.BOTTOM: ("s", "down"), Outcome.WAR: ("a", "right")}
PILES = "0,29 0,8 1 2 3 4 5", "0,281 0,63 1 2 3 4 5"
GREEN = "~0,73:4 1", "0,5 2"


def play_rightly(s):
    for _ in range(2000):
        if s.scene == "Ending":
            return s.wait(1)
        referee = s.top.referee
        if referee.step is Step.BOUNDS:
            card = referee.waiting()[0].green
            s.press(*str(card.lowest), "enter", *str(card.highest), "enter")
        elif referee.step is Step.CALLS:
            s.press(*KEYS[compare(*referee.cards)])
        else:
            s.press("space")
        s.wait(0.25)
    raise AssertionError("the game never ended")


@pytest.mark.parametrize("mode", [Mode.THINK, Mode.CLASSIC, Mode.QUICK_DRAW])
@pytest.mark.parametrize("players", [0, 1, 2], ids=["parrot", "people", "teams"])
def test_from_the_menu_to_the_scoreboard_by_keys(sit, mode, players):
    s = sit().press("enter").go_to("mode").press(*["right"] * list(Mode).index(mode))
    s.go_to("players").press(*["right"] * players).go_to("length").press(*["right"] * 4)
    match = s.choose("yellow").choose("green").choose("start").top.match
    play_rightly(s)
    assert (match.mode, match.game.ending) == (mode, Ending(battles=13))
    [result] = finish(s.store.results())
    assert list(result.result.winners) == match.game.winners()
    assert (result.players[0].stars >= 13) == (mode is Mode.THINK)
    assert (result.players[0].points > 0) == (mode is Mode.QUICK_DRAW)
    again = s.press("enter").top.match
    assert (again.teams, again.mode, again.game.history) == (match.players, mode, [])


def test_a_default_game_starts_within_three_presses(sit):
    first = sit().press("enter", "enter")
    assert first.top.match.game.ending == Ending(minutes=10)
    first.close()
    assert sit().press("enter", "enter").scene == "KrigTable"
    assert sit().press("right", "enter", "enter").scene == "RageTable"


def test_a_battle_that_all_get_right_needs_no_dialog_and_two_seconds_of_waiting(sit):
    match = krig_match(PILES)
    s = sit(match).press("space").wait(0.25).press("s", "down").wait(1.75)
    assert (s.scene, s.top.playing, len(match.game.history)) == ("KrigTable", False, 1)


def test_the_screen_shows_that_a_side_has_answered_but_not_what(sit):
    def seen(*keys):
        s = sit(krig_match(PILES)).press("space", *keys).wait(0.5)
        return pygame.image.tobytes(s.picture(), "RGB")

    assert seen("w") == seen("s") == seen("a") != seen()


def test_a_mistake_is_explained_and_costs_no_cards_and_no_time(sit):
    match = krig_match(PILES, ending=Ending(minutes=1))
    s = sit(match).press("space", "w", "down")
    s.until(lambda: s.scene == "Explaining")
    assert "Åse answered “0.281 beats 0.29”" in s.words() and "hundredths" in s.words()
    clock = match.seconds
    assert s.wait(90).scene == "Explaining"
    assert (match.seconds, match.game.sides[0].cards) == (clock, 8)


def test_time_ends_the_game_after_the_war_under_way(sit):
    match = krig_match(("1 2 3 4 6 9", "1 2 3 4 5 9"), ending=Ending(minutes=1))
    s = sit(match).press("space", "a", "left").wait(70)
    assert not match.game.finished
    s.press("space").wait(1).press("s", "down").wait(3)
    assert (s.scene, match.game.winners()) == ("Ending", [0])


def test_a_resumed_game_has_the_same_clock_and_answers(sit):
    match = krig_match(PILES, ending=Ending(minutes=10))
    sit(match).press("space", "s", "down").wait(30).press("esc").wait(30).close()
    s = sit().press("enter", "enter")
    assert "9:30" in s.words()
    assert s.top.match.replies == match.replies


@pytest.mark.parametrize(
    "keys",
    [
        [*"0,725", "enter", *"0,734", "enter"],
        [*",725", "enter", *"0734", "space"],
        [*"0,729", "back", "5", "enter", "enter", *"0,7349", "enter"],
        [
            "w",
            "d",
            *"sss",
            "d",
            *"www",
            "d",
            *"sssss",
            "d",
            "w",
            "d",
            *"sss",
            "d",
            *"wwww",
            "d",
            *"wwwww",
            "enter",
        ],
    ],
    ids=["typed", "without a zero or a comma", "corrected", "dialled"],
)
def test_a_green_cards_bounds(sit, keys):
    match = krig_match(GREEN)
    sit(match).press("space", *keys)
    assert [reply.answer.right for reply in match.replies] == [True]


def test_members_take_turns_and_each_has_their_own_answers(sit):
    match = krig_match(PILES)
    match.players = [Player("Us", members=(Player("Ada"), Player("Bo"))), Player("Cai")]
    s = sit(match).press("space", "s", "down").wait(2).press("space", "s", "down").wait(2)
    answers = [len(profile_of(s, name).answers) for name in ("Ada", "Bo", "Cai", "Us")]
    assert answers == [1, 1, 2, 0]


def test_classic_judges_by_itself_and_explains_on_one_key(sit):
    match = krig_match(PILES, mode=Mode.CLASSIC)
    s = sit(match).press("space").wait(4).press("h")
    assert (match.replies, s.scene) == ([], "Explaining")
    assert "9 is more than 8" in s.words()


def test_in_quick_draw_a_wrong_first_answer_hands_the_points_over(sit):
    s = sit(krig_match(PILES, mode=Mode.QUICK_DRAW)).press("space", "w", "down").wait(0.5)
    assert [score.points for score in s.top.referee.scores] == [0, 200]
    assert s.top.match.game.sides[0].cards == 8


def test_winning_an_island_opens_the_next_for_good(sit):
    s = sit().choose("voyage").press("right", "enter")
    assert s.scene == "Chart"
    play_rightly(s.press("left", "enter"))
    assert "The island is yours!" in s.words()
    assert finish(s.store.results())[0].result.result.winners == (0,)
    s.close()
    assert sit().choose("voyage").press("enter").top.match.island == "hundredths"


@pytest.mark.parametrize("way_in", ["voyage", "krig"])
def test_a_game_left_after_one_side_has_called_goes_on_from_there(sit, way_in):
    s = sit().choose(way_in).press("enter", "space").wait(2)
    [call] = s.top.match.replies
    s.close()
    s = sit().press("enter", "enter")
    assert "Has answered" not in s.words()
    replies = s.press("space").wait(2).press("s").top.match.replies
    assert (replies[0], len(replies)) == (call, 2)


def test_a_dropped_deck_is_dealt_whole_and_a_bad_line_is_named(sit, tmp_path):
    deck = tmp_path / "våre kort.txt"
    deck.write_text("# ours\n0.5\n0,2 9\n")
    s = sit().send(pygame.Event(pygame.DROPFILE, file=str(deck)))
    assert "Line 3" in s.words() and "space between its digits" in s.words()
    deck.write_text("0.5\n3/4\n≈ 0,73 : 4\n", encoding="utf-16")
    s.press("enter").send(pygame.Event(pygame.DROPFILE, file=str(deck))).press("enter")
    dealt = [str(card) for side in s.top.match.game.sides for card in side.dealt]
    assert sorted(dealt) == ["0,5", "3/4", "~0,73:4"]


def test_a_deck_in_the_decks_folder_can_be_chosen(sit, tmp_path):
    (tmp_path / "saves/decks").mkdir(parents=True)
    (tmp_path / "saves/decks/mine.txt").write_text("1\n2\n")
    s = sit().press("enter").go_to("deck").press("left").choose("start")
    assert [len(side.dealt) for side in s.top.match.game.sides] == [1, 1]
